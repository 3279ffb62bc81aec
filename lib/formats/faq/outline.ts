import type { Skipped } from '../../domain/imports/entry'
import { authorityNamer, type NamedAuthority } from '../../domain/imports/names'
import { type Message, msg } from '../../domain/messages/message'
import { nameKey } from '../../domain/text'
import { isBold, originalOf, shapeOf } from '../document/blocks'
import { headingText, isShouted } from './headings'
import type { Line } from './lines'

export interface Place {
  section: string[]
  authority: string | null
}

interface Open {
  line: Line
  text: string
  /** The authority that it names. */
  authority: string | null
  /** What it stands for, once an entry has come under it. */
  place?: Place
  /** Whether it gave an entry its section or authority. */
  used?: boolean
}

/** Follows a file's headings, to say which sections and which authority an entry stands under. */
export class Outline {
  private readonly headings: Line[]
  private readonly authorityNamed: (name: string) => string | null
  /** The first heading is the file's title, not a section, if it is the only top one and others follow. */
  private readonly title: Line | undefined
  private readonly seen: Open[] = []
  /** Headings with a level, then those with only a style. */
  private path: Open[] = []
  /** Plain headings read since the last entry. Only their order shows how they nest. */
  private run: Open[] = []
  /** A plain heading that named an authority. It holds until another does. */
  private authority: Open | undefined
  private isBeforeEntries = true

  constructor(lines: Line[], authorities: NamedAuthority[]) {
    this.headings = lines.filter((line) => line.role === 'heading')
    this.authorityNamed = authorityNamer(authorities)
    const [first, ...rest] = lines.filter(
      ({ block, role, layout }) => role === 'heading' || (block.kind === 'heading' && layout),
    )
    const isTop = (line: Line): boolean =>
      line.block.level === 1 || (line.style !== undefined && line.style === first?.style)
    const canBeTitle = first?.block.level === 1 || (first?.style?.startsWith('underlined') && first === lines[0])
    this.title = first?.block.level === 0 || (canBeTitle && rest.length > 0 && !rest.some(isTop)) ? first : undefined
  }

  add(line: Line): void {
    const text = headingText(line)
    const open = { line, text, authority: shapeOf(line.block).startsWith('¤') ? null : this.authorityNamed(text) }
    this.seen.push(open)
    const { level } = line.block
    if (level !== undefined)
      this.path = [...this.path.filter((above) => (above.line.block.level ?? level) < level), open]
    else if (open.authority) {
      this.authority = open
      this.path = []
    } else if (line.style === 'plain') {
      this.run.push(open)
      return
    } else {
      const sibling = this.path.findIndex((above) => above.line.style === line.style)
      const kept = sibling < 0 ? this.path.slice(0, this.fixedDepth()) : this.path.slice(0, sibling)
      const hasPlainParent =
        sibling < 0
          ? !this.isBeforeEntries || this.run.every(({ text }) => isShouted(text))
          : kept.at(-1)?.line.style === 'plain'
      const parents = hasPlainParent ? this.run.slice(-1) : []
      this.path = [...(sibling >= 0 && parents.length > 0 ? kept.slice(0, -1) : kept), ...parents, open]
    }
    this.run = []
  }

  /** Prose parted the plain headings from the next one. In a file with one level of them, they head nothing. */
  afterProse(): void {
    if (this.isBeforeEntries || this.fixedDepth() > 0 || this.path.length < 2) this.run = []
  }

  /** A label stands beside a heading that is only bold, so it ends that one. */
  afterLabel(): void {
    const last = this.path.at(-1)?.line
    if (last?.style && isBold(last.block.spans[0]) && this.path.some(({ line }) => !line.style)) this.path.pop()
  }

  /** Where the entry that comes next stands. */
  place(): Place {
    const run = this.isBeforeEntries ? this.withoutFrontMatter(this.run) : this.run
    // A run of n plain headings replaces the innermost n levels.
    this.path = [...this.path.slice(0, Math.max(this.fixedDepth(), this.path.length - run.length)), ...run]
    this.run = []
    this.isBeforeEntries = false

    const chain = [...(this.authority ? [this.authority] : []), ...this.path]
    const named = chain.findLastIndex((open) => open.authority)
    const authority = chain[named]?.authority ?? null
    let section: string[] = []
    for (const [depth, open] of chain.entries()) {
      if (open.line === this.title && depth !== named) continue
      if (depth > named) section = [...section, ...open.text.split(' › ')]
      open.place ??= { section, authority }
      open.used ||= depth >= named
    }
    return { section, authority }
  }

  /**
   * What prose read now introduces. Ask the answer once all entries are placed. Under a heading that got no
   * entries, it goes to the one above, and `under` is that heading.
   */
  introduced(): () => (Place & { under: string | null }) | null {
    const above = this.path.slice(0, Math.max(this.fixedDepth(), this.path.length - this.run.length))
    const chain = [...(this.authority ? [this.authority] : []), ...above, ...this.run.slice(-5)]
    const isFrontMatter = this.isBeforeEntries
    return () => {
      const last = chain.at(-1)
      const place = chain.findLast((open) => open.place)?.place
      if (last?.place) return { ...last.place, under: null }
      if (isFrontMatter) return null
      if (place) return { ...place, under: last?.text ?? null }
      return last ? null : { section: [], authority: null, under: null }
    }
  }

  /** Headings that gave no entry its section or its authority. */
  unused(): Skipped[] {
    const reason: Message = msg('import.titleHeadingNo')
    return this.seen
      .filter((open) => !open.used)
      .map(({ line: { block } }) => ({ line: block.line, reason, text: originalOf([block]) }))
  }

  private fixedDepth(): number {
    return this.path.findLastIndex(({ line }) => line.style !== 'plain') + 1
  }

  /** A list of contents names headings that come again, and a title in small letters stands above headings in capitals. */
  private withoutFrontMatter(run: Open[]): Open[] {
    const lastOf = new Map(this.headings.map((heading) => [nameKey(headingText(heading)), heading]))
    const rest = run.slice(run.slice(0, -1).findLastIndex(({ line, text }) => lastOf.get(nameKey(text)) !== line) + 1)
    const firstShouted = rest.findIndex(({ text }) => isShouted(text))
    return rest.slice(Math.max(0, firstShouted))
  }
}
