import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import { pictureAt } from '../../domain/richtext/pictures'
import { inlineText } from '../../domain/richtext/plain-text'
import { cleanText, oneLine } from '../../domain/text'
import type { XmlElement } from '../xml'
import { type Block, type Container, type Document, MAX_SPAN, newBlock, textOf } from './blocks'
import { findFootnotes } from './html-footnotes'
import { iconName, unclosedIconName } from './html-icons'
import { StyleSheets } from './html-sheets'
import {
  attribute,
  elementsIn,
  isFurniture,
  isHidden,
  isInvisible,
  isStruckOut,
  marksWithin,
  styleOf,
  textWithin,
} from './html-style'
import { markerIn } from './markers'
import { readFormula } from './math'
import { formatNumber, listNumber, shifted } from './numbering'
import { parseWithinLimits, placeOf } from './parse-html'
import { preformatted } from './plain'
import { STRUCK_OPENING } from './struck'
import { fromSymbolFont, MAX_SYMBOL_NAME } from './symbols'
import { BlockWriter } from './writer'

const tags = (names: string): Set<string> => new Set(names.split(' '))
const BLOCKS = tags(
  'p div section article main header footer aside address center figure figcaption form fieldset legend dl dd ul ol menu details caption body',
)
const NOT_TEXT = tags('script style template noscript link meta base rt rp iframe object select title')
const NEVER_CLOSED = tags(
  'html head body wbr input source track area col colgroup embed param tbody thead tfoot option span font a b i u em strong small big sub sup code tt',
)
/** Bounds the search for a picture's neighbours. */
const MAX_SIBLINGS = 200
/** An image that comes this often is decoration. */
const DECORATION = 3

/**
 * Reads a page as a browser would lay it out. With `fromMarkdown`, the HTML was made from Markdown line for line:
 * its line ends count, and `data-literal` marks what was escaped. Invisible notes are left out unless they are asked for.
 */
export function readHtml(html: string, fromMarkdown = false, showsHidden = false): Document {
  const page = parseWithinLimits(html)
  const reader = new HtmlReader(html, page, fromMarkdown, showsHidden)
  reader.children(page, [])
  return reader.writer.finish()
}

class HtmlReader {
  readonly writer = new BlockWriter()
  private readonly sheets = new StyleSheets()
  private readonly closed: Set<string>
  private readonly imageUses = new Map<string, number>()
  private list: { type: string; next: number; step: number } | null = null
  /** The last item of the list that is being read. */
  private lastItem: Container | null = null
  private readonly footnotes: ReturnType<typeof findFootnotes>
  private font: string | undefined
  private depth = 0

  constructor(
    private readonly html: string,
    page: Tree.Document,
    private readonly fromMarkdown: boolean,
    private readonly showsHidden: boolean,
  ) {
    this.footnotes = /href=["']?#/i.test(html) ? findFootnotes(page) : { texts: new Map(), holders: new Set() }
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
      this.writer.write({ text: fromSymbolFont(part.replace(/[ \t]+/g, ' '), this.font), marks })
    }
  }

