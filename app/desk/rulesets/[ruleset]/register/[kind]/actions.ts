'use server'

import { deskPaths } from '@/components/paths'
import { msg } from '@/lib/domain/messages/message'
import { readPages } from '@/lib/domain/pages'
import { invalid } from '@/lib/domain/refusal'
import type { Step } from '@/lib/domain/register/edit'
import type { RegisterKind } from '@/lib/domain/register/items'
import { mapSpelling } from '@/lib/server/register/map-spelling'
import { mergeItems } from '@/lib/server/register/merge-items'
import { moveItem } from '@/lib/server/register/move-item'
import { addPresetTerms } from '@/lib/server/register/preset-terms'
import { saveItem } from '@/lib/server/register/save-item'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { dateOf, linesOf, shownOf, textOf, textsOf } from '@/lib/web/forms/form-data'
import { NEW_PUBLICATION } from '../../options'

export async function saveItemAction(
  ruleset: string,
  kind: RegisterKind,
  id: string | null,
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const saved = await saveItem(actor, { ruleset, kind, id, fields: fieldsOf(kind, form), shown: shownOf(form) })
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
    const into = textOf(form, 'into')
    await mergeItems(actor, { ruleset, kind, id, into })
    return { go: `${deskPaths.register(ruleset, kind)}?saved=${into}` }
  })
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

function fieldsOf(kind: RegisterKind, form: FormData): object {
  const text = (name: string): string => textOf(form, name)
  const introduction = (): unknown => JSON.parse(text('introduction'))
  const name = text('name')
  const aliases = linesOf(form, 'aliases')
  switch (kind) {
    case 'sections':
      return { name, parent: text('parent') || null, introduction: introduction() }
    case 'authorities':
      return { name, aliases, introduction: introduction(), credit: text('credit'), licence: text('licence') }
    case 'terms':
      return { name, aliases, searchWords: linesOf(form, 'searchWords') }
    case 'publications': {
      const sections = textsOf(form, 'limited-section')
      const authorities = textsOf(form, 'limited-authority')
      const limited = textsOf(form, 'limited-alias').map((alias, index) => ({
        name: alias,
        section: sections[index] || null,
        ...(authorities[index] && { authority: authorities[index] }),
      }))
      const pageStandings = pageStandingsOf(form)
      return {
        name,
        aliases: [...aliases, ...limited.filter((alias) => alias.name.trim())],
        kind: text('kind'),
        date: dateOf(form, 'date'),
        game: text('game'),
        ...(text('url').trim() && { url: text('url') }),
        official: form.has('official'),
        standing: text('standing'),
        ...(pageStandings.length > 0 && { pageStandings }),
      }
    }
  }
}

function pageStandingsOf(form: FormData): { pages: number[]; standing?: string }[] {
  const standings = textsOf(form, 'range-standing')
  return textsOf(form, 'range-pages').flatMap((text, index) => {
    const pages = readPages(text)
    if (!pages) throw invalid('pageStandings', msg('register.mustPageNumbers', { text }))
    return pages.length > 0 ? { pages, standing: standings[index] } : []
  })
}
