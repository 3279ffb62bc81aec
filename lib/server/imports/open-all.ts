import type { Choices } from '../../domain/imports/choices'
import { keepWithin, MAX_IMPORT_BYTES, TOO_LARGE } from '../../domain/imports/limits'
import { type KnownSource, type Source, sketchOf, sourceFinder } from '../../domain/imports/sources'
import { mayBeHeaderOfTerms } from '../../domain/imports/term-columns'
import { type Message, messagesIn, msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { PHOTO, unpackRepository } from '../../formats/repository'
import { sha256 } from '../digest'
import { reportProgress } from '../progress'
import { type Asked, isCatalogues, isEvidence, type OpenAny, openAny, UNPACK } from './open-evidence'
import { cannotImport, importing, type LeftOut } from './read-files'
import type { OpenFile } from './recall'
import { keptFor } from './recall'
import type { TermPictures } from './term-pictures'
import { readTermPictures } from './term-pictures'

interface Upload {
  name: string
  bytes: Uint8Array
}
type Given = Choices & Asked & { files: Upload[] }

/** Why a file of a folder or a zip is only something else, and not damaged. */
const NO_RULINGS: Message['code'][] = ['import.itIsEmpty', 'import.xmlFileNot']

/**
 * Opens what was given, and each file of a folder or a zip, and finds which known source each is a version of. This is the
 * slow part, which needs no ruleset and so holds no lock.
 */
export async function openAll(
  given: Given,
  known: KnownSource[],
): Promise<{ opened: OpenAny[]; leftOut: LeftOut[]; pictures: TermPictures }> {
  if (given.files.reduce((size, file) => size + file.bytes.byteLength, 0) > MAX_IMPORT_BYTES)
    throw new Refusal('too-large', TOO_LARGE)
  const findSource = sourceFinder(known)
  const perFile = new Map(Object.entries(given.perFile ?? {}))
  const askedOf = ({ name }: Upload): Asked => {
    const {
      encoding = given.encoding,
      hidden = given.hidden,
      dates = given.dates,
      columns = given.columns,
    } = perFile.get(name) ?? {}
    return { ...given, encoding, hidden, dates, columns }
  }
  const opened: OpenAny[] = []
  const leftOut: LeftOut[] = []
  const photos: Upload[] = []
  let unpacked = 0

  const openMembers = async (container: Upload): Promise<[Upload, OpenAny][]> => {
    const takesNotes = given.kind === 'note' || given.kind === 'minutes'
    const unpack = (takesPhotos: boolean): ReturnType<typeof unpackRepository> =>
      importing(container.name, () => unpackRepository(container.bytes, takesPhotos))
    const { files: all, leftOut: others } = unpack(takesNotes || given.kind === 'terms')
    const files = takesNotes ? all : all.filter(({ name }) => !PHOTO.test(name))
    if (all.length === 0) throw new Refusal('invalid', cannotImport(container.name, msg('import.zipHasNothing')))
    unpacked += files.reduce((size, { bytes }) => size + bytes.length, 0)
    if (unpacked > MAX_IMPORT_BYTES) throw new Refusal('too-large', cannotImport(container.name, TOO_LARGE))
    const members: [Upload, OpenAny][] = []
    for (const [index, member] of files.entries()) {
      reportProgress('reading', index, files.length)
      const file = await openAny(member.name, member.bytes, askedOf(member)).catch((error) => {
        const cause = error instanceof Refusal && messagesIn(error.detail).find(({ code }) => NO_RULINGS.includes(code))
        if (!cause) throw error
        leftOut.push({ name: member.name, reason: cause })
      })
      if (file === UNPACK) leftOut.push({ name: member.name, reason: msg('import.notRulingsByName') })
      else if (file) members.push([member, file])
    }
    // Of a file for each card, only some may have the columns that tell.
    if (!given.kind && members.some(([, { holds }]) => holds === 'terms'))
      for (const [index, [member, file]] of members.entries()) {
        if (file.holds !== 'tables' || !file.tables.every(({ header }) => mayBeHeaderOfTerms(header))) continue
        const again = await openAny(member.name, member.bytes, { ...askedOf(member), kind: 'terms' })
        if (again !== UNPACK) members[index] = [member, again]
      }
    // A list of terms may have its pictures beside it.
    const hasPhotos = !takesNotes && (given.kind === 'terms' || members.some(([, { holds }]) => holds === 'terms'))
    const isPhoto = (path: string): boolean => hasPhotos && PHOTO.test(path)
    if (others.some(({ path }) => isPhoto(path)) || all.length > files.length)
      photos.push(...unpack(true).files.filter(({ name }) => isPhoto(name)))
    for (const { path, reason } of others) if (!isPhoto(path)) leftOut.push({ name: path, reason })
    return members
  }

  const mayBeOfTerms = (upload: Upload): boolean =>
    PHOTO.test(upload.name) &&
    (given.kind === 'terms' || (!given.kind && given.noEvidence === true && given.files.length > 1))
  photos.push(...given.files.filter(mayBeOfTerms))
  for (const [index, upload] of given.files.filter((file) => !mayBeOfTerms(file)).entries()) {
    reportProgress('reading', index, given.files.length > 1 ? given.files.length : 0)
    const whole = upload.name.endsWith('/') ? UNPACK : await openAny(upload.name, upload.bytes, askedOf(upload))
    const members = whole === UNPACK ? await openMembers(upload) : [[upload, whole] as const]
    keepWithin('files', opened.length + members.length)
    const identity = { name: sha256(upload.name), sketch: sketchOf(members.flatMap(([, file]) => textsOf(file))) }
    const source: Source = {
      ...identity,
      known: findSource(identity),
      container: whole === UNPACK ? upload.name : undefined,
    }
    for (const [member, file] of members)
      opened.push(isRulings(file) ? await asLastTime(member, { ...file, source }, askedOf(member), given.forget) : file)
  }
  const pictures = await readTermPictures(photos, leftOut)
  reportProgress('comparing')
  return { opened, leftOut, pictures }
}

export function isRulings(file: OpenAny): file is OpenFile {
  return !isEvidence(file) && !isCatalogues(file)
}

function textsOf(file: OpenAny): string[] {
  if (file.holds === 'document' || file.holds === 'errata') return file.document.blocks.map(({ raw }) => raw)
  return file.holds === 'tables' || file.holds === 'terms'
    ? file.tables.flatMap(({ header, rows }) => [...header, ...rows.flatMap(({ cells }) => cells)])
    : []
}

/** Opens a file again if it was last opened in another way. An encoding no longer holds once the file is saved as Unicode. */
async function asLastTime({ name, bytes }: Upload, file: OpenFile, asked: Asked, forget = false): Promise<OpenAny> {
  const kept = forget ? {} : keptFor(file)
  const encoding = asked.encoding ?? (file.isEncodingGuessed ? kept.encoding : undefined)
  const hidden = asked.hidden ?? kept.hidden
  const statements = asked.statements ?? kept.statements
  if (encoding === asked.encoding && hidden === asked.hidden && statements === asked.statements) return file
  const again = await openAny(name, bytes, { ...asked, encoding, hidden, statements })
  return again !== UNPACK && isRulings(again) ? { ...again, source: file.source } : file
}