  private element(element: Tree.Element, outer: Mark[]): void {
    const { writer } = this
    const name = element.tagName
    if (name === 'style') this.addSheet(element)
    if (NOT_TEXT.has(name) || this.footnotes.holders.has(element)) return
    const style = styleOf(element, this.sheets.declarationsFor(element))
    if (!this.showsHidden && isInvisible(element, style) && this.isPrivateNote(element)) {
      writer.skip(msg('import.hiddenText'), oneLine(textWithin(element)))
      return
    }
    const { font } = this
    this.font = (style.get('font-family') ?? attribute(element, 'face'))?.split(',')[0]?.replace(/["']/g, '') ?? font
    const footnote = this.footnotes.texts.get(element)
    const marks = marksWithin(element, style, outer)
    const mention = name === 'a' && /\/rulings\/([A-Z0-9]{1,20}-\d{1,9})$/i.exec(attribute(element, 'href') ?? '')?.[1]
    const wasHidden = writer.isHidden
    const summary = name === 'details' ? elementsIn(element).find((inner) => inner.tagName === 'summary') : undefined
    writer.isHidden ||= isHidden(element, style, summary ? textWithin(summary) : '')

    if (isFurniture(element)) {
      writer.skip(msg('import.sitesNavigationComments'), oneLine(textWithin(element)))
    } else if (footnote) writer.write({ text: ` (${footnote})`, marks: [], literal: true })
    else if (name === 'math') this.formula(element, marks)
    else if (name === 'br') writer.breakLine(!this.fromMarkdown)
    else if (name === 'hr') writer.add(newBlock('rule', writer.line, '---'))
    else if (name === 'img') this.image(element, marks)
    else if (name === 'pre') writer.add(preformatted(writer.line, cleanText(textWithin(element)).trimEnd().split('\n')))
    else if (name === 'table') this.table(element, marks)
    else if (isStruckOut(style) && (BLOCKS.has(name) || name === 'li'))
      writer.skip(msg('import.struckOut'), oneLine(textWithin(element)))
    else if (name === 'li') this.item(element, marks)
    else if (name === 'blockquote') this.contained({ type: 'quote' }, () => this.children(element, marks))
    else if (/^h[1-6]$/.test(name)) this.block(element, marks, { kind: 'heading', level: Number(name[1]) })
    else if (name === 'summary' || name === 'dt') this.block(element, marks, { caption: true })
    else if (BLOCKS.has(name)) this.block(element, marks, {})
    else if (mention && mention === textWithin(element)) writer.write({ text: mention, marks: [], mention: true })
    else if (attribute(element, 'data-empty') !== undefined) writer.emptyLine()
    else if (attribute(element, 'data-literal') !== undefined)
      writer.write({ text: textWithin(element), marks, literal: true })
    else this.inline(element, marks, style)
    writer.isHidden = wasHidden
    this.font = font
  }

  private addSheet(style: Tree.Element): void {
    if (attribute(style, 'media') !== 'print') this.sheets.add(textWithin(style))
  }

  /** A page also folds away an answer below its question, and whole questions. Those are meant to be read. */
  private isPrivateNote(element: Tree.Element): boolean {
    const { latest, isHidden } = this.writer
    const text = textWithin(element)
    if (isHidden || !latest || latest.kind !== 'text' || latest.caption || !/\S/.test(text)) return false
    const above = textOf({ spans: latest.spans.slice(-20) }).trim()
    const opensAnswer = /[?？:]\W{0,3}$/.test(above.slice(-4)) || markerIn(text.trim())?.field === 'answer'
    return !opensAnswer && !(BLOCKS.has(element.tagName) && /[?？]/.test(text))
  }

  private formula(element: Tree.Element, marks: Mark[]): void {
    const { text, isExact } = readFormula(asXml(element), this.writer.tail)
    this.writer.write({ text, marks, literal: true })
    if (!isExact) this.writer.warn(msg('import.formulaOnOneLine', { text }))
  }

  private inline(element: Tree.Element, marks: Mark[], style: Map<string, string>): void {
    const { writer } = this
    const { tagName } = element
    const isStruck = isStruckOut(style)
    const shift = /^(super|sub)/.exec(style.get('vertical-align') ?? '')?.[0]
    const isInTitle = writer.fields.kind === 'heading' || Boolean(writer.fields.caption)
    const icon = iconName(element, isInTitle || !writer.isInLine || /\?\s*$/.test(writer.tail))
    if (icon && (writer.isInLine || (!isInTitle && tagName !== 'a'))) {
      writer.write({ text: `[${icon}]`, marks: tagName === 'i' ? [] : marks, literal: true })
      return
    }
    const unclosed = unclosedIconName(element)
    if (unclosed) writer.write({ text: `[${unclosed}]`, marks, literal: true })
    if (icon === '' && writer.isInLine && !isInTitle) writer.skip(msg('import.symbolWithNoName'), `<${tagName}>`)
    if (tagName === 'svg') return

    const isNoteMark = shift && elementsIn(element).some((inner) => this.footnotes.texts.has(inner))
    const text = shift && !isNoteMark ? textWithin(element) : ''
    const raised = shifted(text, shift === 'super' ? 'up' : 'down')
    if (raised !== text) {
      writer.write({ text: raised, marks, literal: true })
      return
    }
    const tag = placeOf(element)
    // "<hit>" is a game's symbol, not markup: nothing closes it.
    if (tag?.tagEnd && !NEVER_CLOSED.has(element.tagName) && !this.closed.has(element.tagName)) {
      this.writer.write({ text: oneLine(this.html.slice(tag.tagStart, tag.tagEnd)), marks })
    }
    if (isStruck) this.writer.write({ text: STRUCK_OPENING, marks, literal: true })
    // What a sheet adds to a title or to an empty element is an ornament.
    const added = (side: 'before' | 'after'): void => {
      const text = isInTitle || element.childNodes.length === 0 ? '' : this.sheets.addedText(element, side)
      if (text) writer.write({ text, marks, literal: true })
    }
    added('before')
    this.children(element, marks)
    added('after')
    if (isStruck) this.writer.write({ text: ']', marks, literal: true })
  }

  private block(element: Tree.Element, marks: Mark[], fields: Partial<Block>): void {
    const { writer, list, lastItem } = this
    const { fields: outer, within } = writer
    const isList = (node: Tree.ParentNode | null): boolean => /^(ul|ol|menu)$/.test(node?.nodeName ?? '')
    if (element.tagName === 'ul' || element.tagName === 'menu') this.list = null
    if (element.tagName === 'ol') {
      const isReversed = attribute(element, 'reversed') !== undefined
      const next = listNumber(attribute(element, 'start')) ?? (isReversed ? elementsIn(element).length : 1)
      const type = this.sheets.listType(element, styleOf(element, this.sheets.declarationsFor(element)))
      this.list = { type, next, step: isReversed ? -1 : 1 }
    }
    writer.endParagraph()
    writer.fields = { ...outer, ...fields }
    // A browser shows a list that stands directly in another as part of the item before it.
    if (isList(element) && isList(element.parentNode) && lastItem) writer.within = [...within, lastItem]
    if (isList(element)) this.lastItem = null
    this.children(element, marks)
    writer.endParagraph()
    writer.fields = outer
    writer.within = within
    this.list = list
    this.lastItem = lastItem
    if (element.tagName === 'details') writer.add(newBlock('rule', writer.line, ''))
  }

  private item(element: Tree.Element, marks: Mark[]): void {
    const { list } = this
    const number = list && (listNumber(attribute(element, 'value')) ?? list.next)
    if (list && number !== null) list.next = Math.max(0, number + list.step)
    const label = list && number !== null ? formatNumber(number, list.type) : ''
    const item: Container | null = /\D/.test(label) ? null : { type: 'item', number }
    if (item) this.contained(item, () => this.children(element, marks))
    else this.labelledItem(element, marks, label)
    this.lastItem = item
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
    const isSymbol = alt.length <= MAX_SYMBOL_NAME && !isInHeading && standsBeforeWords(image)
    const picture = pictureAt(URL.parse(source)?.pathname ?? source)
    if (picture && alt) {
      const diagram = { picture, description: alt }
      this.writer.write({ text: inlineText({ type: 'diagram', attrs: diagram }), marks: [], literal: true, diagram })
    } else if (alt && (this.writer.isInLine || isSymbol)) this.writer.write({ text: `[${alt}]`, marks, literal: true })
    else if (isSafeHref(source) && (this.imageUses.get(source) ?? 0) < DECORATION && !isInHeading) {
      const link: Mark = { type: 'link', attrs: { href: source } }
      this.writer.write({ text: `[${alt ? `Image: ${alt}` : 'Image'}]`, marks: [link], literal: true })
    } else this.writer.skip(msg('import.anImage'), [alt, source.slice(0, 200)].filter(Boolean).join(': '))
  }
}

/** Whether a sentence goes on after an element that opens its line. Before a capital, it is only an ornament. */
function standsBeforeWords(element: Tree.Element): boolean {
  const siblings = element.parentNode?.childNodes.slice(0, MAX_SIBLINGS) ?? []
  const index = siblings.indexOf(element)
  const isText = (node: Tree.ChildNode | undefined, pattern: RegExp): boolean =>
    node !== undefined && 'value' in node && pattern.test(node.value)
  return (
    index >= 0 &&
    (isText(siblings[index + 1], /^\s*[\p{Ll}\d:,.]/u) || isText(siblings[index - 1], /[\p{L}\p{N},]\n$/u))
  )
}

function asXml(element: Tree.Element): XmlElement {
  const children = elementsIn(element).map(asXml)
  return { name: element.tagName, attributes: {}, children, text: children.length > 0 ? '' : textWithin(element) }
}
