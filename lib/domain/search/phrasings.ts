import { indexBy } from '../index-by'
import type { Phrasing } from '../ledger/phrasings'
import { perView, type Ruling, type View } from '../ledger/view'
import { tokenise } from '../words/tokenise'

export interface Phrased extends Phrasing {
  ruling: Ruling
  /** The ruling was reworded since, so it may no longer answer these words. */
  isOutdated: boolean
}

/** Gives the phrasings of the view's rulings, the latest first. */
export const allPhrasings = perView(({ phrasings, rulings }): Phrased[] =>
  [...phrasings]
    .flatMap(([id, all]) => {
      const ruling = rulings.get(id)
      if (!ruling) return []
      return all.map((phrasing) => ({
        ...phrasing,
        ruling,
        isOutdated: (ruling.reworded?.sequence ?? 0) > phrasing.since,
      }))
    })
    .sort((a, b) => b.since - a.since),
)

const byKey = perView((view) => indexBy(allPhrasings(view), ({ text }) => [phrasingKey(text)]))

/** Gives the phrasing that this very query is, if there is one. */
export function phrasedAs(view: View, text: string): Phrased | undefined {
  return view.phrasings.size > 0 ? byKey(view).get(phrasingKey(text))?.[0] : undefined
}

/** Equal for two queries that differ only in letter case, punctuation and the forms of their words. */
function phrasingKey(text: string): string {
  return tokenise(text)
    .map(({ key }) => key)
    .join(' ')
}
