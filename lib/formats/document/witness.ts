// A file's text, taken by rules so crude that they share no mistake with its reader. See `Document.witness`.
import MarkdownIt from 'markdown-it'
import type { XmlElement } from '../xml'

const { unescapeAll } = new MarkdownIt().utils

/** The elements of a Word file that can begin or end within a word. Any other parts two words. */
const WITHIN_WORD = /^(r|t|ins|moveTo|hyperlink|smartTag|sdt|sdtContent|fld\w+|softHyphen|lastRenderedPageBreak)$/
/** Those that hold no text, or none that the reader of the file sees. */
const UNSEEN = /Pr$|^(del|moveFrom|Fallback|rt|instrText|proofErr|bookmark\w+|commentRange\w+|perm\w+|move\w+Range\w+)$/

export function witnessOfWord(element: XmlElement | undefined): string {
  if (!element || UNSEEN.test(element.name)) return ''
  // In a symbol font, a letter stands for a sign.
  const fonts = element.children[0]?.children.find(({ name }) => name === 'rFonts')
  if (element.name === 'r' && /symbol|dings/i.test(fonts?.attributes.ascii ?? '')) return ' '
  const text = element.name === 't' ? element.text : element.children.map(witnessOfWord).join('')
  if (element.name === 'p') return `${text}\n`
  return WITHIN_WORD.test(element.name) ? text : ` ${text} `
}

/** What a browser never shows, the letters of a symbol font, and the marks of footnotes. */
const NO_TEXT = [
  /<(?:font|span)\s[^<>]{0,200}(?:face=|family:)["' ]{0,3}(?:symbol|w\w+dings)[^<>]{0,200}>[^<]+/gi,
  /<!--[\s\S]*?(?:-->|$)/g,
  /<(head|title|script|style|template|svg|select|annotation)\b[\s\S]*?(?:<\/\1>|$)/gi,
  /<a\s[^<>]*href="#[^<>]*>(?:<[^<>]*>|[\d[\]\s]){1,20}?<\/a>|\[\^[\w-]{1,40}\]:?/g,
]
/** Two numbers with only the end of one element and the start of another between them, as in a drawn fraction. */
const BETWEEN_NUMBERS = /(?<=\d)<\/(?:span|div)><(?:span|div)\s+class[^<>]*>(?=\d)/g
const TAG_WITHIN_WORD = /<\/?(?:a|b|i|u|em|strong|span|font|small|big|sup|sub|abbr|code|mark|ins|wbr)\b[^<>]*>/gi
const TAG_OF_LINE = /<\/?(?:p|div|br|li|h\d|t[dh]|d[dt]|summary)\b[^<>]*>/gi
const TAG = /<[/!?]?[a-z][^<>]*>/gi

export function witnessOfHtml(html: string): string {
  const text = NO_TEXT.reduce((rest, pattern) => rest.replace(pattern, ''), html)
    .replace(BETWEEN_NUMBERS, ' ')
    .replace(TAG_WITHIN_WORD, '')
    .replace(TAG_OF_LINE, '\n')
    .replace(TAG, ' ')
  return text.replace(/&#?\w{1,30};/g, (entity) => unescapeAll(entity))
}

/** A link's or a picture's address, a reference to one, its definition, and the language of a code block. */
const ADDRESSES =
  /(?<=\])(?:\([^()\n]*(?:\([^()\n]*\)[^()\n]*){0,3}\)|\[[\w -]{1,40}\])|^\[[^\]\n]+\]: *\S*[/.#]\w.*|^ *```.*/gm
const PICTURE = /!\[[^\]\n]{0,1000}\]/g
/** Asterisks and underscores, other than one between two letters or digits. */
const EMPHASIS = /(?<![\p{L}\p{N}*])\*+|\*{2,}|\*(?![\p{L}\p{N}])|\\(?=\W)|\b_+|_+\b|(?<!\[)\^/gu

export function witnessOfMarkdown(text: string): string {
  return witnessOfHtml(
    text.replaceAll('\\*', '&ast;').replace(ADDRESSES, '').replace(PICTURE, ' ').replace(EMPHASIS, ''),
  )
}
