// Rulings that the council has linked as the same. Readers see one of them, with the others folded beneath it.

import type { Moment } from '../dates/moment'
import { causeKey } from '../ledger/review-cause'
import type { Ruling } from '../ledger/ruling'
import { isCurrent, lastToSee } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { decidedOn, perView } from '../ledger/view'
import { numberInId } from '../rulings/ids'
import { authorityOf } from './listings'
import { linkingRulings } from './relations'

/** A link between two current rulings, and the sequence since which it has stood. */
export interface SameLink {
  rulings: [Ruling, Ruling]
  since: number
}

export const sameLinks = perView((view): SameLink[] =>
  [...linkingRulings(view)].flatMap((ruling) =>
    Object.entries(ruling.sameSince ?? {}).flatMap(([id, since]): SameLink[] => {
      const other = view.rulings.get(id)
      return other && isCurrent(ruling) && isCurrent(other) ? [{ rulings: [ruling, other], since }] : []
    }),
  ),
)

/** The sides of a link that the council has not read since the other side was reworded. The two may differ now. */
export function outdatedSides({ rulings, since }: SameLink): { ruling: Ruling; other: Ruling; raised: Moment }[] {
  return [rulings, rulings.toReversed()].flatMap((sides) => {
    const [ruling, other] = sides as [Ruling, Ruling]
    const raised = other.reworded
    if (!raised || raised.sequence <= since) return []
    const review = lastToSee(ruling.affirmed, causeKey({ kind: 'reworded', id: other.id }), raised)
    return review && review.sequence >= raised.sequence ? [] : { ruling, other, raised }
  })
}

/** Each ruling's group, the prevailing one first. A ruling that is the same as no other has none. */
const groups = perView((view) => {
  const byRuling = new Map<Ruling, Ruling[]>()
  for (const link of sameLinks(view).filter((same) => outdatedSides(same).length === 0)) {
    const group = [...new Set(link.rulings.flatMap((ruling) => byRuling.get(ruling) ?? ruling))]
    group.sort((a, b) => byPrecedence(view, a, b))
    for (const ruling of group) byRuling.set(ruling, group)
  }
  return byRuling
})

/** The higher authority prevails. Within one, the ruling that is known to be decided later does, or else the first. */
export function byPrecedence(view: View, a: Ruling, b: Ruling): number {
  const rank = (ruling: Ruling): number => authorityOf(view, ruling)?.position ?? 0
  return (
    rank(a) - rank(b) || (decidedOn(b) ?? '').localeCompare(decidedOn(a) ?? '') || numberInId(a.id) - numberInId(b.id)
  )
}

/** The rulings that are the same as this one, directly or through others, with itself. The prevailing one is first. */
export function groupOf(view: View, ruling: Ruling): Ruling[] {
  return groups(view).get(ruling) ?? [ruling]
}

/**
 * Puts the prevailing ruling of each group where the first of the group stands, and leaves out the rest. Only a ruling
 * that passes `fits` may stand for others. What is no ruling stays as it is.
 */
export function foldSame<Item extends object>(
  view: View,
  items: Item[],
  fits: (ruling: Ruling) => boolean = () => true,
): (Item | Ruling)[] {
  const all: ReadonlyMap<object, Ruling[]> = groups(view)
  return all.size === 0 ? items : [...new Set(items.map((item) => all.get(item)?.find(fits) ?? item))]
}
