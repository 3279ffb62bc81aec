import { MAX_TEXT } from '../../domain/evidence/item'
import type { Format } from '../../domain/imports/report'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { decodeText, detectEncoding, isGuess } from '../decode-text'
import { type Block, originalOf, textOf } from '../document/blocks'
import { readDocx } from '../document/docx'
import { htmlToText } from '../document/html-text'
import { looksLikeMail } from '../mail/mailbox'
import { readMessage } from '../mail/message'
import { openOffice } from '../office'
import { isPdf, isZip, opensWithTag, pictureType } from '../signatures'

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'

/** A file that is kept as evidence, with whatever text it has. */
export interface Upload {
  name: string
  bytes: Uint8Array
  format: Format
  mediaType: string
  /** A PDF has one for each page, empty where that is a scan. A picture has none, and any other file one. */
  pages: string[]
  /** The encoding that a text file was read in, if that is a guess. */
  guessedEncoding?: string
}

export async function readUpload(name: string, bytes: Uint8Array, named?: string): Promise<Upload> {
  const upload = (format: Format, mediaType: string, ...pages: string[]): Upload => ({
    name,
    bytes,
    format,
    mediaType,
    pages,
  })
  const picture = pictureType(bytes)
  if (picture === 'image/heic') throw new Refusal('invalid', msg('evidence.heicPhotoWhich'))
  if (picture) return upload('image', picture)

  if (isPdf(bytes)) {
    const { readPdfByPage } = await import('../pdf/read-pdf')
    return upload('pdf', 'application/pdf', ...(await readPdfByPage(bytes)).map(flow))
  }
  if (isZip(bytes)) {
    const file = openOffice(bytes)
    if (file.kind !== 'docx') throw new Refusal('invalid', msg('evidence.spreadsheetSavePdf'))
    return upload('docx', DOCX, originalOf(readDocx(file).blocks))
  }
  // A page saved as a single file has the form of a message.
  if (looksLikeMail(bytes)) return upload('mail', 'message/rfc822', (await readMessage(bytes)).body)

  const encoding = named ?? detectEncoding(bytes)
  // A form feed parts pages, and decoding would drop it.
  const text = decodeText(bytes, { encoding, keepPageBreaks: true }).trim()
  if (text === '') throw new Refusal('invalid', msg('evidence.itIsEmpty'))
  const read = opensWithTag(text, '!doctype html|html|head|body|div|p|table|article')
    ? upload('html', 'text/html', htmlToText(text))
    : upload('text', 'text/plain', ...text.split('\f').map(trimLines))
  return !named && isGuess(encoding, bytes) ? { ...read, guessedEncoding: encoding } : read
}

function trimLines(page: string): string {
  const lines = page.split('\n').map((line) => line.trimEnd())
  return lines.join('\n').trim()
}

export function wholeText({ pages }: Upload): string {
  return requireLength(pages.filter(Boolean).join('\n\n'))
}

export function requireLength(text: string): string {
  if (text.length <= MAX_TEXT) return text
  throw new Refusal('too-large', msg('evidence.moreThanCharacters', { max: MAX_TEXT }))
}

/** Printed lines joined where they only wrapped, and words that were broken at a line's end made whole. */
function flow(blocks: Block[]): string {
  const lines = blocks.map((block) => (block.kind === 'text' ? textOf(block) : block.raw))
  const full = Math.max(35, 0.7 * lines.reduce((longest, line) => Math.max(longest, line.length), 0))
  const joined = lines.map((line, at) => {
    const isWrapped = /^\p{Ll}/u.test(line) || ((lines[at - 1] ?? '').length >= full && !/^([•–-]|\d+[.)]) /.test(line))
    return (blocks[at]?.loose ? (isWrapped ? '\r' : '\n') : '\n\n') + line
  })
  return joined
    .join('')
    .replace(/(?<=\p{Ll})[-\u00ad]\r(?=\p{Ll})/gu, '')
    .replaceAll('\r', ' ')
    .trim()
}
