import MarkdownIt, { type StateInline, type Token } from 'markdown-it'
import type { Skipped } from '../../domain/imports/entry'
import { keepWithin, LIMITS } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { oneLine } from '../../domain/text'
import { type Block, countLineFeeds, type Document, MAX_SHARED } from './blocks'
import { findDiagrams } from './diagrams'
import { readHtml } from './html'
import { imageHtml, markEscapes } from './mark-escapes'
import { markerIn } from './markers'
import { dedent, indentOf, linesOf, preformatted } from './plain'
import { isWrappedSentence, OPERAND, opensWithSign } from './typed'

/** In order: a heading or a code fence, **bold**, *italics*, a link, the rule under a table's header, ~~a deletion~~ and a footnote. */
const SIGNS = [
  /^ {0,3}(#{1,6}[ \t\u00a0]+\S|```)/m,
  /(?<![\w*])(\*\*|__)[^\s*_][^\n]{0,1000}?(?<![\s*_])\1/,
  /(?<![\w*])([*_])\p{L}[^\n*_]{0,200}\p{Ll}[.:?!]?\1(?![\w*])/u,
  /\]\((https?:|mailto:|[./#]|\d{3,12}\)|[\w%-]{1,100}(\/|\.[a-z]{2,4}[)#]))/,
  /^[ \t]{0,3}\|?[ :]{0,3}-{2,80}[ :]{0,3}\|[ :]{0,3}-{2}/m,
  /(?<!~)~~[^\s~][^\n~]{0,1000}(?<!\s)~~(?!~)/,
  /^\[\^[\w-]{1,40}\]: /m,
]

/** A picture that is written into the text, as Google Docs exports them. It is quick to read, however long. */
const EMBEDDED_FILE = /;base64,[\w+/=]+/g

export function looksLikeMarkdown(text: string): boolean {
  return SIGNS.some((sign) => sign.test(text))
}

// Whole files go through markdown-it because it is quick and maps its blocks to lines. Depth is checked below,
// since past its own limit it drops text without a word.
const markdown = markEscapes(new MarkdownIt({ html: true, maxNesting: LIMITS.depth + 2 }))
markdown.normalizeLink = (url) => url
markdown.inline.ruler.before('backticks', 'apostrophe', backtickAsApostrophe)
markdown.inline.ruler.before('emphasis', 'asterisk', asteriskAsSign)
markdown.renderer.rules.image = (tokens, index) => imageHtml(tokens[index] as Token)

/** Reads CommonMark with tables and HTML, and is lenient with plain text that was pasted into it. */
export function readMarkdown(text: string, showsHidden = false): Document {
  const lines = dedent(linesOf(text.replaceAll('\u00a0', ' ')))
  for (const line of lines) if (line.length > LIMITS.line) keepWithin('line', line.replace(EMBEDDED_FILE, '').length)
  const source = [...lines]
  const skipped = takeFrontMatter(source)
  for (const [index, line] of lines.entries())
    if (source[index] && opensWithSign(lines, index))
      source[index] = line.replace(/[-–+]/, (sign) => `&#${sign.charCodeAt(0)};`)
  inlineFootnotes(source)
  const fenced = fencedLines(source)
  for (const [index, line] of source.entries()) {
    if (fenced.has(index)) continue
    const raised = line.replace(RAISED, '<sup>$1</sup>')
    source[index] = NO_DEFINITION.test(raised) ? raised.replace('[', '\\[') : raised
  }
  const diagrams = repairPlainText(source, markdown.parse(source.join('\n'), {}))
  const document = readHtml(render(markdown.parse(source.join('\n'), {})), true, showsHidden)

  const blocks = [...document.blocks, ...diagrams].sort((a, b) => a.line - b.line)
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'preformatted' || block.kind === 'table' || block.raw === '') continue
    const raw = lines[block.line - 1] ?? ''
    const above = blocks[index - 1]
    // HTML that spans lines can put a block on another line than its text.
    if (!raw.includes(/[a-z]{3,}/i.exec(block.spans[0]?.text ?? '')?.[0] ?? '')) continue
    if (raw.length > MAX_SHARED && raw.length > 4 * block.raw.length) continue
    block.continues = above?.line === block.line && above.raw === raw
    block.raw = raw
    block.indent = indentOf(raw)
  }
  return { ...document, blocks, skipped: [...skipped, ...document.skipped] }
}

/** The indexes of the lines in code fences, whose text stays letter for letter. */
function fencedLines(source: string[]): Set<number> {
  const hasFence = source.some((line) => line.includes('```'))
  const fences = hasFence ? markdown.parse(source.join('\n'), {}).filter(({ type }) => type === 'fence') : []
  return new Set(
    fences.flatMap(({ map }) => (map ? Array.from({ length: map[1] - map[0] }, (_, at) => map[0] + at) : [])),
  )
}

/** "[click]: Draw." has the form of a link's definition, which is never shown, but it gives no address. */
const NO_DEFINITION = /^[\s>*-]{0,20}\[[^\]]{1,200}\]:(?!\s*<?(?:[/#.]|\S*[/.:#]\w))/
/** Pandoc's raised type: "2^nd^". */
const RAISED = /(?<=[\p{L}\p{N}])\^([\p{L}\p{N}+−-]{1,10})\^(?![\p{L}\p{N}])/gu
const FOOTNOTE = /^ {0,3}\[\^([^\]\s]{1,40})\]:\s*/

/** Puts each footnote in brackets where it is marked. */
function inlineFootnotes(source: string[]): void {
  const marked = new Set(source.flatMap((line) => line.replace(FOOTNOTE, '').match(/\[\^[^\]\s]{1,40}\]/g) ?? []))
  const notes = new Map<string, string>()
  for (const [index, line] of source.entries()) {
    const [head, name] = FOOTNOTE.exec(line) ?? []
    if (!head || !marked.has(`[^${name}]`)) continue
    let end = index + 1
    while (/^\s+\S/.test(source[end] ?? '')) end++
    notes.set(`[^${name}]`, oneLine(source.slice(index, end).join(' ').slice(head.length)))
    source.fill('', index, end)
  }
  let added = 0
  for (const [index, line] of notes.size > 0 ? source.entries() : []) {
    source[index] = line.replace(/\[\^[^\]\s]{1,40}\]/g, (mark) => {
      const note = notes.get(mark)
      added += note?.length ?? 0
      keepWithin('unpacked', added)
      return note ? ` (${note})` : mark
    })
  }
}

