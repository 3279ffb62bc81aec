import type { Skipped, Warning } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { cleanText, shorten } from '../../domain/text'
import { isGzip, isZip } from '../signatures'
import { unzip } from '../zip'
import { gunzip, looksLikeMail, type RawMessage, splitMailbox } from './mailbox'
import { type MailMessage, readMessage } from './message'

export interface ArchivedMessage extends MailMessage {
  line: number
  /** The file within a zip that it came from. */
  member: string
  original: Uint8Array
  /** Where it was posted, if it is no mail: "Discord", or a forum page's address. */
  postedOn?: string
}

export interface Archive {
  messages: ArchivedMessage[]
  skipped: Skipped[]
  warnings?: Warning[]
}

/** What a zip tool or a mail program keeps beside the mail. */
const HOUSEKEEPING =
  /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|dovecot[^/]*$|maildirfolder$|subscriptions$|table_of_contents$|[^/]*\.msf$|$)/

/** The mail in a mailbox or a message, gzipped or not, or in a zip of those. Null if the file is not mail. */
export async function readArchive(bytes: Uint8Array): Promise<Archive | null> {
  const members = isZip(bytes) ? membersOf(bytes) : new Map([['', bytes]])
  const archive: Archive = { messages: [], skipped: [] }
  let unpacked = 0
  let isMail = false
  for (const [member, packed] of members) {
    const file = await unpack(packed, member, archive)
    unpacked += file?.length ?? 0
    keepWithin('unpacked', unpacked)
    if (file && !looksLikeMail(file)) archive.skipped.push({ line: 1, reason: msg('mail.fileNotMail'), text: member })
    else if (file) {
      isMail = true
      for (const raw of splitMailbox(file)) await add(archive, raw, member)
    }
  }
  const doubtful = archive.messages.filter(({ unknownZone }) => unknownZone)
  const [first] = doubtful
  if (first) {
    const message = msg('mail.unknownZone', { zone: first.unknownZone, count: doubtful.length })
    archive.warnings = [{ line: first.line, message }]
  }
  return isMail ? archive : null
}

/** One message as a mail server holds it, or the messages of a digest. A line that starts with "From " parts nothing. */
export async function readOneMessage(bytes: Uint8Array): Promise<Archive> {
  const archive: Archive = { messages: [], skipped: [] }
  await add(archive, { line: 1, bytes: Buffer.from(bytes) }, '')
  return archive
}

function membersOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const isWanted = (name: string): boolean => !HOUSEKEEPING.test(name) && !/\.(xml|rels)$|^(word|xl|ppt)\//.test(name)
  return new Map([...unzip(bytes, isWanted)].filter(([name]) => isWanted(name)).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** A damaged file in a zip does not stop the others. */
async function unpack(bytes: Uint8Array, member: string, { skipped }: Archive): Promise<Uint8Array | null> {
  try {
    return isGzip(bytes) ? gunzip(bytes) : bytes
  } catch (error) {
    if (!member || !(error instanceof Refusal) || error.code === 'too-large') throw error
    skipped.push({ line: 1, reason: msg('mail.damagedGzipFile'), text: member })
    return null
  }
}

async function add(archive: Archive, { line, bytes }: RawMessage, member: string, depth = 0): Promise<void> {
  keepWithin('messages', archive.messages.length + 1)
  let message: MailMessage
  try {
    message = await readMessage(bytes)
  } catch (error) {
    const cause = error instanceof Refusal ? error.detail : msg('mail.cannotBeDecoded')
    const text = shorten(cleanText(bytes.toString('latin1', 0, 2000)), 1000)
    archive.skipped.push({
      line,
      reason: msg('mail.brokenMessage', { cause }),
      text: [member, text].filter(Boolean).join(': '),
    })
    return
  }
  const enclosed = message.attachments.filter(({ mediaType }) => mediaType === 'message/rfc822')
  const isDigest =
    depth === 0 && enclosed.length > 0 && /^content-type:\s*multipart\/digest/im.test(bytes.toString('latin1'))
  if (!isDigest) archive.messages.push({ ...message, line, member, original: bytes })
  else {
    archive.skipped.push({ line, reason: msg('mail.coverDigestWhose'), text: message.subject })
    for (const inner of enclosed) await add(archive, { line, bytes: Buffer.from(inner.bytes) }, member, depth + 1)
  }
}
