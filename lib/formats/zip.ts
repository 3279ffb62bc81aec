import { Unzip, UnzipInflate } from 'fflate'
import { LIMITS } from '../domain/imports/limits'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'

/** Small enough that one piece cannot unpack to much more than the limit. */
const PIECE = 16 * 1024

/** The record that ends a whole archive can have a comment of 64 KB after it. */
const DIRECTORY_REACH = 66_000

/** Every name in a zip archive, with the bytes of those that are wanted. It counts what it really unpacks. */
export function unzip(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
  most = LIMITS.unpacked,
): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>()
  let unpacked = 0
  let unfinished = 0
  const keepWithin = (size: number): void => {
    if (size > most) throw new Refusal('too-large', msg('import.unpacksMoreThan', { most: most / 2 ** 20 }))
  }
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = []
    parts.set(file.name.replaceAll('\\', '/'), pieces)
    if (!isWanted(file.name)) return
    keepWithin(unpacked + (file.originalSize ?? 0))
    unfinished++
    file.ondata = (error, piece, isLast) => {
      if (error) throw error
      unpacked += piece.length
      keepWithin(unpacked)
      pieces.push(piece)
      if (isLast) unfinished--
    }
    file.start()
  })
  archive.register(UnzipInflate)

  const damaged = new Refusal('invalid', msg('import.damagedIncompleteZip'))
  try {
    for (let at = 0; at < bytes.length; at += PIECE)
      archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
  } catch (error) {
    throw error instanceof Refusal ? error : damaged
  }
  if (unfinished > 0 || !Buffer.from(bytes.subarray(-DIRECTORY_REACH)).includes('PK\x05\x06')) throw damaged
  return new Map([...parts].map(([name, pieces]) => [name, Buffer.concat(pieces)]))
}
