import type { OfferResult } from '@/lib/domain/imports/translation-offers'
import type { Choices, FileChoices } from '../../domain/imports/choices'
import type { Column, ColumnField } from '../../domain/imports/columns'
import { readDates } from '../../domain/imports/dates'
import type { FileEntry, PlacedEntry, Skipped } from '../../domain/imports/entry'
import type { FileErratum, PlacedErratum } from '../../domain/imports/errata'
import { pathKey } from '../../domain/imports/filing'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import { fileSubject } from '../../domain/imports/subjects'
import type { TermField } from '../../domain/imports/term-columns'
import type { FileTerm } from '../../domain/imports/terms'
import { type Message, msg, sentences } from '../../domain/messages/message'
import { invalid, refusingAt } from '../../domain/refusal'
import { liveItems, requireAuthority } from '../../domain/register/lookup'
import { type Reading, readErrataOnly, readFile } from '../../formats/read-file'
import type { ChosenColumns } from '../../formats/records/mapping'
import { columnNamed } from '../../formats/records/mapping'
import type { RulesReading } from '../../formats/rules/read-rules'
import { isBookIn, placeErrata } from './place-errata'
import { choicesFor, type OpenFile } from './recall'

/** A file of a folder or a zip that gave nothing. */
export interface LeftOut {
  name: string
  reason: Message
}

export interface ReadFile extends Omit<Reading, 'columns'> {
  columns?: Column<ColumnField | TermField>[]
  terms?: FileTerm[]
  translations?: OfferResult[]
  /** That of its entries, if it is not the ruleset's. */
  language?: string
  rules?: RulesReading['rules']
  opened: OpenFile
  /** All that was said of it, now or at its last import. */
  chosen: Choices
  /** What was kept from its last import, in words. */
  remembered: string[]
  entries: PlacedEntry[]
  errata?: PlacedErratum[]
}

export function cannotImport(name: string, cause: Message): Message {
  return sentences(msg('import.cannotImport', { name }), cause)
}

/** Names the file in any refusal that the work makes. */
export function importing<Value>(name: string, work: () => Value): Value {
  return refusingAt(msg('import.cannotImport', { name }), work)
}

/** Reads the files of rulings and errata. An entry's authority is the one that was asked for, else its file's, else `fallback`. */
export function readFiles(
  files: OpenFile[],
  choices: Choices & { kind?: string },
  draft: RegisterDraft,
  fallback: string,
): ReadFile[] {
  const members = new Map(files.flatMap((file) => (file.holds === 'groups' ? [...file.groups] : [])))
  const authorities = liveItems(draft.register.authorities)
  const { register } = draft
  const isBook = isBookIn(register)
  const header = [...new Set(files.flatMap(headerOf))]

  return files.flatMap((opened) => {
    if (opened.holds === 'terms' || opened.holds === 'rules') return []
    const { name, source } = opened
    const { chosen, remembered } = choicesFor(opened, choices, register)
    const correct = corrector(chosen, draft)
    const authority = chosen.authority ? requireAuthority(draft.register, chosen.authority).id : null
    const fileDate = dateOf(chosen)

    const read = importing(name, (): ReadFile => {
      const file = { opened, chosen, remembered }
      const context = { file: name, choices: chosen, date: fileDate, draft }
      if (opened.holds === 'errata' || (opened.holds === 'document' && chosen.errata)) {
        const found = readErrataOnly(opened, isBook)
        const placed = placeErrata(found, { ...context, asksForBook: true })
        const problem = found.errata.length === 0 ? msg('import.fileHasNoErrata') : placed.problem
        return { ...file, ...found, ...placed, problem, entries: [] }
      }
      const { errata, ...all } = readFile(opened, {
        ...chosen,
        columns: columnsFor(opened, chosen.columns, header),
        authorities,
        isBook,
        hasBook: Boolean(chosen.evidence?.publication ?? chosen.books?.length),
      })
      const wantsErrata = choices.kind !== 'faq' && chosen.errata !== false
      const reading = errata
        ? { ...all, ...(wantsErrata ? placeErrata({ ...all, errata }, context) : withoutErrata(all, errata)) }
        : all
      const statesSources =
        opened.holds === 'dataset' ||
        (reading.columns?.some(({ field }) => field === 'source') ?? false) ||
        reading.entries.some((entry) => entry.citations.length > 0)
      const place = (entry: FileEntry): PlacedEntry => ({
        ...entry,
        ...fileSubjects(entry, draft, members, (path) => correct(path).section),
        file: name,
        source: source?.container,
        authority:
          correct(entry.section).authority ??
          authority ??
          entry.authority ??
          (entry.newAuthority ? draft.file('authorities', entry.newAuthority) : fallback),
        statesSources,
        fileDate,
      })
      const placeProse = ({ introduction, ...passage }: Skipped): Skipped => {
        if (!introduction) return passage
        const { section } = correct(introduction.section)
        return {
          ...passage,
          introduction: { ...introduction, section, authority: authority ?? introduction.authority },
        }
      }
      return { ...file, ...reading, entries: reading.entries.map(place), skipped: reading.skipped.map(placeProse) }
    })
    const { encoding, isEncodingGuessed } = opened
    if (isEncodingGuessed) read.warnings.unshift({ line: 1, message: msg('import.doubtfulEncoding', { encoding }) })
    return read
  })
}

