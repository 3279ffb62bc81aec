import { isEqual } from '../canonical-json'
import { indexBy } from '../index-by'
import { parseInput } from '../input'
import { memoiseWeakly } from '../memoise'
import { msg } from '../messages/message'
import { invalid, Refusal } from '../refusal'
import { isEmpty } from '../richtext/nodes'
import { nameKey, slugify } from '../text'
import type { GameSymbol, NamedPrinting, Term } from './items'
import {
  type Alias,
  FALLBACK_IDS,
  type Filed,
  ITEM_SCHEMAS,
  type Item,
  type Publication,
  type Register,
  type RegisterEdit,
  type RegisterKind,
  type Section,
} from './items'
import { findItem, itemsOf, liveItems } from './lookup'
import { sectionPath } from './sections'

/** Validates an item's fields and files it: under `id` if that is given, else as a new item at the end. */
export function fileItem(register: Register, kind: RegisterKind, id: string | null, input: unknown): Item {
  const fields = parseInput(ITEM_SCHEMAS[kind], input)
  const items: ReadonlyMap<string, Item> = register[kind]
  const filed: Filed = id ? requireItem(register, kind, id) : newFiling(items, fields.name, FALLBACK_IDS[kind])
  const item: Item = { ...fields, id: filed.id, position: filed.position, mergedInto: null }

  if (isSection(item)) checkParent(register, item)
  if (isPublication(item)) checkAliasSections(register, item)
  if (isPublication(item)) checkPrintings(register.publications.get(item.id), item)
  if (kind === 'terms') checkIdsAreFree(register, tidyTerm(item as Term, register.terms.get(item.id)))
  checkNamesAreFree(items, item)
  return item
}

/** An unused id made from the name, and the last position. */
export function newFiling(items: ReadonlyMap<string, Filed>, name: string, fallback: string): Filed {
  const stem = slugify(name) || fallback
  let id = stem
  // "new" is the address of the form that adds an item.
  for (let count = 2; items.has(id) || id === 'new'; count++) id = `${stem}-${count}`
  return { id, position: items.size + 1, mergedInto: null }
}

export type Step = -1 | 1 | 'top'

/** Moves an item by one place or to the top; a section moves among its siblings. */
export function moveAmongPeers(register: Register, kind: RegisterKind, id: string, step: Step): RegisterEdit {
  const item = requireItem(register, kind, id)
  const peers = liveItems(itemsOf(register, kind)).filter((other) => parentOf(other) === parentOf(item))
  const from = peers.indexOf(item)
  const to = step === 'top' ? 0 : from + step
  if (to === from || !peers[to])
    throw new Refusal('invalid', msg('register.isAlreadyLast', { name: item.name, isLast: step === 1 }))
  const before = peers.slice(Math.min(from, to), Math.max(from, to) + 1)
  const passed = before.filter((other) => other !== item)
  const after = to < from ? [item, ...passed] : [...passed, item]
  return { [kind]: after.map((moved, index) => ({ ...moved, position: (before[index] ?? moved).position })) }
}

/** Leaves `id` pointing at `into`, which takes over its names or, for a section, the sections below it. */
export function mergeInto(register: Register, kind: RegisterKind, id: string, into: string): RegisterEdit {
  const source = requireItem(register, kind, id)
  const target = requireItem(register, kind, into)
  if (source === target) throw invalid('into', msg('register.chooseAnotherMerge', { kind }))

  if (isSection(source) && isSection(target)) {
    if (sectionPath(register, target.id).includes(source)) throw invalid('into', msg('register.sectionCannotMerged'))
    return { sections: mergeSections(liveItems(register.sections), source, target) }
  }
  const inherited = isPublication(source) ? { name: source.name, section: null } : source.name
  const aliases = [...aliasesOf(target), inherited, ...aliasesOf(source)]
  // Citations of the merged one's web address must still resolve.
  const [url, secondUrl] = new Set([target, source].flatMap((item) => (isPublication(item) && item.url) || []))
  if (secondUrl) aliases.push({ name: secondUrl, section: null })
  const taken = kind === 'terms' ? takenFromTerm(source as Term, target as Term) : takenFromOther(source, target)
  return {
    [kind]: [
      { ...source, mergedInto: target.id },
      { ...target, aliases, ...(url && { url }), ...taken },
    ],
  }
}

/** The target keeps what it has, and takes what only the source has. */
function takenFromTerm(source: Term, target: Term): Partial<Term> {
  const lists = (['searchWords', 'externalIds', 'excluded'] as const).map(
    (field) => [field, [...new Set([...(target[field] ?? []), ...(source[field] ?? [])])]] as const,
  )
  const { text, textDate } = target.text ? target : source
  const { set = source.set, picture = source.picture } = target
  const translations = source.translations ? { ...source.translations, ...target.translations } : target.translations
  return {
    ...Object.fromEntries(lists.filter(([, all]) => all.length > 0)),
    text,
    textDate,
    set,
    picture,
    translations,
  }
}

