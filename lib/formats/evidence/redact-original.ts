import { inflateSync } from 'node:zlib'
import { LIMITS } from '../../domain/imports/limits'
import { Refusal } from '../../domain/refusal'
import { decodeText } from '../decode-text'
import { htmlToText } from '../document/html-text'
import { gunzip, unwrapMessage } from '../mail/mailbox'
import { readMessage } from '../mail/message'
import { isGzip, isZip, pictureType } from '../signatures'
import { unzip } from '../zip'

export interface Original {
  bytes: Uint8Array
  mediaType: string
}

/** How far into a picture its metadata reaches. */
const METADATA = 256 * 1024

/** Every word that a file holds, in any encoding and in its metadata too. It is for searching, not for showing. */
export async function wordsWithin({ bytes, mediaType }: Original, depth = 0): Promise<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const within = async (files: Original[]): Promise<string[]> =>
    depth < 3 ? Promise.all(files.map((file) => wordsWithin(file, depth + 1))) : []
  try {
    if (mediaType === 'message/rfc822') {
      const { headers, body, html, attachments } = await readMessage(bytes)
      const names = attachments.map(({ name }) => name)
      return [
        unwrapMessage(bytes).envelope,
        ...headers.flat(),
        body,
        html,
        htmlToText(html),
        ...names,
        ...(await within(attachments)),
      ].join('\n')
    }
    if (pictureType(bytes)) return printable(buffer.subarray(0, METADATA))
    if (buffer.subarray(0, 1024).includes('%PDF-')) return pdfStrings(buffer)
    if (isGzip(bytes)) return (await within([{ bytes: gunzip(bytes), mediaType: '' }])).join('\n')
    if (isZip(bytes)) {
      const members = unzip(bytes, () => true)
      const files = [...members].map(([name, content]) => ({
        bytes: content,
        mediaType: name.endsWith('.eml') ? 'message/rfc822' : '',
      }))
      return [...members.keys(), ...(await within(files))].join('\n')
    }
    const text = decodeText(bytes)
    // Markup can cut a word in two, and spell its letters as entities.
    return /^\s*</.test(text)
      ? [text, text.replace(/<\/w:p>/g, '\n').replace(/<[^<>]*>/g, ''), htmlToText(text)].join('\n')
      : text
  } catch (error) {
    if (error instanceof Refusal) return printable(buffer)
    throw error
  }
}

/** The runs of text in binary data, whether in one byte a character, UTF-8 or UTF-16. */
function printable(buffer: Buffer): string {
  const readings = [buffer.toString('latin1').replace(/(?<=[^\0])\0(?=[^\0])/g, ''), buffer.toString('utf8')]
  return readings.flatMap((text) => text.match(/[ -~äöüÄÖÜßàâçéèêëîïôùû]{5,}/g) ?? []).join('\n')
}

/** A PDF's metadata and notes, which may stand in packed streams. Its pages' text is read when it is filed. */
function pdfStrings(file: Buffer): string {
  const text = file.toString('latin1')
  const streams = [...text.matchAll(/\/(?:ObjStm|Metadata)\b[^\0]{0,300}?stream\r?\n/g)].map(({ 0: head, index }) => {
    const packed = file.subarray(index + head.length, text.indexOf('endstream', index))
    try {
      return inflateSync(packed, { maxOutputLength: LIMITS.unpacked }).toString('latin1')
    } catch {
      return packed.toString('latin1')
    }
  })
  const open = [
    text
      .split(/\bstream\r?\n/)
      .map((piece, at) => (at === 0 ? piece : piece.slice(piece.indexOf('endstream'))))
      .join('\n'),
    ...streams,
  ]
  const spelt = open
    .join('\n')
    .replace(/<((?:[\da-f]{2}){4,2000})>/gi, (_, hex: string) => Buffer.from(hex, 'hex').toString('latin1'))
    .replace(/\\([0-3][0-7]{2})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)))
  return printable(Buffer.from(spelt, 'latin1'))
}

/**
 * The original without the name. Text is edited in place. A message is written anew as plain text, without the
 * attachments, which are items of their own. Any other file gives way to `text`, which is what was read from it.
 */
export async function redactOriginal(
  original: Original,
  text: string,
  redact: (text: string) => string,
): Promise<Original> {
  const { bytes, mediaType } = original
  // It may have been read in another encoding when it was filed. The name would then be garbled here, and be missed.
  const readsAsFiled = (read: string): boolean =>
    [...new Set(text.match(/(?![a-z])\p{L}/giu))].every((letter) => read.includes(letter))
  try {
    const plain = mediaType === 'text/plain' && decodeText(bytes)
    if (plain && readsAsFiled(plain)) return { mediaType, bytes: Buffer.from(redact(plain)) }
    if (mediaType === 'message/rfc822') {
      const { headers, body } = await readMessage(bytes)
      const kept = headers.filter(
        ([name]) => !/^(content-|mime-version$|x-face$|face$|autocrypt$|thread-index$)/i.test(name),
      )
      const head = [
        ...kept.map((header) => header.join(': ')),
        'MIME-Version: 1.0',
        'Content-Type: text/plain; charset=utf-8',
        'Content-Transfer-Encoding: 8bit',
      ]
      return {
        mediaType,
        bytes: Buffer.from(`${head.map(redact).join('\n')}\n\n${redact(readsAsFiled(body) ? body : text)}\n`),
      }
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
  return { mediaType: 'text/plain', bytes: Buffer.from(pictureType(bytes) ? '' : redact(text)) }
}
