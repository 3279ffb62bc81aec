import { looksLikeNotes } from '../../domain/evidence/notes'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { BUILDER_NAME, openBuilderFiles } from '../../formats/builder/parts'
import { readCatalogue } from '../../formats/builder/read-catalogue'
import { textOf } from '../../formats/document/blocks'
import { markerIn } from '../../formats/document/markers'
import { looksLikeErrata } from '../../formats/errata/read-errata'
import type { Upload } from '../../formats/evidence/read-upload'
import { type Archive, readArchive } from '../../formats/mail/archive'
import { openFile } from '../../formats/open-file'
import { readFile } from '../../formats/read-file'
import { pictureType } from '../../formats/signatures'
import { readWholeUpload } from '../evidence/uploads'
import { importing, type OpenFile } from './read-files'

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
  /** Any of these says that the files are meant as rulings. */
  adopt?: boolean
  authority?: string
  statements?: boolean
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

/** Opens a file as the kind that was asked for or, with none, as what it seems to be. */
export function openAny(name: string, bytes: Uint8Array, asked: Asked): Promise<OpenAny> {
  return importing(name, () => open(name, bytes, asked))
}

async function open(name: string, bytes: Uint8Array, asked: Asked): Promise<OpenAny> {
  const { kind, encoding } = asked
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

  if (kind === 'faq' || kind === 'dataset') return { ...(await openFile(name, bytes, encoding)), name }
  if (kind === 'errata' || asked.noEvidence)
    return asErrata({ ...(await openFile(name, bytes, encoding)), name }, asked)
  if (kind && kind !== 'mail') return openAs(kind === 'source' ? 'source' : 'note')

  if (/\.(msg|pst|ost)$/i.test(name)) throw new Refusal('invalid', msg('import.outlooksOwnFormat'))
  const isSavedPage = /^From: .{0,3}Saved by/.test(Buffer.from(bytes.subarray(0, 30)).toString())
  const archive = isSavedPage ? null : await readArchive(bytes)
  if (archive) return { name, holds: 'mail', archive }
  if (kind) throw new Refusal('invalid', bytes.length === 0 ? msg('import.itIsEmpty') : msg('import.notMailStarts'))

  const isRulings = asked.adopt || asked.authority || asked.statements
  if (!isRulings && pictureType(bytes)) return openAs('note')
  const opened = asErrata({ ...(await openFile(name, bytes, encoding)), name }, asked)
  const guessed = isRulings ? null : guessKind(opened)
  return guessed ? openAs(guessed) : opened
}

function asErrata(opened: OpenFile, { kind, statements }: Asked): OpenFile {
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
  if (readFile(opened, { authorities: [] }).entries.length > 0) return null
  return isNote ? 'note' : 'source'
}
