import { indexBy } from '../index-by'
import type { CatalogueHead, ElementKind } from '../ledger/builder-state'
import { labels } from '../messages/message'
import type { ElementCounts } from './element-counts'
import { keysOfName } from './names'

export interface Element {
  id: string
  kind: ElementKind
  /** Empty for a link. */
  name: string
  parent?: string
  target?: string
}

/** One file of an army builder's data: names, ids and structure, and none of its rules text. */
export interface Catalogue extends CatalogueHead {
  elements: Element[]
}

export interface Placed extends Element {
  catalogue: Catalogue
}

/** All of a ruleset's catalogues, as one. */
export interface Catalogues {
  files: Catalogue[]
  byId: ReadonlyMap<string, Placed>
  /** The elements that can be bound, each with the keys of its name. */
  named: ReadonlyMap<Placed, string[]>
  byParent: ReadonlyMap<string, Placed[]>
  byTarget: ReadonlyMap<string, Placed[]>
  entries: number
}

const KINDS = ['army', 'force', 'entry', 'group', 'rule', 'profile', 'category', 'info', 'link'] as const
export const KIND_LABELS: Record<ElementKind, string> = labels('builderKind.', KINDS)

export function indexCatalogues(given: Catalogue[]): Catalogues {
  const files = given.toSorted((a, b) => (a.name + a.id < b.name + b.id ? -1 : 1))
  const all = files.flatMap((catalogue) => catalogue.elements.map((element): Placed => ({ ...element, catalogue })))
  const bindable = all.filter(({ kind, name }) => kind !== 'link' && kind !== 'info' && name !== '')
  return {
    files,
    byId: new Map(all.toReversed().map((element) => [element.id, element])),
    named: new Map(bindable.map((element) => [element, keysOfName(element.name, element.kind === 'force')])),
    byParent: indexBy(all, ({ parent }) => [parent]),
    byTarget: indexBy(all, ({ target }) => [target]),
    entries: all.filter(({ kind }) => kind === 'entry').length,
  }
}

/** The element with an id or, for a link, the one that it leads to. */
export function resolve({ byId }: Catalogues, id: string): Placed | undefined {
  const element = byId.get(id)
  return element?.target ? byId.get(element.target) : element
}

/** Splits a roster's id for an entry into the ids of its links, and last the entry's id. */
export function pathOf(entryId: string): string[] {
  return entryId.split('::').filter(Boolean)
}

/** The game system that most of the files belong to. */
export function systemOf(files: CatalogueHead[]): CatalogueHead['system'] | undefined {
  const [most = []] = [...indexBy(files, ({ system }) => [system.id]).values()].sort((a, b) => b.length - a.length)
  return (most.find(({ kind }) => kind === 'system') ?? most[0])?.system
}

export function countElements(catalogues: Catalogue[]): ElementCounts {
  const all = catalogues.flatMap(({ elements }) => elements)
  const count = (wanted: ElementKind): number => all.filter(({ kind }) => kind === wanted).length
  return {
    selectionEntries: count('entry'),
    rules: count('rule'),
    profiles: count('profile'),
    groups: count('group'),
    categories: count('category'),
  }
}
