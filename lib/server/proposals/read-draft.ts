import type { z } from 'zod'
import { writingCostsVote } from '../../domain/council/blockers'
import type { Change, Summary } from '../../domain/council/change'
import { rebaseChange } from '../../domain/council/rebase'
import { parseInput } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { type Actor, actorId } from '../../domain/permissions'
import { diffContent, type FieldDiff } from '../../domain/rulings/diff'
import type { ProposalState } from '../db/generated/client'
import { fromJson } from '../installation'
import { readRuleset } from '../scope'
import { loadProposal, proposalRef } from './proposal'
import { lookUpBases } from './revisions'

export interface DraftReport extends Summary {
  state: ProposalState
  stateNote: string | null
  version: number
  /** Whether a first edit would cost the reader their vote on it. */
  editCostsVote: boolean
  changes: DraftedChange[]
}

export interface DraftedChange {
  /** Merged with what was published since it was written, unless the two conflict. */
  change: Change
  saves: number
  conflict: { revision: number; fields: { field: string; published: FieldDiff; draft: FieldDiff | null }[] } | null
}

export async function readDraft(actor: Actor, input: z.input<typeof proposalRef>): Promise<DraftReport> {
  const given = parseInput(proposalRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-proposals')
  const { view, rights } = scope
  const { id, title, reason, editorial, state, stateNote, version, authors } = await loadProposal(scope, given.proposal)
  const rows = await scope.tx.draftChange.findMany({ where: { proposalId: id }, orderBy: { position: 'asc' } })
  const stored = rows.map((row) => ({ change: fromJson<Change>(row.change), saves: row.saves }))
  const revisionOf = await lookUpBases(
    scope,
    stored.map(({ change }) => change),
  )

  const changes = stored.map(({ change, saves }): DraftedChange => {
    const merged = rebaseChange(view, change, revisionOf)
    if (merged.conflicts.length === 0 || !('ruling' in change)) return { change: merged.change, saves, conflict: null }

    const base = revisionOf(change.ruling, change.base)
    const latest = rulingIn(view, change.ruling)
    const mine =
      change.kind === 'amend' ? diffContent(view.register, base, { ...base, ...change.wording }, view.excerpts) : []
    const fields = diffContent(view.register, base, latest.content, view.excerpts)
      .filter(({ field }) => merged.conflicts.some((conflict) => conflict === field))
      .map((published) => ({
        field: published.field,
        published,
        draft: mine.find(({ field }) => field === published.field) ?? null,
      }))
    return { change, saves, conflict: { revision: latest.revision, fields } }
  })

  const editCostsVote = writingCostsVote(rights, view.settings.policy) && !authors.includes(actorId(actor))
  return { title, reason, editorial, state, stateNote, version, editCostsVote, changes }
}