function takenFromOther(source: Item, target: Item): Partial<Publication | GameSymbol> {
  if (!isPublication(source) || !isPublication(target))
    return 'picture' in source && !('picture' in target) ? { picture: source.picture } : {}
  if (isNumbered(source) && isNumbered(target)) throw invalid('into', msg('register.bothNumbered'))
  if (!source.printings) return {}
  const all = [...(target.printings ?? []), ...source.printings]
  const printings = [...indexBy(all, ({ name }) => [nameKey(name)]).values()].map((alike) =>
    Object.assign({}, ...alike),
  )
  // Whether the rules' text is public was decided for the one that has the rules.
  return { printings, isFree: (isNumbered(source) ? source : target).isFree }
}

/** Whether a printing of it was imported with numbered rules. */
export function isNumbered({ printings = [] }: Publication): boolean {
  return printings.some((printing) => printing.isNumbered)
}

function mergeSections(all: Section[], source: Section, target: Section): Section[] {
  const moved = all
    .filter((child) => child.parent === source.id)
    .flatMap((child) => {
      const twin = all.find(
        (other) => other !== source && other.parent === target.id && nameKey(other.name) === nameKey(child.name),
      )
      return twin ? mergeSections(all, child, twin) : [{ ...child, parent: target.id }]
    })
  const content = [...target.introduction.content, ...source.introduction.content]
  return [{ ...source, mergedInto: target.id }, { ...target, introduction: { type: 'doc', content } }, ...moved]
}

export function requireItem<Kind extends RegisterKind>(register: Register, kind: Kind, id: string): Item<Kind> {
  const item = findItem(itemsOf(register, kind), id)
  if (!item) throw new Refusal('not-found', msg('register.rulesetNo', { kind, id }))
  return item
}

function checkParent(register: Register, section: Section): void {
  if (!section.parent) return
  const path = sectionPath(register, section.parent)
  if (path.at(-1)?.id !== section.parent)
    throw invalid('parent', msg('register.rulesetNoSection', { id: section.parent }))
  if (path.some((ancestor) => ancestor.id === section.id)) throw invalid('parent', msg('register.sectionCannotStand'))
}

function checkAliasSections(register: Register, publication: Publication): void {
  // A preset can name a section that only an import will bring.
  const awaited = register.publications.get(publication.id)?.aliases.map((alias) => alias.section) ?? []
  for (const { name, section, authority } of publication.aliases) {
    if (section && !register.sections.has(section) && !awaited.includes(section))
      throw invalid('aliases', msg('register.aliasLacksSection', { name }))
    if (authority && !register.authorities.has(authority))
      throw invalid('aliases', msg('register.aliasLacksAuthority', { name }))
  }
}

/** An empty text is none, and a text that was edited by hand is no longer that of a dated list. */
function tidyTerm(term: Term, before: Term | undefined): Term {
  for (const holder of [term, ...Object.values(term.translations ?? {})])
    if (holder.text && isEmpty(holder.text)) delete holder.text
  if (before && !isEqual(before.text, term.text)) delete term.textDate
  return term
}

/** Only an import numbers a printing, and citations of its rules need it for good. */
function checkPrintings(before: Publication | undefined, { printings = [] }: Publication): void {
  const numbered = (all: NamedPrinting[] = []): string[] =>
    all.flatMap(({ name, isNumbered }) => (isNumbered ? name : []))
  if (!isEqual(numbered(before?.printings), numbered(printings)))
    throw invalid('printings', msg('register.numberedStay'))
  if (new Set(printings.map(({ name }) => nameKey(name))).size < printings.length)
    throw invalid('printings', msg('register.printingTwice'))
}

function checkIdsAreFree({ terms }: Register, { id, externalIds = [] }: Term): void {
  const added = new Set(externalIds.filter((given) => !terms.get(id)?.externalIds?.includes(given)))
  for (const other of added.size > 0 ? liveItems(terms) : []) {
    const shared = other.externalIds?.find((given) => added.has(given))
    if (shared) throw invalid('externalIds', msg('register.idTaken', { id: shared, other: other.name }))
  }
}

/** A name that meant two things would make imports and citations guess. */
export function checkNamesAreFree(items: ReadonlyMap<string, Item>, item: Item): void {
  const names = new Map(scopedNames(item))
  for (const other of liveItems(items)) {
    if (other.id === item.id) continue
    for (const [key] of scopedNames(other)) {
      const name = names.get(key)
      if (name === undefined) continue
      const message = msg('register.nameTaken', { name, other: other.name, isSame: name === other.name })
      throw invalid(name === item.name ? 'name' : 'aliases', message)
    }
  }
}

/** Memoised, since a preset checks hundreds of items against one another. */
const scopedNames = memoiseWeakly((item: Item): [key: string, name: string][] => {
  return [item.name, ...aliasesOf(item)].map((alias) => {
    const { name, section, authority }: Alias =
      typeof alias === 'string' ? { name: alias, section: parentOf(item) } : alias
    return [`${section ?? ''}/${authority ?? ''}/${nameKey(name)}`, name]
  })
})

function aliasesOf(item: Item): (string | Alias)[] {
  return 'aliases' in item ? item.aliases : []
}

function parentOf(item: Item): string | null {
  return isSection(item) ? item.parent : null
}

function isSection(item: Item): item is Section {
  return 'parent' in item
}

function isPublication(item: Item): item is Publication {
  return 'standing' in item
}
