'use server'

import { deskPaths } from '@/components/paths'
import type { Step } from '@/lib/domain/register/edit'
import type { RegisterKind } from '@/lib/domain/register/items'
import { termCalled } from '@/lib/domain/terms/find-term'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { excludeMatch } from '@/lib/server/register/exclude-match'
import { mapSpelling } from '@/lib/server/register/map-spelling'
import { mergeItems } from '@/lib/server/register/merge-items'
import { moveItem } from '@/lib/server/register/move-item'
import { addPresetTerms } from '@/lib/server/register/preset-terms'
import { removeItem, restoreItem } from '@/lib/server/register/remove-item'
import { saveItem } from '@/lib/server/register/save-item'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { confirmedOf, shownOf, textOf } from '@/lib/web/forms/form-data'
import { NEW_PUBLICATION } from '../../options'
import { itemFieldsOf } from './item-form'

export async function saveItemAction(
  ruleset: string,
  kind: RegisterKind,
  id: string | null,
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const saved = await saveItem(actor, {
      ruleset,
      kind,
      id,
      fields: itemFieldsOf(kind, form),
      shown: shownOf(form),
      confirmed: confirmedOf(form),
    })
    return { go: `${deskPaths.register(ruleset, kind)}?saved=${saved.id}` }
  })
}

export async function moveItemAction(
  ruleset: string,
  kind: 'sections' | 'authorities',
  id: string,
  step: Step,
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(form, (actor) => moveItem(actor, { ruleset, kind, id, step }).then(() => ({})))
}

export async function mergeItemsAction(
  ruleset: string,
  kind: RegisterKind,
  id: string,
  form: FormData,
): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const typed = textOf(form, 'into')
    // A long list of terms is not offered whole, so the other is given by its name.
    const named =
      form.has('isByName') && termCalled((await openRuleset(actor, ruleset, 'edit-register')).view.register, typed)
    const into = named ? named.id : typed
    await mergeItems(actor, { ruleset, kind, id, into })
    return { go: `${deskPaths.register(ruleset, kind)}?saved=${into}&merged=1` }
  })
}

export async function removeItemAction(
  ruleset: string,
  kind: 'terms' | 'symbols',
  id: string,
  form: FormData,
): Promise<Result<Next>> {
  return writeAsMember((actor) => removeItem(actor, { ruleset, kind, id, confirmed: confirmedOf(form) }), {
    go: `${deskPaths.register(ruleset, kind)}?removed=${id}`,
  })
}

export async function restoreItemAction(ruleset: string, kind: 'terms' | 'symbols', id: string): Promise<Result<Next>> {
  return writeAsMember((actor) => restoreItem(actor, { ruleset, kind, id }), {
    go: `${deskPaths.register(ruleset, kind)}?saved=${id}`,
  })
}

export async function excludeMatchAction(
  ruleset: string,
  term: string,
  ruling: string,
  isExcluded: boolean,
): Promise<Result<Next>> {
  return writeAsMember((actor) => excludeMatch(actor, { ruleset, term, ruling, isExcluded }))
}

export async function mapSpellingAction(ruleset: string, spelling: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const chosen = textOf(form, 'publication')
    const { id } = await mapSpelling(actor, {
      ruleset,
      spelling,
      publication: chosen === NEW_PUBLICATION ? null : chosen,
    })
    return { go: `${deskPaths.register(ruleset, 'publications')}?saved=${id}&resolved=1` }
  })
}

export async function addPresetTermsAction(ruleset: string): Promise<Result<Next>> {
  return writeAsMember((actor) => addPresetTerms(actor, { ruleset }))
}
