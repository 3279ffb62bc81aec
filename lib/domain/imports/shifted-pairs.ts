import { type Original, wordsOfOriginal } from '../ledger/translations'
import { toPlainText } from '../richtext/plain-text'
import type { Translatable } from '../rulings/translatable'
import { englishFor } from '../search/glossary'
import { stemOf } from '../words/stem'
import { contentWords } from '../words/tokenise'

/** How many places away a better partner is looked for. */
const REACH = 3

/** A neighbour must share at least so many words. One is shared by chance. */
const MIN_SHARED = 2

/**
 * Gives the places of the pairs that seem to have slipped, as where a file leaves one entry out and adds another. That is
 * where a translation's question fits a neighbour's original better than its own, and better than the neighbour does. It goes by
 * names, figures and the German glossary, so in other languages it finds less.
 */
export function shiftedPairs(pairs: [Translatable, Original][]): Set<number> {
  const asked = pairs.map(
    ([words]) => new Set(questionWords(words).flatMap(({ key, folded }) => [key, ...englishFor(folded).map(stemOf)])),
  )
  const originals = pairs.map(([, original]) => new Set(questionWords(wordsOfOriginal(original)).map(({ key }) => key)))
  const shared = (translation: number, original: number): number =>
    [...(originals[original] ?? [])].filter((key) => asked[translation]?.has(key)).length
  const shifted = new Set<number>()
  for (const place of pairs.keys()) {
    for (let other = place - REACH; other <= place + REACH; other++) {
      const fit = shared(place, other)
      if (fit >= MIN_SHARED && fit > shared(place, place) && fit > shared(other, other)) shifted.add(place).add(other)
    }
  }
  return shifted
}

function questionWords({ question, answer }: Translatable): ReturnType<typeof contentWords> {
  return contentWords(question ?? toPlainText(answer))
}
