import { isEqual } from '@/lib/domain/canonical-json'
import type { Original } from '@/lib/domain/ledger/translations'
import { isOutdated } from '@/lib/domain/ledger/translations'
import { memoise } from '@/lib/domain/memoise'
import { currentLocale } from '@/lib/domain/messages/locale'
import { applyPack } from '../../domain/events/pack-view'
import type { Pack } from '../../domain/ledger/pack'
import type { View } from '../../domain/ledger/view'
import { releaseIn } from '../../domain/releases/release'
import { viewAt } from '../views/past-view'

/** For each locale, since the house rules' section has its name from the catalogue. */
const packedIn = memoise((_locale: string) => new WeakMap<View, View>())

/** The last ledger entry with translations that each event's view has. */
const translationsIn = new WeakMap<View, number | undefined>()

/**
 * The pack's release, as it applies at that event. Its terms, bindings and phrasings are today's, as the players' words
 * and army lists are, and so is the club's look.
 */
export async function viewAtEvent(latest: View, pack: Pack): Promise<View> {
  const release = releaseIn(latest, pack.release)
  const base = viewAt(latest, release.sequence, { query: { event: String(pack.number) }, release })
  const packed = packedIn(currentLocale())
  const known = packed.get(base)
  const { terms } = latest.register
  const { builder, phrasings } = latest
  const { club, country } = latest.settings
  const translatedAt = latest.ledger.findLast(
    ({ statement }) => statement.translations || statement.register?.sections,
  )?.sequence
  const isSame =
    known &&
    translationsIn.get(known) === translatedAt &&
    known?.register.terms === terms &&
    known.builder === builder &&
    known.phrasings === phrasings
  if (
    isSame &&
    known.past?.pack?.sequence === pack.sequence &&
    known.settings.club === club &&
    known.settings.country === country
  )
    return known
  const translated = withLaterTranslations(base, latest)
  const today = {
    builder,
    phrasings,
    register: { ...translated.register, terms },
    settings: { ...base.settings, club, country },
  }
  const view = {
    ...applyPack({ ...translated, ...today }, pack),
    past: base.past && { ...base.past, pack },
  }
  packed.set(base, view)
  translationsIn.set(view, translatedAt)
  return view
}

/** A release with today's translations of the very words that it has, since a pack is often translated after its release. */
function withLaterTranslations(release: View, latest: View): View {
  const update = <Subject extends Original>(then: Subject, now: Subject | undefined): Subject => {
    if (then.translations === now?.translations) return then
    const fitting = Object.entries(now?.translations ?? {}).filter(([, translation]) => !isOutdated(then, translation))
    // One that the council has removed stays away.
    const kept = Object.entries(then.translations ?? {}).filter(([language]) => now?.translations?.[language])
    return { ...then, translations: Object.fromEntries([...kept, ...fitting]) }
  }
  const sections = [...release.register.sections].map(([id, section]) => {
    const now = latest.register.sections.get(id)
    return [
      id,
      now?.name === section.name && isEqual(now.introduction, section.introduction)
        ? { ...section, translations: now.translations }
        : section,
    ] as const
  })
  return {
    ...release,
    rulings: new Map([...release.rulings].map(([id, ruling]) => [id, update(ruling, latest.rulings.get(id))])),
    errata: new Map([...release.errata].map(([id, erratum]) => [id, update(erratum, latest.errata.get(id))])),
    register: { ...release.register, sections: new Map(sections) },
  }
}
