import { msg } from '../../domain/messages/message'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { type Container, type Document, newBlock } from './blocks'
import { settingOf, WordStyles } from './docx-styles'
import { markerIn } from './markers'
import { listNumber, shifted } from './numbering'
import { withDiagrams } from './plain'
import { BlockWriter } from './writer'

/** Properties, the older twin of a drawing, and what tracked changes took out. */
const NOT_TEXT = new Set(['pPr', 'rPr', 'sectPr', 'sdtPr', 'tcPr', 'Fallback', 'del', 'moveFrom'])
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['noBreakHyphen', '-'],
])

/**
 * Reads a Word file with its tracked changes accepted. A line is a paragraph's position.
 * The converters that exist restart and re-letter lists, and rulings refer to steps by their numbers.
 */
export function readDocx(file: OfficeFile): Document {
  const reader = new WordReader(file)
  reader.body(child(file.part(file.main), 'body')?.children ?? [])
  const { blocks, skipped } = reader.writer.finish()
  return { blocks: withDiagrams(blocks), skipped }
}

/** Keeps a damaged file from making one cell thousands of columns wide. */
const MAX_SPAN = 20

class WordReader {
  readonly writer = new BlockWriter()
  private readonly styles: WordStyles
  private readonly links: Map<string, string>
  private readonly asides = new Map<string, string>()
  /** The open list item at each depth. */
  private items: Container[] = []
  /** The address of the link field that is open. */
  private field: string | undefined
  /** Text boxes, which follow the paragraph that they hang from. */
  private boxes: XmlElement[] = []

  constructor(file: OfficeFile) {
    this.styles = new WordStyles(file)
    this.links = file.targets(file.main)
    this.writer.line = 0
    for (const kind of ['footnote', 'endnote', 'comment']) {
      for (const aside of children(file.part(`word/${kind}s.xml`), kind)) {
        this.asides.set(`${kind}Reference ${aside.attributes.id}`, textWithin(aside).trim())
      }
    }
  }

  body(elements: XmlElement[]): void {
    for (const element of elements) {
      if (element.name === 'p') this.paragraph(element)
      else if (element.name === 'tbl') this.table(element)
      else if (!NOT_TEXT.has(element.name)) this.body(element.children)
    }
  }

  private table(table: XmlElement): void {
    const line = this.writer.line + 1
    const rows = descendants(table, 'tr').map((row) =>
      descendants(row, 'tc').flatMap((cell) => {
        const spanned = Math.min(listNumber(settingOf(cell, 'tcPr', 'gridSpan')) || 1, MAX_SPAN)
        return [this.writer.capture(() => this.body(cell.children)), ...Array.from({ length: spanned - 1 }, () => [])]
      }),
    )
    this.writer.within = []
    this.writer.addTable(line, rows)
  }

  private paragraph(paragraph: XmlElement): void {
    const { writer } = this
    writer.line++
    const chain = this.styles.chain(settingOf(paragraph, 'pPr', 'pStyle'))
    const level = this.styles.headingLevel(paragraph)
    const numbered = this.styles.count(paragraph)
    const isItem = numbered !== null && numbered.label === null && level === undefined
    const isQuote = /quot|block text/i.test(settingOf(chain[0], 'name') ?? '')
    this.items = isItem ? [...this.items.slice(0, numbered.depth), { type: 'item', number: numbered.number }] : []
    writer.within = isQuote ? [{ type: 'quote' }, ...this.items] : this.items
    writer.fields = level === undefined ? {} : { kind: 'heading', level }

    // Word can count out the markers too: "Q1.", "Q2."
    const isMarker = numbered?.label && /\d|:/.test(numbered.label) && markerIn(`${numbered.label} `)
    if (numbered?.label && (isMarker || level === undefined))
      writer.write({ text: `${numbered.label} `, marks: [], literal: !isMarker })
    this.inline(paragraph, level === undefined ? chain : [], [])
    const isEmpty = !writer.isInLine
    // Text that was pasted in has a paragraph for each line, and an empty one between paragraphs.
    writer.endParagraph(true)
    if (isEmpty && child(paragraph, 'pPr', 'pBdr', 'bottom')) writer.add(newBlock('rule', writer.line, '---'))
    for (const box of this.boxes.splice(0)) this.body(box.children)
  }

