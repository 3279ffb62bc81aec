import type { z } from 'zod'
import { type Change, type ProposalText, titleOf } from '../../domain/council/change'
import { describeUndoing } from '../../domain/council/meanwhile'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { verdictWarning } from '../../domain/rulings/verdict'
import type { Proposal, ProposalState, VersionOrigin } from '../db/generated/client'
import { digestOf } from '../digest'
import { loadDiscussers } from '../discussion/comment'
import { loadDiscussion, type Remark } from '../discussion/discussion'
import { keepsWordsOfOthers, loadKeptWords } from '../live/kept-words'
import { loadNames } from '../names'
import { loadDraft, loadProposal, OPEN_STATES, outcomeOf, proposalRef, stateNoteOf } from '../proposals/proposal'
import { rebased } from '../proposals/revisions'
import { loadVersionText } from '../proposals/version'
import { readRuleset, type Scope } from '../scope'
import { reportVote, type VoteReport } from './report-vote'
import { findUndone } from './undone'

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
  /** The keys of the changes in `text` that have been split out of the draft, or removed from it. */
  leftDraft: string[]
  /** Follows each edit of the draft. Submitting takes it as `shown`. */
  draftStamp: string
  /** What the reader typed in the draft, and the shared document could not keep in its place. */
  keptWords: { id: string; key: string; text: string }[]
  /** While it is open: whether the same is so for someone else. */
  lacksWordsOfOthers: boolean
  /** While it is open: what a voter should know of a change, by its key. */
  warnings: { change: string; message: string }[]
  versions: { number: number; origin: VersionOrigin; submittedBy: string; submittedAt: string }[]
  vote: VoteReport | null
  discussion: Remark[]
  /** The names of those who can be mentioned. */
  discussers: string[]
  /** Once enacted: the id that each change gave or touched, by its key. */
  outcome: Record<string, string>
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
  const drafted = new Set(draft.changes.map(({ key }) => key))
  const comparable = async (form: ProposalText): Promise<string> =>
    digestOf({ ...form, changes: await rebased(scope, form.changes) })
  const { vote, counted } =
    proposal.version > 0 ? await reportVote(scope, proposal, nameOf) : { vote: null, counted: [] }

  return {
    number: proposal.number,
    heading: titleOf(text.title, text.changes[0], text.changes.length),
    state: proposal.state,
    stateSince: proposal.stateSince.toISOString(),
    stateNote: stateNoteOf(proposal),
    authors: (versions.at(-1) ?? proposal).authors.map(nameOf),
    version: proposal.version,
    text,
    hasUnsubmittedEdits: OPEN_STATES.includes(proposal.state) && (await comparable(draft)) !== (await comparable(text)),
    leftDraft: text.changes.flatMap(({ key }) => (drafted.has(key) ? [] : key)),
    draftStamp: digestOf(draft),
    keptWords: await loadKeptWords(scope, proposal),
    lacksWordsOfOthers: OPEN_STATES.includes(proposal.state) && (await keepsWordsOfOthers(scope, proposal)),
    warnings: OPEN_STATES.includes(proposal.state) ? await warningsOf(scope, proposal, text.changes) : [],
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

async function warningsOf(scope: Scope, proposal: Proposal, changes: Change[]): Promise<ProposalReport['warnings']> {
  const undone = await findUndone(scope, proposal, changes)
  return [
    ...undone.map((undoing) => ({ change: undoing.key, message: describeUndoing(undoing) })),
    ...changes.flatMap((change) => {
      const message = 'wording' in change && verdictWarning(change.wording)
      return message ? { change: change.key, message } : []
    }),
  ]
}
