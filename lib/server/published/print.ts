import { totalmem } from 'node:os'
import { writeCopy } from '../../domain/ledger/copy'
import { picturesIn } from '../../domain/ledger/pictures'
import { perView, type View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { invalid, Refusal } from '../../domain/refusal'
import type { Authority, Section } from '../../domain/register/items'
import { findItem, liveItems, requireAuthority } from '../../domain/register/lookup'
import { nameKey } from '../../domain/text'
import { toBook } from '../../formats/export/book'
import { db } from '../db/installation'
import { loadPictures } from '../pictures/store'
import { reportProgress } from '../progress'
import type { When } from './past'
import { asOfForDownload } from './releases'
import { anyRuleset } from './rulesets'

export interface MadeFile {
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

/** About what the server and the job's process take without the book, and what Typst takes for each character of it. */
const SERVER_BYTES = 450 * 1024 * 1024
const BYTES_PER_CHARACTER = 125

/** One section, by id or name, or one authority's part, or else the whole FAQ. */
export interface Part {
  section?: string
  authority?: string
  /** Up-to-date translations into it stand in place of their originals. */
  language?: string
}

/** Makes a PDF for someone who may read the ruleset. It takes seconds and much memory, so it is run as a job. */
export async function printRulings({ ruleset, ...request }: { ruleset: string } & When & Part): Promise<MadeFile> {
  const view = await asOfForDownload(await anyRuleset(ruleset), request)
  const { section, authority } = partOf(view, request)
  reportProgress('writing')
  const { toPdf } = await import('../../formats/export/pdf')
  const content = toBook(view, { section, authority, language: request.language }, new Date().toISOString())
  const book = JSON.stringify(content)
  // Anyone may ask for a PDF, and Typst cannot be stopped when memory runs out.
  const memory = Math.min(totalmem(), process.constrainedMemory() || totalmem())
  if (SERVER_BYTES + book.length * BYTES_PER_CHARACTER > memory)
    throw new Refusal('too-large', msg('reader.pdfTooLarge'))
  const pdf = toPdf(book, await loadPictures(db(), view.slug, picturesIn(content)))
  return {
    name: `${[stemOf(view), section?.id, authority?.id, request.language].filter(Boolean).join('-')}.pdf`,
    bytes: new Uint8Array(pdf),
  }
}

export function partOf(view: View, only: Part): { section?: Section; authority?: Authority } {
  const { sections } = view.register
  const authority = only.authority === undefined ? undefined : requireAuthority(view.register, only.authority)
  const named = only.section ?? ''
  const section = findItem(sections, named) ?? liveItems(sections).find(({ name }) => nameKey(name) === nameKey(named))
  if (named && !section) throw invalid('section', msg('reader.rulesetNoSection', { named }))
  return { section, authority }
}

export function stemOf({ slug, past }: View): string {
  return [slug, past?.pack ? `event-${past.pack.number}` : past?.release?.id].filter(Boolean).join('-')
}

/** What a browser saves for reading offline. */
export const copyText = perView(writeCopy)
