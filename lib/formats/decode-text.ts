import { isAscii } from 'node:buffer'
import { stripVTControlCharacters } from 'node:util'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { cleanText } from '../domain/text'
import { kindOfFile } from './signatures'

/** What programs save unless they are told otherwise. Among more candidates, short Western text is often misjudged. */
const USUAL_ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

/** Gives the usual encoding that fits the bytes best. It reads them all, since the only accent may be the last letter. */
export function detectEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: USUAL_ENCODINGS, maxBytes: bytes.length + 1, preferSuperset: true }
  return chardet.detect(bytes, options).encoding?.replace(/-SIG$/, '') ?? 'utf-8'
}

/** Whether a detected encoding may be wrong. Any accents or signs can be read as Windows-1252, but not as Unicode. */
export function isGuess(detected: string, bytes: Uint8Array): boolean {
  return !detected.toLowerCase().startsWith('utf') && !isAscii(bytes)
}

/** The one way from bytes to text. */
export function decode(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  if (!iconv.encodingExists(encoding)) throw new Refusal('invalid', msg('import.unknownEncoding', { encoding }))
  return iconv.decode(bytes, encoding)
}

/** Gives a file's text, with `\n` line ends. A file that is no text, or not in the encoding, is refused with the cause. */
export function decodeText(
  bytes: Uint8Array,
  { encoding = detectEncoding(bytes), keepPageBreaks = false } = {},
): string {
  const kind = kindOfFile(bytes)
  if (kind) throw new Refusal('invalid', msg('import.notText', { kind }))
  // Text that was saved from a terminal has its colour codes.
  const text = stripVTControlCharacters(decode(bytes, encoding)).replace(/\0+$/, '')
  if (text.includes('\0')) throw new Refusal('invalid', msg('import.binaryData', { line: lineOf(text, '\0') }))
  // The decoder writes U+FFFD for bytes that it cannot read. A file can also hold that character itself.
  if (text.includes('\ufffd') && !Buffer.from(bytes).includes('\ufffd'))
    throw new Refusal('invalid', msg('import.damagedText', { line: lineOf(text, '\ufffd'), encoding }))
  // A page break is not a line of its own in an editor, and line numbers should match the editor's.
  return text
    .split('\f')
    .map(cleanText)
    .join(keepPageBreaks ? '\f' : '')
}

function lineOf(text: string, character: string): number {
  return text.slice(0, text.indexOf(character)).split('\n').length
}
