import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { Refusal } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { attribute, classesOf } from './html-style'
import { parseWithinLimits } from './parse-html'
import { STRUCK_OPENING } from './struck'

/** How Yahoo Mail, forums and Discord's exports mark a quote. */
const QUOTE_CLASS = /^(yahoo_quoted|quote|quotetitle|quotecontent|chatlog__markdown-quote)$/
const UNSEEN = /^(head|script|style|template|svg|iframe|object|select|nav|button)$/
const PARAGRAPH = /^(p|h[1-6]|ul|ol|dl|table|pre|article|section|blockquote)$/
const LINE = /^(div|li|tr|dt|dd|header|footer|aside|address|center|figure|figcaption|details|summary|form)$/

/** All of a page's or a mail's words as plain text, with quotes marked by ">". Nothing of it is ever rendered. */
export function htmlToText(html: string): string {
  try {
    return contentToText(parseWithinLimits(html))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    // Nested beyond the limit: the words still count, without their layout.
    return cleanText(html.replace(/<[^<>]*>/g, ' ').replace(/[ \t]+/g, ' ')).trim()
  }
}

/** The same for what is within one element. */
export function contentToText(parent: Tree.ParentNode): string {
  const writer = new TextWriter()
  writer.children(parent, false)
  return cleanText(writer.lines.join('\n').replaceAll('\u00a0', ' '))
    .replace(/\n\s*\n/g, '\n\n')
    .trim()
}

class TextWriter {
  readonly lines: string[] = []
  private isOpen = false
  private quotes = 0

  children(parent: Tree.ParentNode, isPreformatted: boolean): void {
    for (const node of parent.childNodes) {
      if ('tagName' in node) this.element(node, isPreformatted)
      else if ('value' in node && !isPreformatted) this.write(node.value.replace(/[ \t\r\n]+/g, ' '))
      else if ('value' in node) {
        for (const [index, line] of node.value.split('\n').entries()) {
          if (index > 0) this.breakLine()
          this.write(line)
        }
      }
    }
  }

  private element(element: Tree.Element, isPreformatted: boolean): void {
    const name = element.tagName
    if (UNSEEN.test(name)) return
    const isQuote = name === 'blockquote' || classesOf(element).some((token) => QUOTE_CLASS.test(token))
    // Word and Outlook make each typed line a paragraph with no margin.
    const isParagraph = PARAGRAPH.test(name) && !/MsoNormal|MsoPlainText/.test(attribute(element, 'class') ?? '')
    const edge = (): void => {
      if (PARAGRAPH.test(name) || LINE.test(name) || name === 'hr') this.isOpen = false
      if (isParagraph && this.lines.length > 0) this.lines.push('')
    }

    edge()
    if (name === 'br') this.breakLine()
    if (name === 'hr') this.write('_'.repeat(32))
    if (name === 'li') this.write('- ')
    if (name === 'img' && classesOf(element).some((token) => /emoji|smilies/.test(token)))
      this.write(attribute(element, 'alt') ?? '')
    if (name === 'td' || name === 'th') this.write(' ')
    if (/^(s|del|strike)$/.test(name)) this.write(STRUCK_OPENING)
    if (isQuote) this.quotes++
    this.children(element, isPreformatted || name === 'pre')
    if (isQuote) this.quotes--
    if (/^(s|del|strike)$/.test(name)) this.write(']')
    const address = name === 'a' && attribute(element, 'href')
    if (
      address &&
      /^https?:/i.test(address) &&
      this.isOpen &&
      !this.lines.at(-1)?.includes(address.replace(/^https?:\/\/|\/$/g, ''))
    ) {
      this.write(` <${address}>`)
    }
    edge()
  }

  private write(text: string): void {
    if (this.isOpen)
      this.lines[this.lines.length - 1] += this.lines.at(-1)?.endsWith(' ') ? text.replace(/^ /, '') : text
    else if (text.replace(/^ +/, '')) {
      this.lines.push((this.quotes > 0 ? `${'>'.repeat(this.quotes)} ` : '') + text.replace(/^ /, ''))
      this.isOpen = true
    }
  }

  private breakLine(): void {
    if (!this.isOpen) this.lines.push('')
    this.isOpen = false
  }
}
