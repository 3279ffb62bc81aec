// The register needs no vote, but the cards of a set that is not out yet must not be seen before their day. They wait in
// the proposal as one change.

import { isEqual } from '../canonical-json'
import type { View } from '../ledger/view'
import type { Item, Register, RegisterEdit, Term } from '../register/items'
import { KIND_NOUNS, REGISTER_KINDS } from '../register/items'
import { applyEdits, generalNames } from '../register/lookup'
import { diffRichText } from '../richtext/diff'
import type { RichText } from '../richtext/nodes'
import { EMPTY_TEXT, paragraphs } from '../richtext/nodes'
import { pictureAddress } from '../richtext/pictures'
import type { FieldDiff } from '../rulings/diff'
import type { Change, ChangeOf } from './change'

export function heldRegisterChange(register: Register, items: RegisterEdit): ChangeOf<'register'> {
  const before = REGISTER_KINDS.flatMap((kind) => {
    const replaced = items[kind]?.flatMap(({ id }) => register[kind].get(id) ?? []) ?? []
    return replaced.length > 0 ? [[kind, replaced]] : []
  })
  return { kind: 'register', key: 'register', items, before: Object.fromEntries(before) }
}

/** The view with the register as these changes would leave it. */
export function withHeldItems(view: View, changes: Change[]): View {
  const edits = changes.flatMap((change) => (change.kind === 'register' ? change.items : []))
  return edits.length > 0 ? { ...view, register: applyEdits(view.register, edits) } : view
}

/** The names of the items that someone has edited or added meanwhile. The change would overwrite that unseen. */
export function editedMeanwhile(register: Register, { items, before }: ChangeOf<'register'>): string[] {
  return REGISTER_KINDS.flatMap((kind) => {
    const expected = new Map<string, Item>(before[kind]?.map((item) => [item.id, item]))
    const isEdited = (item: Item): boolean => {
      const now = register[kind].get(item.id)
      return !isEqual(now, expected.get(item.id)) && !isEqual(now, item)
    }
    return (items[kind] as Item[] | undefined)?.filter(isEdited).map(({ name }) => name) ?? []
  })
}

/** One diff for each item, with all that readers would see of it. */
export function diffHeldItems({ items, before }: ChangeOf<'register'>): FieldDiff[] {
  return REGISTER_KINDS.flatMap((kind) => {
    const replaced = new Map<string, Item>(before[kind]?.map((item) => [item.id, item]))
    return (items[kind] ?? []).map((item) => ({
      field: `${kind} ${item.id}`,
      label: `${KIND_NOUNS[kind]}: ${item.name}`,
      lines: diffRichText(showItem(replaced.get(item.id)), showItem(item)),
    }))
  })
}

function showItem(item: Item | undefined): RichText {
  if (!item) return EMPTY_TEXT
  const { text, set, externalIds = [], translations = {}, picture } = item as Partial<Term>
  const translated = Object.values(translations)
  const facts = [
    ...generalNames(item),
    set,
    ...externalIds,
    ...translated.map(({ name }) => name),
    pictureAddress(picture),
  ]
  const texts = [
    text,
    ...translated.map((translation) => translation.text),
    'introduction' in item ? item.introduction : undefined,
  ]
  const content = [paragraphs([facts.filter(Boolean).join(' · ')]), ...texts].flatMap((part) => part?.content ?? [])
  return { type: 'doc', content }
}
