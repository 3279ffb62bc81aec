import { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import type { ProposalText } from '../../domain/council/change'
import { checkChanges, checkDates } from '../../domain/council/check'
import { whyNotEditorial } from '../../domain/council/editorial'
import { electorateOf } from '../../domain/council/tally'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal, refuseProblems } from '../../domain/refusal'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { digestOf } from '../digest'
import { requireExcerpts } from '../evidence/pins'
import { requireNoFaults } from '../live/faults'
import { stampOfSaves } from '../live/outline'
import { requirePictures } from '../pictures/store'
import { loadDraft, proposalRef, writeProposal } from '../proposals/proposal'
import { rebased } from '../proposals/revisions'
import { loadCouncil, loadVoteCount, openVersion } from '../proposals/version'
import { findRedactedNames, typedInProposal } from '../redacted-names/guard'
import type { Scope } from '../scope'
import { requireOtherEditions } from './other-editions'

export interface Submitted {
  version: number
  /** False when the draft says what the open version says, whose votes then stand. */
  isNew: boolean
}

const schema = proposalRef.extend({
  /** The count of saves of each change that the submitter has before them, by its key. */
  seen: z.record(reference, z.int()).optional(),
  /** With `seen`, where the draft has more changes on other pages: their `stampOfSaves` when the editor was opened. */
  elsewhere: z.string().optional(),
  /** In place of those two: the `draftStamp` that the proposal's page had. */
  shown: z.string().optional(),
})

/** Puts the draft to the vote. Given what the submitter had before them, it refuses a draft that has changed since. */
export async function submitProposal(actor: Actor, input: z.input<typeof schema>): Promise<Submitted> {
  const given = parseInput(schema, input)
  return writeProposal(actor, given, 'draft', async (scope, proposal) => {
    if (!(await isAsSeen(scope, proposal, given))) {
      throw new Refusal('conflict', msg('proposal.draftEditedAdded'))
    }
    return submitDraft(scope, proposal)
  })
}

async function isAsSeen(
  scope: Scope,
  proposal: Proposal,
  { seen, elsewhere, shown }: z.output<typeof schema>,
): Promise<boolean> {
  if (shown !== undefined) return shown === digestOf(await loadDraft(scope, proposal))
  if (!seen) return true
  const rows = await scope.tx.draftChange.findMany({
    where: { proposalId: proposal.id },
    select: { key: true, saves: true },
  })
  const onPage = rows.filter(({ key }) => Object.hasOwn(seen, key))
  const others = rows.filter(({ key }) => !Object.hasOwn(seen, key))
  return stampOfSaves(onPage) === digestOf(seen) && stampOfSaves(others) === (elsewhere ?? stampOfSaves([]))
}

export async function submitDraft(scope: Scope, proposal: Proposal): Promise<Submitted> {
  const draft = await loadDraft(scope, proposal)
  const text = { ...draft, changes: await rebased(scope, draft.changes) }
  await requireNoFaults(scope, proposal, draft)
  requireFit(scope, text)
  refuseProblems(await findRedactedNames(scope, () => typedInProposal(scope.view, text)))
  await requireExcerpts(scope, text.changes)
  await requirePictures(scope, text.changes)
  await requireOtherEditions(scope, text.changes)
  if (proposal.version > 0 && (await standsAsItIs(scope, proposal, text)))
    return { version: proposal.version, isNew: false }

  const version = await openVersion(scope, proposal, text, { origin: 'submitted', authors: proposal.authors })
  await log(scope, 'proposal.submit', { proposal: proposal.number, version })
  return { version, isNew: true }
}

export function requireFit({ view, now }: Scope, { reason, editorial, changes }: ProposalText): void {
  refuseProblems([
    ...checkChanges(view, changes),
    ...checkDates(changes, now),
    ...(reason ? [] : [{ field: 'reason', message: msg('proposal.giveReasonCouncil') }]),
  ])
  const why = editorial && whyNotEditorial(view, changes)
  if (why) throw invalid('editorial', msg('proposal.cannotEditorialProposal', { why }))
}

/** The same text gets a new vote only from a different council or policy, so that resubmitting sheds no objection. */
async function standsAsItIs(scope: Scope, proposal: Proposal, text: ProposalText): Promise<boolean> {
  const { version, tally } = await loadVoteCount(scope, proposal)
  if (version.digest !== digestOf(text)) return false

  const { policy } = scope.view.settings
  const voters = electorateOf(await loadCouncil(scope), proposal.authors, policy).map((seat) => seat.person)
  const isSameVote = isEqual(policy, version.policy) && isEqual(voters.sort(), tally.voters.toSorted())
  if (proposal.state === 'voting') return isSameVote || !tally.tooFewVoters
  if (tally.outcome === 'returned' && isSameVote) {
    throw new Refusal('conflict', msg('proposal.councilReturnedVery'))
  }
  return false
}
