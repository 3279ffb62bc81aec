import type { DateOrder } from '../../domain/dates/read-date'
import { detailsSchema } from '../../domain/evidence/item'
import { parseInput } from '../../domain/input'
import { msg, t } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { decode } from '../../formats/decode-text'
import type { Archive } from '../../formats/mail/archive'
import { looksLikeMail } from '../../formats/mail/mailbox'
import { readMessage } from '../../formats/mail/message'
import { kindOfFile } from '../../formats/signatures'
import { asMessages } from '../../formats/threads/as-messages'
import { threadKindOf } from '../../formats/threads/read-thread'

interface Asked {
  kind?: string
  encoding?: string
  dates?: DateOrder
  evidence?: { address?: string }
}

/** A browser saves a page as one file in the form of a message. */
export function isSavedPage(bytes: Uint8Array): boolean {
  return /^From: .{0,3}Saved by/.test(Buffer.from(bytes.subarray(0, 30)).toString())
}

/**
 * The posts of a chat's export or a saved forum page, as messages. Null for any other file, and for a page that is given
 * as a forum thread and does not date its posts: that is kept whole, with the day on which it was captured.
 */
export async function openThread(name: string, bytes: Uint8Array, asked: Asked): Promise<Archive | null> {
  const isPage = isSavedPage(bytes)
  if (kindOfFile(bytes) || (!isPage && looksLikeMail(bytes))) return null
  const text = isPage ? (await readMessage(bytes)).html : cleanText(decode(bytes, asked.encoding))
  const kind = threadKindOf(text)
  if (!kind) return null
  const { title, posts } = kind.read(text)
  if (asked.kind === 'forum' && !posts.some(({ written }) => written)) return null
  if (posts.length === 0) throw new Refusal('invalid', msg('import.threadHasNoPosts'))
  const { address } = parseInput(detailsSchema, { address: asked.evidence?.address })
  const postedOn = kind.chat ?? [t('evidenceKind.forum'), address].filter(Boolean).join(', ')
  return asMessages({ title: title || name.replace(/^.*\/|\.\w+$/g, ''), posts }, postedOn, asked.dates)
}
