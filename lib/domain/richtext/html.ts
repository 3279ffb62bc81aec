import { t } from '../messages/message'
import { labelDepths } from './labels'
import type { Block, Inline, ListItem, Mark, RichText } from './nodes'
import { picturePath } from './pictures'
import { splitAtSymbols } from './symbols'

export interface Links {
  /** The address of a ruling that the text mentions. */
  mention?(id: string): string
  /** The words of a run of text that lead to a term's page, in order and apart. */
  terms?(text: string, isMidSentence: boolean): { start: number; end: number; href: string }[]
  /** The page of the term that has this very name. A link with that text leads there first. */
  termCalled?(name: string): string | undefined
  /** The symbol that a word in brackets stands for. */
  symbol?(name: string): { name: string; picture?: string } | undefined
  /** The words of a run of text to highlight, in order and apart. */
  highlights?(text: string): { start: number; end: number }[]
}

/** Gives HTML that is safe to insert into a page: the text is escaped, and canonical documents hold only safe links. */
export function toHtml(text: RichText, links: Links = {}): string {
  return text.content.map((block) => blockHtml(block, links)).join('')
}

function blockHtml(block: Block | ListItem, links: Links, depth = 0): string {
  const inner = (blocks: (Block | ListItem)[], depths: number[] = []): string =>
    blocks.map((child, index) => blockHtml(child, links, depths[index])).join('')
  switch (block.type) {
    case 'paragraph':
      return `<p${depth > 0 ? ` data-depth="${depth}"` : ''}>${inlinesHtml(block.content, links)}</p>`
    case 'codeBlock':
      return `<pre>${escapeHtml(block.content[0].text)}</pre>`
    case 'blockquote':
      return `<blockquote>${inner(block.content)}</blockquote>`
    case 'listItem':
      return `<li>${inner(block.content, labelDepths(block.content))}</li>`
    case 'bulletList':
      return `<ul>${inner(block.content)}</ul>`
    case 'orderedList': {
      const start = block.attrs.start === 1 ? '' : ` start="${block.attrs.start}"`
      return `<ol${start}>${inner(block.content)}</ol>`
    }
  }
}

function inlinesHtml(inlines: Inline[], links: Links): string {
  const isMidSentence = (before?: Inline): boolean => before?.type === 'text' && /[\p{L}\d,] ?$/u.test(before.text)
  return inlines.map((inline, index) => inlineHtml(inline, links, isMidSentence(inlines[index - 1]))).join('')
}

function inlineHtml(inline: Inline, links: Links, isMidSentence: boolean): string {
  const { mention = (id) => `/rulings/${id}`, terms, termCalled } = links
  if (inline.type === 'hardBreak') return '<br>'
  if (inline.type === 'diagram') {
    const address = picturePath(inline.attrs.picture)
    return `<a href="${address}" data-diagram><img src="${address}" alt="${escapeHtml(inline.attrs.description)}"></a>`
  }
  if (inline.type === 'mention') {
    const id = escapeHtml(inline.attrs.id)
    return `<a href="${escapeHtml(mention(inline.attrs.id))}">${id}</a>`
  }
  const { text, marks = [] } = inline
  const words = (from: number, to?: number): string => withSymbols(text.slice(from, to), links)
  const termLink = (href: string, html: string): string => `<a href="${escapeHtml(href)}" rel="tag">${html}</a>`
  const [outermost, ...emphasis] = marks
  if (outermost?.type === 'link') {
    const page = termCalled?.(text)
    if (!page) return marks.reduceRight(wrap, words(0))
    const label = escapeHtml(t('ruling.online', { text }))
    const elsewhere = wrap(`<span role="img" aria-label="${label}" data-elsewhere></span>`, outermost)
    return termLink(page, emphasis.reduceRight(wrap, words(0))) + elsewhere
  }
  let html = ''
  let at = 0
  for (const { start, end, href } of terms?.(text, isMidSentence) ?? []) {
    html += words(at, start) + termLink(href, words(start, end))
    at = end
  }
  return marks.reduceRight(wrap, html + words(at))
}

/** Escapes plain text, and shows each symbol in it as its picture. One that has none stays in its brackets. */
export function withSymbols(text: string, { symbol, highlights }: Links): string {
  if (!symbol) return highlighted(text, highlights)
  let html = ''
  for (const { text: written, name } of splitAtSymbols(text)) {
    const found = name ? symbol(name) : undefined
    if (!found?.picture) {
      html += highlighted(written, highlights)
      continue
    }
    const label = escapeHtml(found.name)
    const picture = `<img src="${picturePath(found.picture)}" alt="${label}" title="${label}" data-symbol>`
    // A line must not break between an amount and its symbol.
    const amount = /\d{1,4}$/.exec(html.slice(-4))?.[0] ?? ''
    html = amount ? `${html.slice(0, -amount.length)}<span data-amount>${amount}${picture}</span>` : html + picture
  }
  return html
}

function highlighted(text: string, highlights: Links['highlights']): string {
  let html = ''
  let at = 0
  for (const { start, end } of highlights?.(text) ?? []) {
    html += `${escapeHtml(text.slice(at, start))}<mark>${escapeHtml(text.slice(start, end))}</mark>`
    at = end
  }
  return html + escapeHtml(text.slice(at))
}

function wrap(html: string, mark: Mark): string {
  if (mark.type === 'link') return `<a href="${escapeHtml(mark.attrs.href)}" rel="nofollow noopener">${html}</a>`
  const tag = { bold: 'strong', italic: 'em' }[mark.type]
  return `<${tag}>${html}</${tag}>`
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}
