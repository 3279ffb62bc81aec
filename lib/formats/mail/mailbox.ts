import { gunzipSync } from 'node:zlib'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { decode, detectEncoding } from '../decode-text'
import { isGzip } from '../signatures'

/** One message exactly as its file has it, with the "From " line that opens it in a mailbox. */
export interface RawMessage {
  line: number
  bytes: Buffer
}

const HEADER = /^[!-9;-~]{1,100}:/
const KNOWN = /^(from|to|date|subject|message-id|received|return-path|mime-version|content-type|in-reply-to):/i
/** The headers that a FAQ which starts with "Subject:" and "Date:" would not have. */
const TELLING = /^(message-id|received|return-path|mime-version|in-reply-to):|^from:.*(@| at )/i
const DAY = String.raw`(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(\w{3} +\d\d?|\d\d? \w{3} \d{4})`
const YEAR_OR_ZONE = String.raw`\d{4}|[+-]\d{4}|[A-Z]{2,5}`
/** The line that opens a message in a mailbox: "From anna@club.example Mon Mar  7 10:00:00 2011". */
const ENVELOPE = new RegExp(String.raw`^From \S.{0,200} ${DAY} +\d\d?:\d\d[\d:]*( +(${YEAR_OR_ZONE}))*\s*$`)

/** Some servers pack a pipermail file a second time on its way out. */
export function gunzip(bytes: Uint8Array): Buffer {
  const unpack = (packed: Uint8Array): Buffer => gunzipSync(packed, { maxOutputLength: LIMITS.unpacked })
  try {
    const once = unpack(bytes)
    return isGzip(once) ? unpack(once) : once
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE')
      keepWithin('unpacked', Number.POSITIVE_INFINITY)
    throw new Refusal('invalid', msg('mail.damagedIncompleteGzip'))
  }
}

/** Enough for a byte order mark and the first lines. */
const START_BYTES = 256

/**
 * Gives the file with one character for each byte, so that its messages can be cut out whatever their encodings. A file
 * that an editor saved as UTF-16 has no lines in that form, so it becomes UTF-8 first.
 */
function asBytes(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes.subarray(0, START_BYTES))
  const text = Buffer.from(/^utf-16/i.test(encoding) ? decode(bytes, encoding) : bytes)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
  return text.includes('\n') ? text : text.replaceAll('\r', '\n')
}

export function looksLikeMail(bytes: Uint8Array): boolean {
  const lines = asBytes(bytes.subarray(0, 64 * 1024))
    .trimStart()
    .split('\n')
  const [first = ''] = lines
  const headers = headersAt(lines, /^(From |\d+\s*$)/.test(first) ? 1 : 0)
  return ENVELOPE.test(first) || (headers.length >= 2 && headers.some((header) => TELLING.test(header)))
}

/** The usual headers among the lines from there on, as far as those are headers. */
function headersAt(lines: string[], from: number): string[] {
  const known: string[] = []
  for (
    let at = from;
    at < from + 500 && (HEADER.test(lines[at] ?? '') || (at > from && /^[ \t]+\S/.test(lines[at] ?? '')));
    at++
  ) {
    if (KNOWN.test(lines[at] ?? '')) known.push(lines[at] ?? '')
  }
  return known
}

/** Many archives do not escape a body line that starts with "From ", so that alone opens no message. */
export function splitMailbox(bytes: Uint8Array): RawMessage[] {
  const text = asBytes(bytes)
  const lines = text.split('\n')
  const first = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  )
  // Apple Mail puts the message's length before it, and its own notes after.
  if (/^\d+\s*$/.test(lines[0] ?? '')) {
    const start = text.indexOf('\n') + 1
    return [{ line: 2, bytes: Buffer.from(text.slice(start, start + Number(lines[0])), 'latin1') }]
  }

  const opens = (line: string, at: number): boolean => {
    if (!line.startsWith('From ') || !lines[first]?.startsWith('From ')) return false
    const isApart = !lines[at - 1]?.trim()
    const isEnvelope = ENVELOPE.test(line)
    const hasHeaders = headersAt(lines, at + 1).length >= 2
    return isEnvelope ? isApart || hasHeaders : hasHeaders && /^From (\S+|.*\d:\d\d.*)?\s*$/.test(line)
  }
  const starts = [first, ...lines.flatMap((line, at) => (at > first && opens(line, at) ? at : []))]
  keepWithin('messages', starts.length)
  return starts.map((start, index) => {
    const end = starts[index + 1]
    return { line: start + 1, bytes: Buffer.from(lines.slice(start, end).join('\n') + (end ? '\n' : ''), 'latin1') }
  })
}

/** The message proper, with the mailbox's escapes undone, and the line that opened it. */
export function unwrapMessage(bytes: Uint8Array): { envelope: string; source: string } {
  const text = Buffer.from(bytes).toString('latin1')
  const envelope = /^From (?!:).*\r?\n/.exec(text)?.[0] ?? ''
  // Only a mailbox escapes lines. In a message of its own, ">From" is a quote.
  if (!envelope) return { envelope, source: text }
  // After a quoted line with no space behind its mark, ">From" is the same quote going on.
  const source = text.slice(envelope.length).replace(/^>(?=>*From )(?<!^>(?!From )[^\s>].{0,998}\r?\n>)/gm, '')
  return { envelope: envelope.trim(), source }
}
