import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { memoise } from '../memoise'
import type { Section } from '../register/items'
import { findItem, findItems } from '../register/lookup'
import type { Wording } from '../rulings/content'
import type { Filing } from './filing'
import { type Keys, keysOf } from './groups'
import { sectionKey } from './names'

/** What a ruling is looked up by: its text, a text that it has or had, or a question that it has or had. */
export type Likeness = 'text' | 'former' | 'question'

/** How close it must stand to an entry's headings: in that very section, in one of that name, or anywhere. */
export type Reach = 'home' | 'near' | 'anywhere'

/** A ruleset's rulings, by what they say and where they stand. Current ones come first. */
export class ExistingRulings {
  readonly all: Ruling[]
  private readonly found: Record<Likeness, Map<string, Ruling[]>>
  private readonly byPlace = new WeakMap<Ruling[], Map<string, Ruling[]>>()

  constructor(
    private readonly view: View,
    private readonly earlier: ReadonlyMap<string, Wording[]>,
    private readonly filing: Filing,
  ) {
    this.all = [...view.rulings.values()].sort((a, b) => Number(isCurrent(b)) - Number(isCurrent(a)))
    const keysFor = memoise((ruling: Ruling) =>
      this.wordingsOf(ruling).map((wording) => keysOf(this.authorityOf(wording), wording)),
    )
    this.found = {
      text: indexBy(this.all, (ruling) => [keysFor(ruling)[0]?.text]),
      former: indexBy(this.all, (ruling) => keysFor(ruling).map(({ text }) => text)),
      question: indexBy(this.all, (ruling) => keysFor(ruling).map(({ question }) => question)),
    }
  }

  /** The ids of the terms that a ruling is filed under. */
  termsOf({ content }: Ruling): string[] {
    return findItems(this.view.register.terms, content.terms).map(({ id }) => id)
  }

  find(likeness: Likeness, keys: Keys, paths: string[][], reach: Reach): Ruling[] {
    const alike = this.found[likeness].get((likeness === 'question' ? keys.question : keys.text) ?? '')
    if (!alike || reach === 'anywhere' || (reach === 'near' && paths.length === 0)) return alike ?? []
    const placed = this.byPlace.get(alike) ?? indexBy(alike, (ruling) => this.placesOf(ruling))
    this.byPlace.set(alike, placed)
    const lists = this.placesUnder(paths, reach).map((place) => placed.get(place) ?? [])
    return lists.length === 1 ? (lists[0] ?? []) : lists.flat()
  }

  isNear(paths: string[][], ruling: Ruling): boolean {
    const places = this.placesOf(ruling)
    return paths.length === 0 || this.placesUnder(paths, 'near').some((place) => places.includes(place))
  }

  /** Whether any of the ruling's revisions stood under these headings. */
  everStoodUnder(paths: string[][], ruling: Ruling): boolean {
    const ids = this.wordingsOf(ruling).flatMap((wording) => wording.sections)
    const sections = findItems(this.view.register.sections, ids)
    return paths.some((path) => sections.some(({ id }) => id === this.filing.find(path)))
  }

  sectionsOf({ content }: Ruling): Section[] {
    return findItems(this.view.register.sections, content.sections)
  }

  authorityOf({ authority }: Wording): string {
    return findItem(this.view.register.authorities, authority)?.id ?? authority
  }

  private wordingsOf({ id, content }: Ruling): Wording[] {
    return [content, ...(this.earlier.get(id) ?? [])]
  }

  private placesOf(ruling: Ruling): string[] {
    const sections = this.sectionsOf(ruling)
    if (sections.length === 0) return ['none']
    return sections.flatMap(({ id, name }) => [`id ${id}`, `name ${sectionKey(name)}`])
  }

  private placesUnder(paths: string[][], reach: Reach): string[] {
    const homes = paths.map((path) => `id ${this.filing.find(path) ?? ''}`)
    if (reach === 'home') return homes
    return [...homes, ...paths.map((path) => `name ${sectionKey(path.at(-1) ?? '')}`), 'none']
  }
}
