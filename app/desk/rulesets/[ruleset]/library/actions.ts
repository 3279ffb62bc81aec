'use server'

import { deskPaths } from '@/components/paths'
import { msg, t } from '@/lib/domain/messages/message'
import { invalid } from '@/lib/domain/refusal'
import type { Publication } from '@/lib/domain/register/items'
import type { PrintingFields } from '@/lib/server/evidence/printing'
import { runJob } from '@/lib/server/jobs/run-job'
import { editPrinting } from '@/lib/server/library/edit-printing'
import { mergePrintings } from '@/lib/server/library/merge-printings'
import { asMember, type Next, onceAsMember, type Result } from '@/lib/web/forms/action'
import { confirmedOf, filesOf, numberOf, shownOf, textFields, textOf } from '@/lib/web/forms/form-data'

function printingOf(form: FormData): PrintingFields {
  return textFields(form, 'language', 'region', 'year')
}

function pageOf(form: FormData, name: string): number | null {
  return textOf(form, name).trim() ? numberOf(form, name) : null
}

export async function holdTextAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    if (form.has('game') && !textOf(form, 'game').trim()) throw invalid('game', msg('library.sayWhichGame'))
    const { printing, changed } = await runJob('source', actor, {
      confirmed: confirmedOf(form),
      ruleset,
      ...textFields(form, 'publication', 'game', 'text'),
      kind: (textOf(form, 'kind') as Publication['kind']) || undefined,
      official: form.has('official'),
      ...printingOf(form),
      page: pageOf(form, 'page'),
      files: await filesOf(form),
    })
    if (changed === 0) return { message: t('library.libraryHoldsVery') }
    return { go: deskPaths.printing(ruleset, printing, textOf(form, 'page').trim()) }
  })
}

export async function editPrintingAction(ruleset: string, printing: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    await editPrinting(actor, {
      ruleset,
      printing,
      ...printingOf(form),
      firstPage: pageOf(form, 'firstPage'),
      shown: shownOf(form),
    })
    return { go: deskPaths.printing(ruleset, printing) }
  })
}

export async function mergePrintingsAction(ruleset: string, printing: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const merged = await mergePrintings(actor, {
      ruleset,
      printing,
      into: textOf(form, 'into'),
      confirmed: confirmedOf(form),
    })
    return { go: deskPaths.printing(ruleset, merged.printing) }
  })
}
