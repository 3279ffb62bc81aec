import { isEqual } from '../canonical-json'
import { decidedOn, type Ruling } from '../ledger/view'
import { canonicalise } from '../richtext/canonicalise'
import { isEmpty, type RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { type Wording, wordingOf } from '../rulings/content'
import { inferVerdict } from '../rulings/verdict'
import { looseKey, saySame, sourceKey, sourcesKey, textLikeness, wordKey } from './compare'
import { keepFormatting } from './formatting'
import type { Group } from './groups'
import type { Aspect } from './report'

export interface Circumstances {
  earlier: Wording[]
  /** Take what an earlier revision had, too. */
  takesStale: boolean
  /** The ruling stands, or comes to stand, where this import does not show it. Its other copies count as much. */
  isPartial: boolean
  /** The ids that it has from now on. */
  sections: string[]
  terms: string[]
}

export interface Revised {
  wording: Wording
  changes: Aspect[]
  /** Something that the file says was left out, because the ruling had it before. */
  isStale: boolean
}

/** Takes what the file says, field by field, and keeps what it does not say. */
export function revise(ruling: Ruling, { wording: stated, members }: Group, circumstances: Circumstances): Revised {
  const { earlier, takesStale, isPartial } = circumstances
  const current = wordingOf(ruling.content)
  const revised: Revised = { wording: { ...current }, changes: [], isStale: false }
  const take = <Field extends keyof Wording>(
    aspect: Aspect,
    field: Field,
    value: Wording[Field],
    isSame: (a: Wording[Field], b: Wording[Field]) => boolean = isEqual,
  ): void => {
    if (isSame(current[field], value)) return
    if (!takesStale && earlier.some((before) => isSame(before[field], value))) revised.isStale = true
    else {
      revised.wording[field] = value
      if (!revised.changes.includes(aspect)) revised.changes.push(aspect)
    }
  }

  // Repeats may differ in punctuation, and then any of them is the ruling's wording.
  const key = isPartial || members.length > 1 ? wordKey : looseKey
  take('wording', 'question', stated.question, (a, b) => key(a ?? '') === key(b ?? ''))
  const isSameAnswer = (a: RichText, b: RichText): boolean =>
    saySame(a, b) || key(toPlainText(a)) === key(toPlainText(b))
  if (!isEqual(current.answer, stated.answer)) {
    const answer = keepFormatting(current.answer, stated.answer)
    if (saySame(current.answer, stated.answer)) take('formatting', 'answer', answer)
    else take('wording', 'answer', answer, isSameAnswer)
  }

  const verdictOf = ({ question, answer }: Wording): Wording['verdict'] => inferVerdict(question, toPlainText(answer))
  if (verdictOf(current) !== verdictOf(revised.wording)) revised.wording.verdict = verdictOf(revised.wording)
  if (members[0].verdict !== undefined) take('details', 'verdict', stated.verdict)

  if (members.some((entry) => entry.statesSources)) {
    const had = new Set(current.citations.map(({ text }) => sourceKey(text)))
    const citations = isPartial
      ? [...current.citations, ...stated.citations.filter(({ text }) => !had.has(sourceKey(text)))]
      : stated.citations.flatMap((citation) => {
          // No file says which passage a source pins, so one that stays keeps its own.
          const pinned = current.citations.filter(
            ({ text, excerpt }) => excerpt && sourceKey(text) === sourceKey(citation.text),
          )
          return pinned.length > 0 ? pinned : citation
        })
    take('citations', 'citations', citations, (a, b) => sourcesKey(a) === sourcesKey(b))
  }
  if (!isEmpty(stated.note)) take('details', 'note', mergeNotes(current.note, stated.note), saySame)
  const isDated = members.some((entry) => entry.decided) || current.decided === null
  if (isDated && stated.decided && !decidedOn(ruling)?.startsWith(stated.decided))
    take('details', 'decided', stated.decided)
  for (const field of ['sections', 'terms'] as const) {
    take('filing', field, [...new Set(circumstances[field])], (a, b) => isEqual(a.toSorted(), b.toSorted()))
  }
  return revised
}

/** From this likeness on, a note is a rewording of the old one. Chosen by hand. */
const MIN_NOTE_LIKENESS = 0.4

/** A reworded note replaces its old self. Any other joins what an archivist wrote. */
function mergeNotes(current: RichText, stated: RichText): RichText {
  const had = toPlainText(current)
  const has = toPlainText(stated)
  if (looseKey(had).includes(looseKey(has))) return current
  if (textLikeness(had, has) >= MIN_NOTE_LIKENESS) return keepFormatting(current, stated)
  return canonicalise({ type: 'doc', content: [...current.content, ...stated.content] })
}
