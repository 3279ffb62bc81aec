import { describeState } from '@/lib/domain/destinations/status'
import { sendNow } from '@/lib/server/destinations/control-destination'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { saveItem } from '@/lib/server/register/save-item'
import { OPERATOR } from './club'
import { deliver, publishingClub, started } from './delivering'
import { GIT_TOKEN, gitServer } from './peers'

const moveToTop = ({ ruleset }, id) =>
  saveItem(OPERATOR, { ruleset, kind: 'sections', id, fields: { name: 'Trading', parent: null } })

/** A club whose repository has had its first delivery. */
export async function connected(settings = {}, prepare = async () => {}, making = undefined) {
  const club = await publishingClub(making)
  const repo = await started(gitServer())
  if (!making) await moveToTop(club, 'trading')
  await prepare(repo, club)
  const there = await club.connect({ kind: 'git', address: repo.address, trigger: 'decision', ...settings }, GIT_TOKEN)
  await deliver()
  const look = () => sendNow(club.bo, there.ref).then(() => deliver())
  const state = async () => describeState(await there.status())
  const changesOf = async (proposal) =>
    (await readDraft(club.ada, { ruleset: club.ruleset, proposal })).changes.map(({ change }) => change)
  return { club, repo, there, look, state, changesOf, file: `${club.ruleset}.md` }
}
