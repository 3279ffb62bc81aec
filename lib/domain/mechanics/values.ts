import { type Message, msg, t } from '../messages/message'

export type ValueType = 'int' | 'double' | 'bool' | 'string'
export type Value = number | boolean | string

export interface Input {
  name: string
  label: string
  type: ValueType
  choices: string[]
}

export const MAX_TEXT = 500
const MAX_NUMBER = 1_000_000_000

export function valueIn(values: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(values, key) ? values[key] : undefined
}

export function showValue(value: Value | undefined): string {
  if (typeof value === 'boolean') return value ? t('mechanics.yes') : t('mechanics.no')
  return typeof value === 'number' ? String(Number(value.toPrecision(12))) : (value ?? '')
}

/** Gives a value as a form or an address holds it, which is the same in every language. */
export function writeValue(value: Value | undefined): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return showValue(value)
}

/** Reads what was typed or chosen. Gives undefined if that is no value of the type. A decimal comma will do. */
export function readValue(type: ValueType, text: string): Value | undefined {
  if (type === 'string') return text
  if (type === 'bool') return /^(yes|true|no|false)$/i.test(text) ? /^(yes|true)$/i.test(text) : undefined
  return /^\s*[-+]?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : undefined
}

/** Why the input cannot have the value, or null if it can. */
export function whyUnfit({ name, label, type, choices }: Input, value: Value | undefined): Message | null {
  const isNumber = typeof value === 'number' && Math.abs(value) <= MAX_NUMBER
  const fits = {
    int: isNumber && Number.isInteger(value),
    double: isNumber,
    bool: typeof value === 'boolean',
    string: choices.includes(value as string),
  }
  return fits[type] ? null : msg('mechanics.mustBe', { label: label || name, type, choices: choices.join(', ') })
}

/** Gives the options that a form offers for an input, each as its value and label. A number has none. */
export function choicesOf({ type, choices }: Pick<Input, 'type' | 'choices'>): [value: string, label: string][] {
  if (type === 'bool') return [true, false].map((value) => [writeValue(value), showValue(value)])
  return type === 'string' ? choices.map((choice) => [choice, choice]) : []
}
