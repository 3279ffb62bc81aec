import { z } from 'zod'
import { isPartialDate } from './dates/days'
import { type Code, type Label, type Message, msg, type ParamsOf } from './messages/message'
import { type Refusal, refusalOf } from './refusal'
import { cleanText, oneLine } from './text'

/** Gives the input as the schema parses it, or refuses with each field and its fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  throw refusalOfIssues(result.error.issues)
}

/** Gives the error of a Zod check. Zod carries only strings, so the message travels as JSON to `refusalOfIssues`. */
export function zodError<Named extends Code>(code: Named, ...params: ParamsOf<Named>): string {
  return JSON.stringify(msg(code, ...params))
}

/** Turns Zod's issues into a refusal. An issue with no `zodError` is worded from its kind, never in Zod's words. */
export function refusalOfIssues(issues: z.core.$ZodIssue[]): Refusal {
  // Zod goes on to check the length of a value of the wrong type, which would say something false.
  const mistyped = new Set(issues.filter(({ code }) => code === 'invalid_type').map(({ path }) => path.join('.')))
  const relevant = issues.filter(({ code, path }) => code === 'invalid_type' || !mistyped.has(path.join('.')))
  return refusalOf(
    relevant.map((issue) => ({
      field: issue.path.join('.'),
      message: issue.message.startsWith('{') ? JSON.parse(issue.message) : describeIssue(issue),
    })),
  )
}

function describeIssue(issue: z.core.$ZodIssue): Message {
  const label = issue.path.length > 0 ? msg('input.field', { path: issue.path.join('.') }) : msg('input.whole')
  switch (issue.code) {
    case 'invalid_type':
      return msg('input.wrongType', { label, type: issue.expected })
    case 'too_big':
      return msg('input.tooBig', { label, type: issue.origin, max: Number(issue.maximum) })
    case 'too_small':
      return issue.inclusive === false
        ? msg('input.notAbove', { label, min: Number(issue.minimum) })
        : msg('input.tooSmall', { label, type: issue.origin, min: Number(issue.minimum) })
    case 'invalid_value':
      return msg('input.notOneOf', { label, values: issue.values.map(String).join(', ') })
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? msg('input.notOneOf', { label, values: issue.options.map(String).join(', ') })
        : msg('input.wrongForm', { label })
    case 'unrecognized_keys':
      return msg('input.unknownFields', { label, count: issue.keys.length, names: issue.keys.join(', ') })
    case 'invalid_format':
      return msg(issue.pattern === String(ID) ? 'input.notAnId' : 'input.wrongForm', { label })
    default:
      return msg('input.wrongForm', { label })
  }
}

/** One line of text, which may be empty. */
export function line(label: Label, max: number): z.ZodString {
  return bounded(label, max).overwrite(oneLine)
}

export function requiredLine(label: Label, max: number): z.ZodString {
  return line(label, max).min(1, zodError('input.missing', { label: msg(label) }))
}

/** Text that keeps its line breaks, and may be empty. */
export function lines(label: Label, max: number): z.ZodString {
  return bounded(label, max).overwrite((text) =>
    cleanText(text)
      .split('\n')
      .map(oneLine)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  )
}

function bounded(label: Label, max: number): z.ZodString {
  return z
    .string(zodError('input.notText', { label: msg(label) }))
    .max(max, zodError('input.tooLong', { label: msg(label), max }))
}

export function wholeNumber(label: Label, min: number, max: number): z.ZodNumber {
  const error = zodError('input.notWholeNumber', { label: msg(label), min, max })
  return z.int(error).min(min, error).max(max, error)
}

/** A revision, version or proposal number. The limit keeps it within a database integer. */
export function ordinal(label: Label): z.ZodNumber {
  return wholeNumber(label, 1, 1_000_000_000)
}

const ID = /^[\w-]{1,100}$/

/** The id of something that exists already. */
export const reference = z.string().regex(ID)

/** A year, a month or a day: 2004, 2004-10 or 2004-10-31. */
export function partialDate(label: Label): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, { error: zodError('input.missing', { label: msg(label) }), abort: true })
    .refine(isPartialDate, zodError('input.notADate', { label: msg(label) }))
}
