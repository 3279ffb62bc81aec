import { isGermanStopWord } from './german'
import { isEnglishStopWord } from './stop-words'
import type { Token } from './tokenise'

export type Language = 'en' | 'de'

/** Stop words of one language that are words of the other too, and so are a sign of neither. */
const IN_BOTH = new Set(['die', 'man', 'hat', 'war', 'also', 'will', 'am', 'an', 'in', 'so', 'was', 'im', 'bin', 'den'])

/** Tells German from English by a text's stop words and umlauts. Gives null if they do not tell, as among keywords. */
export function languageOf(tokens: Token[]): Language | null {
  let lead = 0
  for (const { raw, folded } of tokens) {
    if (IN_BOTH.has(folded)) continue
    if (isGermanStopWord(folded) || /[äöüß]/i.test(raw)) lead++
    else if (isEnglishStopWord(folded)) lead--
  }
  if (lead === 0) return null
  return lead > 0 ? 'de' : 'en'
}
