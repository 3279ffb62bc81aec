import { picturesIn } from '../../domain/ledger/pictures'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { StoredPicture } from '../../formats/picture'
import type { Db } from '../db/installation'
import { insertWithValue, PIECE_BYTES, rawOf, readValue } from '../db/large-values'
import type { Scope } from '../scope'

/** Stores the pictures that the ruleset lacks. They stay private until its ledger names them. */
export async function storePictures({ tx, rulesetId }: Scope, pictures: StoredPicture[]): Promise<void> {
  const byName = new Map(pictures.map(({ name, bytes }) => [name, bytes]))
  for (const name of await missingPictures(tx, rulesetId, [...byName.keys()])) {
    const bytes = byName.get(name) as Uint8Array<ArrayBuffer>
    const row = { rulesetId, name }
    if (bytes.length > PIECE_BYTES) await insertWithValue(rawOf(tx), { table: 'Picture', column: 'bytes', row }, bytes)
    else await tx.picture.create({ data: { ...row, bytes }, select: { name: true } })
  }
}

/** Refuses a value that names a picture which the ruleset does not hold. */
export async function requirePictures({ tx, rulesetId }: Scope, value: unknown): Promise<void> {
  const missing = await missingPictures(tx, rulesetId, [...picturesIn(value)])
  if (missing.length > 0) throw new Refusal('invalid', msg('ruling.pictureNotHeld', { count: missing.length }))
}

async function missingPictures(tx: Db, rulesetId: string, names: string[]): Promise<string[]> {
  if (names.length === 0) return []
  const rows = await tx.picture.findMany({ where: { rulesetId }, select: { name: true } })
  const held = new Set(rows.map(({ name }) => name))
  return names.filter((name) => !held.has(name))
}

/** The rulesets that hold a picture. */
export async function holdersOf(tx: Db, name: string): Promise<{ id: string; slug: string }[]> {
  const rows = await tx.picture.findMany({ where: { name }, select: { ruleset: { select: { id: true, slug: true } } } })
  return rows.map(({ ruleset }) => ruleset)
}

export function loadPicture(tx: Db, rulesetId: string, name: string): Promise<Uint8Array<ArrayBuffer>> {
  return readValue(rawOf(tx), { table: 'Picture', column: 'bytes', where: { name, rulesetId } })
}

/** Gives the pictures of these names that a ruleset holds, for a file that carries its own. */
export async function loadPictures(tx: Db, slug: string, names: Iterable<string>): Promise<StoredPicture[]> {
  const { id } = await tx.ruleset.findUniqueOrThrow({ where: { slug }, select: { id: true } })
  const pictures: StoredPicture[] = []
  for (const name of names) pictures.push({ name, bytes: await loadPicture(tx, id, name) })
  return pictures.filter(({ bytes }) => bytes.length > 0)
}
