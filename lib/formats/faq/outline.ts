import type { Skipped } from '../../domain/imports/entry'
import type { Authority } from '../../domain/register/items'
import { nameKey } from '../../domain/text'
import type { Line } from './classify'

type Heading = Extract<Line, { kind: 'heading' }>

interface Open {
  heading: Heading
  authority: string | null
  used: boolean
}

/** Follows a file's headings, to say which sections and which authority an entry stands under. */
export class Outline {
  private path: Open[] = []
  /** Plain headings read since the last entry or prose. */
  private run: Open[] = []
  private authority: string | null = null
  private readonly seen: Open[] = []

  /** A Markdown file's first heading is its title, not a section, if it is the only top one and others follow. */
  private readonly title: Line | undefined

  constructor(
    lines: Line[],
    private readonly authorities: Authority[],
  ) {
    const [first, ...rest] = lines.filter((line) => line.kind === 'heading')
    const isTitle = first?.level === 1 && rest.length > 0 && rest.every((heading) => heading.level !== 1)
    this.title = isTitle ? first : undefined
  }

  addHeading(heading: Heading): void {
    const open = { heading, authority: this.authorityNamed(heading.text), used: false }
    this.seen.push(open)
    const { level } = heading
    if (level !== null) {
      this.path = [...this.path.filter((above) => (above.heading.level ?? 7) < level), open]
      this.run = []
    } else if (open.authority) {
      open.used = true
      this.authority = open.authority
      this.path = []
      this.run = []
    } else this.run.push(open)
  }

  /** Of plain headings that prose parts from the next heading, such as a title or an index, none is a section. */
  dropRun(): void {
    this.run = []
  }

  place(): { section: string[]; authority: string | null } {
    // A run of n plain headings replaces the innermost n levels.
    const fixed = this.path.filter((open) => open.heading.level !== null).length
    this.path = [...this.path.slice(0, Math.max(fixed, this.path.length - this.run.length)), ...this.run]
    this.run = []

    const named = this.path.findLastIndex((open) => open.authority)
    const sections = this.path.slice(named + 1).filter((open) => open.heading !== this.title)
    for (const open of [...sections, this.path[named]]) if (open) open.used = true
    return {
      section: sections.map((open) => open.heading.text),
      authority: this.path[named]?.authority ?? this.authority,
    }
  }

  /** Headings that gave no entry its section or its authority. */
  unused(): Skipped[] {
    return this.seen
      .filter((open) => !open.used)
      .map(({ heading }) => ({
        line: heading.number,
        reason: 'A title or heading that is no entry’s section',
        text: heading.raw.trim(),
      }))
  }

  /** The heading must be the name, give or take a part's number and a word such as "FAQ". */
  private authorityNamed(heading: string): string | null {
    const bare = (name: string): string =>
      nameKey(name)
        .replace(/^part (\d+|[ivx]+) /, '')
        .replace(/^the /, '')
        .replace(/( (faq|rulings|precedents|archive))+$/, '')
    const key = bare(heading)
    return (
      this.authorities.find(({ name, aliases }) => [name, ...aliases].some((alias) => bare(alias) === key))?.id ?? null
    )
  }
}
