import type { OfficeFile } from '../office'
import { child, children, type XmlElement } from '../xml'
import { formatNumber, listNumber } from './numbering'

const NUMBER_TYPES: Record<string, string> = { lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' }
/** A list has nine levels. */
const MAX_LEVEL = 8
/** Ends the walk where styles are based on each other in a circle. */
const MAX_INHERITANCE = 20

export function settingOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val
}

/** Whether a switch such as `b` or `vanish` is on, by the first of these run properties that has it. */
export function isOn(properties: (XmlElement | undefined)[], name: string): boolean {
  const setting = properties.map((holder) => child(holder, name)).find(Boolean)
  return setting !== undefined && !/^(0|false|off)$/.test(setting.attributes.val ?? '')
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
  private readonly counters = new Map<string | undefined, (number | undefined)[]>()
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
    const styles = this.chain(settingOf(paragraph, 'pPr', 'pStyle'))
    const setting = (name: string): string | undefined =>
      [paragraph, ...styles].map((holder) => settingOf(holder, 'pPr', 'numPr', name)).find(Boolean)
    const list = this.lists.get(setting('numId'))
    const patternId = this.patternOf(list)
    const pattern = this.patterns.get(patternId)
    // A style's level is the one that names the style.
    const styled = children(pattern, 'lvl').find((level) =>
      styles.some(({ attributes }) => attributes.styleId === settingOf(level, 'pStyle')),
    )
    const stated = settingOf(paragraph, 'pPr', 'numPr', 'ilvl') ?? styled?.attributes.ilvl ?? setting('ilvl')
    const depth = Math.min(listNumber(stated) ?? 0, MAX_LEVEL)
    const levelAt = (at: number): XmlElement | undefined =>
      child(atDepth(list, 'lvlOverride', at), 'lvl') ?? atDepth(pattern, 'lvl', at)
    const startAt = (at: number): number => listNumber(settingOf(levelAt(at), 'start')) ?? 1
    const format = settingOf(levelAt(depth), 'numFmt') ?? 'decimal'
    if (!levelAt(depth) || format === 'none') return null

    // An item restarts the levels below it, apart from those that are set to restart only after a higher one.
    const restarts = (at: number): boolean => depth < (listNumber(settingOf(levelAt(at), 'lvlRestart')) ?? at)
    const counts = (this.counters.get(patternId) ?? []).map((count, at) => (restarts(at) ? undefined : count))
    this.counters.set(patternId, counts)
    if (format === 'bullet') return { depth, number: null, label: null }

    const key = `${setting('numId')}/${depth}`
    const override = listNumber(settingOf(atDepth(list, 'lvlOverride', depth), 'startOverride'))
    const last = counts[depth]
    const next = last === undefined ? (override ?? startAt(depth)) : last + 1
    const number = this.restarted.has(key) ? next : (override ?? next)
    counts[depth] = number
    this.restarted.add(key)

    const isAllDigits = isOn([levelAt(depth)], 'isLgl')
    const label = (settingOf(levelAt(depth), 'lvlText') ?? `%${depth + 1}.`).replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1
      const type = isAllDigits ? undefined : NUMBER_TYPES[settingOf(levelAt(at), 'numFmt') ?? '']
      return formatNumber(counts[at] ?? startAt(at), type ?? '1')
    })
    return { depth, number, label: /^\(?\d+[.)]?$/.test(label) ? null : label }
  }

  /** A list's pattern may only name a list style, whose own list then has the levels. */
  private patternOf(list: XmlElement | undefined): string | undefined {
    const id = settingOf(list, 'abstractNumId')
    const style = this.styles.get(settingOf(this.patterns.get(id), 'numStyleLink'))
    return settingOf(this.lists.get(settingOf(style, 'pPr', 'numPr', 'numId')), 'abstractNumId') ?? id
  }
}

function atDepth(parent: XmlElement | undefined, name: string, depth: number): XmlElement | undefined {
  return children(parent, name).find((element) => element.attributes.ilvl === String(depth))
}
