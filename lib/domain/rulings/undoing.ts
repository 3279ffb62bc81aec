import { diffArrays } from 'diff'
import { toLines } from '../richtext/lines'
import type { RichText } from '../richtext/nodes'
import { type Hunk, runsOf } from '../three-way'

/** Beyond this many edits, two texts count as having nothing in common. */
const MAX_EDITS = 2000

/**
 * Whether a proposal takes back part of an earlier decision on one text: it removes a word that the decision added, or
 * puts a word back where the decision removed it. The decision turned `before` into `decided`, and the proposal turns
 * `published` into `proposed`. An edit beside the decision's words is no undoing.
 */
export function undoes(before: RichText, decided: RichText, published: RichText, proposed: RichText): boolean {
  const oldWords = wordsOf(before)
  const decidedWords = wordsOf(decided)
  const publishedWords = wordsOf(published)
  const since = editsOf(decidedWords, publishedWords)
  const proposal = editsOf(publishedWords, wordsOf(proposed))
  const removes = (edits: Hunk<string>[], at: number): boolean => edits.some(({ from, to }) => from <= at && at < to)
  /** Where a word of `decided` stands in `published`. */
  const today = (at: number): number => at + growth(since.filter(({ to }) => to <= at))
  const decision = editsOf(oldWords, decidedWords)
  return decision.some(({ from, to, items }, index) => {
    const at = from + growth(decision.slice(0, index))
    const losesAdded = items.some((_, offset) => !removes(since, at + offset) && removes(proposal, today(at + offset)))
    const nearby = proposal.filter((edit) => edit.from <= today(at + items.length) && today(at) <= edit.to)
    return losesAdded || nearby.some((edit) => hasRun(edit.items, oldWords.slice(from, to)))
  })
}

/** How many words longer these edits make a text. */
function growth(edits: Hunk<string>[]): number {
  return edits.reduce((sum, { from, to, items }) => sum + items.length - (to - from), 0)
}

/** Gives a text's words with their formatting, and without the spaces between them. */
function wordsOf(text: RichText): string[] {
  return toLines(text).flatMap(({ tokens }) => tokens.filter((token) => token.text.trim()).map(({ key }) => key))
}

/** Whether the words have most of `run`. One small word in common, such as "the", does not bring a sentence back. */
function hasRun(words: string[], run: string[]): boolean {
  return run.filter((word) => words.includes(word)).length * 2 > run.length
}

function editsOf(first: string[], second: string[]): Hunk<string>[] {
  const parts = diffArrays(first, second, { maxEditLength: MAX_EDITS })
  return parts ? runsOf(parts, second) : [{ from: 0, to: first.length, items: second }]
}
