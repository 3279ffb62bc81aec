import type { DateOrder } from '../../domain/dates/read-date'
import { looksLikeNotes } from '../../domain/evidence/notes'
import { TERM_FIELDS } from '../../domain/imports/term-columns'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { BUILDER_NAME, openBuilderFiles } from '../../formats/builder/parts'
import { readCatalogue } from '../../formats/builder/read-catalogue'
import { newBlock, textOf } from '../../formats/document/blocks'
import { markerIn } from '../../formats/document/markers'
import { looksLikeErrata } from '../../formats/errata/read-errata'
import type { Upload } from '../../formats/evidence/read-upload'
import { type Archive, readArchive } from '../../formats/mail/archive'
import { isOffice } from '../../formats/office'
import { openFile } from '../../formats/open-file'
import { errataAmong, readFile } from '../../formats/read-file'
import type { ChosenColumns } from '../../formats/records/mapping'
import { filledCells } from '../../formats/records/table'
import { looksLikeRules } from '../../formats/rules/read-rules'
import { isZip, pictureType } from '../../formats/signatures'
import { readWholeUpload } from '../evidence/uploads'
import { isSavedPage, openThread } from './open-thread'
import { importing } from './read-files'
import type { OpenFile } from './recall'

export const IMPORT_KINDS = [
  'faq',
  'errata',
  'dataset',
  'mail',
  'note',
  'minutes',
  'forum',
  'source',
  'catalogue',
  'terms',
  'rules',
] as const
export type ImportKind = (typeof IMPORT_KINDS)[number]

export type OpenEvidence = { name: string } & (
  | { holds: 'mail'; archive: Archive }
  | { holds: 'note'; upload: Upload }
  | { holds: 'source'; upload: Upload }
)

export interface OpenCatalogues {
  name: string
  holds: 'catalogues'
  read: ReturnType<typeof readCatalogue>[]
}

export type OpenAny = OpenFile | OpenEvidence | OpenCatalogues

export interface Asked {
  kind?: ImportKind
  encoding?: string
  hidden?: boolean
  dates?: DateOrder
  evidence?: { address?: string }
  /** Any of these says that the files are meant as rulings. */
  adopt?: boolean
  authority?: string
  statements?: boolean
  columns?: ChosenColumns
  /** Tell rulings from errata, and take nothing for evidence. */
  noEvidence?: boolean
}

const NOTE_NAME = /notiz|field.?notes?|minutes|protokoll/i
/** Prose has this many paragraphs of over this many characters. Chosen by hand. */
const MIN_LONG_PARAGRAPHS = 3
const LONG_PARAGRAPH = 200

export function isEvidence(file: OpenAny): file is OpenEvidence {
  return file.holds === 'mail' || file.holds === 'note' || file.holds === 'source'
}

export function isCatalogues(file: OpenAny): file is OpenCatalogues {
  return file.holds === 'catalogues'
}

/** Stands for a zip whose files are to be opened one by one. */
export const UNPACK = Symbol('unpack')

/** Opens a file as the kind that was asked for or, with none, as what it seems to be. */
export function openAny(name: string, bytes: Uint8Array, asked: Asked): Promise<OpenAny | typeof UNPACK> {
  return importing(name, () => open(name, bytes, asked))
}

