import { giveFeedback } from '@/lib/server/anonymous/give-feedback'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { addComment } from '@/lib/server/discussion/add-comment'
import { fileNote } from '@/lib/server/evidence/file-note'
import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { importFiles } from '@/lib/server/imports/import-files'
import { holdText } from '@/lib/server/library/hold-text'
import { storeDocument } from '@/lib/server/live/store-document'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { invite } from '@/lib/server/members/invite'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { addPhrasing } from '@/lib/server/review/phrasings'
import { catalogueFiles } from './builder'
import { CARDS, RULES } from './card-game'
import { drawing, jsonFile } from './cards'
import { file, OPERATOR } from './club'
import { equippedClub } from './installation'
import { THREAD } from './mail'
import { photo } from './photo'

/** A club that has done a little of everything. */
export async function fullClub() {
  const club = await equippedClub()
  const { ruleset, ada, bo, cy } = club
  await importFiles(OPERATOR, { ruleset, files: [file(THREAD, 'list.mbox')] })
  await importFiles(OPERATOR, { ruleset, files: catalogueFiles() })
  await importFiles(OPERATOR, {
    ruleset,
    adopt: true,
    files: [file('Rulebook errata\n\nPage 12 - Doors\nReplace "once" with "twice".', 'errata.txt')],
  })
  const cards = [jsonFile(CARDS), { name: 'ferry.png', bytes: await drawing() }]
  await importFiles(OPERATOR, { ruleset, kind: 'terms', files: cards })
  await importFiles(OPERATOR, {
    ruleset,
    kind: 'rules',
    printing: 'First',
    evidence: { publication: 'Harbour Rules' },
    files: [file(RULES, 'rules.txt')],
  })
  for (const text of ['swap clay', 'swapping some clay'])
    await giveFeedback({ ruleset, text, ruling: club.id(3), didAnswer: false })
  await addPhrasing(ada, { ruleset, words: 'swapping some clay', ruling: club.id(3), revision: 1 })
  await fileNote(ada, { ruleset, files: [{ name: 'tisch.jpg', bytes: await photo() }] })
  await fileNote(ada, { ruleset, text: 'Quirin Zollikofer hät gseit: nei.' })
  await redactPerson(ada, { ruleset, name: 'Quirin Zollikofer' })
  await holdText(ada, { ruleset, publication: 'rulebook', page: 12, text: 'Die Tür öffnet sich \\ "einmal" 🏺' })
  await logDispute(ada, { ruleset, question: 'Two lids on one pot?' })

  const [evidence] = (await fileNote(ada, { ruleset, text: 'We swap at any time.' })).evidence
  const { citation } = await pinPassage(ada, { ruleset, evidence, text: 'swap at any time' })
  const ref = await club.propose(club.amend(3, { answer: 'Yes, at any time.', citations: [citation] }))
  await addComment(bo, { ...ref, text: 'Fine by me.' })
  const ballots = [bo, cy].map(({ id }) => ({ person: id, choice: 'approve' }))
  const { meeting } = await recordMeeting(bo, {
    ...ref,
    version: 1,
    heldOn: '2020-02-02',
    sameText: true,
    minutes: 'Agreed.',
    ballots,
  })
  await confirmMeeting(cy, { ...ref, version: 1, meeting })

  const words = { question: 'Darf ein Töpfer den Ofen zweimal öffnen?', answer: 'Nein.' }
  await club.vote(bo, await club.propose({ kind: 'translate', id: club.id(1), language: 'de', words }))
  const release = await nameRelease(bo, { ruleset, name: 'One' })
  await savePack(bo, {
    ruleset,
    name: 'Open',
    release: release.id,
    authorities: [(await club.view()).settings.authority],
  })
  const open = await club.propose({ ...club.amend(1, 'Twice.'), key: 'a' })
  await storeDocument({ ...open, key: 'a' }, null, [])
  await club.vote(bo, open)
  await invite(OPERATOR, { email: 'new@mail.example', ruleset, roles: ['referee'] })
  return { ...club, open }
}
