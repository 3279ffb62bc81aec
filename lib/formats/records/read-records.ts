import { listedInQuotes } from '@/lib/domain/text'
import type { Column, ColumnField } from '../../domain/imports/columns'
import type { FileEntry, Findings } from '../../domain/imports/entry'
import { ERRATA_COLUMN } from '../../domain/imports/erratum-columns'
import { keepWithin } from '../../domain/imports/limits'
import { authorityNamer, type NamedAuthority } from '../../domain/imports/names'
import type { Subject } from '../../domain/imports/subjects'
import { mayBeHeaderOfTerms } from '../../domain/imports/term-columns'
import { type Message, msg, t } from '../../domain/messages/message'
import { refusingAt } from '../../domain/refusal'
import { isEmpty } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { VERDICTS } from '../../domain/rulings/content'
import { plainVerdict } from '../../domain/rulings/verdict'
import { oneLine } from '../../domain/text'
import { toRichText } from '../document/rich-text'
import { isStruckWhole } from '../document/struck'
import { cellBlocks, hasMarkup, readCell, unguardCell } from './cells'
import { checkRow } from './check-row'
import { bulletsOf, citationsOf, readTexts, sectionsOf, TRAILING_REFERENCES, takeReferences } from './fields'
import { subjectName, subjectOfKey } from './flatten'
import { type ChosenColumns, columnNamed, mapColumns } from './mapping'
import { takeSourceLine } from './source-line'
import { filledCells, type Row, type Table } from './table'

const IN_FORCE = /^(current|approved|accepted|active|final|official|published|valid|ok|aktuell|beschlossen|gültig)$/i
const RETIRED = /^(superseded|obsolete)$/i
const NOT_IN_FORCE =
  /^(rejected|outdated|withdrawn|revoked|deprecated|deleted|draft|open|pending|abgelehnt|veraltet|aufgehoben|ungültig|entwurf|offen)$/i
/** The end of a sentence. An id, a name or an address has none. */
const SENTENCE = /[\p{L}\p{N})"”][.!]$/u

export interface Records extends Findings {
  columns: Column[]
}

export interface RecordOptions {
  authorities: NamedAuthority[]
  columns?: ChosenColumns
  /** Whether each bullet of a record with no question is a ruling. Without it, that holds for a map of names to texts. */
  bullets?: boolean
}

/** Each row or record is an entry. Without a column for the answer there are none. */
export function readRecords(tables: Table[], options: RecordOptions): Records {
  const { columns: chosen = {} } = options
  const records: Records = { entries: [], skipped: tables.flatMap((table) => table.skipped), warnings: [], columns: [] }
  const mapped = tables.map((table) => ({ table, ...mapColumns(table, chosen) }))
  const isUsable = ({ columns }: (typeof mapped)[number]): boolean => columns.some(({ field }) => field === 'answer')

  for (const sheet of mapped) {
    const { table, columns, guessed } = sheet
    const line = table.rows[0]?.line ?? 1
    records.columns.push(...columns.filter(({ name }) => !records.columns.some((other) => other.name === name)))
    if (guessed.length > 0) {
      records.warnings.push({
        line,
        message: msg('import.noNameSays', {
          list: listedInQuotes(guessed),
          count: guessed.length,
        }),
      })
    }
    // A title and a text alone are as likely a question and its answer.
    const isNamed = table.header.some((name) => /^(id|code|(card |unit )?name)$/i.test(name))
    if (isNamed && Object.keys(chosen).length === 0 && mayBeHeaderOfTerms(table.header))
      records.warnings.push({ line, message: msg('import.mayBeTerms') })
    for (const [column, { name, field }] of columns.entries()) {
      // An export in a language ends with this column, which says nothing that the ruleset does not know.
      const isOfExport = name === 'Language' && columns.some((other) => other.field === 'formatted')
      const values =
        (field && isUsable(sheet)) || isOfExport ? [] : table.rows.flatMap((row) => row.cells[column]?.trim() || [])
      const reason = msg('import.columnNotUsed', { name, hasSheet: Boolean(table.sheet), sheet: table.sheet })
      if (values.length > 0) records.skipped.push({ line, reason, text: values.join('\n') })
      const isChosen = Object.keys(chosen).some((key) => columnNamed(table.header, key) === column)
      if (
        isUsable(sheet) &&
        !isChosen &&
        values.length > 0 &&
        values.filter((text) => SENTENCE.test(text)).length >= values.length / 2
      )
        records.warnings.push({ line, message: unusedColumnWarning(name) })
    }
    if (isUsable(sheet))
      readRows({ ...table, sheet: mapped.filter(isUsable).length > 1 ? table.sheet : null }, columns, options, records)
  }
  records.skipped.sort((a, b) => a.line - b.line)
  return records
}

