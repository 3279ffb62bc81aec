import { isGermanStopWord, splitCompound } from '../words/german'
import type { Language } from '../words/language'
import { isLightWord } from '../words/light-words'
import { stemOf } from '../words/stem'
import { isStopWord, type Token } from '../words/tokenise'
import { englishFor } from './glossary'
import { addForm, addReading, type Knowledge, type QueryWord, READING_WEIGHTS } from './query-word'

/** This bounds the work for one word. */
const MAX_GUESSES = 4
/** A ruling can have a typo too, so a word in only one may still mean a word that is in more than this many. */
const COMMON_WORD = 20

interface Context extends Knowledge {
  language: Language | null
  /** The query ends with this word, so it may be only a word's start. */
  isLast: boolean
}

/** Gives one word with its readings, or several if it is a compound such as "steamtank". A stop word has none. */
export function readWord(token: Token, context: Context): QueryWord[] {
  const { language, vocabulary } = context
  const isGermanStop = language === 'de' && isGermanStopWord(token.folded) && englishFor(token.folded).length === 0
  if (token.isStop || isGermanStop) return [{ ...unread(token, language), isStop: true }]
  const mayBeGerman = language === 'de' || (language === null && !vocabulary.has(token.key))
  return (mayBeGerman && readAsGerman(token, context)) || readAsEnglish(token, context)
}

function unread(token: Token, language: Language | null): QueryWord {
  const { start, end, raw, folded, key, isStop } = token
  const isLight = isLightWord(token, language)
  return {
    start,
    end,
    raw,
    folded,
    key,
    isStop,
    isLight,
    namesTerm: false,
    forms: new Map([[key, 1]]),
    readings: new Map(),
  }
}

/** Gives null for a word that is not known as a German one, nor made of such words. */
function readAsGerman(token: Token, { vocabulary, frequency, language }: Context): QueryWord[] | null {
  const isKnown = (folded: string): boolean =>
    !isStopWord(folded) && englishFor(folded).length + vocabulary.germanForms(folded).length > 0
  const isWhole = isKnown(token.folded)
  const compounds = language === 'de' ? vocabulary.compoundsWith(token.folded).filter((key) => frequency(key) > 0) : []
  const parts = isWhole || compounds.length > 0 ? [token.folded] : splitCompound(token.folded, isKnown)
  if (!parts) return null
  return parts.map((folded) => {
    const word = unread({ ...token, folded, key: stemOf(folded) }, 'de')
    addReading(word, word.key, 1)
    for (const key of vocabulary.germanForms(folded)) addForm(word, key, READING_WEIGHTS.otherForm)
    for (const english of englishFor(folded)) addForm(word, stemOf(english), READING_WEIGHTS.translation)
    for (const key of compounds) addReading(word, key, READING_WEIGHTS.doubtful)
    return word
  })
}

function readAsEnglish(token: Token, { vocabulary, frequency, language, isLast }: Context): QueryWord[] {
  const { folded, key } = token
  const word = unread(token, language)
  const commonest = (keys: string[]): string[] => keys.sort((a, b) => frequency(b) - frequency(a)).slice(0, MAX_GUESSES)
  const relatives = vocabulary.relatives(folded)
  const isKnown = vocabulary.has(key) || relatives.length > 0 || word.isLight
  const completions = isLast ? commonest(vocabulary.completions(folded)) : []
  const similar = !isKnown || frequency(key) === 1 ? vocabulary.corrections(folded) : []
  const corrections = commonest(similar.filter((other) => !isKnown || frequency(other) > COMMON_WORD))
  const guess = isKnown ? undefined : (corrections[0] ?? completions[0])

  const parts = isKnown || guess ? null : vocabulary.split(folded)
  if (parts) {
    return parts.map((part) => {
      const half = unread({ ...token, key: part }, language)
      addForm(half, part, READING_WEIGHTS.correction)
      return half
    })
  }

  if (guess) addForm(word, guess, corrections[0] ? READING_WEIGHTS.correction : READING_WEIGHTS.completion)
  else addForm(word, key, 1)
  for (const other of relatives) addReading(word, other, READING_WEIGHTS.relative)
  for (const other of corrections) addReading(word, other, READING_WEIGHTS[isKnown ? 'doubtful' : 'correction'])
  for (const other of completions) addReading(word, other, READING_WEIGHTS[isKnown ? 'unlikely' : 'completion'])
  // "12" may be 12", and "5" may be 5+.
  const number = /^[+-]?(\d+)["+]?$/.exec(key)?.[1]
  for (const other of number ? [number, `${number}"`, `${number}+`, `+${number}`, `-${number}`] : [])
    addReading(word, other, READING_WEIGHTS[key === number ? 'relative' : 'unlikely'])
  return [word]
}
