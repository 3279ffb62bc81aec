import type { EvidenceKind, Item } from '../../domain/evidence/item'
import { blankOut, type Hit, nameFinder, phraseOf, type Seal, type Sought } from '../../domain/redaction/find-names'
import { redactOriginal, wordsWithin } from '../../formats/evidence/redact-original'
import { type Db, fromJson } from '../db/installation'
import { sha256 } from '../digest'

const FIELDS = ['title', 'text', 'translation', 'author', 'address', 'event', 'table', 'fileName'] as const

/** `whole` finds the full name and the addresses; `all` finds the name's single words as well. */
export interface Redactor {
  whole(text: string): Hit[]
  all(text: string): Hit[]
}

export interface Redactable extends Partial<Pick<Item, (typeof FIELDS)[number] | 'parts' | 'mediaType' | 'parentId'>> {
  id: string
  kind: EvidenceKind
  original: Uint8Array
}

export function sealWith(salt: string): Seal {
  return (key) => sha256(salt + key)
}

/** `spared` are sealed phrases in which a word of the name is no name. */
export function redactorOf(terms: Sought[], salt: string, spared: string[] = []): Redactor {
  const seal = sealWith(salt)
  const finderOf = (sought: Sought[]): Redactor['all'] => {
    const find = nameFinder(sought, seal)
    return (text) =>
      find(text).filter((hit) => spared.length === 0 || !spared.includes(seal(phraseOf(text, hit) ?? '')))
  }
  return { whole: finderOf(terms.filter(({ isPart }) => !isPart)), all: finderOf(terms) }
}

export async function loadRedactors(tx: Db, slug: string): Promise<Redactor[]> {
  const rows = await tx.redaction.findMany({ where: { ruleset: { slug } } })
  return rows.map(({ terms, salt, spared }) => redactorOf(fromJson<Sought[]>(terms), salt, fromJson(spared)))
}

/** Chooses the finder for an item. In a book only the whole name counts: its "Will" or "Mark" is no first name. */
export function finderFor({ kind }: Pick<Redactable, 'kind'>, { whole, all }: Redactor): Redactor['all'] {
  return kind === 'page' || kind === 'source' ? whole : all
}

export function textsOf(item: Redactable): string[] {
  return [...FIELDS.map((field) => item[field] ?? ''), ...(item.parts ?? []).map((part) => part.text)]
}

/** Each earlier redaction looks through the same new files. */
const readWords = new WeakMap<Uint8Array, Promise<string>>()

async function holdsName(item: Redactable, find: Redactor['all'], findInFile: Redactor['all']): Promise<boolean> {
  if (textsOf(item).some((text) => find(text).length > 0)) return true
  const { words, isText } = await originalWords(item)
  return (isText ? find : findInFile)(words).length > 0
}

/** All the words in an item's original. Outside plain text, one word of a name may be chance. */
export async function originalWords({
  original: bytes,
  mediaType = 'text/plain',
}: Redactable): Promise<{ words: string; isText: boolean }> {
  const words = bytes.length === 0 ? Promise.resolve('') : (readWords.get(bytes) ?? wordsWithin({ bytes, mediaType }))
  readWords.set(bytes, words)
  return { words: await words, isText: /^(text|message)\//.test(mediaType) }
}

export async function redactItem<Kept extends Redactable>(item: Kept, find: Redactor['all']): Promise<Kept> {
  const redact = (text: string): string => blankOut(text, find(text))
  const fields = Object.fromEntries(FIELDS.flatMap((field) => (item[field] ? [[field, redact(item[field])]] : [])))
  const parts = item.parts?.map((part) => ({ ...part, text: redact(part.text) }))
  if (item.original.length === 0) return { ...item, ...fields, parts }
  const original = { bytes: item.original, mediaType: item.mediaType ?? 'text/plain' }
  const { bytes, mediaType } = await redactOriginal(original, item.text ?? '', redact)
  return { ...item, ...fields, parts, original: bytes, mediaType }
}

/** Takes redacted names out of new evidence. A first name goes only from items with the full name or address. */
export async function withoutRedacted<Kept extends Redactable>(items: Kept[], redactors: Redactor[]): Promise<Kept[]> {
  let kept = items
  for (const redactor of redactors) {
    const touched = new Set<string | null | undefined>()
    for (const item of kept) {
      // What holds a part holds its words too.
      if (await holdsName(item, redactor.whole, redactor.whole)) touched.add(item.id).add(item.parentId)
    }
    kept = await Promise.all(
      kept.map((item) => (touched.has(item.id) ? redactItem(item, finderFor(item, redactor)) : item)),
    )
  }
  return kept
}
