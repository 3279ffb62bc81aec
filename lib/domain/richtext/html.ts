import type { Block, Inline, ListItem, Mark, RichText } from './nodes'

/** Safe to insert into a page: the text is escaped, and canonical documents hold only safe links. */
export function toHtml(text: RichText): string {
  return text.content.map(blockHtml).join('')
}

function blockHtml(block: Block | ListItem): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${block.content.map(inlineHtml).join('')}</p>`
    case 'codeBlock':
      return `<pre>${escapeHtml(block.content[0].text)}</pre>`
    case 'blockquote':
      return `<blockquote>${block.content.map(blockHtml).join('')}</blockquote>`
    case 'listItem':
      return `<li>${block.content.map(blockHtml).join('')}</li>`
    case 'bulletList':
      return `<ul>${block.content.map(blockHtml).join('')}</ul>`
    case 'orderedList': {
      const start = block.attrs.start === 1 ? '' : ` start="${block.attrs.start}"`
      return `<ol${start}>${block.content.map(blockHtml).join('')}</ol>`
    }
  }
}

function inlineHtml(inline: Inline): string {
  if (inline.type === 'hardBreak') return '<br>'
  if (inline.type === 'mention') {
    const id = escapeHtml(inline.attrs.id)
    return `<a href="/rulings/${id}">${id}</a>`
  }
  return (inline.marks ?? []).reduceRight(wrap, escapeHtml(inline.text))
}

function wrap(html: string, mark: Mark): string {
  if (mark.type === 'link') return `<a href="${escapeHtml(mark.attrs.href)}" rel="nofollow noopener">${html}</a>`
  return mark.type === 'bold' ? `<strong>${html}</strong>` : `<em>${html}</em>`
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}
