// Rulings that the council has linked as the same. Readers see one of them, with the others folded beneath it.

import type { Moment } from '../dates/moment'
import { append } from '../index-by'
import { causeKey } from '../ledger/review-cause'
import type { Ruling } from '../ledger/ruling'
import { isCurrent, lastToSee } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { decidedOn, perView } from '../ledger/view'
import { t } from '../messages/message'
import type { Wording } from '../rulings/content'
import { inOrderOfId } from '../rulings/ids'
import { openingVerdict } from '../rulings/verdict'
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

/** Whether each has a verdict, and they differ. A reader who asked one's question would then be misled by the other. */
export function verdictsDiffer(a: Wording, b: Wording): boolean {
  const one = a.verdict ?? openingVerdict(a.answer)
  const other = b.verdict ?? openingVerdict(b.answer)
  return Boolean(one && other && one !== other)
}

/** The rulings that each one may be folded with, the prevailing one first. */
const partners = perView((view) => {
  const byRuling = new Map<Ruling, Ruling[]>()
  for (const link of sameLinks(view)) {
    const [a, b] = link.rulings
    if (outdatedSides(link).length > 0 || verdictsDiffer(a.content, b.content) || byRuling.get(a)?.includes(b)) continue
    append(byRuling, a, b)
    append(byRuling, b, a)
  }
  for (const rulings of byRuling.values()) rulings.sort((a, b) => byPrecedence(view, a, b))
  return byRuling
})

/** The higher authority prevails. Within one, the ruling that is known to be decided later does, or else the first. */
export function byPrecedence(view: View, a: Ruling, b: Ruling): number {
  const rank = (ruling: Ruling): number => authorityOf(view, ruling)?.position ?? 0
  return rank(a) - rank(b) || (decidedOn(b) ?? '').localeCompare(decidedOn(a) ?? '') || inOrderOfId(a, b)
}

/**
 * The rulings that may be folded with this one. Only a link between the two counts: a ruling that asks two questions can
 * be the same as two others that have nothing to do with each other.
 */
export function sameAs(view: View, ruling: Ruling): Ruling[] {
  return partners(view).get(ruling) ?? []
}

/**
 * Replaces each ruling by the same one that prevails over it, and drops the repeats. Only a ruling that passes `fits` may
 * stand for another, and only one that is not folded away itself. What is no ruling stays as it is.
 */
export function foldSame<Item extends object>(
  view: View,
  items: Item[],
  fits: (ruling: Ruling) => boolean = () => true,
): (Item | Ruling)[] {
  const linked: ReadonlyMap<object, Ruling[]> = partners(view)
  const above = (ruling: Ruling): Ruling[] =>
    sameAs(view, ruling).filter((other) => fits(other) && byPrecedence(view, other, ruling) < 0)
  const standIn = (ruling: Ruling): Ruling => above(ruling).find((other) => above(other).length === 0) ?? ruling
  return linked.size === 0
    ? items
    : [...new Set(items.map((item) => (linked.has(item) ? standIn(item as Ruling) : item)))]
}

/** Whether two rulings are linked as the same, and one has been reworded since. */
export function wasSame(view: View, ...ids: [string, string]): boolean {
  return sameLinks(view).some(
    (link) => link.rulings.every(({ id }) => ids.includes(id)) && outdatedSides(link).length > 0,
  )
}

/** Says what readers will see if two rulings are linked as the same. */
export function describeSameness(view: View, rulings: [Ruling, Ruling]): string {
  const [first, second] = rulings.toSorted((a, b) => byPrecedence(view, a, b)) as [Ruling, Ruling]
  if (verdictsDiffer(first.content, second.content)) return t('overlap.sameButDiffer')
  return t('overlap.ifSame', { first: first.id, second: second.id })
}
