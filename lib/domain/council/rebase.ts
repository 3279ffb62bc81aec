import { isEqual } from '../canonical-json'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, rulingIn, type View } from '../ledger/view'
import { type Content, wordingOf } from '../rulings/content'
import { type ErratumContent, erratumSchema } from '../rulings/erratum'
import { mergeWording } from '../rulings/merge'
import { type Change, type ChangeOf, changesRuling, type RulingChange, successorKey } from './change'

/** Gives the content of an earlier revision. */
export type RevisionLookup = (ruling: string, number: number) => Content

export interface Rebased {
  /** On the latest revision, with its own value for each field in conflict. */
  change: Change
  conflicts: (keyof Content)[]
}

/** Moves a change onto its ruling's latest revision. */
export function rebaseChange(view: View, change: Change, revisionOf: RevisionLookup): Rebased {
  if (change.kind === 'correct-erratum') return { change: rebaseCorrection(view, change), conflicts: [] }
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

/** Merges field by field. A correction in conflict stays on its base, so that `checkChanges` reports it. */
function rebaseCorrection(view: View, change: ChangeOf<'correct-erratum'>): Change {
  const revisions = erratumRevisions(erratumIn(view, change.corrects))
  const base = revisions[change.base - 1] as ErratumContent
  const latest = revisions.at(-1) as ErratumContent
  const edits = erratumSchema.keyof().options.filter((field) => !isEqual(change.erratum[field], base[field]))
  const isFree = (field: keyof ErratumContent): boolean =>
    isEqual(latest[field], base[field]) || isEqual(latest[field], change.erratum[field])
  if (!edits.every(isFree)) return change
  const mine = Object.fromEntries(edits.map((field) => [field, change.erratum[field]]))
  return { ...change, base: revisions.length, erratum: { ...latest, ...mine } }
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

/** Restates an edit of a proposal's change so that it builds on what that proposal published. `outcome` has the ids that it gave, by key. */
export function followOn(change: Change, outcome: Record<string, string>, published: Change[]): Change {
  const ids = new Map(Object.entries(outcome))
  const id = ids.get(change.key)
  if (change.kind === 'create' && id)
    return { kind: 'amend', key: change.key, ruling: id, base: 1, wording: change.wording }
  if (change.kind === 'erratum' && id)
    return { kind: 'correct-erratum', key: change.key, corrects: id, base: 1, erratum: change.erratum }

  const successor = ids.get(successorKey(change) ?? '')
  const restated = change.kind === 'supersede' && successor ? { ...change, by: { id: successor } } : change
  const before = published.find((other) => other.key === change.key)
  if (change.kind === 'translate' && before?.kind === 'translate') return { ...change, before: before.words }
  const wasRevised = id && before && 'base' in before && before.kind !== 'reaffirm'
  return wasRevised && 'base' in restated && restated.base === before.base
    ? { ...restated, base: before.base + 1 }
    : restated
}
