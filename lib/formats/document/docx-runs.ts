import { msg } from '../../domain/messages/message'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'
import { MAX_DESCRIPTION } from '../../domain/richtext/pictures'
import { oneLine, shorten } from '../../domain/text'
import type { StoredPicture } from '../picture'
import { child, type XmlElement } from '../xml'
import type { Document } from './blocks'
import { isOn, settingOf, type WordStyles } from './docx-styles'
import { type Formula, readEquationField, readFormula } from './math'
import { shifted } from './numbering'
import { STRUCK_OPENING } from './struck'
import { fromSymbolFont, MAX_SYMBOL_NAME } from './symbols'
import type { BlockWriter } from './writer'

/** What a Word file holds beside its body, and how it is to be read. */
export interface WordParts {
  styles: WordStyles
  links: Map<string, string>
  /** Footnotes, endnotes and comments, by the name and id of the element that refers to them. */
  asides: Map<string, XmlElement>
  /** By the id that the body has for each. */
  pictures: ReadonlyMap<string, StoredPicture>
  showsHidden: boolean
}

/** Properties, the older twin of a drawing, a reading aid above a word, and what tracked changes took out. */
export const NOT_TEXT = new Set(['pPr', 'rPr', 'sectPr', 'sdtPr', 'tcPr', 'Fallback', 'rt', 'del', 'moveFrom'])
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['noBreakHyphen', '-'],
])

const EQUATION = /^\s*EQ\s/i
/** What the fonts that games make for their icons are called. */
const ICON_FONT = /icon|symbol|glyph|dice|miniatures|bats\b/i

const TEXT_FONT = /arial|times|calibri|cambria|aptos|helvetica|courier|georgia|verdana|sans|serif|mono|math/i
/** In half points. Files that were converted from PDF move whole lines by less. */
const MIN_SHIFT = 4

/** A picture up to this high is as small as a letter. In Word's unit, of which a centimetre has 360,000. */
const MAX_ICON_HEIGHT = 290_000

/** Whether a run is set above or below the line, as a script or by hand. */
function shiftOf(properties: (XmlElement | undefined)[], letters: string): 'up' | 'down' | null {
  const setting = (name: string): string => properties.map((holder) => settingOf(holder, name)).find(Boolean) ?? ''
  if (setting('vertAlign').endsWith('script')) return setting('vertAlign') === 'superscript' ? 'up' : 'down'
  const position = Number.parseFloat(setting('position')) * (setting('position').endsWith('pt') ? 2 : 1)
  if (!/^[+−-]?\d{1,2}$/.test(letters) || !(Math.abs(position) >= MIN_SHIFT)) return null
  return position > 0 ? 'up' : 'down'
}

/** How the text of a run is set. */
interface Look {
  marks: Mark[]
  font?: string
}

/** Writes what stands within the paragraphs of a Word file. */
export class RunReader {
  /** Text boxes, which follow the paragraph that they hang from. */
  readonly boxes: XmlElement[] = []
  /** The address of the link field that is open. */
  private field: string | undefined
  private instruction = ''
  private styles: XmlElement[] = []
  private isHeading = false
  private lastFont: string | undefined
  /** Hidden runs in a row are reported as one passage. */
  private hidden = ''

  constructor(
    private readonly writer: BlockWriter,
    private readonly parts: WordParts,
    private readonly readAside: (aside: XmlElement) => Document,
  ) {}

  /** `styles` are the paragraph's. A heading does not take their emphasis. */
  read(paragraph: XmlElement, styles: XmlElement[], isHeading = false): void {
    this.styles = styles
    this.isHeading = isHeading
    this.inline(paragraph, { marks: [] })
    this.reportHidden()
  }

  private inline(parent: XmlElement, look: Look): void {
    const { writer } = this
    const { marks, font } = look
    for (const element of parent.children) {
      const { name, attributes, text } = element
      const aside = this.parts.asides.get(`${name} ${attributes.id}`)
      if (name === 't') writer.write({ text: fromSymbolFont(text.replaceAll('\n', ' '), font), marks })
      else if (CHARACTERS.has(name)) writer.write({ text: CHARACTERS.get(name) ?? '', marks })
      else if (name === 'br' || name === 'cr') writer.breakLine(true)
      else if (name === 'r') this.run(element, marks)
      else if (name === 'sym') this.symbol(attributes, marks)
      else if (name === 'oMath') this.formula(readFormula(element, writer.tail), marks)
      else if (name === 'fldSimple' && EQUATION.test(attributes.instr ?? ''))
        this.equation(attributes.instr ?? '', marks)
      else if (name === 'hyperlink')
        this.inline(element, { marks: linked(marks, this.parts.links.get(attributes.id ?? '')) })
      else if (name === 'fldSimple') this.inline(element, { marks: linked(marks, addressIn(attributes.instr ?? '')) })
      else if (name === 'instrText') this.instruction += text
      else if (name === 'fldChar') this.fieldMark(attributes.fldCharType, marks)
      else if (name === 'txbxContent') this.boxes.push(element)
      else if (name === 'drawing' || name === 'pict' || name === 'object') this.picture(element, look)
      else if (aside && name === 'commentReference') writer.skip(msg('import.commentMargin'), textWithin(aside))
      else if (aside) this.footnote(aside)
      else if (name === 'del' && textWithin(element))
        writer.skip(msg('import.deletedTrackedChanges'), textWithin(element))
      else if (!NOT_TEXT.has(name)) this.inline(element, look)
    }
  }

