import { intern } from '../index-by'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { wordsOf } from './compare'

/** An entry is compared with the rulings that share one of its rarest words, which keeps the search linear. */
const RARE_WORDS = 8
const MAX_SHARERS = 30
/** How alike a part must be, from 0 to 1. Either the question or the answer must be `close`. Chosen by hand. */
const MIN_LIKENESS = { close: 0.8, anyQuestion: 0.25, answerToCloseQuestion: 0.5, statement: 0.7 }
const MIN_ANSWER_WORDS = 6

export interface Rewording<Entry, Ruling> {
  entry: Entry
  ruling: Ruling
  /** How alike their whole texts are, from 0 to 1. */
  likeness: number
}

/** The pairs that could be one ruling in two wordings, likeliest first. */
export function findRewordings<Entry, Ruling>(
  entries: [Entry, Wording][],
  rulings: [Ruling, Wording][],
): Rewording<Entry, Ruling>[] {
  if (entries.length === 0 || rulings.length === 0) return []
  const numbers = new Map<string, number>()
  const sharers: { count: number; first: ({ ruling: Ruling } & Bags)[] }[] = []
  for (const [ruling, wording] of rulings) {
    const bags = { ruling, ...bagsOf(wording, numbers) }
    for (const word of bags.all) {
      sharers[word] ??= { count: 0, first: [] }
      if (sharers[word].count++ < MAX_SHARERS) sharers[word].first.push(bags)
    }
  }
  const pairs = entries.flatMap(([entry, wording]) => {
    const bags = bagsOf(wording, numbers)
    const lists = bags.all.flatMap((word) => sharers[word] ?? [])
    const rarest = lists.sort((a, b) => a.count - b.count).slice(0, RARE_WORDS)
    const question = likenessTo(bags.question)
    const answer = likenessTo(bags.answer)
    const all = likenessTo(bags.all)
    return [...new Set(rarest.flatMap(({ first }) => first))]
      .filter((other) => isRewording(bags, other, question, answer))
      .map((other) => ({ entry, ruling: other.ruling, likeness: all(other.all) }))
  })
  return pairs.sort((a, b) => b.likeness - a.likeness)
}

/** Distinct words, as numbers: a whole archive's are held at once. */
type Bags = Record<'question' | 'answer' | 'all', number[]>
type Measure = (other: number[]) => number

function bagsOf({ question, answer }: Wording, numbers: Map<string, number>): Bags {
  const numberOf = (word: string): number => intern(numbers, word)
  const asked = wordsOf(question ?? '').map(numberOf)
  const answered = wordsOf(toPlainText(answer)).map(numberOf)
  return { question: [...new Set(asked)], answer: [...new Set(answered)], all: [...new Set([...asked, ...answered])] }
}

/** Dice's coefficient, from 0 to 1. */
function likenessTo(bag: number[]): Measure {
  const words = new Set(bag)
  return (other) => {
    let shared = 0
    for (const word of other) if (words.has(word)) shared++
    return bag.length + other.length === 0 ? 1 : (2 * shared) / (bag.length + other.length)
  }
}

/** A short answer such as "Yes." says nothing about whether two entries are the same, so then the question must. */
function isRewording(a: Bags, b: Bags, ofQuestion: Measure, ofAnswer: Measure): boolean {
  if (a.question.length + b.question.length === 0) return ofAnswer(b.answer) >= MIN_LIKENESS.statement
  const question = ofQuestion(b.question)
  if (question < MIN_LIKENESS.anyQuestion) return false
  const answer = ofAnswer(b.answer)
  if (question >= MIN_LIKENESS.close && answer >= MIN_LIKENESS.answerToCloseQuestion) return true
  return answer >= MIN_LIKENESS.close && a.answer.length >= MIN_ANSWER_WORDS
}
