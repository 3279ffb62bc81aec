import { z } from 'zod'
import type { Ruling, View } from '../ledger/view'
import { isOfAuthority } from '../precedent/listings'
import { REDACTED } from '../redaction/find-names'
import type { Authority } from '../register/items'
import { findItem, requireAuthority } from '../register/lookup'
import type { SearchIndex } from '../search/search-index'
import { datasetRuleset, datasetRuling, FRAME_LISTS } from './build'
import { rewrittenSince, rulingsToCompare, sameLists, termsToCompare } from './differences'
import { datasetSchema } from './schema'

const LISTS = ['authorities', 'publications', 'sections', 'terms', 'errata', 'rulings'] as const
type List = (typeof LISTS)[number]

const { shape } = datasetSchema
const ids = z.array(z.string())
const idsByList = z.object(Object.fromEntries(LISTS.map((list) => [list, ids])) as Record<List, typeof ids>)

export const changesSchema = z.looseObject({
  sequence: shape.sequence,
  head: shape.head,
  ruleset: shape.ruleset,
  upserts: z
    .object({
      authorities: shape.authorities,
      publications: shape.publications,
      sections: shape.sections.unwrap(),
      terms: shape.terms,
      errata: shape.errata,
      rulings: shape.rulings,
    })
    .describe('Whole items. Each replaces the one with its id, or is added at the end.'),
  removals: idsByList.describe('Ids: register items that were merged away, and rulings that left your authority.'),
  order: idsByList.partial().describe('All the ids of each list whose order is not what those two steps give.'),
})

export type Changes = z.output<typeof changesSchema>

interface Item {
  id: string
}

/**
 * Gives what turns the dataset of `before` into that of `after`, whole or of one authority. `before` is `after`
 * rewound, and `index` follows `after`. Only the items that may differ are written out and compared.
 */
export function changesBetween(before: View, after: View, index: SearchIndex, authorityId?: string): Changes {
  const authority = authorityId === undefined ? undefined : requireAuthority(after.register, authorityId)
  // By id, since each view has its own objects. An authority that was not there yet had no rulings.
  const earlier = authority && (findItem(before.register.authorities, authorityId?.toLowerCase() ?? '') ?? authority)
  // The follower has redacted texts as they read before, which no view shows any more.
  const wasMasked = after.maskedAt > before.sequence
  const rewritten = rewrittenSince(before.sequence, after)
  const changes: Changes = {
    sequence: after.sequence,
    head: after.head,
    ruleset: datasetRuleset(after),
    upserts: { authorities: [], publications: [], sections: [], terms: [], errata: [], rulings: [] },
    removals: { authorities: [], publications: [], sections: [], terms: [], errata: [], rulings: [] },
    order: {},
  }

  const compare = (list: List, old: Item[], items: Item[]): void => {
    const texts = new Map(old.map((item) => [item.id, JSON.stringify(item)]))
    const isChanged = (item: Item): boolean =>
      texts.get(item.id) !== JSON.stringify(item) ||
      (list === 'rulings' && rewritten.has(item.id)) ||
      (wasMasked && JSON.stringify(item).includes(REDACTED))
    Object.assign(changes.upserts, { [list]: items.filter(isChanged) })
  }
  const compareOrder = (list: List, old: Item[], items: Item[]): void => {
    const kept = new Set(items.map(({ id }) => id))
    const known = old.map(({ id }) => id)
    changes.removals[list] = known.filter((id) => !kept.has(id))
    const patched = [...new Set([...known, ...kept])].filter((id) => kept.has(id))
    if (patched.some((id, place) => id !== items[place]?.id)) changes.order[list] = [...kept]
  }

  const unsure = rulingsToCompare(before, after, index, rewritten)
  const isSame = sameLists(before, after, unsure)
  for (const list of LISTS) {
    if (list === 'rulings' || (isSame[list] && !wasMasked)) continue
    const old: Item[] = FRAME_LISTS[list](before, earlier)
    const items: Item[] = FRAME_LISTS[list](after, authority)
    const mayDiffer: (item: Item) => boolean = list === 'terms' ? termsToCompare(before, after) : () => true
    compare(list, old.filter(mayDiffer), items.filter(mayDiffer))
    compareOrder(list, old, items)
  }
  const written = (view: View, of: Authority | undefined): Item[] =>
    unsure.flatMap((id) => ofAuthority(view, [view.rulings.get(id)], of)).map((ruling) => datasetRuling(view, ruling))
  compare('rulings', written(before, earlier), written(after, authority))
  // The whole list only grows at its end, but a ruling can join or leave an authority's anywhere.
  if (authority)
    compareOrder(
      'rulings',
      ofAuthority(before, [...before.rulings.values()], earlier),
      ofAuthority(after, [...after.rulings.values()], authority),
    )
  return changes
}

function ofAuthority(view: View, rulings: (Ruling | undefined)[], authority: Authority | undefined): Ruling[] {
  return rulings.flatMap((ruling) => (ruling && isOfAuthority(view, ruling, authority) ? ruling : []))
}
