'use server'

import { deskPaths } from '@/components/paths'
import type { Choices } from '@/lib/domain/imports/choices'
import type { ImportReport } from '@/lib/domain/imports/report'
import { t } from '@/lib/domain/messages/message'
import { linkMentions } from '@/lib/server/imports/link-mentions'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import { runJob } from '@/lib/server/jobs/run-job'
import { asMember, type Next, onceAsMember, type Result } from '@/lib/web/forms/action'
import { filesOf, numberOf, textOf } from '@/lib/web/forms/form-data'

export async function previewAction(
  ruleset: string,
  choices: Choices & { kind?: string },
  form: FormData,
): Promise<Result<ImportPreview>> {
  return asMember(async (actor) => runJob('preview', actor, { ...choices, ruleset, files: await filesOf(form) }))
}

export async function importAction(
  ruleset: string,
  choices: Choices & { kind?: string },
  adopt: boolean,
  form: FormData,
): Promise<Result<ImportReport>> {
  return onceAsMember(
    form,
    async (actor) =>
      runJob('import', actor, {
        ...choices,
        ruleset,
        noEvidence: true,
        adopt,
        previewed: form.has('previewed') ? numberOf(form, 'previewed') : undefined,
        reason: textOf(form, 'reason'),
        files: await filesOf(form),
      }),
    [ruleset, choices, adopt],
  )
}

export async function linkMentionsAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const mentions = [...form.keys()].flatMap((name) =>
      name.startsWith('meant-') && textOf(form, name)
        ? { ruling: name.slice('meant-'.length), meant: textOf(form, name) }
        : [],
    )
    const { proposal } = await linkMentions(actor, { ruleset, mentions, adopt: textOf(form, 'step') === 'adopt' })
    return proposal
      ? { go: deskPaths.proposal(ruleset, proposal) }
      : { message: t('import.mentionsLinkedPublished', { count: mentions.length }) }
  })
}
