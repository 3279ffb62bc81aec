import MarkdownIt, { type Token } from 'markdown-it'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { escapeHtml } from '@/lib/domain/richtext/html'
import type { View } from '../../domain/ledger/view'
import { imageHtml, markEscapes } from '../document/mark-escapes'
import type { FaqChoice } from './markdown'
import { faqParts } from './markdown'

const markdown = markEscapes(new MarkdownIt({ html: false }))
markdown.normalizeLink = (url) => url
// WordPress makes a line end within a paragraph into a second break.
const hardBreak = markdown.renderer.rules.hardbreak
markdown.renderer.rules.hardbreak = (...given) =>
  String(hardBreak?.(...given))
    .replace('</span>', '<br>$&')
    .trimEnd()
markdown.renderer.rules.image = (tokens, index) => imageHtml(tokens[index] as Token, ' style="max-width:100%"')

/**
 * The Markdown export as one fragment for a blog, which gives it its title. It has no script and no style sheet, since
 * blogs take those out, and each ruling's id is its anchor. It imports again unchanged.
 */
export function toFaqHtml(view: View, choice: FaqChoice): string {
  const anchored = new Set<string>()
  const [, ...parts] = faqParts(view, choice)
  const html = parts.map(({ text, ruling }) => {
    if (!ruling) return markdown.render(text)
    // A ruling that stands in two sections has its anchor in the first.
    const anchor = anchored.has(ruling) ? '' : ` id="${escapeHtml(ruling)}"`
    anchored.add(ruling)
    return `<div${anchor}>\n${markdown.render(text)}</div>\n`
  })
  return `<div class="lawspeaker" lang="${escapeHtml(choice.language ?? rulesetLanguage(view))}">\n${html.join('')}</div>\n`
}
