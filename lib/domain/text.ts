import { perLocale } from './messages/locale'
import { formatNumber, inQuotes } from './messages/message'

/** Text of these characters alone is clean and has no accents, and most text is. */
const PLAIN = /^[\n\t -~‘’“”–—]*$/

/** Makes text safe to store and compare: NFC, `\n` line ends, no control characters, no half surrogates. */
export function cleanText(text: string): string {
  if (PLAIN.test(text)) return text
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .normalize('NFC')
}

/** Any white space but a single blank. Most lines have none, and so need no copy. */
const UNUSUAL_SPACE = /\s{2,}|[^\S ]/g

export function oneLine(text: string): string {
  return cleanText(text).replace(UNUSUAL_SPACE, ' ').trim()
}

/** Gives the text in lower case, with no accents. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase()
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss')
}

/** Like `fold`, and Müller, Mueller and MULLER come out the same. */
export function foldUmlauts(text: string): string {
  return fold(text).replace(/(?<=[aou])e/g, '')
}

/** Equal for two names that differ only in letter case, accents, punctuation, spacing, "&" for "and" or a leading "The". */
export function nameKey(name: string): string {
  const words = fold(name)
    .replaceAll('&', ' and ')
    .replace(/['’]/g, '')
    .match(/\p{L}+|\p{N}+/gu)
  return words?.join(' ').replace(/^the /, '') ?? name.trim()
}

export function slugify(name: string): string {
  const folded = fold(name).replace(/['’]/g, '')
  const words = folded.match(/[a-z0-9]+/g) ?? []
  return words.join('-').slice(0, 60).replace(/-$/, '')
}

const conjunction = perLocale((locale) => new Intl.ListFormat(locale))

/** "Ada, Bo and Cy". */
export function listed(items: Iterable<string>): string {
  return conjunction().format(items)
}

export function withCount(label: string, count: number): string {
  return `${label} (${formatNumber(count)})`
}

export function shorten(text: string, max: number): string {
  if (text.length <= max) return text
  const cut = text.slice(0, max)
  return `${cut.slice(0, Math.max(cut.lastIndexOf(' '), max / 2)).replace(/\p{Cs}$/u, '')}…`
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** How much two texts have in common at their start and at their end, never within a surrogate pair. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const most = Math.min(a.length, b.length)
  let head = 0
  let tail = 0
  while (head < most && a[head] === b[head]) head++
  if (/[\ud800-\udbff]/.test(a[head - 1] ?? '')) head--
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  if (tail > 0 && /[\udc00-\udfff]/.test(a.at(-tail) ?? '')) tail--
  return { head, tail }
}

/** FNV-1a, as 31 bits. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash >>> 1
}

/** Gives “a”, “b” and “c”. */
export function listedInQuotes(texts: string[]): string {
  return listed(texts.map((text) => inQuotes(text)))
}
