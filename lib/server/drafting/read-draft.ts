import type { z } from 'zod'
import { writingCostsVote } from '../../domain/council/blockers'
import type { Change, Summary } from '../../domain/council/change'
import { summaryOf } from '../../domain/council/change'
import { rebaseChange } from '../../domain/council/rebase'
import { parseInput } from '../../domain/input'
import { rulingIn, type View } from '../../domain/ledger/view'
import { type Actor, actorId } from '../../domain/permissions'
import { isEmpty, type RichText } from '../../domain/richtext/nodes'
import { type Content, wordingOf } from '../../domain/rulings/content'
import { diffContent, type FieldDiff } from '../../domain/rulings/diff'
import { fieldLabel } from '../../domain/rulings/fields'
import { type Clash, clashesOf } from '../../domain/rulings/merge'
import type { ProposalState } from '../db/generated/client'
import { fromJson } from '../db/installation'
import { loadOutline } from '../live/outline'
import { loadProposal, proposalRef, stateNoteOf } from '../proposals/proposal'
import { lookUpBases } from '../proposals/revisions'
import { readRuleset } from '../scope'

export interface DraftReport extends Summary {
  state: ProposalState
  stateNote: string | null
  version: number
  /** Whether a first edit would cost the reader their vote on it. */
  editCostsVote: boolean
  changes: DraftedChange[]
  /** A stamp of which changes it has. */
  outline: string
}

export interface DraftedChange {
  /** Merged with what was published since it was written, unless the two conflict. */
  change: Change
  saves: number
  /** `fields` has an item for each place in conflict, so a text can be in it several times. */
  conflict: { revision: number; fields: ShownClash[] } | null
}

/** Both edits of one place, each against the text that they started from. */
export interface ShownClash {
  /** What to call it when settling the conflict. */
  key: string
  field: string
  published: FieldDiff
  /** Null for the status, where there is nothing to choose. */
  draft: FieldDiff | null
  /** Where paragraphs clash: the draft's, or else the published ones, to start from when writing them anew. */
  text: RichText | null
}

export async function readDraft(actor: Actor, input: z.input<typeof proposalRef>): Promise<DraftReport> {
  const given = parseInput(proposalRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-proposals')
  const { view, rights } = scope
  const proposal = await loadProposal(scope, given.proposal)
  const { id, state, version, authors } = proposal
  // Before the changes, so that one which is added in between makes it out of date.
  const outline = await loadOutline(scope, proposal)
  const rows = await scope.tx.draftChange.findMany({ where: { proposalId: id }, orderBy: { position: 'asc' } })
  const stored = rows.map((row) => ({ change: fromJson<Change>(row.change), saves: row.saves }))
  const storedChanges = stored.map(({ change }) => change)
  const revisionOf = await lookUpBases(scope, storedChanges)

  const changes = stored.map(({ change, saves }): DraftedChange => {
    const merged = rebaseChange(view, change, revisionOf)
    if (merged.conflicts.length === 0 || !('ruling' in change)) return { change: merged.change, saves, conflict: null }

    const base = revisionOf(change.ruling, change.base)
    const latest = rulingIn(view, change.ruling)
    const fields =
      change.kind === 'amend'
        ? clashesOf(wordingOf(base), change.wording, wordingOf(latest.content)).map((clash) =>
            showClash(view, base, clash),
          )
        : diffContent(view.register, base, { ...base, status: latest.content.status }).map((published) => ({
            key: 'status',
            field: 'status',
            published,
            draft: null,
            text: null,
          }))
    return { change, saves, conflict: { revision: latest.revision, fields } }
  })

  const editCostsVote = writingCostsVote(rights, view.settings.policy) && !authors.includes(actorId(actor))
  return { ...summaryOf(proposal), state, stateNote: stateNoteOf(proposal), version, editCostsVote, changes, outline }
}

function showClash({ register, excerpts }: View, base: Content, { key, field, ...sides }: Clash): ShownClash {
  const diff = (value: unknown): FieldDiff =>
    diffContent(register, { ...base, [field]: sides.base }, { ...base, [field]: value }, excerpts)[0] ?? {
      field,
      label: fieldLabel(field),
      lines: [],
    }
  const texts = field === 'answer' || field === 'note' ? ([sides.mine, sides.theirs] as RichText[]) : []
  const text = texts.find((side) => !isEmpty(side)) ?? null
  return { key, field, published: diff(sides.theirs), draft: diff(sides.mine), text }
}