function takeFrontMatter(source: string[]): Skipped[] {
  const end = source[0] === '---' ? source.indexOf('---', 1) : -1
  const fields = source.slice(1, end)
  if (end < 0 || !/^\w+:/.test(fields[0] ?? '') || fields.some((line) => markerIn(line)?.field === 'question'))
    return []
  source.fill('', 0, end + 1)
  return [{ line: 1, reason: msg('import.settingsSiteGenerator'), text: fields.join('\n') }]
}

/** A heading, a quote, a backslash that breaks the line, or an escape. */
const DELIBERATE_MARKUP = /^\s*(#{1,6} |>)|[\p{L}\p{N}.:]\\$|\\[*_[<.:?]|&#/u

/** Rewrites, line for line, what Markdown would misread in plain text. Diagrams are taken out and returned. */
function repairPlainText(source: string[], tokens: Token[]): Block[] {
  const typed = [...source]
  for (const { type, map, markup, info } of tokens) {
    if (!map) continue
    const lines = type === 'code_block' || type === 'fence' ? source.slice(...map) : []
    if (type === 'code_block' && lines.some(isProse))
      for (const [offset, line] of dedent(lines).entries()) source[map[0] + offset] = line
    else if (type === 'fence' && markup.startsWith('~~~~') && !info) {
      for (const [offset, line] of lines.entries()) if (/^~{4,}$/.test(line)) source[map[0] + offset] = '***'
    } else if (['fence', 'code_block', 'table_open', 'html_block'].includes(type)) typed.fill('', ...map)
  }

  const lists = new Set(
    tokens.map(({ type, level, map }) => (level === 0 && type.endsWith('list_open') ? map?.[0] : undefined)),
  )
  const markup = tokens.flatMap(({ type, map }) =>
    type === 'list_item_open' && map && !/^\s*\S+\s+[-+|]\W*$/.test(typed[map[0]] ?? '') ? map[0] : [],
  )
  for (const [index, line] of typed.entries()) {
    if (lists.has(index) && isWrappedSentence(typed, index)) source[index] = line.replace(/[-.)]/, '\\$&')
    if (DELIBERATE_MARKUP.test(line)) markup.push(index)
  }
  for (const index of markup) typed[index] = ''
  return findDiagrams(typed).map(([from, to]) => {
    source.fill('', from, to)
    return preformatted(from + 1, typed.slice(from, to))
  })
}

