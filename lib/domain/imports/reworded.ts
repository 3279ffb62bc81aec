import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { wordsOf } from './compare'

/** An entry is compared with the rulings that share one of its rarest words, which keeps the search linear. */
const RARE_WORDS = 8
const MAX_SHARERS = 30

export interface Rewording<Entry, Ruling> {
  entry: Entry
  ruling: Ruling
  /** Of their whole texts, from 0 to 1. */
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
    const own = { ruling, ...bagsOf(wording, numbers) }
    for (const word of own.all) {
      sharers[word] ??= { count: 0, first: [] }
      if (sharers[word].count++ < MAX_SHARERS) sharers[word].first.push(own)
    }
  }
  const pairs = entries.flatMap(([entry, wording]) => {
    const own = bagsOf(wording, numbers)
    const lists = own.all.flatMap((word) => sharers[word] ?? [])
    const rarest = lists.sort((a, b) => a.count - b.count).slice(0, RARE_WORDS)
    const [question, answer, all] = [likenessTo(own.question), likenessTo(own.answer), likenessTo(own.all)]
    return [...new Set(rarest.flatMap(({ first }) => first))]
      .filter((other) => isRewording(own, other, question, answer))
      .map((other) => ({ entry, ruling: other.ruling, likeness: all(other.all) }))
  })
  return pairs.sort((a, b) => b.likeness - a.likeness)
}

/** Distinct words, as numbers: a whole archive's are held at once. */
type Bags = Record<'question' | 'answer' | 'all', number[]>
type Measure = (other: number[]) => number

function bagsOf({ question, answer }: Wording, numbers: Map<string, number>): Bags {
  const numberOf = (word: string): number => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1
  const [asked, answered] = [wordsOf(question ?? '').map(numberOf), wordsOf(toPlainText(answer)).map(numberOf)]
  return { question: [...new Set(asked)], answer: [...new Set(answered)], all: [...new Set([...asked, ...answered])] }
}

/** Dice's coefficient, from 0 to 1. */
function likenessTo(own: number[]): Measure {
  const words = new Set(own)
  return (other) => {
    let shared = 0
    for (const word of other) if (words.has(word)) shared++
    return own.length + other.length === 0 ? 1 : (2 * shared) / (own.length + other.length)
  }
}

/** A short answer such as "Yes." says nothing about whether two entries are the same, so then the question must. */
function isRewording(a: Bags, b: Bags, ofQuestion: Measure, ofAnswer: Measure): boolean {
  if (a.question.length + b.question.length === 0) return ofAnswer(b.answer) >= 0.7
  const question = ofQuestion(b.question)
  const answer = question >= 0.25 ? ofAnswer(b.answer) : 0
  return (question >= 0.8 && answer >= 0.5) || (answer >= 0.8 && a.answer.length >= 6)
}
