import { isEqual } from '../canonical-json'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, type View } from '../ledger/view'
import { t } from '../messages/message'
import type { Content } from '../rulings/content'
import { diffContent, diffErratum, type FieldDiff, shownFields } from '../rulings/diff'
import type { ErratumContent } from '../rulings/erratum'
import { undoes } from '../rulings/undoing'
import { listedInQuotes } from '../text'
import { type Change, changesRuling, successorKey } from './change'
import { applyChange } from './plan'
import type { RevisionLookup } from './rebase'

/** A change to a ruling or an erratum that is published. */
export type BasedChange = Extract<Change, { base: number }>

export function subjectOf(change: BasedChange): string {
  return changesRuling(change) ? change.ruling : change.corrects
}

/** A revision that a change takes back, wholly or in part. */
export interface Undoing {
  /** The change's key. */
  key: string
  /** The ruling or erratum. */
  id: string
  revision: number
  /** What that revision did, in the fields that the change undoes. */
  fields: FieldDiff[]
}

export function describeUndoing({ id, revision, fields }: Undoing): string {
  const labels = listedInQuotes(fields.map(({ label }) => label))
  return t('council.undoesDecisionTaken', { revision, id, labels })
}

/** What the change would undo of these revisions of its ruling or erratum. */
export function undoneBy(view: View, change: BasedChange, revisions: number[], revisionOf: RevisionLookup): Undoing[] {
  const contentAt = contentsOf(view, change, revisionOf)
  // A successor in the same proposal has no id yet, and any will do here.
  const ids = new Map([[successorKey(change) ?? '', 'new']])
  const after = changesRuling(change)
    ? applyChange(revisionOf(change.ruling, change.base), change, ids)
    : change.erratum
  const published = shownFields(view.register, contentAt(change.base))
  const proposed = shownFields(view.register, after)

  return revisions.flatMap((revision) => {
    if (revision < 2 || revision > change.base) return []
    const before = shownFields(view.register, contentAt(revision - 1))
    const undone = shownFields(view.register, contentAt(revision)).filter(({ text }, index) => {
      const old = before[index]?.text ?? text
      const now = published[index]?.text ?? text
      const next = proposed[index]?.text ?? text
      return !isEqual(now, next) && undoes(old, text, now, next)
    })
    const fields = diffRevisions(view, change, revision - 1, revision, revisionOf).filter(({ field }) =>
      undone.some((shown) => shown.field === field),
    )
    return fields.length > 0 ? [{ key: change.key, id: subjectOf(change), revision, fields }] : []
  })
}

/** What was published on a change's ruling or erratum from one of its revisions to another. */
export function diffRevisions(
  view: View,
  change: BasedChange,
  from: number,
  to: number,
  revisionOf: RevisionLookup,
): FieldDiff[] {
  if (changesRuling(change))
    return diffContent(view.register, revisionOf(change.ruling, from), revisionOf(change.ruling, to), view.excerpts)
  const revisions = erratumRevisions(erratumIn(view, change.corrects))
  return diffErratum(view.register, revisions[from - 1] ?? null, revisions[to - 1] ?? null)
}

function contentsOf(
  view: View,
  change: BasedChange,
  revisionOf: RevisionLookup,
): (revision: number) => Content | ErratumContent {
  if (changesRuling(change)) return (revision) => revisionOf(change.ruling, revision)
  const revisions = erratumRevisions(erratumIn(view, change.corrects))
  return (revision) => revisions[revision - 1] as ErratumContent
}
