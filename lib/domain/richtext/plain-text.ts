import { inDefaultLocale } from '../messages/locale'
import { t } from '../messages/message'
import { labelDepths } from './labels'
import type { Block, Inline, ListItem, RichText } from './nodes'

/** Blocks are parted by an empty line, and list items keep their bullet or number. */
export function toPlainText(text: RichText): string {
  return text.content.map(blockText).join('\n\n')
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'paragraph':
    case 'codeBlock':
      return block.content.map(inlineText).join('')
    case 'blockquote':
      return block.content.map(blockText).join('\n\n').replace(/^/gm, '> ')
    case 'bulletList':
      return block.content.map((item) => itemText(item, '•')).join('\n')
    case 'orderedList':
      return block.content.map((item, index) => itemText(item, `${block.attrs.start + index}.`)).join('\n')
  }
}

function itemText(item: ListItem, marker: string): string {
  const depths = labelDepths(item.content)
  const texts = item.content.map((block, index) => '  '.repeat(depths[index] ?? 0) + blockText(block))
  return `  ${marker} ${texts.join('\n').replaceAll('\n', '\n    ')}`
}

export function inlineText(inline: Inline): string {
  switch (inline.type) {
    case 'text':
      return inline.text
    case 'mention':
      return inline.attrs.id
    case 'diagram':
      // Plain text is compared, indexed and published in the dataset.
      return `[${inDefaultLocale(() => t('ruling.diagramInWords', { description: inline.attrs.description }))}]`
    case 'hardBreak':
      return '\n'
  }
}
