import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import { cleanText, oneLine } from '../../domain/text'
import { type Block, type Container, type Document, newBlock } from './blocks'
import { attribute, classRules, isFurniture, isHidden, marksWithin, styleOf } from './html-style'
import { formatNumber, listNumber, shifted } from './numbering'
import { parseWithinLimits, placeOf } from './parse-html'
import { preformatted } from './plain'
import { BlockWriter } from './writer'

const tags = (names: string): Set<string> => new Set(names.split(' '))
const BLOCKS = tags(
  'p div section article main header footer aside address center figure figcaption form fieldset legend dl dd ul ol menu details caption body',
)
const NOT_TEXT = tags('script style template noscript link meta base svg iframe object select title')
const NEVER_CLOSED = tags(
  'html head body wbr input source track area col colgroup embed param tbody thead tfoot option span font a b i u em strong small big sub sup code tt',
)
/** An image that comes this often is decoration. */
const DECORATION = 3

/**
 * Reads a page as a browser would lay it out. With `fromMarkdown`, the HTML was made from Markdown line for line:
 * its line ends count, and `data-literal` marks what was escaped.
 */
export function readHtml(html: string, fromMarkdown = false): Document {
  const reader = new HtmlReader(html, fromMarkdown)
  reader.children(parseWithinLimits(html), [])
  return reader.writer.finish()
}

/** Keeps a damaged file from making one cell thousands of columns wide. */
const MAX_SPAN = 20

class HtmlReader {
  readonly writer = new BlockWriter()
  private readonly classes = new Map<string, string>()
  private readonly closed: Set<string>
  private readonly imageUses = new Map<string, number>()
  private list: { type: string; next: number } | null = null
  private depth = 0