/** An indented entry or sentence is not code. */
function isProse(line: string): boolean {
  const text = line.replace(/[*_]/g, '').trim()
  return markerIn(text) !== null || text.split(' ').filter((word) => /^\p{L}{2}/u.test(word)).length > 6
}

/** HTML in which everything stands on the line that it has in the Markdown. */
function render(tokens: Token[]): string {
  const html: string[] = []
  let line = 0
  const numbers: string[] = []
  for (const [index, token] of tokens.entries()) {
    keepWithin('depth', token.level)
    if (token.type === 'heading_open' && !token.markup.startsWith('#')) demoteUnderlined(tokens.slice(index, index + 3))
    const start = Math.max(line, token.map?.[0] ?? 0)
    let text: string
    if (token.type === 'inline') text = markdown.renderer.renderInline(token.children ?? [], markdown.options, {})
    else if (token.type === 'html_block')
      text = token.content.trimEnd().replace(/^(\*\*|__)\S.*/gm, (boldLine) => markdown.renderInline(boldLine))
    else if (token.type === 'fence' || token.type === 'code_block')
      text = `<pre>${markdown.utils.escapeHtml(token.content.trimEnd())}</pre>`
    else if (token.type === 'list_item_open' && token.info) {
      // "1. 1. 1." counts up. Any other number is kept as written.
      text = numbers[token.level] === token.info ? '<li>' : `<li value="${token.info}">`
      numbers[token.level] = token.info
    } else text = token.nesting < 0 ? `</${token.tag}>${token.info === 'ruled' ? '<hr>' : ''}` : `<${token.tag}>`
    if (token.type === 'ordered_list_open') numbers[token.level + 1] = ''
    html.push('\n'.repeat(start - line), text)
    line = start + countLineFeeds(text)
  }
  return html.join('')
}

/** A ruled line straight after a sentence parts two entries, and does not make the sentence a heading. */
function demoteUnderlined([open, inline, close]: Token[]): void {
  if (!open || !inline || !close) return
  const text = inline.content.replace(/[*_`]/g, '')
  if (
    !text.includes('\n') &&
    !markerIn(text) &&
    (text.endsWith('?') || (text.length <= 80 && !/[.,;:!\]]$/.test(text)))
  )
    return
  open.tag = 'p'
  close.tag = 'p'
  close.info = 'ruled'
}

/**
 * Keeps the asterisks that CommonMark would take for emphasis within a word or a sum. One after an operand opens none,
 * and with a digit on one side and an operand on the other it closes none either.
 */
function asteriskAsSign(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state
  const before = src[pos - 1] ?? ''
  // With no text pending, the bracket before it closed a link.
  if (silent || src[pos] !== '*' || !OPERAND.test(before) || state.pending.length === 0) return false
  const { length, can_close: mayClose } = state.scanDelims(pos, true)
  const after = src[pos + length] ?? ''
  const isInSum = length === 1 ? /^(\d[\p{L}\d(]|.\d|\)\()$/u.test(before + after) : /^\d\d$/.test(before + after)
  const isOpen = state.delimiters.at(-1)?.open ?? false
  if (length > 1 && (!isInSum || isOpen)) return false

  const token = state.push('text', '', 0)
  token.content = '*'.repeat(length)
  state.pos += length
  if (!isInSum && mayClose)
    state.delimiters.push({
      marker: ASTERISK,
      length,
      token: state.tokens.length - 1,
      end: -1,
      open: false,
      close: true,
    })
  return true
}

const ASTERISK = '*'.charCodeAt(0)

/** People type ` for an apostrophe. It opens code only if another closes it on the line, and not before a letter. */
function backtickAsApostrophe(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '`' || /^(`[^`\n]+`(?!\p{L})|``)/u.test(state.src.slice(state.pos, state.pos + 2000)))
    return false
  if (!silent) state.pending += '`'
  state.pos++
  return true
}
