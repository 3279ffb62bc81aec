import { diffArrays } from 'diff'
import { toLines } from '../richtext/lines'
import type { RichText } from '../richtext/nodes'

/** Beyond this many edits, two texts count as having nothing in common. */
const MAX_EDITS = 2000

/** The words of the first text from `from` up to `to` gave way to `added`, which stand at `at` in the second. */
interface Edit {
  from: number
  to: number
  at: number
  added: string[]
}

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
  const removes = (edits: Edit[], index: number): boolean => edits.some(({ from, to }) => from <= index && index < to)
  const today = (index: number): number =>
    since.reduce((moved, { from, to, added }) => moved + (to <= index ? added.length - (to - from) : 0), index)

  return editsOf(oldWords, decidedWords).some(({ from, to, at, added }) => {
    const losesAdded = added.some((_, offset) => !removes(since, at + offset) && removes(proposal, today(at + offset)))
    const removed = oldWords.slice(from, to)
    const nearby = proposal.filter((edit) => edit.from <= today(at + added.length) && today(at) <= edit.to)
    return losesAdded || nearby.some((edit) => hasRun(edit.added, removed))
  })
}

/** With their formatting, and without the spaces between them. */
function wordsOf(text: RichText): string[] {
  return toLines(text).flatMap(({ tokens }) => tokens.filter((token) => token.text.trim()).map(({ key }) => key))
}

/** Whether the words have most of `run`. One small word in common, such as "the", does not bring a sentence back. */
function hasRun(words: string[], run: string[]): boolean {
  return run.filter((word) => words.includes(word)).length * 2 > run.length
}

function editsOf(first: string[], second: string[]): Edit[] {
  const parts = diffArrays(first, second, { maxEditLength: MAX_EDITS })
  if (!parts) return [{ from: 0, to: first.length, at: 0, added: second }]
  const edits: Edit[] = []
  let inFirst = 0
  let inSecond = 0
  for (const { added, removed, count, value } of parts) {
    if ((added || removed) && edits.at(-1)?.to !== inFirst)
      edits.push({ from: inFirst, to: inFirst, at: inSecond, added: [] })
    const edit = edits.at(-1)
    if (edit && added) edit.added = edit.added.concat(value)
    if (edit && removed) edit.to += count
    if (!added) inFirst += count
    if (!removed) inSecond += count
  }
  return edits
}