  constructor(
    private readonly html: string,
    private readonly fromMarkdown: boolean,
  ) {
    this.closed = new Set(html.toLowerCase().match(/(?<=<\/)[a-z][^\s<>/]{0,40}/g))
    for (const source of html.match(/(?<=\ssrc=["']?)[^\s"'>]{1,2000}/gi) ?? []) {
      this.imageUses.set(source, (this.imageUses.get(source) ?? 0) + 1)
    }
  }

  children(parent: Tree.ParentNode, marks: Mark[]): void {
    keepWithin('depth', ++this.depth)
    for (const node of parent.childNodes) {
      this.writer.line = placeOf(node)?.line ?? this.writer.line
      if ('tagName' in node) this.element(node, marks)
      else if ('value' in node) this.text(node.value, marks)
      else if ('data' in node && this.fromMarkdown && node.data.trim())
        this.writer.skip(msg('import.aComment'), node.data)
    }
    this.depth--
  }

  private text(value: string, marks: Mark[]): void {
    for (const [index, part] of value.split('\n').entries()) {
      if (index > 0) {
        this.writer.line++
        if (this.fromMarkdown) this.writer.endSourceLine()
        else this.writer.write({ text: ' ', marks })
      }
      this.writer.write({ text: part.replace(/[ \t]+/g, ' '), marks })
    }
  }

  private element(element: Tree.Element, outer: Mark[]): void {
    const { writer } = this
    const name = element.tagName
    if (name === 'style') for (const [key, rule] of classRules(textWithin(element))) this.classes.set(key, rule)
    if (NOT_TEXT.has(name)) return
    const style = styleOf(element, this.classes)
    const marks = marksWithin(element, style, outer)
    const mention = name === 'a' && /\/rulings\/([A-Z0-9]{1,20}-\d{1,9})$/i.exec(attribute(element, 'href') ?? '')?.[1]
    const wasHidden = writer.isHidden
    const summary = name === 'details' ? elementsIn(element).find((inner) => inner.tagName === 'summary') : undefined
    writer.isHidden ||= isHidden(element, style, summary ? textWithin(summary) : '')

    if (isFurniture(element)) {
      writer.skip(msg('import.sitesNavigationComments'), oneLine(textWithin(element)))
    } else if (name === 'br') writer.breakLine(!this.fromMarkdown)
    else if (name === 'hr') writer.add(newBlock('rule', writer.line, '---'))
    else if (name === 'img') this.image(element, marks)
    else if (name === 'pre') writer.add(preformatted(writer.line, cleanText(textWithin(element)).trimEnd().split('\n')))
    else if (name === 'table') this.table(element, marks)
    else if (name === 'li') this.item(element, marks)
    else if (name === 'blockquote') this.contained({ type: 'quote' }, () => this.children(element, marks))
    else if (/^h[1-6]$/.test(name)) this.block(element, marks, { kind: 'heading', level: Number(name[1]) })
    else if (name === 'summary' || name === 'dt') this.block(element, marks, { caption: true })
    else if (BLOCKS.has(name)) this.block(element, marks, {})
    else if (mention && mention === textWithin(element)) writer.write({ text: mention, marks: [], mention: true })
    else if (attribute(element, 'data-empty') !== undefined) writer.emptyLine()
    else if (attribute(element, 'data-literal') !== undefined)
      writer.write({ text: textWithin(element), marks, literal: true })
    else this.inline(element, marks, style.get('text-decoration')?.includes('line-through') ?? false)
    writer.isHidden = wasHidden
  }

  private inline(element: Tree.Element, marks: Mark[], isStruck: boolean): void {
    const { tagName, childNodes } = element
    const text = tagName === 'sup' || tagName === 'sub' ? textWithin(element) : ''
    const raised = shifted(text, tagName === 'sup' ? 'up' : 'down')
    // An icon is an empty element with a name.
    const icon =
      childNodes.length === 0 &&
      this.writer.isInLine &&
      (attribute(element, 'title') ?? attribute(element, 'aria-label'))
    if (icon || raised !== text) {
      this.writer.write({ text: icon ? `[${icon}]` : raised, marks: icon ? [] : marks, literal: true })
      return
    }
    const tag = placeOf(element)
    // "<hit>" is a game's symbol, not markup: nothing closes it.
    if (tag?.tagEnd && !NEVER_CLOSED.has(element.tagName) && !this.closed.has(element.tagName)) {
      this.writer.write({ text: oneLine(this.html.slice(tag.tagStart, tag.tagEnd)), marks })
    }
    if (isStruck) this.writer.write({ text: '[struck out: ', marks, literal: true })
    this.children(element, marks)
    if (isStruck) this.writer.write({ text: ']', marks, literal: true })
  }

  private block(element: Tree.Element, marks: Mark[], fields: Partial<Block>): void {
    const { writer, list } = this
    const outer = writer.fields
    if (element.tagName === 'ul' || element.tagName === 'menu') this.list = null
    if (element.tagName === 'ol')
      this.list = { type: attribute(element, 'type') ?? '1', next: listNumber(attribute(element, 'start')) ?? 1 }
    writer.endParagraph()
    writer.fields = { ...outer, ...fields }
    this.children(element, marks)
    writer.endParagraph()
    writer.fields = outer
    this.list = list
    if (element.tagName === 'details') writer.add(newBlock('rule', writer.line, ''))
  }

  private item(element: Tree.Element, marks: Mark[]): void {
    const { list } = this
    const number = list && (listNumber(attribute(element, 'value')) ?? list.next)
    if (list && number !== null) list.next = number + 1
    const label = list && number !== null ? formatNumber(number, list.type) : ''
    if (/\D/.test(label)) this.labelledItem(element, marks, label)
    else this.contained({ type: 'item', number }, () => this.children(element, marks))
  }

  /** Rich text numbers with digits only, so "b." is a paragraph that starts with its letter. */
  private labelledItem(element: Tree.Element, marks: Mark[], label: string): void {
    const { writer } = this

    writer.endParagraph()
    writer.write({ text: `${label}. `, marks, literal: true })
    const [first] = element.childNodes.filter((node) => !('value' in node) || node.value.trim())
    const rest = element.childNodes.filter((node) => node !== first)
    // The letter and the item's first paragraph are one line.
    const childNodes =
      first && 'tagName' in first && first.tagName === 'p' ? [...first.childNodes, ...rest] : element.childNodes
    this.children({ ...element, childNodes }, marks)
    writer.endParagraph()
  }

  private contained(container: Container, work: () => void): void {
    const { within } = this.writer
    this.writer.endParagraph()
    this.writer.within = [...within, container]
    work()
    this.writer.endParagraph()
    this.writer.within = within
  }

  private table(table: Tree.Element, marks: Mark[]): void {
    const line = this.writer.line
    const parts = elementsIn(table)
    for (const caption of parts.filter((part) => part.tagName === 'caption')) this.element(caption, marks)
    const rows = parts.flatMap(elementsIn).filter((row) => row.tagName === 'tr')
    /** By column: the rows that a cell above still covers. */
    const covered: number[] = []
    const cellsOf = (row: Tree.Element, index: number): Block[][] => {
      const cells: Block[][] = []
      for (const cell of elementsIn(row)) {
        while ((covered[cells.length] ?? 0) > index) cells.push([])
        const across = listNumber(attribute(cell, 'colspan')) || 1
        const down = listNumber(attribute(cell, 'rowspan')) || 1
        for (let nth = 0; nth < Math.min(across, MAX_SPAN); nth++) {
          covered[cells.length] = index + down
          cells.push(nth === 0 ? this.writer.capture(() => this.children(cell, marks)) : [])
        }
      }
      return cells
    }
    this.writer.addTable(line, rows.map(cellsOf))
  }

  /** In a sentence an image is a symbol, and its description stands in for it. A picture on the web is linked. */
  private image(image: Tree.Element, marks: Mark[]): void {
    const source = attribute(image, 'src') ?? ''
    const alt = attribute(image, 'alt')?.trim() ?? ''
    const isInHeading = this.writer.fields.kind === 'heading'
    if (alt && this.writer.isInLine) this.writer.write({ text: `[${alt}]`, marks, literal: true })
    else if (isSafeHref(source) && (this.imageUses.get(source) ?? 0) < DECORATION && !isInHeading) {
      const link: Mark = { type: 'link', attrs: { href: source } }
      this.writer.write({ text: `[${alt ? `Image: ${alt}` : 'Image'}]`, marks: [link], literal: true })
    } else this.writer.skip(msg('import.anImage'), [alt, source.slice(0, 200)].filter(Boolean).join(': '))
  }
}

function elementsIn(parent: Tree.Element): Tree.Element[] {
  return parent.childNodes.filter((node) => 'tagName' in node)
}

function textWithin(node: Tree.ChildNode): string {
  if ('value' in node) return node.value
  if (node.nodeName === 'br') return '\n'
  return 'childNodes' in node ? node.childNodes.map(textWithin).join('') : ''
}
