import { LRUCache } from 'lru-cache'
import { writeCopy } from '../../domain/ledger/copy'
import { perView, type View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { findItem, liveItems, requireAuthority } from '../../domain/register/lookup'
import { nameKey } from '../../domain/text'
import { toBook } from '../../formats/export/book'
import { sha256 } from '../digest'
import { typeset } from './typesetter'

export interface MadeFile {
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

/** A PDF takes seconds to make, but megabytes to keep. */
const MAX_CACHED = 12
/** The last PDFs made, by the hash of their content. */
const pdfs = new LRUCache<string, Promise<Uint8Array<ArrayBuffer>>>({ max: MAX_CACHED })

/** Makes a PDF of the FAQ, of one section by id or name, or of one authority's part. */
export async function printRulings(view: View, only: { section?: string; authority?: string }): Promise<MadeFile> {
  const { sections } = view.register
  const authority = only.authority === undefined ? undefined : requireAuthority(view.register, only.authority)
  const named = only.section ?? ''
  const section = findItem(sections, named) ?? liveItems(sections).find(({ name }) => nameKey(name) === nameKey(named))
  if (named && !section) throw invalid('section', msg('reader.rulesetNoSection', { named }))

  const book = JSON.stringify(toBook(view, { section, authority }, new Date().toISOString()))
  const key = sha256(book)
  const pdf = pdfs.get(key) ?? typeset({ make: 'pdf', book })
  pdfs.set(key, pdf)
  pdf.catch(() => pdfs.delete(key))
  return { name: `${[stemOf(view), section?.id, authority?.id].filter(Boolean).join('-')}.pdf`, bytes: await pdf }
}

export function stemOf({ slug, past }: View): string {
  return [slug, past?.pack ? `event-${past.pack.number}` : past?.release?.id].filter(Boolean).join('-')
}

/** What a browser saves for reading offline. */
export const copyText = perView(writeCopy)