async function open(name: string, bytes: Uint8Array, asked: Asked): Promise<OpenAny | typeof UNPACK> {
  const { kind, encoding, hidden } = asked
  const openRulings = async (): Promise<OpenFile> => ({
    ...(await openFile(name, bytes, encoding, hidden, isTerms(asked))),
    name,
  })
  const openAs = async (holds: 'note' | 'source'): Promise<OpenEvidence> => ({
    name,
    holds,
    upload: await readWholeUpload(name, bytes, encoding),
  })
  const built = !kind || kind === 'catalogue' ? openBuilderFiles(bytes) : []
  // A builder's repository may have sample lists beside its catalogues.
  const catalogues = built.some(({ root }) => root !== 'roster') ? built.filter(({ root }) => root !== 'roster') : built
  if (catalogues.length > 0) return { name, holds: 'catalogues', read: catalogues.map(readCatalogue) }
  if (kind === 'catalogue' || (!kind && BUILDER_NAME.test(name)))
    throw new Refusal('invalid', bytes.length === 0 ? msg('import.itIsEmpty') : msg('import.notBattlescribeNew'))

  const mayBeMail = kind ? kind === 'mail' : !asked.noEvidence
  if (isZip(bytes) && !isOffice(bytes)) {
    const archive = mayBeMail ? await readArchive(bytes) : null
    return archive ? { name, holds: 'mail', archive } : UNPACK
  }
  if (kind === 'faq' || kind === 'dataset' || kind === 'terms') return openRulings()
  if (kind === 'rules') return asRules(await openRulings())
  if (kind === 'errata' || asked.noEvidence) return asErrata(await openRulings(), asked)
  const thread = mayBeMail || kind === 'forum' ? await openThread(name, bytes, asked) : null
  if (thread) return { name, holds: 'mail', archive: thread }
  if (kind && kind !== 'mail') return openAs(kind === 'source' ? 'source' : 'note')

  if (/\.(msg|pst|ost)$/i.test(name)) throw new Refusal('invalid', msg('import.outlooksOwnFormat'))
  const archive = isSavedPage(bytes) ? null : await readArchive(bytes)
  if (archive) return { name, holds: 'mail', archive }
  if (kind) throw new Refusal('invalid', bytes.length === 0 ? msg('import.itIsEmpty') : msg('import.notMailStarts'))

  const isRulings = asked.adopt || asked.authority || asked.statements
  if (!isRulings && pictureType(bytes)) return openAs('note')
  const opened = asErrata(await openRulings(), asked)
  const guessed = isRulings ? null : guessKind(opened)
  return guessed ? openAs(guessed) : opened
}

/** Whoever names a column's field has said what kind of table it is. */
function isTerms({ kind, columns = {} }: Asked): boolean | undefined {
  if (kind) return kind === 'terms'
  const fields = Object.values(columns).flatMap((field) => (field && field !== 'id' ? field : []))
  return fields.length > 0 ? fields.some((field) => TERM_FIELDS.some((known) => known === field)) : undefined
}

/** A table has a rule in each row: its number, and then its text. */
function asRules(opened: OpenFile): OpenFile {
  if (opened.holds === 'document') return { ...opened, holds: 'rules' }
  if (opened.holds !== 'tables') throw new Refusal('invalid', msg('import.noNumberedRules'))
  const blocks = opened.tables.flatMap(({ rows }) =>
    rows.map((row) => newBlock('text', row.line, filledCells(row).join(' '))),
  )
  return { ...opened, holds: 'rules', document: { blocks, skipped: opened.tables.flatMap(({ skipped }) => skipped) } }
}

function asErrata(opened: OpenFile, { kind, statements, noEvidence }: Asked): OpenFile {
  // Where evidence is taken, a rulebook that is not said to be one is a source for the library.
  if (noEvidence && !kind && !statements && opened.holds === 'document' && looksLikeRules(opened.document))
    return asRules(opened)
  if (opened.holds === 'tables' && kind === 'errata') {
    const { document, others } = errataAmong(opened.tables)
    const reason = msg('import.textOutsideAny')
    const rest = others.flatMap(({ rows, skipped }) => [
      ...skipped,
      ...rows.map((row) => ({ line: row.line, reason, text: filledCells(row).join('\n') })),
    ])
    const skipped = [...document.skipped, ...rest.filter(({ text }) => text !== '')]
    if (document.blocks.length > 0) return { ...opened, holds: 'errata', document: { ...document, skipped } }
  }
  if (
    opened.holds === 'document' &&
    (kind === 'errata' || (!statements && looksLikeErrata(opened.document, opened.name)))
  )
    return { ...opened, holds: 'errata' }
  if (kind === 'errata') throw new Refusal('invalid', msg('import.tableDataErrata'))
  return opened
}

/** A document with no marked question is a referee's notes by its headings or name, and a source if it is long prose. */
function guessKind(opened: OpenFile): 'note' | 'source' | null {
  if (opened.holds !== 'document') return null
  const texts = opened.document.blocks.map(textOf)
  if (texts.some((text) => /question|answer/.test(markerIn(text)?.field ?? ''))) return null
  if (looksLikeNotes(texts.join('\n'))) return 'note'
  const isNote = NOTE_NAME.test(opened.name)
  const isProse = texts.filter((text) => text.length > LONG_PARAGRAPH).length >= MIN_LONG_PARAGRAPHS
  if (!isNote && !isProse) return null
  const { entries, errata } = readFile(opened, { authorities: [] })
  if (entries.length > 0 || errata) return null
  return isNote ? 'note' : 'source'
}
