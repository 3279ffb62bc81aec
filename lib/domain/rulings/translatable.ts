import type { z } from 'zod'
import { isEqual } from '../canonical-json'
import { memoiseWeakly } from '../memoise'
import { diffRichText } from '../richtext/diff'
import type { RichText } from '../richtext/nodes'
import { paragraphs } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { oneLine } from '../text'
import type { Wording } from './content'
import { wordingSchema } from './content'
import type { FieldDiff } from './diff'
import type { ErratumContent } from './erratum'
import { newWordingOf } from './erratum'
import { fieldLabel } from './fields'

/** The part of a ruling that is translated. For an erratum, `question` is its title and `answer` its new wording. */
export const translatableSchema = wordingSchema.pick({ title: true, question: true, answer: true })
export type Translatable = z.output<typeof translatableSchema>

export const translatableOf = memoiseWeakly((subject: Wording | ErratumContent): Translatable => {
  if (!('answer' in subject)) return { question: subject.title, answer: newWordingOf(subject) }
  const { title, question, answer } = subject
  return { ...(title && { title }), question, answer }
})

/** Whether a translation of one would do for the other: they differ at most in emphasis and layout. */
export function haveSameWords(a: Translatable, b: Translatable): boolean {
  return a === b || substanceOf(a) === substanceOf(b)
}

const substanceOf = memoiseWeakly(({ title, question, answer }: Translatable): string => {
  const addresses = JSON.stringify(answer).match(/"(?:href|picture)":"[^"]*"/g) ?? []
  return JSON.stringify([...[title ?? '', question ?? '', toPlainText(answer)].map(oneLine), [...new Set(addresses)]])
})

/** Gives one entry for each field that differs. A null side has no text. */
export function diffTranslatable(
  before: Translatable | null,
  after: Translatable | null,
  isErratum: boolean,
): FieldDiff[] {
  return TRANSLATABLE_FIELDS.flatMap((field) => {
    if (isEqual(before?.[field], after?.[field])) return []
    const lines = diffRichText(asRichText(before?.[field]), asRichText(after?.[field]))
    return lines.length > 0 ? { field, label: translatableLabel(field, isErratum), lines } : []
  })
}

const TRANSLATABLE_FIELDS = ['title', 'question', 'answer'] as const
export type TranslatableField = (typeof TRANSLATABLE_FIELDS)[number]

export function translatableLabel(field: TranslatableField, isErratum: boolean): string {
  if (!isErratum) return fieldLabel(field)
  return fieldLabel(field === 'answer' ? 'text' : 'title')
}

function asRichText(value: string | RichText | null | undefined): RichText {
  return typeof value === 'object' && value !== null ? value : paragraphs([value ?? ''])
}

/** All its words as plain text. */
export function plainWordsOf({ title, question, answer }: Translatable): string {
  return [title, question, toPlainText(answer)].filter(Boolean).join('\n')
}
