import type { Ruling, View } from '../../domain/ledger/view'
import { backlinksTo } from '../../domain/precedent/relations'
import { OTHER_EDITION, otherEditionsOf, type Wording } from '../../domain/rulings/content'
import { publishedRulesets } from './rulesets'

/** The matching rulings of other rulesets, whichever side made the link. One that is not on this site is left out. */
export async function otherEditions(
  view: View,
  id: string,
  wording: Wording,
): Promise<{ view: View; ruling: Ruling }[]> {
  return (await publishedRulesets())
    .filter(({ slug }) => slug !== view.slug)
    .flatMap((other) => {
      const named = otherEditionsOf(wording).flatMap((linked) => other.rulings.get(linked) ?? [])
      const naming = backlinksTo(other, id).flatMap(({ type, from }) => (type === OTHER_EDITION ? from : []))
      return [...new Set([...named, ...(view.past ? [] : naming)])].map((ruling) => ({ view: other, ruling }))
    })
}
