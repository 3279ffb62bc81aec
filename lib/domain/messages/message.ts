import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format'
import { currentCatalogue } from './catalogue'
import type { CatalogueParams } from './compiled'
import { currentLocale, perLocale } from './locale'

/** The name of a message in the catalogue, `en.json`. */
export type Code = keyof CatalogueParams<never, never>

/** The code of a field's name that starts a sentence, such as "The title". */
export type Label = Extract<Code, `label.${string}`>

/** What fills a placeholder. A missing value reads as nothing. */
type Value = string | number | Message | null | undefined

/** Something to tell a person, as plain data. Logic may compare its code; only `say` turns it into words. */
export interface Message {
  code: Code
  params?: Record<string, string | number | boolean | Message | null | undefined>
}

/** The arguments that follow a code: its parameters, if it has any. */
export type ParamsOf<Named extends Code, Tag = never> = CatalogueParams<Value, Tag>[Named] extends undefined
  ? []
  : [params: CatalogueParams<Value, Tag>[Named]]

/** Makes a message to pass on: in a refusal, a warning or a ledger entry. */
export function msg<Named extends Code>(code: Named, ...[params]: ParamsOf<Named>): Message {
  return params ? { code, params } : { code }
}

/** Gives the words of a message at once, for a page or a mail. */
export function t<Named extends Code>(code: Named, ...params: ParamsOf<Named>): string {
  return say(msg(code, ...params))
}

/** Gives the words of a message. A string is someone's own text, and is returned as it is. */
export function say(message: Message | string): string {
  return typeof message === 'string' ? message : formatMessage<string>(message.code, message.params).join('')
}

type KeyIn<Group extends string, Named = Code> = Named extends `${Group}${infer Key}` ? Key : never

/**
 * Gives a table of labels, in the order of its keys: `labels('verdict.', ['yes']).yes` is the message "verdict.yes".
 * Each is worded when it is read, so the table can be a constant.
 */
export function labels<Group extends `${string}.`, Key extends KeyIn<Group>>(
  group: Group,
  keys: readonly Key[],
): Readonly<Record<Key, string>> {
  const getters = keys.map((key) => [key, { enumerable: true, get: () => say({ code: (group + key) as Code }) }])
  return Object.defineProperties({}, Object.fromEntries(getters)) as Record<Key, string>
}

/** Wraps text that is worded already, such as a sentence that was stored or that a server sent. */
export function verbatim(text: string): Message {
  return msg('common.verbatim', { text })
}

/** Puts someone's words in the quotation marks of the current locale. */
export function inQuotes(text: string): string {
  return t('quotation.marks', { text })
}

/** "1,234", "1.234" or "1’234". */
export function formatNumber(count: number): string {
  return numbers().format(count)
}

/** Joins whole sentences into one message. */
export function sentences(first: Message, ...rest: Message[]): Message {
  return rest.reduce((before, after) => msg('common.twoSentences', { before, after }), first)
}

/** Gives the message and all those that are nested in it. */
export function messagesIn(message: Message): Message[] {
  return [
    message,
    ...Object.values(message.params ?? {}).flatMap((value) => (isMessage(value) ? messagesIn(value) : [])),
  ]
}

export function isCode(text: string): text is Code {
  return Object.hasOwn(currentCatalogue(), text)
}

function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'code' in value
}

const numbers = perLocale((locale) => new Intl.NumberFormat(locale))
const plurals = perLocale((locale) => new Intl.PluralRules(locale))
const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (locale, options) => (options ? new Intl.NumberFormat(locale, options) : numbers()),
    getPluralRules: (locale, options) =>
      options?.type === 'ordinal' ? new Intl.PluralRules(locale, options) : plurals(),
    getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  },
}

/** Gives the pieces of a message: its text, and whatever the functions among `params` make of its tags. */
export function formatMessage<Piece>(code: Code, params: object = {}): (string | Piece)[] {
  const message = currentCatalogue()[code] as CompiledMessage | undefined
  if (message === undefined) throw new Error(`The message catalogue has no ${code}.`)
  if (typeof message === 'string') return [message]
  const values = Object.entries(params).map(([name, value]) => [name, isMessage(value) ? say(value) : (value ?? '')])
  const pieces = format(message, currentLocale(), Object.fromEntries(values) as FormatValues<Piece>, OPTIONS)
  return Array.isArray(pieces) ? pieces : [pieces]
}

/** Whether the message is, or holds, one with this code. */
export function mentions(message: Message, code: Code): boolean {
  return messagesIn(message).some((part) => part.code === code)
}
