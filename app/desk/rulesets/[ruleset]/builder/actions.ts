'use server'

import type { BindingChoice } from '@/lib/domain/builder/bind'
import type { ImportReport } from '@/lib/domain/imports/report'
import { t } from '@/lib/domain/messages/message'
import { addCatalogueTerms } from '@/lib/server/builder/add-terms'
import { chooseBinding } from '@/lib/server/builder/choose-binding'
import { markImplemented } from '@/lib/server/builder/mark-implemented'
import type { Patch } from '@/lib/server/builder/patch-catalogues'
import { removeCatalogue } from '@/lib/server/builder/remove-catalogue'
import { runJob } from '@/lib/server/jobs/run-job'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { filesOf, textOf, textsOf } from '@/lib/web/forms/form-data'

export async function importCataloguesAction(ruleset: string, form: FormData): Promise<Result<ImportReport>> {
  const choices = { noTerms: !form.has('terms'), dryRun: textOf(form, 'step') === 'preview' }
  return onceAsMember(form, async (actor) =>
    runJob('import', actor, { ruleset, kind: 'catalogue', files: await filesOf(form), ...choices }),
  )
}

export async function patchCataloguesAction(ruleset: string, form: FormData): Promise<Result<Patch>> {
  const choices = {
    authority: textOf(form, 'authority') || undefined,
    release: textOf(form, 'release') || undefined,
    language: textOf(form, 'language') || undefined,
  }
  return asMember(async (actor) =>
    runJob('patch', actor, { ruleset, files: await filesOf(form), ...choices, asZip: true }),
  )
}

export async function removeCatalogueAction(ruleset: string, id: string): Promise<Result<Next>> {
  return writeAsMember((actor) => removeCatalogue(actor, { ruleset, id }))
}

export async function chooseBindingAction(ruleset: string, choice: BindingChoice): Promise<Result<Next>> {
  return writeAsMember((actor) => chooseBinding(actor, { ruleset, ...choice }))
}

export async function addTermsAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => addCatalogueTerms(actor, { ruleset, names: textsOf(form, 'names') }))
}

/** Each ticked value is an id and the revision that the page showed. */
export async function markAction(ruleset: string, isDone: boolean, form: FormData): Promise<Result<Next>> {
  const rulings = textsOf(form, 'rulings')
    .map((value) => value.split(' '))
    .map(([id = '', revision]) => ({ id, revision: isDone ? Number(revision) : null }))
  const message = t('builder.marked', { count: rulings.length, isDone })
  return writeAsMember((actor) => markImplemented(actor, { ruleset, rulings, version: textOf(form, 'version') }), {
    message,
  })
}
