import type { View } from '../../ledger/view'
import { t } from '../../messages/message'
import { currentRulings } from '../../precedent/listings'
import { verdictsDiffer } from '../../precedent/sameness'
import { rulingsByKey } from '../../precedent/word-index'
import { toPlainText } from '../../richtext/plain-text'
import type { Wording } from '../../rulings/content'
import { headline } from '../../rulings/content'
import { textsOf } from '../../terms/recognise'
import { listedInQuotes } from '../../text'
import { contentWords, keysIn, tokenise } from '../../words/tokenise'
import { asksTheSame, sharedAnswerWording, sharedNames, sharedPlaces } from './likeness'
import type { Profile } from './profile'
import { profileOf } from './profile'

/** Why two wordings may overlap, and where they seem to disagree. */
export interface Explanation {
  /** A sentence each. There is always at least one. */
  shared: string[]
  differences: Difference[]
}

type Difference = 'verdicts' | 'numbers'

/** From this share on, one answer is said to repeat the other. */
const MIN_SHARED_WORDING = 0.4
const MAX_LISTED = 4
/** A shorter word, such as the "re" of "re-roll", is no reason to give. */
const MIN_LETTERS = 4

export function explainOverlap(view: View, ...wordings: [Wording, Wording]): Explanation {
  const [a, b] = wordings.map((wording) => profileOf(view, wording)) as [Profile, Profile]
  const quoted = (texts: string[]): string => listedInQuotes(texts.slice(0, MAX_LISTED))
  const names = sharedNames(a, b)
  const places = sharedPlaces(a, b).slice(0, 2)
  const named = new Set(names.flatMap(keysIn))
  const words = sharedWords(view, ...wordings.map(headline)).flatMap(([key, word]) =>
    named.has(key) || word.length < MIN_LETTERS ? [] : word,
  )
  const differences = differencesOf(...wordings)
  const shared = [
    asksTheSame(a, b) && t('overlap.sameQuestion'),
    names.length > 0 && t('overlap.bothName', { names: quoted(names) }),
    sharedAnswerWording(a, b) >= MIN_SHARED_WORDING && t('overlap.sharedWording'),
    places.length > 0 && t('overlap.bothCite', { places: places.join('; ') }),
    !asksTheSame(a, b) && words.length > 0 && t('overlap.bothSay', { words: quoted(words) }),
  ].filter((reason) => reason !== false)
  return { shared: shared.length > 0 ? shared : [t('overlap.commonWords')], differences }
}

export function questionAndAnswer(wording: Wording): string {
  return textsOf(wording).join('\n')
}

/** A word that more than one in this many rulings has, such as "unit", says nothing of what two texts share. */
const COMMON_ONE_IN = 8
/** In a small archive, a word that this few rulings have is never common. */
const FEW = 10

/** The words that the first text shares with any of the others, each by its key and as written, the rarest first. */
export function sharedWords(view: View, ...[text = '', ...others]: string[]): [key: string, word: string][] {
  const theirs = new Set(others.flatMap(keysIn))
  const most = Math.max(FEW, currentRulings(view).length / COMMON_ONE_IN)
  const holders = (key: string): number => rulingsByKey(view).get(key)?.length ?? 0
  const shared = contentWords(text).filter(
    ({ key }) => theirs.has(key) && holders(key) <= most && !/^(yes|no|not)$/.test(key),
  )
  return [...new Map(shared.map(({ key, raw }) => [key, raw.toLowerCase()]))].sort(
    ([a], [b]) => holders(a) - holders(b),
  )
}

/** Two questions can be put the other way round, so a difference is a reason to read them, and no proof of a conflict. */
function differencesOf(a: Wording, b: Wording): Difference[] {
  const hasOwnNumber = (wording: Wording, beside: Wording): boolean => {
    const known = numbersIn(questionAndAnswer(beside))
    return [...numbersIn(toPlainText(wording.answer))].some((number) => !known.has(number))
  }
  return [
    ...(verdictsDiffer(a, b) ? ['verdicts' as const] : []),
    ...(hasOwnNumber(a, b) && hasOwnNumber(b, a) ? ['numbers' as const] : []),
  ]
}

/** "One" is left out, since it is seldom a count. */
const NUMBER_WORDS = [
  'two zwei',
  'three drei',
  'four vier',
  'five funf',
  'six sechs',
  'seven sieben',
  'eight acht',
  'nine neun',
  'ten zehn',
]
const NUMBERS = new Map(
  NUMBER_WORDS.flatMap((words, index) => words.split(' ').map((word) => [word, String(index + 2)])),
)
/** Numbers that only say where something is printed: "page 12", "pp. 3-4", "#297", "2004". */
const REFERENCE = /\b(?:pages?|pp?\.?|seiten?)\s*\d+(?:\s*(?:[-–,&]|and)\s*\d+)*|#\d+|\b(?:19|20)\d\d\b/gi

/** A roll of dice or a number, without its sign or its unit, since "50x50mm" and "50mm square" agree. */
const NUMBER = /\d*[dw]\d+|\d+(?:[.,]\d+)?/g

function numbersIn(text: string): Set<string> {
  const words = tokenise(text.replace(REFERENCE, ' '))
  return new Set(words.flatMap(({ folded }) => NUMBERS.get(folded) ?? folded.match(NUMBER) ?? []))
}
