import { parseInput } from '../input'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import { newFiling } from '../register/edit'
import type { Term } from '../register/items'
import {
  FALLBACK_IDS,
  ITEM_SCHEMAS,
  type Item,
  MAX_NAME,
  REGISTER_KINDS,
  type Register,
  type RegisterEdit,
  type RegisterKind,
} from '../register/items'
import { findItem, generalNames } from '../register/lookup'
import { idKey } from '../terms/find-term'
import { nameKey } from '../text'
import { sectionKey, sectionName } from './names'

type Items = { [Kind in RegisterKind]: Map<string, Item<Kind>> }

function copyOf({ sections, authorities, publications, terms, symbols }: Register): Items {
  return {
    sections: new Map(sections),
    authorities: new Map(authorities),
    publications: new Map(publications),
    terms: new Map(terms),
    symbols: new Map(symbols),
  }
}

/** The register as an import leaves it. Names match in any letter case, and a merged item's name leads to the one that took it in. */
export class RegisterDraft {
  private readonly items: Items
  /** Ids by kind, parent and the key of a name. */
  private readonly known = new Map<string, string>()
  /** The same, by their translated names. */
  private readonly translated = new Map<string, string>()
  /** Terms by the game's own ids, and by the `idKey` of those and of their names. Removed terms are here too. */
  private readonly byExternalId = new Map<string, string>()
  private readonly byIdKey = new Map<string, Set<string>>()
  private snapshot: Register | undefined

  constructor(private readonly before: Register) {
    this.items = copyOf(before)
    for (const kind of REGISTER_KINDS) for (const item of before[kind].values()) this.index(kind, item)
  }

  get register(): Register {
    // What is derived from a register is cached by its maps, so a changed draft needs new ones.
    this.snapshot ??= copyOf(this.items)
    return this.snapshot
  }

  /** What differs from the register that it began as. */
  get edit(): RegisterEdit {
    const changed = REGISTER_KINDS.flatMap((kind) => {
      const items = [...this.items[kind].values()].filter((item) => item !== this.before[kind].get(item.id))
      return items.length > 0 ? [[kind, items]] : []
    })
    return Object.fromEntries(changed)
  }

  item<Kind extends RegisterKind>(kind: Kind, id: string): Item<Kind> | undefined {
    return findItem(this.items[kind] as Map<string, Item<Kind>>, id)
  }

  put<Kind extends RegisterKind>(kind: Kind, item: Item<Kind>): void {
    ;(this.items[kind] as Map<string, Item<Kind>>).set(item.id, item)
    this.index(kind, item)
    this.snapshot = undefined
  }

  /** The id of the item with that name or alias. A section is looked for among the children of `parent`. */
  find(kind: RegisterKind, name: string, parent: string | null = null): string | undefined {
    const under = (key: string): string | undefined => this.known.get(`${kind}/${parent}/${key}`)
    const id = under(nameKey(name)) ?? (kind === 'sections' ? under(sectionKey(name)) : undefined)
    return id && this.item(kind, id)?.id
  }

  /** Like `find`, and a translated name will do. */
  findInAnyLanguage(kind: 'sections' | 'terms', name: string, parent: string | null = null): string | undefined {
    const key = kind === 'sections' ? sectionKey(name) : nameKey(name)
    return this.find(kind, name, parent) ?? this.item(kind, this.translated.get(`${kind}/${parent}/${key}`) ?? '')?.id
  }

  /** Like `find`, but it creates the item if there is none. */
  file(kind: RegisterKind, name: string, fields: { parent?: string | null; [field: string]: unknown } = {}): string {
    const found = this.find(kind, name, fields.parent)
    if (found) return found
    if (name.length > MAX_NAME) throw new Refusal('invalid', msg('import.nameTooLong', { kind, max: MAX_NAME }))
    return this.add(kind, { ...fields, name: kind === 'sections' ? sectionName(name) : name }).id
  }

  /** Creates an item, whether or not its name is taken. */
  add<Kind extends RegisterKind>(kind: Kind, fields: object): Item<Kind> {
    const given = parseInput(ITEM_SCHEMAS[kind as RegisterKind], fields)
    const item = { ...given, ...newFiling(this.items[kind], given.name, FALLBACK_IDS[kind]) } as unknown as Item<Kind>
    this.put(kind, item)
    return item
  }

  /** The term that has one of the game's ids, removed or not. */
  termWithId(externalId: string): Term | undefined {
    return this.termMeant(this.byExternalId.get(externalId) ?? '')
  }

  /** The one term, removed or not, whose name or id differs from this only in spaces, signs, accents and letter case. */
  termLike(text: string): Term | undefined {
    const all = new Set([...(this.byIdKey.get(idKey(text)) ?? [])].flatMap((id) => this.termMeant(id) ?? []))
    const [only, ...others] = all.size > 1 ? [...all].filter(({ isRemoved }) => !isRemoved) : all
    return others.length === 0 ? only : undefined
  }

  private termMeant(id: string): Term | undefined {
    const term = this.items.terms.get(id)
    return term?.mergedInto ? this.termMeant(term.mergedInto) : term
  }

  private index(kind: RegisterKind, item: Item): void {
    if (kind === 'terms') {
      const { name, externalIds = [] } = item as Term
      for (const externalId of externalIds) this.byExternalId.set(externalId, item.id)
      for (const key of [name, ...externalIds].map(idKey))
        this.byIdKey.set(key, (this.byIdKey.get(key) ?? new Set()).add(item.id))
    }
    if (item.isRemoved) return
    const parent = 'parent' in item ? (this.item('sections', item.parent ?? '')?.id ?? item.parent) : null
    const translations = 'translations' in item ? Object.values(item.translations ?? {}) : []
    for (const { name } of translations) this.translated.set(`${kind}/${parent}/${nameKey(name)}`, item.id)
    for (const name of generalNames(item)) this.known.set(`${kind}/${parent}/${nameKey(name)}`, item.id)
  }
}
