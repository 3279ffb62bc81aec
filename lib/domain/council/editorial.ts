import { diffArrays } from 'diff'
import { isEqual } from '../canonical-json'
import { resolveCitation } from '../citations/resolve'
import { excerptsIn } from '../evidence/excerpt'
import { rulingIn, type View } from '../ledger/view'
import { toLines } from '../richtext/lines'
import { paragraphs } from '../richtext/nodes'
import { isWord, splitWords } from '../richtext/words'
import type { Wording } from '../rulings/content'
import { fieldLabel } from '../rulings/diff'
import { type Change, describeChange } from './change'

/** How many words of one ruling an editorial proposal may add, and how many it may remove. */
export const EDITORIAL_WORDS = 5

/** Why the changes need a full vote, or null if they are editorial. */
export function whyNotEditorial(view: View, changes: Change[]): string | null {
  for (const change of changes) {
    if (change.kind !== 'amend') return `“${describeChange(change)}” is not an amendment`
    const before = rulingIn(view, change.ruling).content
    const after = change.wording

    const field = (['verdict', 'authority', 'links', 'decided', 'constraints', 'decision'] as const).find(
      (key) => !isEqual(before[key], after[key]),
    )
    if (field) return `it changes the field “${fieldLabel(field)}” of ${change.ruling}`
    if (!isEqual(worksCited(view, before), worksCited(view, after))) {
      return `it changes which works ${change.ruling} cites`
    }
    if (excerptsIn([after]).some((digest) => !excerptsIn([before]).includes(digest))) {
      return `it quotes a new passage in ${change.ruling}`
    }
    if (!withinAFewWords(before, after)) return `it changes more than ${EDITORIAL_WORDS} words of ${change.ruling}`
  }
  return null
}

function worksCited({ register }: View, { citations, sections, authority }: Wording): string[] {
  const works = citations.map(
    ({ text }) => resolveCitation(register, text, sections, authority).publication?.id ?? `“${text}”`,
  )
  return [...new Set(works)].sort()
}

function withinAFewWords(before: Wording, after: Wording): boolean {
  let [added, removed] = [0, 0]
  const [old, updated] = [wordsByField(before), wordsByField(after)]
  for (const [index, words] of old.entries()) {
    const changes = diffArrays(words, updated[index] ?? [], { maxEditLength: 2 * EDITORIAL_WORDS })
    if (!changes) return false
    for (const change of changes) {
      if (change.added) added += change.count
      if (change.removed) removed += change.count
    }
  }
  return Math.max(added, removed) <= EDITORIAL_WORDS
}

function wordsByField({ question, answer, note }: Wording): string[][] {
  return [paragraphs([question ?? '']), answer, note].map((text) =>
    toLines(text)
      .flatMap((line) => splitWords(line.tokens.map((token) => token.text).join('')))
      .filter(isWord),
  )
}
