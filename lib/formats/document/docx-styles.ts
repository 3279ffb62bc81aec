import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { formatNumber, listNumber } from './numbering'

const NUMBER_TYPES: Record<string, string> = { lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' }
/** Ends the walk where styles are based on each other in a circle. */
const MAX_INHERITANCE = 20

export function settingOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val
}

/** A paragraph's place in a list: a bullet, a number, or a label that rich text cannot number with, such as "b)". */
export interface Numbered {
  depth: number
  number: number | null
  label: string | null
}

/** What a Word file says once for many paragraphs: its styles, and how its lists count. */
export class WordStyles {
  private readonly styles: Map<string | undefined, XmlElement>
  private readonly lists: Map<string | undefined, XmlElement>
  private readonly patterns: Map<string | undefined, XmlElement>
  /** By pattern: the last number at each depth. */
  private readonly counters = new Map<string | undefined, number[]>()
  private readonly restarted = new Set<string>()

  constructor(file: OfficeFile) {
    const byId = (part: XmlElement | undefined, name: string, id: string): Map<string | undefined, XmlElement> =>
      new Map(children(part, name).map((element) => [element.attributes[id] ?? '', element]))
    const numbering = file.part('word/numbering.xml')
    this.styles = byId(file.part('word/styles.xml'), 'style', 'styleId')
    this.lists = byId(numbering, 'num', 'numId')
    this.patterns = byId(numbering, 'abstractNum', 'abstractNumId')
  }

  /** A style and those that it is based on, nearest first. */
  chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = []
    for (let style = this.styles.get(id); style && chain.length < MAX_INHERITANCE; ) {
      chain.push(style)
      style = this.styles.get(settingOf(style, 'basedOn'))
    }
    return chain
  }

  /** Word names its built-in styles in English whatever its own language. The title has level 0. */
  headingLevel(paragraph: XmlElement): number | undefined {
    const id = settingOf(paragraph, 'pPr', 'pStyle')
    const chain = this.chain(id)
    const name = settingOf(chain[0], 'name') ?? id ?? ''
    if (/^title$/i.test(name)) return 0
    const outline = [paragraph, ...chain].map((holder) => settingOf(holder, 'pPr', 'outlineLvl')).find(Boolean)
    const level = Number(/^heading ?(\d)$/i.exec(name)?.[1] ?? Number(outline) + 1)
    return level <= 9 ? level : undefined
  }

  /** Counts the paragraph, so call it once for each, in order. */
  count(paragraph: XmlElement): Numbered | null {
    const holders = [paragraph, ...this.chain(settingOf(paragraph, 'pPr', 'pStyle'))]
    const setting = (name: string): string | undefined =>
      holders.map((holder) => settingOf(holder, 'pPr', 'numPr', name)).find(Boolean)
    const list = this.lists.get(setting('numId'))
    const depth = Math.min(listNumber(setting('ilvl')) ?? 0, 8)
    const patternId = settingOf(list, 'abstractNumId')
    const atDepth = (parent: XmlElement | undefined, name: string, at: number): XmlElement | undefined =>
      children(parent, name).find((element) => element.attributes.ilvl === String(at))
    const levelAt = (at: number): XmlElement | undefined =>
      child(atDepth(list, 'lvlOverride', at), 'lvl') ?? atDepth(this.patterns.get(patternId), 'lvl', at)
    const format = settingOf(levelAt(depth), 'numFmt') ?? 'decimal'
    if (!levelAt(depth) || format === 'none') return null
    if (format === 'bullet') return { depth, number: null, label: null }

    const counts = (this.counters.get(patternId) ?? []).slice(0, depth + 1)
    const key = `${setting('numId')}/${depth}`
    const restart = this.restarted.has(key)
      ? undefined
      : listNumber(settingOf(atDepth(list, 'lvlOverride', depth), 'startOverride'))
    const last = counts[depth]
    const number = restart ?? (last === undefined ? (listNumber(settingOf(levelAt(depth), 'start')) ?? 1) : last + 1)
    counts[depth] = number
    this.restarted.add(key)
    this.counters.set(patternId, counts)

    const label = (settingOf(levelAt(depth), 'lvlText') ?? `%${depth + 1}.`).replace(/%(\d)/g, (_, place: string) =>
      formatNumber(
        counts[Number(place) - 1] ?? 1,
        NUMBER_TYPES[settingOf(levelAt(Number(place) - 1), 'numFmt') ?? ''] ?? '1',
      ),
    )
    return { depth, number, label: /^\(?\d+[.)]?$/.test(label) ? null : label }
  }
}
