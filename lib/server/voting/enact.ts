import { checkChanges } from '../../domain/council/check'
import { whyNotEditorial } from '../../domain/council/editorial'
import { planChanges } from '../../domain/council/plan'
import type { CouncilDecision } from '../../domain/ledger/council-decision'
import type { Statement } from '../../domain/ledger/entry'
import type { Policy } from '../../domain/ledger/policy'
import { msg } from '../../domain/messages/message'
import { isBookkeeping } from '../../domain/rulings/bookkeeping'
import { log } from '../audit'
import { settleDrafted } from '../cases/settle'
import type { Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import { appendToLedger } from '../ledger/append'
import { setState } from '../proposals/proposal'
import { describeProblems, refreshOpenVersions } from '../proposals/refresh'
import { loadUnseen } from '../proposals/shown-flags'
import { loadVersionText, type VoteCount } from '../proposals/version'
import { findRedactedNames, typedInProposal } from '../redacted-names/guard'
import type { Scope } from '../scope'
import { keepUnsubmittedEdits } from './carry-over'

/** Publishes exactly the version that carried, whole. If the ledger can no longer take it, it goes back instead. */
export async function enact(scope: Scope, proposal: Proposal, count: VoteCount): Promise<'enacted' | 'returned'> {
  const text = await loadVersionText(scope, proposal)
  const problems = checkChanges(scope.view, text.changes)
  problems.push(...(await findRedactedNames(scope, () => typedInProposal(scope.view, text))))
  // An older release let more pass as editorial.
  const why = problems.length === 0 && count.tally.editorial && whyNotEditorial(scope.view, text.changes)
  if (why) problems.push({ field: 'editorial', message: msg('vote.needsFullVote', { why }) })
  if (problems.length > 0) {
    await setState(scope, proposal, 'returned', msg('vote.carriedButCannot', { problems: describeProblems(problems) }))
    return 'returned'
  }

  const plan = planChanges(scope.view, text.changes)
  const unseen = await loadUnseen(scope, proposal, text.changes, count.version.sequence)
  const unreviewed = plan.revisions.flatMap(({ ruling, content }) => {
    const before = scope.view.rulings.get(ruling)?.content
    return before && !count.tally.editorial && isBookkeeping(before, content) ? ruling : []
  })
  const decision = {
    ...(await recordOf(scope, proposal, count)),
    ...(unseen && { unseen }),
    ...(unreviewed.length > 0 && { unreviewed }),
  }
  const stories = await settleDrafted(scope, text.changes, plan.ids)
  const statement: Statement = {
    kind: 'decision',
    reason: text.reason,
    decision,
    ...(plan.register && { register: plan.register }),
    reaffirmed: plan.reaffirmed,
    adoptionOpen: plan.reopensAdoption,
    ...(stories.length > 0 && { stories }),
  }
  await appendToLedger(scope, statement, plan)
  await setState(scope, proposal, 'enacted')
  const enacted = await scope.tx.proposal.update({
    where: { id: proposal.id },
    data: { outcome: plan.ids, sequence: scope.view.sequence },
  })
  await log(scope, 'proposal.enact', { proposal: proposal.number, version: proposal.version })

  await keepUnsubmittedEdits(scope, enacted, text)
  await refreshOpenVersions(scope, plan)
  return 'enacted'
}

async function recordOf({ tx }: Scope, proposal: Proposal, { version, tally }: VoteCount): Promise<CouncilDecision> {
  const votes = await tx.vote.findMany({
    where: { id: { in: tally.counted.map((vote) => vote.id) } },
    include: { comment: true, meeting: { include: { minutes: { select: { digest: true } } } } },
    orderBy: { id: 'asc' },
  })
  const meetings = new Map<string, CouncilDecision['meetings'][number]>()
  for (const { meeting, confirmer } of votes) {
    if (!meeting || !confirmer) continue
    const { heldOn, recordedBy, minutes, isAttested } = meeting
    meetings.set(meeting.id, {
      heldOn,
      minutes: minutes.digest,
      recordedBy,
      confirmedBy: confirmer,
      ...(isAttested && { attested: true }),
    })
  }
  return {
    proposal: proposal.number,
    version: version.number,
    digest: version.digest,
    policy: fromJson<Policy>(version.policy),
    editorial: tally.editorial,
    authors: version.authors,
    electorate: tally.voters,
    votes: votes.map(({ person, choice, comment, isDissent }) => ({
      person,
      choice,
      comment: comment?.digest ?? null,
      ...(isDissent && { dissent: true as const }),
    })),
    meetings: [...meetings.values()],
  }
}