function headerOf(file: OpenFile): string[] {
  return file.holds === 'tables' ? file.tables.flatMap(({ header }) => header) : []
}

/** The chosen columns, less those that only other files have. One that no file has stays, to be refused by name. */
function columnsFor(file: OpenFile, chosen: ChosenColumns = {}, ofAllFiles: string[]): ChosenColumns {
  const isElsewhere = (name: string): boolean =>
    columnNamed(headerOf(file), name) < 0 && columnNamed(ofAllFiles, name) >= 0
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => !isElsewhere(name)))
}

/** A subject that has a page of its own makes no section. A group stands for its members too. */
function fileSubjects(
  entry: FileEntry,
  draft: RegisterDraft,
  members: ReadonlyMap<string, string[]>,
  correct: (path: string[]) => string[],
): Pick<PlacedEntry, 'paths' | 'filedUnder' | 'terms'> {
  const subjects = (entry.subjects ?? []).map((subject) => ({
    ...subject,
    ...refusingAt(msg('import.entryLineCannot', { line: entry.line }), () => fileSubject(draft, subject)),
  }))
  const hasPage = (heading: string): boolean => subjects.some((subject) => subject.hasPage && subject.name === heading)
  const headings = entry.section.filter((heading) => !hasPage(heading))
  const names = [...subjects.flatMap(({ name }) => name ?? []), ...(entry.terms ?? [])]
  return {
    paths: [headings, ...(entry.otherSections ?? [])].map(correct).filter((path) => path.length > 0),
    filedUnder: subjects.flatMap(({ term }) => term ?? []),
    terms: [...(entry.terms ?? []), ...names.flatMap((name) => members.get(name) ?? [])],
  }
}

function withoutErrata({ skipped, warnings }: Reading, errata: FileErratum[]): Pick<Reading, 'skipped' | 'warnings'> {
  const left = errata.map(({ line, original }) => ({ line, reason: msg('import.anErratum'), text: original }))
  const message = msg('import.alsoErrata', { count: errata.length })
  return { skipped: [...skipped, ...left], warnings: [{ line: errata[0]?.line ?? 1, message }, ...warnings] }
}

export function dateOf({ date, dates }: FileChoices): string | null {
  const read = date ? readDates([{ line: 0, text: date }], dates) : { dates: [] }
  if ('problem' in read) throw invalid('date', read.problem)
  return read.dates[0] ?? null
}

/** Applies the correction for the longest run of headings that a path starts with. */
function corrector(
  { headings = [] }: Choices,
  draft: RegisterDraft,
): (path: string[]) => { section: string[]; authority?: string } {
  const corrections = new Map(headings.map((correction) => [pathKey(correction.from), correction]))
  return (path) => {
    if (corrections.size === 0) return { section: path }
    const found = (path.length > 0 ? path.map((_, cut) => path.slice(0, path.length - cut)) : [[]]).flatMap(
      (start) => corrections.get(pathKey(start)) ?? [],
    )
    const moved = found.find((correction) => correction.section)
    const authority = found.find((correction) => correction.authority)?.authority
    return {
      section: moved?.section ? [...moved.section, ...path.slice(moved.from.length)] : path,
      authority: authority && requireAuthority(draft.register, authority).id,
    }
  }
}
