import type { Choices, FileChoices } from '../../domain/imports/choices'
import { readDates } from '../../domain/imports/dates'
import type { FileEntry, PlacedEntry, Skipped } from '../../domain/imports/entry'
import type { PlacedErratum } from '../../domain/imports/errata'
import { pathKey } from '../../domain/imports/filing'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import { type Message, msg, sentences } from '../../domain/messages/message'
import { invalid, refusingAt } from '../../domain/refusal'
import { liveItems, requireAuthority } from '../../domain/register/lookup'
import type { Opened } from '../../formats/open-file'
import { type Reading, readFile } from '../../formats/read-file'
import { readErrataFile } from './read-errata-file'

export type OpenFile = Opened & { name: string }

export interface ReadFile extends Reading {
  opened: OpenFile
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

/** Reads the files. An entry's authority is the one that was asked for, else its file's, else `fallback`. */
export function readFiles(files: OpenFile[], choices: Choices, draft: RegisterDraft, fallback: string): ReadFile[] {
  const members = new Map(files.flatMap((file) => (file.holds === 'groups' ? [...file.groups] : [])))
  const authorities = liveItems(draft.register.authorities)
  const perFile = new Map(Object.entries(choices.perFile ?? {}))
  const correct = corrector(choices, draft)

  return files.map((opened) => {
    const { name } = opened
    const particular = Object.entries(perFile.get(name) ?? {}).filter(([, value]) => value !== undefined)
    const chosen: FileChoices = { ...choices, ...Object.fromEntries(particular) }
    const authority = chosen.authority ? requireAuthority(draft.register, chosen.authority).id : null
    const fileDate = dateOf(chosen)

    const read = importing(name, (): ReadFile => {
      if (opened.holds === 'errata' || (opened.holds === 'document' && chosen.errata))
        return { ...readErrataFile(opened, choices, fileDate, draft), opened, entries: [] }
      const reading = readFile(opened, { ...chosen, authorities })
      const statesSources =
        opened.holds === 'dataset' ||
        (reading.columns?.some(({ field }) => field === 'source') ?? false) ||
        reading.entries.some((entry) => entry.citations.length > 0)
      const place = (entry: FileEntry): PlacedEntry => ({
        ...entry,
        file: name,
        authority:
          correct(entry.section).authority ??
          authority ??
          entry.authority ??
          (entry.newAuthority ? draft.file('authorities', entry.newAuthority) : fallback),
        paths: [entry.section, ...(entry.otherSections ?? [])]
          .map((path) => correct(path).section)
          .filter((path) => path.length > 0),
        terms: entry.terms?.flatMap((term) => [term, ...(members.get(term) ?? [])]),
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
      return { ...reading, opened, entries: reading.entries.map(place), skipped: reading.skipped.map(placeProse) }
    })
    const { encoding, isEncodingGuessed } = opened
    if (isEncodingGuessed) read.warnings.unshift({ line: 1, message: msg('import.doubtfulEncoding', { encoding }) })
    return read
  })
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
