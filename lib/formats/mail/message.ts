import PostalMime, { addressParser, decodeWords, type Email } from 'postal-mime'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { cleanText, oneLine, shorten } from '../../domain/text'
import { decode } from '../decode-text'
import { htmlToText } from '../document/html-text'
import { fromEnriched, fromUtf7, takeUuencoded } from './legacy'
import { unwrapMessage } from './mailbox'
import { readMailTime } from './time'

export interface Attachment {
  name: string
  mediaType: string
  bytes: Uint8Array
}

export interface MailMessage {
  messageId: string | null
  /** The ids in its In-Reply-To and References. */
  answers: string[]
  subject: string
  author: string
  address: string
  sentAt: string | null
  /** The name of its time zone, if that is not known. Its time then counts as UTC. */
  unknownZone?: string
  /** As plain text, with quotes marked by ">". */
  body: string
  attachments: Attachment[]
  headers: [name: string, value: string][]
  /** The HTML alternative, which is never shown. */
  html: string
}

/** Reads one message. A charset that it declares is trusted. Without one, it is decoded as any file is. */
export async function readMessage(bytes: Uint8Array): Promise<MailMessage> {
  const declaresCharset = /\bcharset\s*=/i.test(Buffer.from(bytes).toString('latin1'))
  const { envelope, source } = unwrapMessage(declaresCharset ? bytes : Buffer.from(decode(bytes)))
  const email = await parse(source)
  const header = (key: string): string => email.headers.find((field) => field.key === key)?.value ?? ''
  if (!['from', 'subject', 'date', 'message-id'].some(header)) throw new Refusal('invalid', msg('mail.noMailHeaders'))

  const hasPlain = /^content-type:\s*text\/plain/im.test(source) && email.text?.trim()
  const { body, files } = takeUuencoded(
    email.html && !hasPlain ? htmlToText(repair(email.html)) : plainText(source, email),
  )
  const written = header('message-id').trim()
  const time = readMailTime(header('date'))
  return {
    messageId: idsIn(written)[0] ?? (oneLine(written).replace(/^<|>$/g, '') || null),
    answers: [...new Set([...idsIn(header('references')), ...idsIn(header('in-reply-to')).slice(0, 1)])],
    subject: clip(repair(email.subject ?? ''), 1000),
    ...originalSender(header),
    ...(time.sentAt ? time : readMailTime(/\w{3} +\w{3} +\d.*$/.exec(envelope)?.[0] ?? '')),
    body: (body || lostBody(source, email)).trimEnd(),
    attachments: [
      ...email.attachments.map(({ filename, mimeType, content }) => ({
        name: clip(repair(filename ?? ''), 200),
        mediaType: clip(mimeType, 100),
        bytes: new Uint8Array(content as ArrayBuffer),
      })),
      ...files.map((file) => ({ ...file, mediaType: 'application/octet-stream' })),
    ],
    headers: email.headers.map(({ originalKey, value }) => [originalKey, oneLine(repair(decodeWords(value)))]),
    html: repair(email.html ?? ''),
  }
}

const ENRICHED = /(?<=^content-type:\s{0,9}text\/)enriched/gim

function plainText(source: string, { text = '' }: Email): string {
  const decoded = /charset="?(unicode-1-1-)?utf-7/i.test(source) ? fromUtf7(text) : text
  return repair(
    source.search(ENRICHED) >= 0 && !/^content-type:\s*text\/plain/im.test(source) ? fromEnriched(decoded) : decoded,
  )
}

async function parse(given: string): Promise<Email> {
  const source = /^content-type:\s*text\/plain/im.test(given) ? given : given.replace(ENRICHED, 'plain')
  return PostalMime.parse(Buffer.from(source, 'latin1'), { forceRfc822Attachments: true, maxNestingDepth: 50 }).catch(
    (error: Error) => {
      throw new Refusal('invalid', msg('mail.structureCannotRead', { message: error.message }))
    },
  )
}

/** Node's TextDecoder, which the mail library uses, reads the quotes and dashes of Windows-1252 as control characters. */
function repair(text: string): string {
  return cleanText(text.replace(/[\x80-\x9f]/g, (control) => decode(Buffer.from(control, 'latin1'), 'windows-1252')))
}

/** A multipart message whose boundary never comes has no parts. Its text is then all that follows the headers. */
function lostBody(source: string, { attachments, html }: Email): string {
  const isMultipart = /^content-type:\s*multipart/im.test(source)
  const rest = source.slice(source.search(/\n\r?\n/) + 1)
  if (!isMultipart || html || attachments.length > 0 || /^content-type:/im.test(rest)) return ''
  return cleanText(decode(Buffer.from(rest, 'latin1'))).trim()
}

function clip(text: string, max: number): string {
  return shorten(oneLine(text), max)
}

function idsIn(header: string): string[] {
  return [...cleanText(header).matchAll(/<([^<>]{1,500})>/g)]
    .map(([, id = '']) => id.replace(/\s/g, ''))
    .filter(Boolean)
}

/**
 * A list may put its own address in From, as "'Anna' via Rules". Google Groups then keeps the sender's in a header of its
 * own, and Mailman in Reply-To or Cc.
 */
function originalSender(header: (key: string) => string): { author: string; address: string } {
  const stated = senderOf(header('from'))
  if (!/ via /i.test(decodeWords(header('from'))) && !stated.address.endsWith('@googlegroups.com')) return stated
  const named = ['reply-to', 'cc'].map((key) => senderOf(header(key))).filter(({ author }) => author === stated.author)
  const kept = ['x-original-from', 'x-original-sender', 'x-mailfrom'].map((key) => senderOf(header(key)))
  const original = [...kept, ...named].find(({ address }) => address && address !== stated.address)
  // The list's address is not the sender's, and would make all of its members one person.
  const isLists = ['to', 'list-post', 'sender'].some((key) => header(key).toLowerCase().includes(stated.address))
  const fallback = isLists || stated.address.endsWith('@googlegroups.com') ? '' : stated.address
  return { author: original?.author || stated.author, address: original?.address ?? fallback }
}

/** Pipermail writes "anna at club.example (Anna Muster)". */
function senderOf(header: string): { author: string; address: string } {
  const [from] = addressParser(header.slice(0, 5000))
  const [, local, domain, name] =
    /^(\S+)(?:@| (?:at|en|bei|chez|a) )(\S+)\s*(?:\((.*)\))?$/.exec(header.slice(0, 1000).trim()) ?? []
  const isSpelt = local !== undefined && !header.includes('<')
  const author = oneLine(repair(isSpelt ? decodeWords(name ?? '') : (from?.name ?? '')))
  const address = oneLine(isSpelt ? `${local}@${domain}` : (from?.address ?? '')).toLowerCase()
  return { author: clip(author.replace(/^['"]|['"]?( via .*)?$/g, ''), 200), address: clip(address, 320) }
}
