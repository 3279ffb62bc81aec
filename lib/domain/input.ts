import { z } from 'zod'
import { isPartialDate } from './dates/days'
import { type Refusal, refusalOf } from './refusal'
import { cleanText, oneLine } from './text'

/** Validates what came through any door, or refuses with each field and its fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  throw refusalOfIssues(result.error.issues)
}

export function refusalOfIssues(issues: z.core.$ZodIssue[]): Refusal {
  return refusalOf(
    issues.map((issue) => {
      const field = issue.path.join('.')
      // Our own messages are sentences. Zod's are fragments that do not say which field they mean.
      const isSentence = issue.message.endsWith('.')
      return { field, message: isSentence ? issue.message : `${field || 'The input'}: ${issue.message}.` }
    }),
  )
}

/** One line of text, which may be empty. `label` starts a sentence: "The title". */
export function line(label: string, max: number): z.ZodString {
  return bounded(label, max).overwrite(oneLine)
}

export function requiredLine(label: string, max: number): z.ZodString {
  return line(label, max).min(1, `${label} is missing.`)
}

/** Text that keeps its line breaks, and may be empty. */
export function lines(label: string, max: number): z.ZodString {
  return bounded(label, max).overwrite((text) =>
    cleanText(text)
      .split('\n')
      .map(oneLine)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  )
}

function bounded(label: string, max: number): z.ZodString {
  return z
    .string({ error: `${label} is missing, or is not text.` })
    .max(max, `${label} is longer than ${max.toLocaleString('en')} characters.`)
}

export function wholeNumber(label: string, min: number, max: number): z.ZodNumber {
  const error = `${label} must be a whole number from ${min} to ${max.toLocaleString('en')}.`
  return z.int({ error }).min(min, error).max(max, error)
}

/** A revision, version or proposal number. */
export function ordinal(label: string): z.ZodNumber {
  return wholeNumber(label, 1, 1_000_000_000)
}

/** The id of something that exists already. */
export const reference = z.string().regex(/^[\w-]{1,100}$/, 'must be an id of letters, digits and hyphens')

/** A year, a month or a day: 2004, 2004-10 or 2004-10-31. */
export function partialDate(label: string): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, { error: `${label} is missing.`, abort: true })
    .refine(
      isPartialDate,
      `${label} must be a year, a month or a day that exists, such as 2004, 2004-10 or 2004-10-31.`,
    )
}
