'use server'

import { deskPaths } from '@/components/paths'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { t } from '@/lib/domain/messages/message'
import { restoreRevision } from '@/lib/server/drafting/restore-revision'
import { startProposal } from '@/lib/server/drafting/start-proposal'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { asMember, type Next, onceAsMember, type Result } from '@/lib/web/forms/action'
import { numberOf, shownOf, textFields } from '@/lib/web/forms/form-data'

export async function startProposalAction(
  ruleset: string,
  changes: ChangeRequest[],
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { proposal } = await startProposal(actor, { ruleset, changes })
    return { go: deskPaths.editor(ruleset, proposal) }
  })
}

export async function restoreAction(ruleset: string, ruling: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { proposal } = await restoreRevision(actor, { ruleset, ruling, revision: numberOf(form, 'revision') })
    return { go: deskPaths.editor(ruleset, proposal) }
  })
}

export async function settingsAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    await updateSettings(actor, {
      ruleset,
      shown: shownOf(form),
      ...textFields(form, 'title', 'description', 'authority'),
      reviewMonths: numberOf(form, 'reviewMonths'),
      policy: {
        quorum: numberOf(form, 'policy.quorum'),
        waitingHours: numberOf(form, 'policy.waitingHours'),
        authorsMayVote: form.has('policy.authorsMayVote'),
      },
    })
    return { message: t('desk.settingsSavedPolicy') }
  })
}
