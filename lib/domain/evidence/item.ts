import { z } from 'zod'
import { describeDate } from '../dates/describe-date'
import { line, partialDate, zodError } from '../input'
import { type Label, labels, msg, t } from '../messages/message'
import { type Page, pageOf } from '../paging'
import type { Action } from '../permissions'
import { cleanText, oneLine, shorten } from '../text'

const KINDS = ['note', 'minutes', 'forum', 'mail', 'question', 'attachment', 'page', 'source'] as const
export const KIND_LABELS = labels('evidenceKind.', KINDS)
export type EvidenceKind = keyof typeof KIND_LABELS

export const NOTE_KINDS = ['note', 'minutes', 'forum'] as const

export const TEXT_FIELDS = ['text', 'translation'] as const
export type TextField = (typeof TEXT_FIELDS)[number]

/** In characters. An item is shown and searched whole. */
export const MAX_TEXT = 200_000

/** A stretch of a message's body. `forward` is someone else's message that the sender passes on. */
export interface Part {
  kind: 'own' | 'forward' | 'quote' | 'signature' | 'footer'
  text: string
}

/** A piece of evidence as the desk shows it: everything but the original's bytes. */
export interface Item {
  id: string
  kind: EvidenceKind
  threadId: string
  parentId: string | null
  isSplit: boolean
  title: string
  text: string
  translation: string
  author: string
  address: string
  event: string
  table: string
  date: string | null
  language: string
  fileName: string
  mediaType: string
  size: number
  parts: Part[] | null
  printingId: string | null
  page: number | null
  edits: number
  isRedacted: boolean
}

export function isCitable({ kind }: Part): boolean {
  return kind === 'own' || kind === 'forward'
}

/** A message's `text`, which pins count their offsets in. */
export function joinParts(parts: Part[]): string {
  return parts.map((part) => part.text).join('\n\n')
}

export function isPicture({ mediaType, size }: Pick<Item, 'mediaType' | 'size'>): boolean {
  return size > 0 && /^image\/(jpeg|png|gif|webp|tiff|avif)$/.test(mediaType)
}

export function isNote({ kind }: Pick<Item, 'kind'>): boolean {
  return NOTE_KINDS.some((noteKind) => noteKind === kind)
}

/** What someone else wrote to the club stays in their words: it can only be translated. */
export function isSentIn({ kind }: Pick<Item, 'kind'>): boolean {
  return kind === 'mail' || kind === 'question'
}

/** Gives the right needed to download an original. A photo, also one in a message, still says where it was taken. */
export function actionToDownload({ mediaType }: Pick<Item, 'mediaType'>): Action {
  return /^(image|message)\//.test(mediaType) ? 'keep-evidence' : 'read-evidence'
}

export function headingOf(item: Pick<Item, 'kind' | 'title' | 'text' | 'fileName'>): string {
  const [first = ''] = item.text.split('\n', 1)
  const opening = shorten(oneLine((first.length > 20 ? first : item.text).slice(0, 400)), 80)
  return item.title || (item.kind === 'attachment' ? item.fileName : opening) || item.fileName || KIND_LABELS[item.kind]
}

/** How a citation names it. A ruling's own words can never be redacted, so this names no person. */
export function citeAs({ kind, date, address, event }: Item): string {
  const when = date && describeDate(date)
  if (kind === 'forum')
    return [KIND_LABELS.forum, when && t('evidence.captured', { when }), address].filter(Boolean).join(', ')
  // A message's `event` is the chat or forum that it was posted in.
  return [kind === 'mail' ? event || t('evidence.mailingList') : KIND_LABELS[kind], when].filter(Boolean).join(', ')
}

export const languageSchema = z
  .string()
  .trim()
  .regex(/^([a-z]{2,3}(-[A-Z]{2})?)?$/, zodError('evidence.languageMustCode'))

/** Evidence keeps its layout, so only line ends and control characters are tidied. */
export function evidenceText(label: Label): z.ZodString {
  return z
    .string()
    .max(MAX_TEXT, zodError('evidence.longerThanCharacters', { label: msg(label), max: MAX_TEXT }))
    .overwrite((text) => cleanText(text).trim())
}

/** What a person says about a note. */
export const detailsSchema = z.strictObject({
  title: line('label.title', 200).default(''),
  event: line('label.event', 200).default(''),
  table: line('label.table', 50).default(''),
  date: partialDate('label.date').nullable().default(null),
  language: languageSchema.default(''),
  address: line('label.webAddress', 900)
    .regex(/^(https?:\/\/\S+)?$/i, zodError('evidence.webAddressMust'))
    .default(''),
})
export type Details = z.output<typeof detailsSchema>

/** A message is some 5 kB as a page. */
const THREAD_PAGE_SIZE = 50

/** One page of a thread's items: the one that is asked for, or else the one that has the item `around`. */
export function threadPage(items: Item[], wanted: unknown, around?: string): Page<Item> {
  const place = items.findIndex(({ id }) => id === around)
  return pageOf(items, wanted ?? Math.floor(place / THREAD_PAGE_SIZE) + 1, THREAD_PAGE_SIZE)
}
