import type { Skipped } from '../../domain/imports/entry'
import type { Authority } from '../../domain/register/items'
import { nameKey } from '../../domain/text'
import { isShouted, type Line } from './classify'

type Heading = Extract<Line, { kind: 'heading' }>

interface Open {
  heading: Heading
  authority: string | null
  used: boolean
}

/** Follows a file's headings, to say which sections and which authority an entry stands under. */
export class Outline {
  private readonly headings: Heading[]
  private readonly authorities: Map<string, string>
  /** A Markdown file's first heading is its title, not a section, if it is the only top one and others follow. */
  private readonly title: Heading | undefined
  private readonly seen: Open[] = []
  private path: Open[] = []
  /** Plain headings read since the last entry or prose. */
  private run: Open[] = []
  private authority: string | null = null
  private isBeforeEntries = true

  constructor(lines: Line[], authorities: Authority[]) {
    this.headings = lines.filter((line) => line.kind === 'heading')
    this.authorities = new Map(
      authorities.flatMap(({ id, name, aliases }) => [name, ...aliases].map((alias) => [bareName(alias), id] as const)),
    )
    const [first, ...rest] = this.headings
    const isTitle = first?.level === 1 && rest.length > 0 && rest.every((heading) => heading.level !== 1)
    this.title = isTitle ? first : undefined
  }

  addHeading(heading: Heading): void {
    const open = { heading, authority: this.authorities.get(bareName(heading.text)) ?? null, used: false }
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

  /** Where the entry that comes next stands. */
  place(): { section: string[]; authority: string | null } {
    const run = this.isBeforeEntries ? this.withoutFrontMatter(this.run) : this.run
    // A run of n plain headings replaces the innermost n levels.
    const fixed = this.path.filter((open) => open.heading.level !== null).length
    this.path = [...this.path.slice(0, Math.max(fixed, this.path.length - run.length)), ...run]
    this.run = []
    this.isBeforeEntries = false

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
    const reason = 'A title or heading that is no entry’s section'
    return this.seen
      .filter((open) => !open.used)
      .map(({ heading }) => ({ line: heading.number, reason, text: heading.raw.trim() }))
  }

  /** A list of contents names headings that come again, and a title in small letters stands above headings in capitals. */
  private withoutFrontMatter(run: Open[]): Open[] {
    const lastOf = new Map(this.headings.map((heading) => [nameKey(heading.text), heading]))
    const contentsEnd = run.slice(0, -1).findLastIndex(({ heading }) => lastOf.get(nameKey(heading.text)) !== heading)
    const rest = run.slice(contentsEnd + 1)
    return rest.slice(
      Math.max(
        0,
        rest.findIndex(({ heading }) => isShouted(heading.text)),
      ),
    )
  }
}

/** A heading names an authority if it is the name, give or take a part's number and a word such as "FAQ". */
function bareName(name: string): string {
  return nameKey(name)
    .replace(/^part (\d+|[ivx]+) (the )?/, '')
    .replace(/( (faq|rulings|precedents|archive)){1,3}$/, '')
}
