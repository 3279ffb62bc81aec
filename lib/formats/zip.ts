import AdmZip from 'adm-zip'
import { keepWithin, LIMITS } from '../domain/imports/limits'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'

/**
 * Every name in a zip archive's central directory, with the bytes of those that are wanted. The library stops unpacking
 * a file at the size that the directory gives, and checks its checksum.
 */
export function unzip(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
  most = LIMITS.unpacked,
): Map<string, Buffer> {
  try {
    const archive = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), { noSort: true })
    keepWithin('members', archive.getEntryCount())
    const entries = archive.getEntries()
    const nameOf = ({ entryName }: AdmZip.IZipEntry): string => entryName.replaceAll('\\', '/')
    const wanted = entries.filter((entry) => isWanted(nameOf(entry)))
    if (wanted.some(({ header }) => header.encrypted)) throw new Refusal('invalid', msg('import.zipNeedsPassword'))
    if (wanted.reduce((size, { header }) => size + Math.max(header.size, header.compressedSize), 0) > most)
      throw new Refusal('too-large', msg('import.unpacksMoreThan', { most: most / 2 ** 20 }))

    const parts = new Map<string, Buffer>(entries.map((entry) => [nameOf(entry), Buffer.alloc(0)]))
    for (const entry of wanted) parts.set(nameOf(entry), entry.getData())
    return parts
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalid', msg('import.damagedIncompleteZip'))
  }
}
