import { msg } from '../messages/message'
import { invalid } from '../refusal'
import type { Authority, Filed, Item, Register, RegisterEdit, RegisterKind } from './items'

export function itemsOf<Kind extends RegisterKind>(register: Register, kind: Kind): ReadonlyMap<string, Item<Kind>> {
  return register[kind] as ReadonlyMap<string, Item<Kind>>
}

/** The item that an id means today, following merges. */
export function findItem<Entry extends Filed>(items: ReadonlyMap<string, Entry>, id: string): Entry | undefined {
  let item = items.get(id)
  while (item?.mergedInto) item = items.get(item.mergedInto)
  return item
}

/** The distinct items that the ids mean today. */
export function findItems<Entry extends Filed>(items: ReadonlyMap<string, Entry>, ids: readonly string[]): Entry[] {
  return [...new Set(ids.flatMap((id) => findItem(items, id) ?? []))]
}

/** Gives the items that are not merged away, in order. */
export function liveItems<Entry extends Filed>(items: ReadonlyMap<string, Entry>): Entry[] {
  return [...items.values()].filter((item) => !item.mergedInto).sort((a, b) => a.position - b.position)
}

/** Finds an authority by an id that someone typed. The refusal lists the ids that there are. */
export function requireAuthority({ authorities }: Register, id: string): Authority {
  const authority = findItem(authorities, id.toLowerCase())
  if (authority) return authority
  const known = liveItems(authorities).map((item) => item.id)
  throw invalid('authority', msg('register.rulesetNoAuthority', { id, known: known.join(', ') }))
}

/** Gives an item's name, and those of its aliases that are not limited to a section or an authority. */
export function generalNames(item: Item): string[] {
  const aliases = ('aliases' in item ? item.aliases : []).flatMap((alias) => {
    if (typeof alias === 'string') return alias
    return alias.section || alias.authority ? [] : alias.name
  })
  return [item.name, ...aliases]
}

export function applyEdit(register: Register, edit: RegisterEdit): Register {
  return {
    sections: upsert(register.sections, edit.sections),
    authorities: upsert(register.authorities, edit.authorities),
    publications: upsert(register.publications, edit.publications),
    terms: upsert(register.terms, edit.terms),
  }
}

function upsert<Entry extends Filed>(items: ReadonlyMap<string, Entry>, changed?: Entry[]): ReadonlyMap<string, Entry> {
  return changed ? new Map([...items, ...changed.map((item) => [item.id, item] as const)]) : items
}
