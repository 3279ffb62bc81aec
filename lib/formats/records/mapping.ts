import { headerKey } from '@/lib/domain/imports/columns'
import {
  COLUMN_FIELD_NAMES,
  type Column,
  type ColumnField,
  FORMER,
  guessField,
  guessFields,
  NOT_CONTENT,
} from '../../domain/imports/columns'
import type { TermField } from '../../domain/imports/term-columns'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { nameKey, oneLine, shorten } from '../../domain/text'
import { endsInQuestion } from '../faq/lines'
import type { Table } from './table'

/** What the person says that a column holds, by its name or its number. Null leaves it out. */
export type ChosenColumns = Record<string, ColumnField | TermField | null>

const SINGLE: ColumnField[] = [
  'question',
  'answer',
  'date',
  'authority',
  'verdict',
  'id',
  'status',
  'page',
  'formatted',
]

export function columnNamed(header: string[], name: string): number {
  const exact = header.indexOf(name)
  const column = exact >= 0 ? exact : header.findIndex((title) => nameKey(title) === nameKey(name))
  return column < 0 && /^\d+$/.test(name) && Number(name) <= header.length ? Number(name) - 1 : column
}

/** What a name such as "text_ruling" or "q" could hold, where a better named column holds that already. */
function otherKeyFor(name: string): 'question' | 'answer' | null {
  const words = headerKey(name, Infinity).split(' ')
  if (
    words.some((word) => NOT_CONTENT.test(word) || FORMER.test(word) || /^(draft|private|internal|title)$/.test(word))
  )
    return null
  const fields = words.map((word) => guessField(word)?.field)
  if (fields.some((field) => field && field !== 'question' && field !== 'answer')) return null
  return fields.find((field) => field === 'question' || field === 'answer') ?? null
}

/** Part of a name that makes a column the answer where no other is. A word such as "text" says too little. */
const NAMES_AN_ANSWER = /answer|antwort|ruling/i

/** Enough rows to tell what a column holds. */
const SAMPLE_ROWS = 500

/** Goes by the columns' names, then by their question marks. `guessed` names those that only their content gave away. */
export function mapColumns({ header, rows }: Table, chosen: ChosenColumns): { columns: Column[]; guessed: string[] } {
  const fields = guessFields(header)
  const fixed = new Set<number>()
  for (const [name, given] of Object.entries(chosen)) {
    const field = COLUMN_FIELD_NAMES.find((known) => known === given) ?? null
    if (given && !field)
      throw invalid('columns', msg('import.columnCanHold', { fields: COLUMN_FIELD_NAMES.join(', ') }))
    const column = columnNamed(header, name)
    if (column < 0) continue
    const rival = field && SINGLE.includes(field) ? fields.indexOf(field) : -1
    // Two columns that were both chosen as the answer make it up together.
    if (rival >= 0) fields[rival] = field === 'answer' && fixed.has(rival) && rival !== column ? 'reason' : null
    fields[column] = field
    fixed.add(column)
  }

  const values = header.map((_, column) => rows.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells[column]?.trim() || []))
  const isFree = (column: number): boolean => !fields[column] && !fixed.has(column) && (values[column]?.length ?? 0) > 0
  const guessed: string[] = []
  const guess = (field: ColumnField, column: number): void => {
    if (column < 0 || fields.includes(field)) return
    fields[column] = field
    guessed.push(header[column] ?? '')
  }
  guess(
    'question',
    values.findIndex((cells, column) => isFree(column) && cells.filter(endsInQuestion).length > cells.length / 2),
  )
  const lengths = values.map((cells, column) =>
    isFree(column) &&
    !FORMER.test(nameKey(header[column] ?? '').split(' ')[0] ?? '') &&
    cells.some((text) => /\p{L}/u.test(text))
      ? cells.join('').length
      : 0,
  )
  if (fields.includes('question') && lengths.some(Boolean) && values[fields.indexOf('question')]?.some(endsInQuestion))
    guess('answer', lengths.indexOf(Math.max(...lengths)))

  // Records of two shapes have their answers, or their questions, under different keys.
  for (const [column, name] of header.entries()) {
    const field = isFree(column) ? otherKeyFor(name) : null
    const first = field ? fields.indexOf(field) : -1
    if (field === 'answer' && first < 0 && NAMES_AN_ANSWER.test(name)) fields[column] = field
    if (first < 0 || rows.some(({ cells }) => cells[column]?.trim() && cells[first]?.trim())) continue
    fields[column] = field === 'answer' ? 'reason' : field
  }

  const columns = header.map((name, column) => ({
    name,
    field: fields[column] ?? null,
    sample: shorten(oneLine(values[column]?.[0] ?? ''), 80),
  }))
  return { columns, guessed }
}