  private run(run: XmlElement, outer: Mark[]): void {
    const direct = [run, ...this.parts.styles.chain(settingOf(run, 'rPr', 'rStyle'))].map((holder) =>
      child(holder, 'rPr'),
    )
    const all = [...direct, ...this.styles.map((style) => child(style, 'rPr'))]
    if (!this.parts.showsHidden && isOn(all, 'vanish')) {
      this.hidden += textWithin(run)
      return
    }
    this.reportHidden()

    const marks = [...linked(outer, this.field)]
    if (isOn(this.isHeading ? direct : all, 'b')) marks.push({ type: 'bold' })
    if (isOn(this.isHeading ? direct : all, 'i')) marks.push({ type: 'italic' })
    const isStruck = (isOn(all, 'strike') || isOn(all, 'dstrike')) && textWithin(run).trim() !== ''
    if (isStruck) this.writer.write({ text: STRUCK_OPENING, marks, literal: true })
    const font = all.map((properties) => child(properties, 'rFonts')?.attributes.ascii).find(Boolean)
    const letters = textWithin(run).trim()
    // One letter that stands alone in a font of its own may be an icon, whatever the font is called.
    const isLoneLetter =
      /^[a-z]$/i.test(letters) &&
      !/\p{L}{2}$/u.test(this.writer.tail + textWithin(run).trimEnd()) &&
      font !== this.lastFont &&
      !TEXT_FONT.test(font ?? '')
    const mayBeIcon = isLoneLetter || (ICON_FONT.test(font ?? '') && /^[!-~]{1,3}$/.test(letters))
    if (font && mayBeIcon && fromSymbolFont('a', font) === 'a')
      this.writer.warn(msg('import.letterInIconFont', { letters, font }))
    if (letters) this.lastFont = font
    const shift = shiftOf(all, letters)
    const raised = shift && shifted(textWithin(run), shift)
    if (raised) this.writer.write({ text: fromSymbolFont(raised, font), marks })
    else this.inline(run, { marks, font })
    if (isStruck) this.writer.write({ text: ']', marks, literal: true })
  }

  private reportHidden(): void {
    if (this.hidden.trim()) this.writer.skip(msg('import.hiddenText'), this.hidden)
    this.hidden = ''
  }

  /** A sign of an unknown font stays a private character, which the import then warns of. */
  private symbol({ font, char = '' }: XmlElement['attributes'], marks: Mark[]): void {
    const code = String.fromCharCode(Number.parseInt(char, 16) || 0xfffd)
    this.writer.write({ text: fromSymbolFont(code, font), marks, literal: true })
  }

  /** A field's instruction can be spread over several runs, so it counts once the next mark ends it. */
  private fieldMark(type: string | undefined, marks: Mark[]): void {
    if (EQUATION.test(this.instruction)) this.equation(this.instruction, marks)
    this.field = type === 'end' ? undefined : (addressIn(this.instruction) ?? this.field)
    this.instruction = ''
  }

  private equation(instruction: string, marks: Mark[]): void {
    if (/\d$/.test(this.writer.tail)) this.writer.write({ text: ' ', marks })
    this.formula(readEquationField(instruction), marks)
  }

  private formula({ text, isExact }: Formula, marks: Mark[]): void {
    this.writer.write({ text, marks, literal: true })
    if (!isExact) this.writer.warn(msg('import.formulaOnOneLine', { text }))
  }

  /** In a sentence a picture is a symbol, and its description stands in for it. */
  private picture(element: XmlElement, look: Look): void {
    const description = find(element, 'docPr')?.attributes.descr?.trim() ?? ''
    const image = (find(element, 'blip') ?? find(element, 'imagedata'))?.attributes
    const isIcon = Number(find(element, 'extent')?.attributes.cy) <= MAX_ICON_HEIGHT
    const picture = isIcon ? undefined : this.parts.pictures.get(image?.embed ?? image?.id ?? '')?.name
    if (find(element, 'txbxContent')) this.inline(element, look)
    else if (picture) {
      const diagram = { picture, description: shorten(oneLine(description), MAX_DESCRIPTION - 1) }
      this.writer.skip(msg('import.anImage'), description, diagram)
    } else if (description && description.length <= MAX_SYMBOL_NAME && this.writer.isInLine)
      this.writer.write({ text: `[${description}]`, marks: look.marks, literal: true })
    else if (element.name === 'object') this.writer.skip(msg('import.embeddedObject'), description)
    else if (image) this.writer.skip(msg('import.anImage'), description)
  }

  private footnote(aside: XmlElement): void {
    const { blocks, skipped, warnings = [] } = this.readAside(aside)
    const text = blocks.map(({ raw }) => raw.trim()).join(' ')
    if (text) this.writer.write({ text: ` (${text})`, marks: [], literal: true })
    for (const passage of skipped) this.writer.skip(passage.reason, passage.text)
    for (const { message } of warnings) this.writer.warn(message)
  }
}

function linked(marks: Mark[], href: string | undefined): Mark[] {
  return href && isSafeHref(href) ? [...marks, { type: 'link', attrs: { href } }] : marks
}

function addressIn(instruction: string): string | undefined {
  return /HYPERLINK\s+"([^"]+)"/.exec(instruction)?.[1]
}

function find(parent: XmlElement, name: string): XmlElement | undefined {
  for (const element of parent.children) {
    const found = element.name === name ? element : find(element, name)
    if (found) return found
  }
  return undefined
}

/** All the characters in an element, deleted ones too. */
export function textWithin(element: XmlElement): string {
  if (element.name === 't' || element.name === 'delText') return element.text
  return element.children.map(textWithin).join('') + (element.name === 'p' ? ' ' : '')
}
