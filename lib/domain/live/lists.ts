import { diffArrays } from 'diff'
import * as Y from 'yjs'
import { canonicalJson, isEqual } from '../canonical-json'
import { hunksOf } from '../three-way'
import { writeText } from './plain-text'
import { newRowId, ROW_ID, rowIdOf } from './row-id'

// A list is either a set of values, such as a ruling's sections, or rows, such as its sources. A row is a map with a
// lasting id, so that two people can edit one row, or each add their own.

export type Row = Record<string, unknown>

/** The key of a row's id in its shared map. */
const ID = 'rowId'
/** The fields of a row that people type freely, and that merge letter by letter. */
const TEXTS = new Set(['text', 'label', 'expression'])

/** Gives the distinct members, since two people can add the same one at once. */
export function readSet(shared: Y.Array<unknown>): unknown[] {
  return [...new Map(shared.toJSON().map((member) => [canonicalJson(member), member])).values()]
}

export function writeSet(shared: Y.Array<unknown>, members: unknown[]): void {
  const keys = members.map(canonicalJson)
  splice(shared, shared.toJSON().map(canonicalJson), keys, (index) => JSON.parse(keys[index] as string))
}

/** Gives the rows, each with its id under `ROW_ID`. */
export function readRows(shared: Y.Array<unknown>): Row[] {
  return shared.map((row) => {
    if (!(row instanceof Y.Map)) return { ...(row as Row) }
    const fields = [...row].filter(([name]) => name !== ID).map(([name, value]) => [name, readValue(value)])
    return { ...Object.fromEntries(fields), [ROW_ID]: row.get(ID) }
  })
}

/** Edits the rows that are there in place. A row that brings no id is taken for the one that it most resembles. */
export function writeRows(shared: Y.Array<unknown>, rows: Row[]): void {
  upgradeRows(shared)
  const current = readRows(shared)
  const ids = identify(current, rows)
  splice(shared, current.map(rowIdOf), ids, (index) => new Y.Map([[ID, ids[index]]]))
  for (const [index, row] of rows.entries()) writeFields(shared.get(index) as Y.Map<unknown>, row, TEXTS)
}

/** Turns rows that an older release stored as plain values into shared maps. */
export function upgradeRows(shared: Y.Array<unknown>): void {
  for (const [index, row] of shared.toArray().entries()) {
    if (row instanceof Y.Map) continue
    const fields = new Y.Map<unknown>([[ID, newRowId()]])
    shared.delete(index)
    shared.insert(index, [fields])
    writeFields(fields, { ...(row as Row), [ID]: undefined }, TEXTS)
  }
}

function identify(current: Row[], rows: Row[]): string[] {
  const claimed = new Set(rows.map(rowIdOf))
  const free: (Row | undefined)[] = current.filter((row) => !claimed.has(rowIdOf(row)))
  const nameless = rows.filter((row) => !rowIdOf(row))
  const wordsOf = (row: unknown): Set<string> =>
    new Set(canonicalJson(Object.values(row as Row)).match(/[\p{L}\p{N}]+/gu))
  // From the last, so that the places of the others still hold. Afterwards `free` lines up with `nameless`.
  for (const { from, to, items } of hunksOf(free, nameless, wordsOf).reverse())
    if (items.length !== to - from) free.splice(from, to - from, ...items.map(() => undefined))
  return rows.map((row) => rowIdOf(row) ?? rowIdOf(free[nameless.indexOf(row)] ?? {}) ?? newRowId())
}

/** Turns a list with the keys `before` into one with the keys `after`. `make` gives the new member for a place. */
function splice(shared: Y.Array<unknown>, before: unknown[], after: unknown[], make: (index: number) => unknown): void {
  let at = 0
  for (const { added, removed, count } of diffArrays(before, after)) {
    if (removed) shared.delete(at, count)
    if (added) {
      const members = Array.from({ length: count }, (_, offset) => make(at + offset))
      shared.insert(at, members)
    }
    if (!removed) at += count
  }
}

function readValue(value: unknown): unknown {
  if (value instanceof Y.Array) return readSet(value)
  return value instanceof Y.AbstractType ? value.toJSON() : value
}

function writeFields(shared: Y.Map<unknown>, fields: Row, texts?: ReadonlySet<string>): void {
  const isKept = (name: string): boolean => fields[name] !== undefined || (texts !== undefined && name === ID)
  for (const name of [...shared.keys()]) if (!isKept(name)) shared.delete(name)
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || (shared.has(name) && isEqual(readValue(shared.get(name)), value))) continue
    const part = <Part>(Type: new () => Part): Part => {
      const known = shared.get(name)
      return known instanceof Type ? known : shared.set(name, new Type())
    }
    if (texts?.has(name)) writeText(part(Y.Text), String(value))
    else if (Array.isArray(value)) writeSet(part(Y.Array), value)
    else if (value && typeof value === 'object') writeFields(part(Y.Map), value as Row)
    else shared.set(name, value)
  }
}
