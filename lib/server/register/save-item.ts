import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '@/lib/domain/confirmation'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import type { Publication, Term } from '@/lib/domain/register/items'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { listed, nameKey } from '@/lib/domain/text'
import { isEqual } from '../../domain/canonical-json'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { fileItem } from '../../domain/register/edit'
import { type Item, REGISTER_KINDS } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'
import { requireShown, shownSchema } from '../shown'

const schema = z.strictObject({
  ruleset: z.string(),
  kind: z.enum(REGISTER_KINDS),
  id: reference.nullable(),
  fields: z.unknown(),
  shown: shownSchema,
  confirmed: confirmedSchema,
})

/** Adds a section, authority, publication, term or symbol, or edits the one with `id`. It needs no vote, and is ledgered. */
export async function saveItem(actor: Actor, input: z.input<typeof schema>): Promise<{ id: string }> {
  const { ruleset, kind, id, fields, shown, confirmed } = parseInput(schema, input)
  return writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const { register } = scope.view
    const item = fileItem(register, kind, id, withKeptFields(findItem<Item>(register[kind], id ?? ''), fields))
    if (!isEqual(item, register[kind].get(item.id))) {
      if (id) requireShown(shown, editablePart(register[kind].get(id)), kind)
      const lagging = laggingTranslations(register[kind].get(item.id), item).map(languageName)
      if (lagging.length > 0)
        requireConfirmed(confirmed, t('register.translationStays', { languages: listed(lagging) }))
      const reason = msg('reason.savedItem', { isNew: !id, kind, name: item.name })
      await appendToLedger(scope, { kind: 'register', reason, register: { [kind]: [item] } })
      await log(scope, 'register.save', { kind, id: item.id })
    }
    return { id: item.id }
  })
}

/** The languages whose translation of a name or an introduction an edit leaves as it is, although it changes the original. */
function laggingTranslations(before: Item | undefined, after: Item): string[] {
  if (!before || !('translations' in before && 'translations' in after)) return []
  const isRenamed = nameKey(before.name) !== nameKey(after.name)
  const isReworded =
    'introduction' in before &&
    'introduction' in after &&
    toPlainText(before.introduction) !== toPlainText(after.introduction)
  return Object.entries(after.translations ?? {}).flatMap(([language, { name, text }]) => {
    const was = before.translations?.[language]
    return (isRenamed && name === was?.name) || (isReworded && text && isEqual(text, was?.text)) ? language : []
  })
}

/** The fields that an edit keeps unless it names them, if only as undefined. Imports and other actions set most of them. */
const KEPT_FIELDS: string[] = [
  'externalIds',
  'text',
  'textDate',
  'set',
  'picture',
  'translations',
  'recognition',
  'excluded',
  'printings',
  'isFree',
] satisfies (keyof Term | keyof Publication)[]

function withKeptFields(item: Item | undefined, given: unknown): unknown {
  if (!item || typeof given !== 'object' || given === null) return given
  const kept = Object.entries(item).filter(([field]) => KEPT_FIELDS.includes(field))
  return { ...Object.fromEntries(kept), ...given }
}

/** What an item's form shows. Moving the item meanwhile is no conflict, since the form leaves its place alone. */
export function editablePart(item: Item | undefined): object {
  return { ...item, position: undefined, excluded: undefined }
}
