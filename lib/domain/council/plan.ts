import { isEqual } from '../canonical-json'
import type { Filing, NewErratum, NewRevision } from '../ledger/entry'
import { RulingMap } from '../ledger/ruling-map'
import type { NewTranslation } from '../ledger/translation'
import { rulingIn, type View } from '../ledger/view'
import type { RegisterEdit } from '../register/items'
import { type Content, CURRENT, type Status, type Successor } from '../rulings/content'
import { isErratumId, numberInId } from '../rulings/ids'
import { type Change, type ChangeOf, changesRuling, type RulingChange } from './change'

/** What a list of changes would write to the ledger. */
export interface Plan {
  filings?: Filing[]
  revisions: NewRevision[]
  errata: NewErratum[]
  reaffirmed: string[]
  reopensAdoption: boolean
  register?: RegisterEdit
  translations?: NewTranslation[]
  /** The id that each change gives or touches, by the change's key. */
  ids: Record<string, string>
}

/** Assigns ids in order and folds the changes to each ruling into one revision. `checkChanges` says if it may. */
export function planChanges(view: View, changes: Change[]): Plan {
  const ids = assignIds(view, changes)
  const revisions = new Map<string, NewRevision>()
  const plan: Plan = { revisions: [], errata: [], reaffirmed: [], reopensAdoption: false, ids: Object.fromEntries(ids) }

  for (const change of changes) {
    const id = ids.get(change.key) ?? ''
    if (change.kind === 'reopen-adoption') plan.reopensAdoption = true
    else if (change.kind === 'register') plan.register = change.items
    else if (change.kind === 'translate') {
      const { language, words, isOutdated } = change
      plan.translations ??= []
      plan.translations.push({ id, language, words, ...(isOutdated && { isOutdated }) })
    } else if ('erratum' in change) plan.errata.push({ id, content: change.erratum })
    else if (change.kind === 'reaffirm') plan.reaffirmed.push(id)
    else if (change.kind === 'create') {
      revisions.set(id, { ruling: id, number: 1, content: { ...change.wording, status: change.status ?? CURRENT } })
    } else {
      const ruling = rulingIn(view, id)
      const content = applyChange(revisions.get(id)?.content ?? ruling.content, change, ids)
      if (!isEqual(content, ruling.content)) revisions.set(id, { ruling: id, number: ruling.revision + 1, content })
    }
  }
  return { ...plan, revisions: [...revisions.values()], filings: filingsOf(changes, ids) }
}

/** The content once the change is made. `ids` names the successors that the same proposal creates. */
export function applyChange(content: Content, change: RulingChange, ids: ReadonlyMap<string, string>): Content {
  if (change.kind === 'amend') return { ...change.wording, status: content.status }
  return { ...content, status: statusAfter(content.status, change, ids) }
}

function statusAfter(status: Status, change: RulingChange, ids: ReadonlyMap<string, string>): Status {
  if (change.kind === 'reinstate') return CURRENT
  if (change.kind === 'obsolete') return { state: 'obsolete', reason: change.reason }
  const by = change.kind === 'supersede' ? successorOf(change, ids) : null
  return by ? { state: 'superseded', by } : status
}

export function successorOf({ by, effect }: ChangeOf<'supersede'>, ids: ReadonlyMap<string, string>): Successor | null {
  const id = by && ('id' in by ? by.id : ids.get(by.change))
  return id ? { kind: isErratumId(id) ? 'erratum' : 'ruling', id, effect } : null
}

export function assignIds(view: View, changes: Change[]): Map<string, string> {
  // A dataset can leave gaps, so the last number is not the count.
  const last = view.rulings instanceof RulingMap ? view.rulings.last() : [...view.rulings.values()].at(-1)
  let rulings = numberInId(last?.id)
  let errata = numberInId([...view.errata.keys()].at(-1))
  const ids = new Map<string, string>()
  for (const change of changes) {
    if (changesRuling(change)) ids.set(change.key, change.ruling)
    else if (change.kind === 'translate') ids.set(change.key, change.id)
    else if (change.kind === 'correct-erratum') ids.set(change.key, change.corrects)
    else if (change.kind === 'create') {
      rulings = Math.max(rulings + 1, numberInId(change.id))
      ids.set(change.key, `${view.prefix}-${rulings}`)
    } else if (change.kind === 'erratum') {
      errata = Math.max(errata + 1, numberInId(change.id))
      ids.set(change.key, `${view.prefix}-E${errata}`)
    }
  }
  return ids
}

function filingsOf(changes: Change[], ids: ReadonlyMap<string, string>): Filing[] | undefined {
  const placed = changes.flatMap((change) => {
    const places = change.kind === 'create' ? Object.entries(change.places ?? {}) : []
    return places.map(([section, place]) => ({ ruling: ids.get(change.key) ?? '', section, place }))
  })
  if (placed.length === 0) return undefined
  return placed.sort((a, b) => a.place - b.place).map(({ ruling, section }) => [ruling, section])
}
