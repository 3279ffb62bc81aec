import { listedInQuotes } from '@/lib/domain/text'
import type { DateOrder } from '../domain/dates/read-date'
import type { Column } from '../domain/imports/columns'
import { readDates } from '../domain/imports/dates'
import type { Findings, Skipped } from '../domain/imports/entry'
import type { FileErratum } from '../domain/imports/errata'
import type { NamedAuthority } from '../domain/imports/names'
import { type Message, msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { checkDocument, checkFile, passageOf } from './checks/check-reading'
import type { Document } from './document/blocks'
import { type FoundErrata, looksLikeErrata, readErrata, takeErrata } from './errata/read-errata'
import { asErrataDocument, splitOffErrata } from './errata/tables'
import { placeDiagrams } from './faq/place-diagrams'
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
  bullets?: boolean
  /** Whether a name is that of a known publication. */
  isBook?: (name: string) => boolean
  /** The person has said which book its errata correct. */
  hasBook?: boolean
}

export interface Reading extends Findings {
  /** A table's columns. */
  columns?: Column[]
  /** Those that stand among its entries. */
  errata?: FileErratum[]
  /** Why it cannot be imported until the person has said more about it. It then has no entries. */
  problem?: Message
}

/** The entries of an opened file, with their dates in one spelling. */
export function readFile(
  opened: Exclude<Opened, { holds: 'errata' | 'terms' | 'rules' }>,
  options: ReadOptions,
): Reading {
  if (opened.holds === 'references' || opened.holds === 'groups')
    return { entries: [], skipped: opened.skipped, warnings: [] }
  if (opened.holds === 'translations') return { entries: [], skipped: [], warnings: [] }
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

/** The errata of a file that has nothing else, or whose questions are not wanted. */
export function readErrataOnly(
  opened: Extract<Opened, { holds: 'document' | 'errata' | 'tables' }>,
  isBook: (name: string) => boolean,
): FoundErrata {
  const document = opened.holds === 'tables' ? errataAmong(opened.tables).document : opened.document
  const found = readErrata(document, isBook)
  const warnings = [...found.warnings, ...checkDocument(document, { ...found, entries: [] }, found.errata)]
  return withDiagramsPlaced(document, { ...found, entries: [], warnings })
}

/** This comes after the checks, which compare words alone. */
function withDiagramsPlaced<Found extends Findings & { errata?: FileErratum[] }>(
  document: Document,
  found: Found,
): Found {
  const placed = placeDiagrams(document, found)
  const lines = new Set([...placed].map(({ line }) => line))
  const skipped = found.skipped.filter((passage) => !(passage.diagram && lines.has(passage.line)))
  return { ...found, skipped }
}

/** The tables of errata as one document, and the other tables. */
export function errataAmong(given: Table[]): { document: Document; others: Table[] } {
  const tables = given.flatMap(splitOffErrata)
  const documents = tables.map(asErrataDocument)
  const blocks = documents.flatMap((document) => document?.blocks ?? [])
  const skipped = documents.flatMap((document) => document?.skipped ?? [])
  return { document: { blocks, skipped }, others: tables.filter((_, index) => !documents[index]) }
}

function readDocument(document: Document, options: ReadOptions): Reading {
  const { statements, isBook = () => false } = options
  if (!statements && looksLikeErrata(document, '')) throw new Refusal('invalid', msg('import.isErrata'))
  const { rest, ...taken } = statements
    ? { ...NO_ERRATA, rest: document }
    : takeErrata(document, isBook, options.hasBook ?? false)
  const { headings: titles, ...read } = readFaq(rest, options)
  // A heading that only errata stand under is not left over.
  const headings = new Set(taken.errata.flatMap((erratum) => erratum.headings))
  const isUsed = ({ reason, text }: Skipped): boolean =>
    reason.code === 'import.titleHeadingNo' && headings.has(text.replace(/^[#*\s]+|[*\s]+$/g, ''))
  const skipped = [...read.skipped.filter((passage) => !isUsed(passage)), ...taken.skipped].sort(
    (a, b) => a.line - b.line,
  )
  const found = { ...read, skipped, ...(taken.errata.length > 0 && { errata: taken.errata }) }
  found.warnings = [...read.warnings, ...taken.warnings, ...checkDocument(document, found, taken.errata, titles)]
  if (found.entries.length > 0 || found.errata) return withDiagramsPlaced(document, found)
  const unanswered = found.skipped.find(({ reason }) => reason.code === 'import.noRuling')
  const problem: Message = unanswered
    ? msg('import.questionLineNo', { line: unanswered.line })
    : msg('import.noEntries')
  return { ...found, problem }
}

const NO_ERRATA: FoundErrata = { errata: [], skipped: [], warnings: [] }

/** A workbook can have a sheet of errata beside its rulings. Whoever says what the columns hold means them as rulings. */
function readTables(all: Table[], options: ReadOptions): Reading {
  const { document, others } = errataAmong(all)
  if (!document.blocks.some(({ rows = [] }) => rows.length > 1) || Object.keys(options.columns ?? {}).length > 0)
    return readRulings(all, options)
  const { errata, skipped, warnings } = readErrataOnly(
    { format: 'csv', holds: 'errata', document },
    options.isBook ?? (() => false),
  )
  const { problem, ...rulings } = others.some(({ rows }) => rows.length > 0)
    ? readRulings(others, options)
    : { entries: [], skipped: others.flatMap((table) => table.skipped), warnings: [], problem: undefined }
  const unread = problem ? [{ line: 1, message: msg('import.onlyErrataSheetRead') }] : []
  return {
    ...rulings,
    errata,
    skipped: [...rulings.skipped, ...skipped],
    warnings: [...unread, ...rulings.warnings, ...warnings],
  }
}

function readRulings(tables: Table[], options: ReadOptions): Reading {
  const { columns: chosen = {} } = options
  const isHidden = tables.some(({ skipped }) => skipped.some(({ reason }) => reason.code === 'import.hiddenCells'))
  if (!isHidden && tables.every((table) => table.rows.length === 0))
    throw new Refusal('invalid', msg('import.noEntriesHolds'))
  const records = readRecords(tables, options)
  records.warnings.push(...checkFile(records.entries.map(passageOf), records.skipped))
  const names: Message = msg('import.itsColumnsAre', {
    list: listedInQuotes(records.columns.map(({ name }) => name)),
  })
  const unknown = Object.keys(chosen).find((name) => tables.every(({ header }) => columnNamed(header, name) < 0))
  if (unknown) return { ...records, entries: [], problem: msg('import.noColumn', { unknown, names }) }
  if (records.entries.length > 0) return records
  const hasAnswers = records.columns.some(({ field }) => field === 'answer')
  return {
    ...records,
    problem: hasAnswers ? msg('import.noEntriesColumn') : msg('import.whichAnswers', { columns: names }),
  }
}
