import { z } from 'zod'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { Club } from '@/lib/domain/ledger/settings'
import { clubSchema } from '@/lib/domain/ledger/settings'
import { DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { invalid } from '@/lib/domain/refusal'
import { toStoredPicture } from '@/lib/formats/picture'
import { isEqual } from '../../domain/canonical-json'
import { parseInput } from '../../domain/input'
import { featuresInUse } from '../../domain/ledger/features'
import type { Feature } from '../../domain/ledger/settings'
import { settingsSchema } from '../../domain/ledger/settings'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { requireAuthority } from '../../domain/register/lookup'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { storePictures } from '../pictures/store'
import { readRuleset, writeRuleset } from '../scope'
import { requireShown, shownSchema } from '../shown'

const schema = settingsSchema.partial().extend({
  ruleset: z.string(),
  shown: shownSchema,
  club: clubSchema.partial().optional(),
  /** Null takes it away. */
  country: settingsSchema.shape.country.nullable(),
  /** A picture file, which replaces the club's logo. */
  logo: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array).optional(),
})

const NO_CLUB: Club = { name: '', picture: null, accent: null }

/** A new policy applies to versions submitted from now on. */
export async function updateSettings(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, ...given } = parseInput(schema, input)
  // Decoding takes a moment, so it is done with no lock held.
  if (given.logo) await readRuleset(actor, ruleset, 'set-policy')
  const logo = given.logo && (await toStoredPicture(given.logo, 'logo'))
  await writeRuleset(actor, ruleset, 'set-policy', async (scope) => {
    const before = scope.view.settings
    // One that is as its use would have it is not stored, so that a later import can still switch it on.
    const inUse = featuresInUse(scope.view)
    const switched = Object.entries({ ...before.features, ...given.features }).filter(
      ([feature, isOn]) => isOn !== inUse[feature as Feature] || isOn === before.features?.[feature as Feature],
    )
    const club = { ...NO_CLUB, ...before.club, ...given.club, ...(logo && { picture: logo.name }) }
    const language = given.language ?? rulesetLanguage(scope.view)
    const country = given.country === undefined ? before.country : (given.country ?? undefined)
    const translationsNeedFullVote = given.translationsNeedFullVote ?? before.translationsNeedFullVote
    const settings = {
      title: given.title ?? before.title,
      description: given.description ?? before.description,
      authority: requireAuthority(scope.view.register, given.authority ?? before.authority).id,
      policy: given.policy ?? before.policy,
      reviewMonths: given.reviewMonths ?? before.reviewMonths,
      // An entry's settings are laid over the earlier ones, so whatever is taken away has to be stored as empty.
      ...((switched.length > 0 || before.features) && { features: Object.fromEntries(switched) }),
      ...((before.club || !isEqual(club, NO_CLUB)) && { club }),
      ...((before.language || language !== DEFAULT_LANGUAGE) && { language }),
      ...((country || before.country !== undefined) && { country: country ?? '' }),
      ...((translationsNeedFullVote || before.translationsNeedFullVote !== undefined) && { translationsNeedFullVote }),
    }
    if (isEqual(settings, before)) return
    const translated = [...scope.view.rulings.values(), ...scope.view.errata.values()].some(
      ({ translations }) => translations,
    )
    if (translated && language !== rulesetLanguage(scope.view))
      throw invalid('language', msg('ruleset.isTranslatedAlready'))
    if (logo) await storePictures(scope, [logo])
    requireShown(given.shown, before, 'settings')
    const reason = isEqual(settings.policy, before.policy)
      ? msg('reason.changedSettings')
      : msg('reason.changedVotingPolicy')
    await appendToLedger(scope, { kind: 'register', reason, settings })
    await log(scope, 'ruleset.settings')
  })
}
