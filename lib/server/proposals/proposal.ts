import { z } from 'zod'
import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { Message } from '@/lib/domain/messages/message'
import { isCode, messagesIn, say } from '@/lib/domain/messages/message'
import { type Change, MAX_CHANGES, type ProposalText, type Summary, summaryOf } from '../../domain/council/change'
import { isStale } from '../../domain/council/rebase'
import { ordinal } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Action, type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { Prisma, type Proposal, type ProposalState } from '../db/generated/client'
import { asJson, fromJson } from '../db/installation'
import { endCalls, notify } from '../notifications/notify'
import { type Scope, writeRuleset } from '../scope'

/** How every use case names its proposal. */
export const proposalRef = z.strictObject({ ruleset: z.string(), proposal: ordinal('label.proposalsNumber') })

export const OPEN_STATES: ProposalState[] = ['draft', 'voting', 'returned']

export async function loadProposal({ tx, rulesetId, view }: Scope, number: number): Promise<Proposal> {
  const proposal = await tx.proposal.findUnique({ where: { rulesetId_number: { rulesetId, number } } })
  if (!proposal) throw new Refusal('not-found', msg('proposal.hasNoProposal', { title: view.settings.title, number }))
  return proposal
}

export async function loadOpenProposal(scope: Scope, number: number): Promise<Proposal> {
  const proposal = await loadProposal(scope, number)
  if (OPEN_STATES.includes(proposal.state)) return proposal
  throw new Refusal('conflict', msg('proposal.closedAlready', { number, state: proposal.state }))
}

/** Like `writeRuleset`, and gives `work` the proposal too. It refuses a proposal that is closed. */
export function writeProposal<Result>(
  actor: Actor,
  { ruleset, proposal }: z.output<typeof proposalRef>,
  action: Action,
  work: (scope: Scope, proposal: Proposal) => Promise<Result>,
): Promise<Result> {
  return writeRuleset(actor, ruleset, action, async (scope) => work(scope, await loadOpenProposal(scope, proposal)))
}

export async function loadDraft({ tx }: Scope, proposal: Proposal): Promise<ProposalText> {
  const rows = await tx.draftChange.findMany({ where: { proposalId: proposal.id }, orderBy: { position: 'asc' } })
  return { ...summaryOf(proposal), changes: rows.map((row) => fromJson<Change>(row.change)) }
}

/** Once enacted: the id that each change gave or touched, by its key. */
export function outcomeOf({ outcome }: Proposal): Record<string, string> {
  return fromJson<Record<string, string> | null>(outcome) ?? {}
}

/** A new proposal in draft. */
export async function createProposal(
  scope: Scope,
  { changes, ...summary }: ProposalText,
  { stateCause, ...extra }: { authors?: string[]; stateCause?: Message; beganAt?: number } = {},
): Promise<Proposal> {
  const { tx, rulesetId, now } = scope
  const createdBy = actorId(scope.actor)
  const { proposalCount: number } = await tx.ruleset.update({
    where: { id: rulesetId },
    data: { proposalCount: { increment: 1 } },
  })
  const proposal = await tx.proposal.create({
    data: {
      ...summary,
      rulesetId,
      number,
      stateSince: now,
      createdBy,
      authors: [createdBy],
      beganAt: scope.view.sequence,
      ...extra,
      ...noteColumns(stateCause),
    },
  })
  await appendChanges(scope, proposal, changes)
  return proposal
}

export async function appendChanges(scope: Scope, { id: proposalId }: Proposal, changes: Change[]): Promise<void> {
  const { tx } = scope
  const existing = await tx.draftChange.findMany({ where: { proposalId }, select: { key: true, position: true } })
  if (existing.length + changes.length > MAX_CHANGES) {
    throw new Refusal('too-large', msg('proposal.proposalHoldsMost', { max: MAX_CHANGES }))
  }
  const keys = new Set(existing.map((row) => row.key))
  for (const { key } of changes) {
    if (keys.has(key)) throw new Refusal('invalid', msg('proposal.twoChangesKey', { key }))
    keys.add(key)
  }
  const first = existing.reduce((last, row) => Math.max(last, row.position), 0) + 1
  await tx.draftChange.createMany({
    data: changes.map((change, index) => ({
      proposalId,
      key: change.key,
      position: first + index,
      change: asJson(change),
    })),
  })
  await backdate(scope, proposalId, changes)
}

/** A change that was written against an old revision makes its proposal as old as that. */
async function backdate({ tx, view }: Scope, id: string, changes: Change[]): Promise<void> {
  const unseen = changes.flatMap((change) =>
    isStale(view, change) ? { rulingId: change.ruling, number: change.base + 1 } : [],
  )
  if (unseen.length === 0) return
  const { sequence } = (await tx.revision.aggregate({ where: { OR: unseen }, _min: { sequence: true } }))._min
  if (sequence)
    await tx.proposal.updateMany({ where: { id, beganAt: { gte: sequence } }, data: { beganAt: sequence - 1 } })
}

/** Makes the actor one of the proposal's authors, and saves `summary` if it is given. */
export async function recordEdit({ tx, actor }: Scope, proposal: Proposal, summary?: Summary): Promise<void> {
  const authors = [...new Set([...proposal.authors, actorId(actor)])]
  await tx.proposal.update({
    where: { id: proposal.id },
    data: { authors, ...(summary && { ...summary, notBefore: summary.notBefore ?? null }) },
  })
}

export async function setState(scope: Scope, proposal: Proposal, state: ProposalState, cause?: Message): Promise<void> {
  await scope.tx.proposal.update({
    where: { id: proposal.id },
    data: { state, ...noteColumns(cause), stateSince: scope.now },
  })
  await endCalls(scope, ['vote', 'confirm'], proposal.number)
  if (state === 'returned' || state === 'enacted') await notify(scope, state, proposal.number, proposal.authors)
}

function noteColumns(cause: Message | undefined): Pick<Prisma.ProposalCreateInput, 'stateNote' | 'stateCause'> {
  if (!cause) return { stateNote: null, stateCause: Prisma.DbNull }
  return { stateNote: inDefaultLocale(() => say(cause)), stateCause: asJson(cause) }
}

/** Says why a proposal is in its state. The stored words stand in for a message that this release does not have. */
export function stateNoteOf({ stateNote, stateCause }: Proposal): string | null {
  const cause = fromJson<Message | null>(stateCause)
  return cause && messagesIn(cause).every(({ code }) => isCode(code)) ? say(cause) : stateNote
}
