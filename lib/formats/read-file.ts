import type { DateOrder } from '../domain/dates/read-date'
import type { Column } from '../domain/imports/columns'
import { readDates } from '../domain/imports/dates'
import type { Findings } from '../domain/imports/entry'
import type { NamedAuthority } from '../domain/imports/names'
import { type Message, msg, sentences } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { listed } from '../domain/text'
import type { Document } from './document/blocks'
import { erratumLines, looksLikeErrata } from './errata/read-errata'
import { readFaq } from './faq/read-faq'
import type { Opened } from './open-file'
import { type ChosenColumns, columnNamed } from './records/mapping'
import { readRecords } from './records/read-records'
import type { Table } from './records/table'

export interface ReadOptions {
  authorities: NamedAuthority[]
  statements?: boolean
  hidden?: boolean
  columns?: ChosenColumns
  dates?: DateOrder
}

export interface Reading extends Findings {
  /** A table's columns. */
  columns?: Column[]
  /** Why it cannot be imported until the person has said more about it. It then has no entries. */
  problem?: Message
}

/** The entries of an opened file, with their dates in one spelling. */
export function readFile(opened: Exclude<Opened, { holds: 'errata' }>, options: ReadOptions): Reading {
  if (opened.holds === 'references' || opened.holds === 'groups')
    return { entries: [], skipped: opened.skipped, warnings: [] }
  if (opened.holds === 'dataset') return { entries: opened.entries, skipped: [], warnings: [] }
  const reading =
    opened.holds === 'document' ? readDocument(opened.document, options) : readTables(opened.tables, options)

  const dated = reading.entries.filter((entry) => entry.decided)
  const result = readDates(
    dated.map(({ line, decided = '' }) => ({ line, text: decided })),
    options.dates,
  )
  if ('problem' in result) return { ...reading, entries: [], problem: result.problem }
  for (const [index, entry] of dated.entries()) entry.decided = result.dates[index]
  return reading
}

function readDocument(document: Document, options: ReadOptions): Reading {
  if (!options.statements && looksLikeErrata(document, '')) throw new Refusal('invalid', msg('import.isErrata'))
  const found = readFaq(document, options)
  const errata = erratumLines(document)
  if (errata[0]) {
    const message = msg('import.alsoErrata', { count: errata.length })
    const stray = found.warnings.find(({ line }) => line === errata[0])
    if (stray) stray.message = sentences(stray.message, message)
    else found.warnings.unshift({ line: errata[0], message })
  }
  if (found.entries.length > 0) return found
  const unanswered = found.skipped.find(({ reason }) => reason.code === 'import.noRuling')
  const problem: Message = unanswered
    ? msg('import.questionLineNo', { line: unanswered.line })
    : msg('import.noEntries')
  return { ...found, problem }
}

function readTables(tables: Table[], { authorities, columns: chosen = {} }: ReadOptions): Reading {
  if (tables.every((table) => table.rows.length === 0)) throw new Refusal('invalid', msg('import.noEntriesHolds'))
  const records = readRecords(tables, authorities, chosen)
  const names: Message = msg('import.itsColumnsAre', { list: listed(records.columns.map(({ name }) => `“${name}”`)) })
  const unknown = Object.keys(chosen).find((name) => tables.every(({ header }) => columnNamed(header, name) < 0))
  if (unknown) return { ...records, entries: [], problem: msg('import.noColumn', { unknown, names }) }
  if (records.entries.length > 0) return records
  const hasAnswers = records.columns.some(({ field }) => field === 'answer')
  return {
    ...records,
    problem: hasAnswers ? msg('import.noEntriesColumn') : msg('import.whichAnswers', { columns: names }),
  }
}
