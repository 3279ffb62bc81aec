import { isEqual } from '../canonical-json'
import { rulingIn, type View } from '../ledger/view'
import { type Content, wordingOf } from '../rulings/content'
import { mergeWording } from '../rulings/merge'
import { type Change, changesRuling, type RulingChange } from './change'

/** Gives the content of an earlier revision. */
export type RevisionLookup = (ruling: string, number: number) => Content

export interface Rebased {
  /** On the latest revision, with its own value for each field in conflict. */
  change: Change
  conflicts: (keyof Content)[]
}

/** Moves a change onto its ruling's latest revision. */
export function rebaseChange(view: View, change: Change, revisionOf: RevisionLookup): Rebased {
  if (!isStale(view, change)) return { change, conflicts: [] }
  const latest = rulingIn(view, change.ruling)
  const base = revisionOf(change.ruling, change.base)

  if (change.kind === 'amend') {
    const { wording, conflicts } = mergeWording(wordingOf(base), change.wording, wordingOf(latest.content))
    return { change: { ...change, base: latest.revision, wording }, conflicts }
  }
  const conflicts: Rebased['conflicts'] = isEqual(base.status, latest.content.status) ? [] : ['status']
  return { change: { ...change, base: latest.revision }, conflicts }
}

/** Rebases each change that merges cleanly. One in conflict stays as it was written. */
export function rebaseChanges(view: View, changes: Change[], revisionOf: RevisionLookup): Change[] {
  return changes.map((change) => {
    const rebased = rebaseChange(view, change, revisionOf)
    return rebased.conflicts.length === 0 ? rebased.change : change
  })
}

export function isStale(view: View, change: Change): change is RulingChange {
  return changesRuling(change) && change.base !== rulingIn(view, change.ruling).revision
}