  private inline(parent: XmlElement, styles: XmlElement[], marks: Mark[]): void {
    const { writer } = this
    for (const element of parent.children) {
      const { name, attributes, text } = element
      const aside = this.asides.get(`${name} ${attributes.id}`)
      if (name === 't' || CHARACTERS.has(name))
        writer.write({ text: CHARACTERS.get(name) ?? text.replaceAll('\n', ' '), marks })
      else if (name === 'br' || name === 'cr') writer.breakLine(true)
      else if (name === 'r') this.run(element, styles, marks)
      else if (name === 'hyperlink') this.inline(element, styles, linked(marks, this.links.get(attributes.id ?? '')))
      else if (name === 'fldSimple') this.inline(element, styles, linked(marks, addressIn(attributes.instr ?? '')))
      else if (name === 'instrText') this.field = addressIn(text) ?? this.field
      else if (name === 'fldChar' && attributes.fldCharType === 'end') this.field = undefined
      else if (name === 'txbxContent') this.boxes.push(element)
      else if (name === 'blip' || name === 'imagedata')
        writer.skip(msg('import.anImage'), this.links.get(attributes.embed ?? attributes.id ?? '') ?? '')
      else if (name === 'sym') writer.skip(msg('import.symbolFromPicture'), `${attributes.font} ${attributes.char}`)
      else if (aside && name === 'commentReference') writer.skip(msg('import.commentMargin'), aside)
      else if (aside) writer.write({ text: ` (${aside})`, marks: [], literal: true })
      else if (name === 'del' && textWithin(element))
        writer.skip(msg('import.deletedTrackedChanges'), textWithin(element))
      else if (!NOT_TEXT.has(name)) this.inline(element, styles, marks)
    }
  }

  private run(run: XmlElement, styles: XmlElement[], outer: Mark[]): void {
    const holders = [run, ...this.styles.chain(settingOf(run, 'rPr', 'rStyle')), ...styles]
    const isOn = (name: string): boolean => {
      const setting = holders.map((holder) => child(holder, 'rPr', name)).find(Boolean)
      return setting !== undefined && !/^(0|false|off)$/.test(setting.attributes.val ?? '')
    }
    const marks = [...linked(outer, this.field)]
    if (isOn('b')) marks.push({ type: 'bold' })
    if (isOn('i')) marks.push({ type: 'italic' })
    const isStruck = (isOn('strike') || isOn('dstrike')) && textWithin(run).trim() !== ''
    if (isStruck) this.writer.write({ text: '[struck out: ', marks, literal: true })
    const shift = holders.map((holder) => settingOf(holder, 'rPr', 'vertAlign')).find(Boolean)
    const raised = shift?.endsWith('script') && shifted(textWithin(run), shift === 'superscript' ? 'up' : 'down')
    if (raised) this.writer.write({ text: raised, marks })
    else this.inline(run, styles, marks)
    if (isStruck) this.writer.write({ text: ']', marks, literal: true })
  }
}

function linked(marks: Mark[], href: string | undefined): Mark[] {
  return href && isSafeHref(href) ? [...marks, { type: 'link', attrs: { href } }] : marks
}

function addressIn(instruction: string): string | undefined {
  return /HYPERLINK\s+"([^"]+)"/.exec(instruction)?.[1]
}

/** The nearest elements of a name, through whatever wraps them. */
function descendants(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((element) => (element.name === name ? [element] : descendants(element, name)))
}

function textWithin(element: XmlElement): string {
  if (element.name === 't' || element.name === 'delText') return element.text
  return element.children.map(textWithin).join('') + (element.name === 'p' ? ' ' : '')
}
