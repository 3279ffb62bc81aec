import type { z } from 'zod'
import { describeBlockers, whyNoVote } from '../../domain/council/blockers'
import { type ProposalText, titleOf } from '../../domain/council/change'
import type { Policy } from '../../domain/council/policy'
import type { Ballot, Choice } from '../../domain/council/tally'
import { parseInput } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import type { Proposal, ProposalState, VersionOrigin } from '../db/generated/client'
import { digestOf } from '../digest'
import { fromJson } from '../installation'
import { loadNames, type NameOf } from '../names'
import { readRuleset, type Scope } from '../scope'
import { loadDiscussers } from './comment'
import { loadDiscussion, type Remark } from './discussion'
import { loadPendingMeeting } from './meeting'
import { loadDraft, loadProposal, OPEN_STATES, outcomeOf, proposalRef } from './proposal'
import { rebased } from './revisions'
import { loadVersionText, loadVoteCount } from './version'

export interface ProposalReport {
  number: number
  /** The title, or one made from its changes. */
  heading: string
  state: ProposalState
  stateSince: string
  stateNote: string | null
  authors: string[]
  /** The latest version's number; 0 before the first submission. */
  version: number
  /** The latest version's text, or the draft's before there is one. */
  text: ProposalText
  hasUnsubmittedEdits: boolean
  versions: { number: number; origin: VersionOrigin; submittedBy: string; submittedAt: string }[]
  vote: VoteReport | null
  discussion: Remark[]
  /** The names of those who can be mentioned. */
  discussers: string[]
  /** Once enacted: the id that each change gave or touched, by its key. */
  outcome: Record<string, string>
}

export interface VoteReport {
  policy: Policy
  editorial: boolean
  blockers: string[]
  tooFewVoters: boolean
  voters: { person: string; name: string; choice: Choice | null }[]
  /** Why the reader has no vote on the latest version; null if they have one. */
  whyNoVote: string | null
  /** The reader's latest vote, on whichever version. */
  myVote: { version: number; choice: Choice } | null
  pendingMeeting: {
    id: string
    heldOn: string
    minutes: string
    recordedBy: string
    isMine: boolean
    ballots: { name: string; choice: Choice }[]
  } | null
}

export async function readProposal(actor: Actor, input: z.input<typeof proposalRef>): Promise<ProposalReport> {
  const given = parseInput(proposalRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-proposals')
  const proposal = await loadProposal(scope, given.proposal)
  const nameOf = await loadNames(scope.tx)
  const draft = await loadDraft(scope, proposal)
  const text = proposal.version > 0 ? await loadVersionText(scope, proposal) : draft
  const versions = await scope.tx.proposalVersion.findMany({
    where: { proposalId: proposal.id },
    select: { number: true, origin: true, submittedBy: true, submittedAt: true, authors: true },
    orderBy: { number: 'asc' },
  })
  const comparable = async (form: ProposalText): Promise<string> =>
    digestOf({ ...form, changes: await rebased(scope, form.changes) })
  const { vote, counted } =
    proposal.version > 0 ? await reportVote(scope, proposal, nameOf) : { vote: null, counted: [] }

  return {
    number: proposal.number,
    heading: titleOf(text.title, text.changes[0], text.changes.length),
    state: proposal.state,
    stateSince: proposal.stateSince.toISOString(),
    stateNote: proposal.stateNote,
    authors: (versions.at(-1) ?? proposal).authors.map(nameOf),
    version: proposal.version,
    text,
    hasUnsubmittedEdits: OPEN_STATES.includes(proposal.state) && (await comparable(draft)) !== (await comparable(text)),
    versions: versions.map(({ number, origin, submittedBy, submittedAt }) => ({
      number,
      origin,
      submittedBy: nameOf(submittedBy),
      submittedAt: submittedAt.toISOString(),
    })),
    vote,
    discussion: await loadDiscussion(scope, proposal, counted, nameOf),
    discussers: (await loadDiscussers(scope)).map(({ name }) => name),
    outcome: outcomeOf(proposal),
  }
}

async function reportVote(
  scope: Scope,
  proposal: Proposal,
  nameOf: NameOf,
): Promise<{ vote: VoteReport; counted: number[] }> {
  const { tx, rights } = scope
  const me = actorId(scope.actor)
  const { version, tally } = await loadVoteCount(scope, proposal)
  const isOpen = proposal.state === 'voting'
  const mine = await tx.vote.findFirst({
    where: { person: me, version: { proposalId: proposal.id } },
    orderBy: { id: 'desc' },
    select: { choice: true, version: { select: { number: true } } },
  })
  const meeting = isOpen ? await loadPendingMeeting(scope, version.id) : null
  const minutes = meeting && (await tx.evidence.findUnique({ where: { id: meeting.minutesId } }))

  const vote: VoteReport = {
    policy: fromJson(version.policy),
    editorial: tally.editorial,
    blockers: isOpen ? describeBlockers(tally, nameOf) : [],
    tooFewVoters: isOpen && tally.tooFewVoters,
    voters: tally.voters.map((person) => ({
      person,
      name: nameOf(person),
      choice: tally.counted.find((cast) => cast.person === person)?.choice ?? null,
    })),
    whyNoVote: whyNoVote(rights, me, version.authors, tally),
    myVote: mine && { version: mine.version.number, choice: mine.choice },
    pendingMeeting: meeting && {
      id: meeting.id,
      heldOn: meeting.heldOn,
      minutes: new TextDecoder().decode(minutes?.original),
      recordedBy: nameOf(meeting.recordedBy),
      isMine: meeting.recordedBy === me,
      ballots: fromJson<Ballot[]>(meeting.ballots).map(({ person, choice }) => ({ name: nameOf(person), choice })),
    },
  }
  return { vote, counted: tally.counted.map((cast) => cast.id) }
}
