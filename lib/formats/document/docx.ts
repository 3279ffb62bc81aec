import { memoise } from '../../domain/memoise'
import { msg } from '../../domain/messages/message'
import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { type Container, type Document, MAX_SPAN, newBlock } from './blocks'
import { NOT_TEXT, RunReader, textWithin, type WordParts } from './docx-runs'
import { isOn, settingOf, WordStyles } from './docx-styles'
import { markerIn } from './markers'
import { listNumber } from './numbering'
import { withDiagrams } from './plain'
import { witnessOfWord } from './witness'
import { BlockWriter } from './writer'

/**
 * Reads a Word file with its tracked changes accepted, and without its hidden text unless that is asked for. A line is a
 * paragraph's position. The converters that exist restart and re-letter lists, and rulings refer to steps by their numbers.
 */
export function readDocx(file: OfficeFile, showsHidden = false, pictures: WordParts['pictures'] = new Map()): Document {
  const asides = new Map<string, XmlElement>()
  for (const kind of ['footnote', 'endnote', 'comment']) {
    for (const aside of children(file.part(`word/${kind}s.xml`), kind))
      asides.set(`${kind}Reference ${aside.attributes.id}`, aside)
  }
  const parts: WordParts = {
    styles: new WordStyles(file),
    links: file.targets(file.main),
    asides,
    pictures,
    showsHidden,
  }
  const body = child(file.part(file.main), 'body')
  const document = readBody(body, parts)
  return { ...document, blocks: withDiagrams(document.blocks), witness: witnessOfWord(body) }
}

function readBody(body: XmlElement | undefined, parts: WordParts): Document {
  const reader = new WordReader(parts)
  reader.body(body?.children ?? [])
  return reader.writer.finish()
}

class WordReader {
  readonly writer = new BlockWriter()
  private readonly runs: RunReader
  /** The open list item at each depth. One with a label such as "b)" is only a paragraph, and has null. */
  private items: (Container | null)[] = []

  constructor(private readonly parts: WordParts) {
    this.runs = new RunReader(
      this.writer,
      parts,
      memoise((aside) => readBody(aside, { ...parts, asides: new Map(), pictures: new Map() })),
    )
    this.writer.line = 0
  }

  body(elements: XmlElement[]): void {
    // A paragraph whose end mark is gone runs on into the next one, and has no number of its own.
    let runOn: XmlElement[] = []
    for (const [index, element] of elements.entries()) {
      if (element.name === 'p' && this.hasLostMark(element)) {
        runOn.push(element)
        if (elements[index + 1]?.name === 'p') continue
        this.paragraph(runOn)
      } else if (element.name === 'p') this.paragraph([...runOn, element])
      else if (element.name === 'tbl') this.table(element)
      else if (element.name === 'altChunk') this.writer.skip(msg('import.embeddedObject'), '')
      else if (!NOT_TEXT.has(element.name)) this.body(element.children)
      runOn = []
    }
  }

  private hasLostMark(paragraph: XmlElement): boolean {
    const mark = child(paragraph, 'pPr', 'rPr')
    const styles = this.stylesOf(paragraph).map((style) => child(style, 'rPr'))
    const isHidden = !this.parts.showsHidden && isOn([mark, ...styles], 'vanish')
    return isHidden || Boolean(child(mark, 'del') ?? child(mark, 'moveFrom'))
  }

  private stylesOf(paragraph: XmlElement): XmlElement[] {
    return this.parts.styles.chain(settingOf(paragraph, 'pPr', 'pStyle'))
  }

  private table(table: XmlElement): void {
    const line = this.writer.line + 1
    const rows = descendants(table, 'tr').flatMap((row) => {
      if (!child(row, 'trPr', 'del')) return [descendants(row, 'tc').flatMap((cell) => this.cell(cell))]
      this.writer.skip(msg('import.deletedTrackedChanges'), textWithin(row))
      return []
    })
    this.writer.within = []
    this.writer.addTable(line, rows)
  }

  /** The cell's blocks, and an empty cell for each further column that it spans. */
  private cell(cell: XmlElement): Document['blocks'][] {
    const spanned = Math.min(listNumber(settingOf(cell, 'tcPr', 'gridSpan')) || 1, MAX_SPAN)
    return [this.writer.capture(() => this.body(cell.children)), ...Array.from({ length: spanned - 1 }, () => [])]
  }

  /** Writes paragraphs of the file as one. It has the style and the number of the first that shows any text. */
  private paragraph(pieces: XmlElement[]): void {
    const { writer, runs } = this
    const { styles } = this.parts
    const last = pieces.at(-1) as XmlElement
    const shown = pieces.length > 1 || this.hasLostMark(last) ? pieces.find((piece) => this.showsText(piece)) : last
    const paragraph = shown ?? last
    writer.line += pieces.indexOf(paragraph) + 1
    const level = styles.headingLevel(paragraph)
    if (shown || !this.hasLostMark(last)) this.open(paragraph, level)
    for (const piece of pieces) runs.read(piece, this.stylesOf(piece), level !== undefined)

    const isEmpty = !writer.isInLine
    // Text that was pasted in has a paragraph for each line, and an empty one between paragraphs.
    writer.endParagraph(true)
    if (isEmpty && child(paragraph, 'pPr', 'pBdr', 'bottom')) writer.add(newBlock('rule', writer.line, '---'))
    writer.line += pieces.length - pieces.indexOf(paragraph) - 1
    for (const box of runs.boxes.splice(0)) this.body(box.children)
  }

  private showsText(paragraph: XmlElement): boolean {
    const trial = new BlockWriter()
    new RunReader(trial, { ...this.parts, asides: new Map() }, () => trial.finish()).read(
      paragraph,
      this.stylesOf(paragraph),
    )
    return trial.finish().blocks.length > 0
  }

  /** Places the paragraph in its list or quote, and writes its label. */
  private open(paragraph: XmlElement, level: number | undefined): void {
    const { writer } = this
    const numbered = this.parts.styles.count(paragraph)
    const isQuote = /quot|block text/i.test(settingOf(this.stylesOf(paragraph)[0], 'name') ?? '')
    // Word can count out the markers too: "Q1.", "Q2."
    const isMarker = numbered?.label && /\d|:/.test(numbered.label) && markerIn(`${numbered.label} `)
    if (numbered && level === undefined && !isMarker) {
      const above = Array.from({ length: numbered.depth }, (_, depth) => this.items[depth] ?? null)
      this.items = [...above, numbered.label === null ? { type: 'item', number: numbered.number } : null]
    } else this.items = []
    const items = this.items.filter((item) => item !== null)
    writer.within = isQuote ? [{ type: 'quote' }, ...items] : items
    writer.fields = level === undefined ? {} : { kind: 'heading', level }
    if (numbered?.label && (isMarker || level === undefined))
      writer.write({ text: `${numbered.label} `, marks: [], literal: !isMarker })
  }
}

/** The nearest elements of a name, through whatever wraps them. */
function descendants(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((element) => (element.name === name ? [element] : descendants(element, name)))
}
