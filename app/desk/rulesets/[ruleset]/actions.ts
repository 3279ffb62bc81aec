'use server'

import { deskPaths, paths } from '@/components/paths'
import type { ChangeRequest } from '@/lib/domain/council/request'
import { FEATURES } from '@/lib/domain/ledger/settings'
import { msg, t } from '@/lib/domain/messages/message'
import { invalid } from '@/lib/domain/refusal'
import type { PictureUse } from '@/lib/formats/picture'
import { restoreRevision } from '@/lib/server/drafting/restore-revision'
import { startProposal } from '@/lib/server/drafting/start-proposal'
import { uploadPicture } from '@/lib/server/pictures/upload-picture'
import { deleteRuleset, publishRuleset } from '@/lib/server/rulesets/end-privacy'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { confirmedOf, filesOf, numberOf, shownOf, textFields, textOf } from '@/lib/web/forms/form-data'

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

export async function uploadPictureAction(ruleset: string, form: FormData): Promise<Result<{ picture: string }>> {
  return asMember(async (actor) => {
    const [file] = await filesOf(form)
    if (!file) throw invalid('files', msg('ruling.chooseOnePicture'))
    return uploadPicture(actor, { ruleset, use: textOf(form, 'use') as PictureUse, bytes: file.bytes })
  })
}

export async function publishRulesetAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => publishRuleset(actor, { ruleset, confirmed: confirmedOf(form) }), {
    go: paths.faq(ruleset),
  })
}

export async function deleteRulesetAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => deleteRuleset(actor, { ruleset, confirmed: confirmedOf(form) }), { go: '/desk' })
}

export async function settingsAction(ruleset: string, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const [logo] = await filesOf(form)
    await updateSettings(actor, {
      logo: logo?.bytes,
      club: {
        name: textOf(form, 'club.name'),
        accent: form.has('hasAccent') ? textOf(form, 'club.accent') : null,
        ...(form.has('removesLogo') && { picture: null }),
      },
      ruleset,
      shown: shownOf(form),
      ...textFields(form, 'title', 'description', 'authority'),
      language: textOf(form, 'language') || undefined,
      country: textOf(form, 'country') || null,
      translationsNeedFullVote: form.has('translationsNeedFullVote'),
      reviewMonths: numberOf(form, 'reviewMonths'),
      // Only what the member switched, since a feature may have come into use while the form was open.
      features: Object.fromEntries(
        FEATURES.map((feature) => [feature, form.has(`features.${feature}`)] as const).filter(
          ([feature, isOn]) => isOn !== form.has(`wasOn.${feature}`),
        ),
      ),
      policy: {
        quorum: numberOf(form, 'policy.quorum'),
        waitingHours: numberOf(form, 'policy.waitingHours'),
        authorsMayVote: form.has('policy.authorsMayVote'),
      },
    })
    return { message: t('desk.settingsSavedPolicy') }
  })
}
