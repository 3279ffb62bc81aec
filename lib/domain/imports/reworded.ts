import { indexBy } from '../index-by'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { likeness, wordsOf } from './compare'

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
  if (entries.length === 0) return []
  const sharers = indexBy(
    rulings.map(([ruling, wording]) => ({ ruling, ...bagsOf(wording) })),
    ({ all }) => [...all],
  )
  const pairs = entries.flatMap(([entry, wording]) => {
    const own = bagsOf(wording)
    const lists = [...own.all].map((word) => sharers.get(word) ?? []).filter((list) => list.length > 0)
    const rarest = lists.sort((a, b) => a.length - b.length).slice(0, RARE_WORDS)
    return [...new Set(rarest.flatMap((list) => list.slice(0, MAX_SHARERS)))]
      .filter((other) => isRewording(own, other))
      .map((other) => ({ entry, ruling: other.ruling, likeness: likeness(own.all, other.all) }))
  })
  return pairs.sort((a, b) => b.likeness - a.likeness)
}

type Bags = Record<'question' | 'answer' | 'all', Set<string>>

function bagsOf({ question, answer }: Wording): Bags {
  const [asked, answered] = [wordsOf(question ?? ''), wordsOf(toPlainText(answer))]
  return { question: new Set(asked), answer: new Set(answered), all: new Set([...asked, ...answered]) }
}

/** A short answer such as "Yes." says nothing about whether two entries are the same, so then the question must. */
function isRewording(a: Bags, b: Bags): boolean {
  const [question, answer] = [likeness(a.question, b.question), likeness(a.answer, b.answer)]
  if (a.question.size + b.question.size === 0) return answer >= 0.7
  return (question >= 0.8 && answer >= 0.5) || (question >= 0.25 && answer >= 0.8 && a.answer.size >= 6)
}
