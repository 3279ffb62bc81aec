import { type Change, changesRuling, type ProposalText, summaryOf } from '../../domain/council/change'
import { contestableUntil } from '../../domain/council/meeting'
import { electorateOf, type Seat, type Tally, tally } from '../../domain/council/tally'
import type { Policy } from '../../domain/ledger/policy'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { flagStamp } from '../../domain/review/flags'
import type { Meeting, Proposal, ProposalVersion, VersionOrigin, Vote } from '../db/generated/client'
import { asJson, fromJson } from '../db/installation'
import { digestOf } from '../digest'
import { notify } from '../notifications/notify'
import type { Scope } from '../scope'
import { setState, writeProposal } from './proposal'
import { loadFlagsOn } from './shown-flags'

/** A version without its changes, which can run to megabytes. */
type VersionHead = Omit<ProposalVersion, 'changes' | 'rulings' | 'flags'>

/** With the record of the meeting, for a vote that was taken at one. */
type CastVote = Vote & { meeting: Meeting | null }

export interface VoteCount {
  version: VersionHead
  tally: Tally<CastVote>
}

/** Freezes a text as the proposal's next version, with today's policy and electorate, and puts it to the vote. */
export async function openVersion(
  scope: Scope,
  proposal: Proposal,
  text: ProposalText,
  { origin, authors }: { origin: VersionOrigin; authors: string[] },
): Promise<number> {
  const { tx, rulesetId, view, now } = scope
  const number = proposal.version + 1
  const { policy } = view.settings
  const electorate = electorateOf(await loadCouncil(scope), authors, policy)
  await tx.proposalVersion.create({
    select: { id: true },
    data: {
      rulesetId,
      proposalId: proposal.id,
      number,
      origin,
      title: text.title,
      reason: text.reason,
      editorial: text.editorial,
      notBefore: text.notBefore,
      changes: asJson(text.changes),
      digest: digestOf(text),
      rulings: text.changes.filter(changesRuling).map((change) => change.ruling),
      policy,
      authors,
      electorate: asJson(electorate),
      sequence: view.sequence,
      flags: (await loadFlagsOn(scope, text.changes)).map(flagStamp),
      submittedBy: origin === 'merged' || origin === 'reopened' ? 'system' : actorId(scope.actor),
      submittedAt: now,
    },
  })
  await tx.proposal.update({ where: { id: proposal.id }, data: { version: number } })
  await setState(scope, proposal, 'voting')
  const voters = electorate.map((seat) => seat.person)
  await notify(scope, 'vote', proposal.number, voters)
  return number
}

export async function loadCouncil({ tx, rulesetId }: Scope): Promise<Seat[]> {
  const seats = await tx.membership.findMany({
    where: { rulesetId, role: 'council' },
    orderBy: { person: { name: 'asc' } },
  })
  return seats.map(({ id, personId }) => ({ person: personId, seat: id }))
}

/** How the vote on the latest version stands, or how it would with `seats` as the council. */
export async function loadVoteCount(scope: Scope, proposal: Proposal, seats?: Seat[]): Promise<VoteCount> {
  const { votes, ...version } = await scope.tx.proposalVersion.findUniqueOrThrow({
    where: { proposalId_number: { proposalId: proposal.id, number: proposal.version } },
    omit: { changes: true, rulings: true, flags: true },
    include: {
      votes: {
        where: { OR: [{ meetingId: null }, { meeting: { annulment: null } }] },
        include: { meeting: true },
        orderBy: { id: 'asc' },
      },
    },
  })
  const policy = fromJson<Policy>(version.policy)
  const isEnacted = proposal.state === 'enacted'
  const council = isEnacted ? await votersAtDecision(scope, proposal) : (seats ?? (await loadCouncil(scope)))
  // A version that was reopened for a council still being formed takes in everyone who joins before it is decided.
  const awaitsCouncil = version.origin === 'reopened'
  const poll = {
    policy,
    electorate:
      isEnacted || awaitsCouncil
        ? electorateOf(council, version.authors, policy)
        : fromJson<Seat[]>(version.electorate),
    editorial: version.editorial && !(await wasObjectedTo(scope, proposal)),
    submittedAt: version.submittedAt,
    notBefore: isEnacted ? null : version.notBefore,
    awaitsCouncil,
  }
  const dated = votes.map((vote) => ({ ...vote, contestableUntil: contestableUntil(vote) }))
  return { version, tally: tally(poll, dated, council, scope.now) }
}

/** An objection makes a proposal a full vote for good, so that no merge, split or edit lets one approval overrule it. */
async function wasObjectedTo({ tx }: Scope, { id, version }: Proposal): Promise<boolean> {
  const earlier = { proposalId: id, number: { lt: version } }
  return version > 1 && (await tx.vote.count({ where: { choice: 'object', version: earlier } })) > 0
}

/** Leaving the council takes back no vote that has already decided something. */
async function votersAtDecision({ tx, rulesetId }: Scope, proposal: Proposal): Promise<Seat[]> {
  const [entry] = await tx.$queryRaw<{ voters: string[] }[]>`
    SELECT "body"->'decision'->'electorate' AS "voters" FROM "LedgerEntry"
    WHERE "rulesetId" = ${rulesetId} AND "sequence" = ${proposal.sequence}`
  return entry?.voters.map((person) => ({ person, seat: person })) ?? []
}

export async function loadVersionText(
  { tx }: Scope,
  proposal: Proposal,
  number = proposal.version,
): Promise<ProposalText> {
  const row = await tx.proposalVersion.findUnique({ where: { proposalId_number: { proposalId: proposal.id, number } } })
  if (!row)
    throw new Refusal('not-found', msg('proposal.proposalNoVersion', { number: proposal.number, version: number }))
  return { ...summaryOf(row), changes: fromJson<Change[]>(row.changes) }
}

/** Like `writeProposal`, with the count of votes. It refuses unless the given version is the one before the council. */
export function writeVote<Result>(
  actor: Actor,
  given: { ruleset: string; proposal: number; version: number },
  work: (scope: Scope, proposal: Proposal, count: VoteCount) => Promise<Result>,
): Promise<Result> {
  return writeProposal(actor, given, 'vote', async (scope, proposal) => {
    if (proposal.state !== 'voting')
      throw new Refusal('conflict', msg('proposal.withAuthors', { number: proposal.number }))
    requireLatest(proposal, given.version)
    return work(scope, proposal, await loadVoteCount(scope, proposal))
  })
}

export function requireLatest({ number, version }: Proposal, given: number): void {
  if (given !== version) throw new Refusal('conflict', msg('proposal.wrongVersion', { number, version, given }))
}