function unusedColumnWarning(name: string): Message {
  return ERRATA_COLUMN.test(name)
    ? msg('import.errataWithNoPlace', { name })
    : msg('import.unusedColumnHasSentences', { name })
}

function readRows(
  table: Table,
  columns: Column[],
  { authorities, bullets }: RecordOptions,
  { entries, skipped, warnings }: Findings,
): void {
  const has = (field: ColumnField): boolean => columns.some((column) => column.field === field)
  const cellsOf = (row: Row, field: ColumnField): string[] =>
    columns.flatMap((column, index) => (column.field === field && unguardCell(row.cells[index] ?? '').trim()) || [])
  const answerOf = (row: Row): string => [...cellsOf(row, 'answer'), ...cellsOf(row, 'reason')].join('\n\n')
  const statements = new Set(table.rows.filter((row) => cellsOf(row, 'question').length === 0))
  const cited = [...statements].filter((row) => TRAILING_REFERENCES.test(answerOf(row).slice(-2000))).length
  const citesInBrackets = !has('source') && !has('formatted') && cited >= statements.size / 2
  const withoutSourceLine = (text: string): ReturnType<typeof takeSourceLine> =>
    has('formatted') ? { text, sources: [] } : takeSourceLine(text)
  const authorityNamed = authorityNamer(authorities)
  const asked = table.rows.length - statements.size
  const statuses = new Set<string>()
  // Where a file keeps its statements under a key of their own, they are meant to have no question.
  const isStatement = (row: Row): boolean => cellsOf(row, 'answer').length === 0
  let divider: string[] = []

  for (const row of table.rows) {
    const cell = (field: ColumnField): string | undefined => cellsOf(row, field)[0]
    const written = columns
      .flatMap(({ name }, index) => (row.cells[index]?.trim() ? `${name}: ${row.cells[index]}` : []))
      .join('\n')
    const original = [table.sheet, ...(row.subjects ?? []), written].filter(Boolean).join('\n')
    const { text: question, sources: aboveQuestion } = withoutSourceLine(cell('question') ?? '')
    const { text: whole, sources: aboveAnswer } = withoutSourceLine(answerOf(row))
    const { text, references } = citesInBrackets && !question ? takeReferences(whole) : { text: whole, references: [] }
    const atLine = <Value>(work: () => Value): Value =>
      refusingAt(msg('import.entryLineCannot', { line: row.line }), work)
    const answered = atLine(() => readCell(text))
    const stated = atLine(() =>
      readTexts(
        text,
        answered.blocks,
        cell('formatted'),
        has('note') && has('formatted') ? null : cellsOf(row, 'note'),
      ),
    )
    const status = cell('status') ?? ''
    if (isStruckWhole(cell('question') ?? text) || (NOT_IN_FORCE.test(status) && !RETIRED.test(status))) {
      skipped.push({
        line: row.line,
        reason: status ? msg('import.itsStatusIs', { status: oneLine(status) }) : msg('import.struckOut'),
        text: original,
      })
      continue
    }
    if (isEmpty(stated.answer)) {
      const [only = '', ...others] = filledCells(row)
      const isDivider = others.length === 0 && !row.subjects && /^[^\n]{0,79}[^.?!\s]$/.test(only.trim())
      if (isDivider) divider = [oneLine(only)]
      if (original)
        skipped.push({
          line: row.line,
          reason: isDivider ? msg('import.rowHeadsThose') : msg('import.noRuling'),
          text: original,
        })
      continue
    }

    const subjects = [...(row.subjects ?? []).map(subjectName), ...cellsOf(row, 'subject').map(oneLine)]
    const [named = [], ...otherSections] = sectionsOf(cellsOf(row, 'section'))
    const above = named.length > 0 ? named : [...(table.sheet ? [table.sheet] : []), ...divider]
    const terms = cellsOf(row, 'terms')
      .flatMap((list) => list.split(has('formatted') || list.includes('\n') ? '\n' : /[,;]/))
      .map(oneLine)
      .filter(Boolean)
    const marked = question && hasMarkup(question) && !has('formatted') ? atLine(() => readCell(question)) : null
    const authority = cell('authority')
    const verdict = cell('verdict')
    const entry: FileEntry = {
      line: row.line,
      lastLine: row.lastLine,
      original,
      section: [...above, ...subjects].filter(Boolean),
      otherSections,
      authority: authority
        ? (authorityNamed(authority) ?? authorities.find(({ id }) => id === authority.toLowerCase())?.id ?? null)
        : null,
      question: marked ? toPlainText(toRichText(marked.blocks)) : question.split('\n').map(oneLine).join('\n') || null,
      answer: stated.answer,
      citations: [
        ...aboveQuestion,
        ...aboveAnswer,
        ...references,
        ...citationsOf(cellsOf(row, 'source'), cell('page'), has('formatted')),
      ],
      note: stated.note ?? (cell('note') ? toRichText(cellBlocks(cell('note') ?? '', false)) : undefined),
      decided: cell('date'),
      verdict: verdictOf(verdict, has('formatted')),
      terms,
      subjects: subjectsOf(row, cellsOf(row, 'subject'), cellsOf(row, 'subjectId')),
      id: cell('id')?.toUpperCase(),
      retired: RETIRED.test(status),
    }
    if (status && !IN_FORCE.test(status) && !entry.retired && !statuses.has(status)) {
      statuses.add(status)
      warnings.push({ line: row.line, message: msg('import.rowsStatusImported', { status: oneLine(status) }) })
    }
    if (!question && !has('formatted') && !isStatement(row) && asked > table.rows.length / 2) {
      warnings.push({ line: row.line, message: msg('import.noQuestionUnlike') })
    }
    if (authority && !entry.authority) entry.newAuthority = oneLine(authority)
    if (verdict && !entry.verdict)
      warnings.push({
        line: row.line,
        message: msg('import.noneSoLeft', {
          label: t('column.verdict'),
          verdict: oneLine(verdict),
          verdicts: VERDICTS.join(', '),
        }),
      })
    if (!has('formatted')) {
      const cells = marked ? [answered, marked] : [answered]
      warnings.push(...checkRow(row, columns, entry, cells))
      for (const passage of cells.flatMap((read) => read.skipped)) skipped.push({ ...passage, line: row.line })
    }
    const splits = !question && (bullets ?? row.isWholeSubject)
    for (const answer of splits ? bulletsOf(entry.answer) : [entry.answer])
      keepWithin('entries', entries.push({ ...entry, answer }))
  }
}

/** A key such as "100001|Lantern" is a thing, and any other only a heading. An id and a name in one row are one thing. */
function subjectsOf(row: Row, names: string[], idCells: string[]): Subject[] {
  const keyed = (row.subjects ?? []).map(subjectOfKey).filter(({ id }) => id !== undefined)
  const ids = idCells
    .flatMap((list) => list.split(/[\n,;]/))
    .map(oneLine)
    .filter(Boolean)
  if (ids.length === 1 && names.length === 1) return [...keyed, { id: ids[0], name: oneLine(names[0] ?? '') }]
  return [...keyed, ...(ids.length > 0 ? ids.map((id) => ({ id })) : names.map((name) => ({ name: oneLine(name) })))]
}

/** In an export, an empty cell says that there is no verdict. Elsewhere it says nothing. */
function verdictOf(cell: string | undefined, isExport: boolean): FileEntry['verdict'] {
  if (!cell) return isExport ? null : undefined
  return VERDICTS.find((known) => known === cell.toLowerCase()) ?? plainVerdict(cell) ?? undefined
}
