import type { View } from '../../domain/ledger/view'
import { type Actor, actorId, may, type Rights } from '../../domain/permissions'
import { flaggedSince } from '../../domain/review/flags'
import { citationChores, dismissalFinder } from '../../domain/review/queue'
import { type CaseRow, describeCase } from '../cases/list-cases'
import type { Proposal } from '../db/generated/client'
import { db } from '../db/installation'
import { OPEN_CASES } from '../evidence/open-cases'
import { loadNames } from '../names'
import { describeProposals, type ProposalRow } from '../proposals/list-proposals'
import { loadOpenFlags } from '../proposals/open-flags'
import { OPEN_STATES } from '../proposals/proposal'
import { loadCouncil, loadVoteCount } from '../proposals/version'
import { loadPending } from '../review/pending'
import { loadScope, type Scope } from '../scope'
import { listRulesets } from '../views/load-view'
import { loadPendingMeeting } from '../voting/meeting'
import type { Stuck } from './connections'
import { findStuck } from './connections'

const MAX_CASES = 5

type Task = 'vote' | 'confirm' | 'stuck' | 'answer' | 'revise' | 'finish'

export interface DeskEntry {
  view: View
  rights: Rights
  /** Longest waiting first. */
  waiting: (ProposalRow & { task: Task })[]
  /** The cases that are the actor's, and for an archivist those that are nobody's: the first few, and their number. */
  cases: { items: CaseRow[]; total: number }
  unresolvedCitations: number
  /** The number of its members, and of those who are invited to it. */
  council: number
  /** For an archivist: the flagged rulings that are in no proposal yet, and since when the first has waited. */
  flagged: { count: number; since: string }
  stuck: Stuck
}

/** What waits for the actor in each ruleset that they have a part in. */
export async function readDesk(actor: Actor): Promise<DeskEntry[]> {
  const entries: DeskEntry[] = []
  for (const { slug } of await listRulesets()) {
    const scope = await loadScope(db(), actor, slug)
    const { view, rights } = scope
    if (!rights.admin && rights.roles.length === 0) continue
    const unresolvedCitations = may(rights, 'edit-register') ? await countUnresolved(scope) : 0
    entries.push({
      view,
      rights,
      waiting: await waitingIn(scope),
      cases: await casesIn(scope),
      unresolvedCitations,
      council: await councilSize(scope),
      flagged: await flaggedIn(scope),
      stuck: await findStuck(scope),
    })
  }
  return entries
}

async function councilSize(scope: Scope): Promise<number> {
  const invited = await scope.tx.accessLink.count({
    where: { rulesetId: scope.rulesetId, roles: { has: 'council' }, expiresAt: { gt: scope.now } },
  })
  return (await loadCouncil(scope)).length + invited
}

async function flaggedIn(scope: Scope): Promise<DeskEntry['flagged']> {
  const all = may(scope.rights, 'review') ? [...(await loadOpenFlags(scope))] : []
  const pending = all.length > 0 ? await loadPending(scope) : new Map()
  const waiting = all.flatMap(([{ id }, flags]) => (pending.has(id) ? [] : [flags]))
  return { count: waiting.length, since: flaggedSince(waiting.flat()) }
}

async function casesIn({ tx, rulesetId, actor, rights }: Scope): Promise<DeskEntry['cases']> {
  const mine = may(rights, 'read-evidence') ? [{ owner: actorId(actor) }] : []
  const unowned = may(rights, 'keep-evidence') ? [{ owner: null }] : []
  const rows = await tx.case.findMany({
    where: { rulesetId, state: { in: OPEN_CASES }, OR: [...mine, ...unowned] },
    orderBy: { number: 'asc' },
  })
  const nameOf = await loadNames(tx)
  return { items: rows.slice(0, MAX_CASES).map((row) => describeCase(row, nameOf)), total: rows.length }
}

async function waitingIn(scope: Scope): Promise<DeskEntry['waiting']> {
  const proposals = await scope.tx.proposal.findMany({
    where: { rulesetId: scope.rulesetId, state: { in: OPEN_STATES } },
    orderBy: { stateSince: 'asc' },
  })
  const waiting: DeskEntry['waiting'] = []
  for (const proposal of proposals) {
    const task = await taskIn(scope, proposal)
    const [row] = task ? await describeProposals(scope, [proposal]) : []
    if (task && row) waiting.push({ ...row, task })
  }
  return waiting
}

async function taskIn(scope: Scope, proposal: Proposal): Promise<Task | null> {
  const { rights } = scope
  const me = actorId(scope.actor)
  // What the command line imported has no author on the desk, so it is every archivist's.
  const isMine = may(rights, 'draft') && proposal.authors.some((author) => author === me || author === 'operator')
  if (proposal.state === 'returned') return isMine ? 'revise' : null
  if (proposal.state !== 'voting') return isMine ? 'finish' : null

  const { version, tally } = await loadVoteCount(scope, proposal)
  if (tally.tooFewVoters && (isMine || rights.admin)) return 'stuck'
  if (isMine && tally.objections > 0) return 'answer'
  const meeting = may(rights, 'vote') ? await loadPendingMeeting(scope, version.id) : null
  if (meeting && meeting.recordedBy !== me) return 'confirm'
  return tally.voters.includes(me) && !tally.counted.some((vote) => vote.person === me) ? 'vote' : null
}

/** The unknown spellings, without those that an archivist has left as they are. */
async function countUnresolved({ tx, rulesetId, view }: Scope): Promise<number> {
  const dismissalFor = dismissalFinder(await tx.dismissal.findMany({ where: { rulesetId, ruling: '' } }))
  return citationChores(view).filter((chore) => !dismissalFor(chore)).length
}
