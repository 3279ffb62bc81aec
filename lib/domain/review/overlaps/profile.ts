import type { View } from '../../ledger/view'
import { describePlace } from '../../locator'
import { memoiseWeakly } from '../../memoise'
import { citationsOf } from '../../precedent/relations'
import type { Vector } from '../../precedent/word-index'
import { allKeys, answerKeys, questionKeys, vectorOf } from '../../precedent/word-index'
import type { Wording } from '../../rulings/content'
import { headline } from '../../rulings/content'
import { idKey } from '../../terms/find-term'
import { capitalisedNames } from '../../words/capitalised'
import { windowsOf } from '../../words/split'
import { contentWords, keysIn, tokenise } from '../../words/tokenise'

/** What is compared of a wording. It depends on the view, since a word weighs by its rarity there. */
export interface Profile {
  wording: Wording
  /** Its question without letter case and punctuation. It is empty for a plain statement. */
  asks: string
  question: Vector
  /** Question and answer, with the question counted twice. */
  whole: Vector
  /** The question as a whole, and each of the questions that it is made of. */
  parts: Vector[]
  /** The keys of the question outside brackets, which hold only examples, and those of them that are capitalised. */
  stated: string[]
  capitalised: string[]
  /** The names in the question, by each two words of them that stand together. */
  names: Map<string, string>
  /** Each two words that stand together: in the question with its stop words, and in the answer without. */
  questionPairs: Set<string>
  answerPairs: Set<string>
  /** The pages and rules that it cites, as they are written for a reader. */
  places: Set<string>
}

/** A question with fewer keys, such as "If so, when?", says nothing alone. */
const MIN_KEYS_IN_PART = 4
const BRACKETS = /\([^()]*\)/g

export function profileOf(view: View, wording: Wording): Profile {
  const text = headline(wording)
  const plain = text.replace(BRACKETS, ' ')
  const stated = contentWords(plain)
  const question = vectorOf(view, questionKeys(wording))
  const parts = plain
    .split(/(?<=\?)\s+/)
    .map(keysIn)
    .filter((keys) => keys.length >= MIN_KEYS_IN_PART)
  return {
    wording,
    asks: questionAsked(wording),
    question,
    whole: vectorOf(view, [...questionKeys(wording), ...allKeys(wording)]),
    parts: [question, ...parts.map((keys) => vectorOf(view, keys))],
    stated: [...new Set(stated.map(({ key }) => key))],
    capitalised: [...new Set(stated.flatMap(({ raw, key }) => (/^\p{Lu}/u.test(raw) ? key : [])))],
    names: new Map(
      capitalisedNames(text).flatMap(({ label }) => pairsIn(keysIn(label)).map((pair) => [pair, label] as const)),
    ),
    questionPairs: new Set(pairsIn(tokenise(text).map(({ key }) => key))),
    answerPairs: new Set(pairsIn(answerKeys(wording))),
    places: new Set(placesCited(view, wording)),
  }
}

/** Equal for two questions that differ only in letter case, punctuation and spacing. */
export const questionAsked = memoiseWeakly(({ question }: Wording) => idKey(question ?? ''))

function pairsIn(keys: readonly string[]): string[] {
  return windowsOf(keys, 2)
}

function placesCited(view: View, wording: Wording): string[] {
  return citationsOf(view, wording).flatMap(({ publication, pages, rules = [] }) => {
    const places = [...pages.map((page) => ({ pages: [page] })), ...rules.map((rule) => ({ pages: [], rules: [rule] }))]
    return publication ? places.map((place) => describePlace(publication.name, place)) : []
  })
}
