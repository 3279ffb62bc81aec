import iconv from 'iconv-lite'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { cleanText } from '../domain/text'

const SIGNATURES: [start: RegExp, what: string][] = [
  [/^%PDF-/, 'a PDF, not text'],
  [/^PK[^\w\s]{2}/, 'a zip archive, or a Word or Excel file, not text'],
  [/^\xd0\xcf.\xe0/s, 'an old Word or Excel file, or one with a password. Save it as DOCX or XLSX, with none'],
  [/^\{\\rtf/, 'an RTF document. Save it as DOCX, or paste its text'],
  [/^(.\x8b[^\w\s]|7z\xbc\xaf|Rar!)/s, 'a packed archive. Unpack it first'],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif))/s,
    'an image, and Lawspeaker does not read text from pictures',
  ],
]

/** Reads UTF-8, UTF-16 or Windows-1252, with any line ending. Anything else is refused with what it seems to be. */
export function decodeText(bytes: Uint8Array, { keepPageBreaks = false } = {}): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const signature = SIGNATURES.find(([start]) => start.test(buffer.toString('latin1', 0, 12)))
  if (signature) throw new Refusal('invalid', msg('import.itIs', { signature: signature[1] }))

  const text = decode(buffer).replace(/\0+$/, '')
  if (text.includes('\0')) throw new Refusal('invalid', msg('import.lineHoldsBinary', { line: lineOf(text, '\0') }))
  // A page break is not a line of its own in an editor, and line numbers should match the editor's.
  return text
    .split('\f')
    .map(cleanText)
    .join(keepPageBreaks ? '\f' : '')
}

function decode(buffer: Buffer): string {
  const utf16 = utf16Order(buffer)
  if (utf16) return iconv.decode(buffer, utf16)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(buffer)
  } catch {
    const lossy = buffer.toString('utf8')
    if (!/[^\0-\x7f\ufffd]/.test(lossy)) return checkWestern(iconv.decode(buffer, 'windows-1252'))
    const line = lineOf(lossy, '\ufffd')
    throw new Refusal('invalid', msg('import.utfButLine', { line }))
  }
}

/** A capital or a sign within a word, an unassigned byte, or a word of nothing but accents. */
const GARBLED = /\ufffd|\p{L}[ŸŠŽŒƒ„†‡ˆ‰¿¡¹³£¥§¨¯±¶¸][a-zß-ÿ]|\p{Ll}[šžœ„”]\p{Ll}{2}(?<!œ..)|[À-ÿ]{4}/u

/** Any bytes decode as Windows-1252, so only the words show that they were meant as something else. */
function checkWestern(text: string): string {
  const found = GARBLED.exec(text)
  if (!found) return text
  const word =
    /[^\s;,]*$/.exec(text.slice(Math.max(0, found.index - 20), found.index))?.[0] +
    (/^[^\s;,]{0,20}/.exec(text.slice(found.index))?.[0] ?? '')
  throw new Refusal('invalid', msg('import.oldEncodingOther', { line: lineOf(text, found[0]), word }))
}

function lineOf(text: string, character: string): number {
  return text.slice(0, text.indexOf(character)).split('\n').length
}

/** By the byte order mark or, without one, by which half of each pair is mostly zero. */
function utf16Order(buffer: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return 'utf-16le'
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return 'utf-16be'
  const sample = buffer.subarray(0, 400)
  const share = (half: number): number =>
    (2 * sample.filter((byte, at) => byte === 0 && at % 2 === half).length) / sample.length
  if (share(1) > 0.6 && share(0) < 0.1) return 'utf-16le'
  return share(0) > 0.6 && share(1) < 0.1 ? 'utf-16be' : null
}
