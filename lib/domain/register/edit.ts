import { parseInput } from '../input'
import { memoiseWeakly } from '../memoise'
import { msg } from '../messages/message'
import { invalid, Refusal } from '../refusal'
import { nameKey, slugify } from '../text'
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
  const filed: Filed = id ? existing(register, kind, id) : newFiling(items, fields.name, FALLBACK_IDS[kind])
  const item: Item = { ...fields, id: filed.id, position: filed.position, mergedInto: null }

  if (isSection(item)) checkParent(register, item)
  if (isPublication(item)) checkAliasSections(register, item)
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
  const item = existing(register, kind, id)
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
  const source = existing(register, kind, id)
  const target = existing(register, kind, into)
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
  const searchWords = [...new Set([target, source].flatMap(searchWordsOf))]
  return {
    [kind]: [
      { ...source, mergedInto: target.id },
      { ...target, aliases, ...(url && { url }), ...(searchWords.length > 0 && { searchWords }) },
    ],
  }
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

function existing<Kind extends RegisterKind>(register: Register, kind: Kind, id: string): Item<Kind> {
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

/** A name that meant two things would make imports and citations guess. */
function checkNamesAreFree(items: ReadonlyMap<string, Item>, item: Item): void {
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

function searchWordsOf(item: Item): string[] {
  return ('searchWords' in item && item.searchWords) || []
}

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
