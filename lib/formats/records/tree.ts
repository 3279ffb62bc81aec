import type { Skipped } from '../../domain/imports/entry'

/** JSON or YAML with its lines. Every scalar is text as written, and a key that comes twice keeps both values. */
export type Value = { line: number; lastLine: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: Value[] }
  | { kind: 'map'; fields: [key: string, value: Value][] }
)

export interface Tree {
  /** One for each line of JSON Lines, or each YAML document. */
  roots: Value[]
  skipped: Skipped[]
}

export function field(value: Value | undefined, key: string): Value | undefined {
  return value?.kind === 'map' ? value.fields.find(([name]) => name === key)?.[1] : undefined
}

/** The text at the end of a path of keys. Empty if there is none. */
export function textAt(value: Value | undefined, ...keys: string[]): string {
  const found = keys.reduce(field, value)
  return found?.kind === 'text' ? found.text : ''
}
