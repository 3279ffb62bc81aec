import { stemmer } from '@orama/stemmers/german'
import { stopwords } from '@orama/stopwords/german'
import { memoiseUpTo } from '../memoise'
import { fold, foldUmlauts } from '../text'

/** The library's list has the auxiliary verbs in only some of their forms, and no particles. */
const MORE_STOP_WORDS = `darf darfst durfen durfte kannst konnte mussen musst wurde wurden worden gibt macht wann warum wer wen wem
  beim trotzdem obwohl schon eigentlich uberhaupt denn bereits dabei davon darauf sowie statt wegen ab`

const STOP_WORDS: ReadonlySet<string> = new Set([...stopwords.map(fold), ...MORE_STOP_WORDS.split(/\s+/)])

export function isGermanStopWord(folded: string): boolean {
  return STOP_WORDS.has(folded)
}

/** Gives the Snowball stem of a German word. It is the same whether an umlaut is written as ü, ue or u. */
export const germanStem = memoiseUpTo((word: string): string => stemmer(foldUmlauts(word)))

/** The "ge" of "gesammelt" and "aufgerundet", or the "zu" of "anzugreifen". */
const VERB_INFIX = /^(?:ge|(ab|an|auf|aus|ein|mit|nach|um|vor|weg|zu|zuruck)(?:ge|zu))(?=...)/
/** The endings of "sammelt", "sammelte" and "gesammelten", and of "fliehende". */
const VERB_ENDING = /(?<=...)(?:e?t|end|(?<=[lr])nd)(?:e[mnrs]?)?$/

/**
 * Gives the stems that a folded German word may have: its own, then those of the verbs that it may be a form of.
 * Snowball leaves participles and the third person alone, and players' questions are full of them.
 */
export function possibleStems(folded: string): string[] {
  const bases = [folded, folded.replace(VERB_INFIX, '$1')].map((form) => form.replace(VERB_ENDING, ''))
  const infinitives = bases.flatMap((base) => (/e[lr]$/.test(base) ? [base, `${base}n`] : `${base}en`))
  return [...new Set([folded, ...infinitives].map(germanStem))]
}

/** Shorter parts are found by chance in too many words. */
const MIN_PART = 3
/** No real compound is longer, and trying every cut costs the square of the length. */
const MAX_COMPOUND = 40

/**
 * Divides a compound into known words, as few as can be: "kanonenbesatzung" into "kanonen" and "besatzung".
 * Gives null if that cannot be done. An "s" may stand between two parts.
 */
export function splitCompound(folded: string, isKnown: (word: string) => boolean, maxParts = 3): string[] | null {
  if (maxParts < 2 || folded.length > MAX_COMPOUND) return null
  const middle = folded.length / 2
  const cuts = Array.from({ length: Math.max(0, folded.length - 2 * MIN_PART + 1) }, (_, index) => index + MIN_PART)
  const halves = cuts
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))
    .flatMap((cut) => {
      const head = folded.slice(0, cut)
      const known = [head, head.replace(/(?<=...)s$/, '')].find(isKnown)
      return known ? { head: known, tail: folded.slice(cut) } : []
    })
  for (const { head, tail } of halves) if (isKnown(tail)) return [head, tail]
  for (const { head, tail } of halves) {
    const parts = splitCompound(tail, isKnown, maxParts - 1)
    if (parts) return [head, ...parts]
  }
  return null
}
