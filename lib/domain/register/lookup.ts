import { msg } from '../messages/message'
import { invalid } from '../refusal'
import type { Authority, Filed, Item, Register, RegisterEdit, RegisterKind } from './items'

export function itemsOf<Kind extends RegisterKind>(register: Register, kind: Kind): ReadonlyMap<string, Item<Kind>> {
  return register[kind] as ReadonlyMap<string, Item<Kind>>
}

/** The item that an id means today, following merges. A removed one means nothing. */
export function findItem<Entry extends Filed>(items: ReadonlyMap<string, Entry>, id: string): Entry | undefined {
  let item = items.get(id)
  while (item?.mergedInto) item = items.get(item.mergedInto)
  return item?.isRemoved ? undefined : item
}

/** The distinct items that the ids mean today. */
export function findItems<Entry extends Filed>(items: ReadonlyMap<string, Entry>, ids: readonly string[]): Entry[] {
  return [...new Set(ids.flatMap((id) => findItem(items, id) ?? []))]
}

/** Gives the items that are not merged away or removed, in order. */
export function liveItems<Entry extends Filed>(items: ReadonlyMap<string, Entry>): Entry[] {
  return [...items.values()]
    .filter((item) => !item.mergedInto && !item.isRemoved)
    .sort((a, b) => a.position - b.position)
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
  return applyEdits(register, [edit])
}

/** Applies edits in turn, with one copy of each map that they change. The other maps stay the same objects. */
export function applyEdits(register: Register, edits: RegisterEdit[]): Register {
  if (edits.length === 0) return register
  return {
    sections: upsert(
      register.sections,
      edits.flatMap((edit) => edit.sections ?? []),
    ),
    authorities: upsert(
      register.authorities,
      edits.flatMap((edit) => edit.authorities ?? []),
    ),
    publications: upsert(
      register.publications,
      edits.flatMap((edit) => edit.publications ?? []),
    ),
    terms: upsert(
      register.terms,
      edits.flatMap((edit) => edit.terms ?? []),
    ),
    symbols: upsert(
      register.symbols,
      edits.flatMap((edit) => edit.symbols ?? []),
    ),
  }
}

function upsert<Entry extends Filed>(items: ReadonlyMap<string, Entry>, changed: Entry[]): ReadonlyMap<string, Entry> {
  if (changed.length === 0) return items
  const copy = new Map(items)
  for (const item of changed) copy.set(item.id, item)
  return copy
}

/** The items that differ between two states of one list, each as it is in either. Items are compared by identity. */
export function changedItems<Entry extends Filed>(
  before: ReadonlyMap<string, Entry>,
  after: ReadonlyMap<string, Entry>,
): Entry[] {
  const onlyIn = (some: typeof before, others: typeof before): Entry[] =>
    [...some.values()].filter((item) => others.get(item.id) !== item)
  return before === after ? [] : [...onlyIn(before, after), ...onlyIn(after, before)]
}
