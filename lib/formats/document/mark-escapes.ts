// How Markdown is written as HTML, so that the HTML reader still knows what was escaped.

import type { MarkdownIt, Token } from 'markdown-it'
import { escapeHtml } from '@/lib/domain/richtext/html'

/** Has a renderer put `data-literal` around each escaped character, and `data-empty` on an empty line. */
export function markEscapes(markdown: MarkdownIt): MarkdownIt {
  markdown.disable('text_join')
  markdown.renderer.rules.text_special = (tokens, index) => {
    const { content, markup } = tokens[index] as Token
    const text = escapeHtml(content)
    // Some converters escape the dot of "Q.", lest it start a list.
    const isMarkersDot = markup === '\\.' && /^[QAS]$/.test(tokens[index - 1]?.content ?? '')
    return content === markup || isMarkersDot || /^&[a-z]/i.test(markup) ? text : `<span data-literal>${text}</span>`
  }
  // Two in a row are an empty line within a paragraph, where two <br> would part paragraphs.
  markdown.renderer.rules.hardbreak = (tokens, index) => {
    const isSecond =
      tokens.slice(Math.max(0, index - 2), index).findLast(({ type, content }) => type !== 'text' || content)?.type ===
      'hardbreak'
    return isSecond ? '<span data-empty></span>\n' : '<br>\n'
  }
  return markdown
}

/** `attributes` is HTML, with a space before it. */
export function imageHtml(image: Token, attributes = ''): string {
  const alt = (image.children ?? []).map(({ content, type }) => (type === 'softbreak' ? ' ' : content)).join('')
  return `<img src="${escapeHtml(String(image.attrGet('src')))}" alt="${escapeHtml(alt)}"${attributes}>`
}
