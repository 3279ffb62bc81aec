import { labelDepths } from './labels'
import type { Block, Inline, ListItem, Mark, RichText } from './nodes'

export interface Links {
  /** The address of a ruling that the text mentions. */
  mention?(id: string): string
  /** The words of a run of text that lead to a term's page, in order and apart. */
  terms?(text: string): { start: number; end: number; href: string }[]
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
      return `<p${depth > 0 ? ` data-depth="${depth}"` : ''}>${block.content.map((inline) => inlineHtml(inline, links)).join('')}</p>`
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

function inlineHtml(inline: Inline, { mention = (id) => `/rulings/${id}`, terms }: Links): string {
  if (inline.type === 'hardBreak') return '<br>'
  if (inline.type === 'mention') {
    const id = escapeHtml(inline.attrs.id)
    return `<a href="${escapeHtml(mention(inline.attrs.id))}">${id}</a>`
  }
  const { text, marks = [] } = inline
  let html = ''
  let at = 0
  for (const { start, end, href } of (marks.some(({ type }) => type === 'link') ? [] : terms?.(text)) ?? []) {
    html += `${escapeHtml(text.slice(at, start))}<a href="${escapeHtml(href)}" rel="tag">${escapeHtml(text.slice(start, end))}</a>`
    at = end
  }
  return marks.reduceRight(wrap, html + escapeHtml(text.slice(at)))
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
