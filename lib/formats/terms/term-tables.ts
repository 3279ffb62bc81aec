import { inDefaultLocale } from '@/lib/domain/messages/locale'
import { isEqual } from '../../domain/canonical-json'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import type { TermField } from '../../domain/imports/term-columns'
import { guessTermColumns } from '../../domain/imports/term-columns'
import { msg, t } from '../../domain/messages/message'
import { linesOf } from '../document/plain'
import type { Table } from '../records/table'
import type { Tree, Value } from '../records/tree'

type Fields = Extract<Value, { kind: 'map' }>['fields']

/** A record's list of its other sides, such as the back of a card. */
const FACES = /^(card_?)?(faces|sides)$/i

/**
 * The things in a data file as one table. A record is an object with a name. Records may stand in lists at any depth, or
 * under their ids or names.
 */
export function tableOfTerms({ roots, skipped }: Tree): Table {
  const columns = new Map<string, number>()
  const table: Table = { sheet: null, header: [], rows: [], skipped: [...skipped] }
  const add = ({ line, lastLine }: Value, pairs: [string, string][]): void => {
    const cells: string[] = []
    for (const [name, text] of pairs) {
      // Past the limit, the further columns are statistics that nothing reads.
      if (!columns.has(name) && columns.size < LIMITS.columns) columns.set(name, columns.size)
      const column = columns.get(name)
      if (column !== undefined) cells[column] = cells[column] ? `${cells[column]}\n${text}` : text
    }
    keepWithin('terms', table.rows.push({ line, lastLine, cells: Array.from(cells, (text = '') => text) }))
  }
  const walk = (value: Value, key: string | null): void => {
    if (value.kind === 'text') {
      if (key === null) add(value, [['name', value.text]])
      else
        table.skipped.push({ line: value.line, reason: msg('import.valueOutsideAny'), text: `${key}: ${value.text}` })
    } else if (value.kind === 'list') for (const item of value.items) walk(item, null)
    else {
      const pairs = holdsRecords(value.fields) ? [] : cellsOf(value.fields)
      const fields = guessTermColumns(pairs.map(([name]) => name)).map((column) => column?.field)
      const keyed = (field: TermField): [string, string][] =>
        key !== null && !fields.includes(field) ? [[field, key]] : []
      if (fields.includes('name')) add(value, [...keyed('id'), ...pairs])
      else if (fields.includes('id') && fields.includes('text')) {
        const isKeyedById = pairs[fields.indexOf('id')]?.[1] === key
        add(value, [...(isKeyedById ? [] : keyed('name')), ...pairs])
      } else if (pairs.length > 0 && (key === null ? value !== roots[0] : fields.includes('text')))
        add(value, [...keyed('name'), ...pairs])
      else if (
        value.fields.length > 1 &&
        !fields.some(Boolean) &&
        value.fields.every(([, inner]) => inner.kind === 'text' && /\s/.test(inner.text))
      )
        for (const [name, inner] of value.fields)
          add(inner, [
            ['name', name],
            ['text', plainOf(inner)],
          ])
      else for (const [name, inner] of value.fields) walk(inner, name)
    }
  }
  for (const root of roots) if (root.kind !== 'text') walk(root, null)
  return { ...table, header: [...columns.keys()] }
}

/** The keys of the first record that has a name. None if any key in the file says that it holds rulings. */
export function keysOfFirstTerm({ roots }: Tree): string[] {
  const inner = (value: Value): Value[] => {
    if (value.kind === 'text') return []
    return value.kind === 'list' ? value.items : value.fields.map(([, field]) => field)
  }
  const hasRulings = (value: Value): boolean =>
    (value.kind === 'map' && value.fields.some(([key]) => /^(rulings?|faqs?|questions?|answers?)$/i.test(key))) ||
    inner(value).some(hasRulings)
  const first = (values: Value[]): string[] | undefined => {
    for (const value of values) {
      const keys = value.kind === 'map' && !holdsRecords(value.fields) ? cellsOf(value.fields).map(([key]) => key) : []
      const found = guessTermColumns(keys).some((column) => column?.field === 'name')
        ? keys
        : first(inner(value).slice(0, 20))
      if (found) return found
    }
    return undefined
  }
  const keys = first(roots.slice(0, 1)) ?? []
  return keys.length > 0 && !roots.some(hasRulings) ? keys : []
}

/** A set or a file may have a name too. What tells it from a card is its list of things with names and texts. */
function holdsRecords(fields: Fields): boolean {
  return fields.some(
    ([key, value]) =>
      /^(cards|units|spells|terms|items|data|entries|pilots|karten)$/i.test(key) && value.kind !== 'text',
  )
}

/** An object within a record gives a column for each of its fields. */
function cellsOf(fields: Fields, prefix = ''): [string, string][] {
  return fields.flatMap(([key, value]): [string, string][] => {
    if (value.kind === 'map') return prefix.split('.').length > 3 ? [] : cellsOf(value.fields, `${prefix}${key}.`)
    if (value.kind === 'list' && FACES.test(key)) return value.items.flatMap(faceOf)
    return [[prefix + key, plainOf(value)]]
  })
}

/** The name of another side is one more name of the card, and its text a part of the card's. */
function faceOf(face: Value): [string, string][] {
  const pairs = face.kind === 'map' ? cellsOf(face.fields) : []
  const columns = guessTermColumns(pairs.map(([name]) => name))
  const cellOf = (field: TermField): string | undefined => pairs.find((_, at) => isEqual(columns[at], { field }))?.[1]
  const name = cellOf('name')
  const text = cellOf('text')
  return [
    [FACE_NAMES, name ?? ''],
    [FACE_TEXTS, text ? `\n${name ?? inDefaultLocale(() => t('import.otherSide'))}\n${text}` : ''],
  ]
}

export const FACE_NAMES = 'faces.name'
export const FACE_TEXTS = 'faces.text'

/** A list has a line for each item. An item with several parts has them parted by colons, as in "Fly: It ignores walls." */
function plainOf(value: Value): string {
  if (value.kind === 'text') return value.text
  if (value.kind === 'list') return value.items.map(plainOf).join('\n')
  return value.fields
    .map(([, inner]) => plainOf(inner))
    .filter(Boolean)
    .join(': ')
}

/** A text with a name on each line. */
export function tableOfNames(text: string): Table {
  const rows = linesOf(text).flatMap((name, index) =>
    name.trim() ? { line: index + 1, lastLine: index + 1, cells: [name.trim().replace(/^[-*•] |^"(.*)"$/, '$1')] } : [],
  )
  const hasHeader = guessTermColumns(rows[0]?.cells ?? [])[0]?.field === 'name'
  keepWithin('terms', rows.length)
  return { sheet: null, header: ['name'], rows: rows.slice(Number(hasHeader)), skipped: [] }
}
