import type { Skipped, Warning } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import type { Message } from '../../domain/messages/message'
import type { Diagram } from '../../domain/richtext/pictures'
import { cleanText } from '../../domain/text'
import { type Block, type Container, type Document, newBlock, type Span, textOf, trimSpans } from './blocks'

/** Gathers running text into blocks, for the formats that are trees of elements. */
export class BlockWriter {
  /** The line of the file that is being read. */
  line = 1
  within: Container[] = []
  /** What the blocks that open from now on have in common, such as being a heading. */
  fields: Partial<Block> = {}
  isHidden = false
  private blocks: Block[] = []
  private readonly skipped: Skipped[] = []
  private readonly warnings: Warning[] = []
  private open: Block | null = null
  private next: Pick<Block, 'start' | 'loose'> = { start: 'paragraph', loose: false }
  private indent = 0
  private count = 0

  get isInLine(): boolean {
    return this.open !== null
  }

  /** The block that is being written, or else the last one. */
  get latest(): Block | undefined {
    return this.open ?? this.blocks.at(-1)
  }

  /** The last characters of the line that is being written. */
  get tail(): string {
    return textOf({ spans: this.open?.spans.slice(-3) ?? [] }).slice(-20)
  }

  write(span: Span): void {
    const text = cleanText(span.text).replaceAll('\u00ad', '')
    if (!this.open && text.trim() === '') {
      this.indent += text.length
      return
    }
    if (!this.open) {
      const indent = this.indent + text.length - text.trimStart().length
      this.open = newBlock('text', this.line, '', { ...this.next, indent, within: this.within, ...this.fields })
    }
    this.open.spans.push({ ...span, text, hidden: this.isHidden })
    if (text.trim()) this.open.lastLine = this.line
  }

  /** Two line breaks in a row part paragraphs. */
  breakLine(loose: boolean): void {
    if (this.fields.kind === 'heading') this.write({ text: ' ', marks: [] })
    else if (this.open) this.close({ start: 'line', loose })
    else this.endParagraph()
  }

  emptyLine(): void {
    this.push(newBlock('text', this.line, ' ', { start: 'line', within: this.within }))
  }

  /** A line ends in the file's source. Unlike a break, a second one adds nothing. */
  endSourceLine(): void {
    if (this.open) this.breakLine(true)
  }

  endParagraph(loose = false): void {
    this.close({ start: 'paragraph', loose: loose && this.open !== null })
  }

  add(block: Block): void {
    this.endParagraph()
    this.push({ ...block, within: this.within })
  }

  skip(reason: Message, text: string, diagram?: Diagram): void {
    this.skipped.push({ line: this.line, reason, text: cleanText(text).trim(), ...(diagram && { diagram }) })
  }

  warn(message: Message): void {
    this.warnings.push({ line: this.line, message })
  }

  /** The blocks that `work` writes, kept out of the stream: a table's cell. */
  capture(work: () => void): Block[] {
    this.endParagraph()
    const { blocks, within } = this
    this.blocks = []
    this.within = []
    work()
    this.endParagraph()
    const captured = this.blocks
    this.blocks = blocks
    this.within = within
    return captured
  }

  addTable(line: number, rows: Block[][][]): void {
    const raw = rows.map((row) => row.map((cell) => cell.map((block) => block.raw).join(' ')).join(' | ')).join('\n')
    if (rows.flat(2).length > 0) this.add(newBlock('table', line, '', { rows, raw, lastLine: this.line }))
  }

  finish(): Document {
    this.endParagraph()
    return { blocks: this.blocks, skipped: this.skipped, warnings: this.warnings }
  }

  private close(next: Pick<Block, 'start' | 'loose'>): void {
    const { open } = this
    if (open) this.push({ ...open, spans: trimSpans(open.spans), raw: ' '.repeat(open.indent) + textOf(open).trim() })
    this.open = null
    this.indent = 0
    this.next = next
  }

  private push(block: Block): void {
    keepWithin('lines', ++this.count)
    this.blocks.push(block)
  }
}
