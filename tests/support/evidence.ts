import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { readThread } from '@/lib/server/evidence/read-thread'
import { importFiles } from '@/lib/server/imports/import-files'
import { file, newClub, OPERATOR } from './club'

/** A club, with shorthands for its evidence. */
export async function newArchive() {
  const club = await newClub()
  const { ruleset, ada } = club
  const add = async (bytes, options = {}, name = 'list.mbox') =>
    (await importFiles(OPERATOR, { ruleset, files: [file(bytes, name)], ...options })).files[0]
  return {
    ...club,
    add,
    /** Gives the id of each message. */
    mail: async (bytes) => (await add(bytes)).messages.map(({ evidence }) => evidence),
    thread: (evidence) => readThread(ada, { ruleset, evidence }),
    pin: (evidence, text, showing = 'passage') => pinPassage(ada, { ruleset, evidence, text, showing }),
  }
}
