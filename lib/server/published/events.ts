import { applyPack } from '../../domain/events/pack-view'
import type { Pack } from '../../domain/ledger/pack'
import type { View } from '../../domain/ledger/view'
import { releaseIn } from '../../domain/releases/release'
import { viewAt } from '../views/past-view'

const packed = new WeakMap<View, View>()

/**
 * The pack's release, as it applies at that event. Its terms, bindings and phrasings are today's, as the players' words
 * and army lists are, and so is the club's look.
 */
export async function viewAtEvent(latest: View, pack: Pack): Promise<View> {
  const release = releaseIn(latest, pack.release)
  const base = viewAt(latest, release.sequence, { query: { event: String(pack.number) }, release })
  const known = packed.get(base)
  const { terms } = latest.register
  const { builder, phrasings } = latest
  const { club } = latest.settings
  const isSame = known?.register.terms === terms && known.builder === builder && known.phrasings === phrasings
  if (isSame && known.past?.pack?.sequence === pack.sequence && known.settings.club === club) return known
  const today = { builder, phrasings, register: { ...base.register, terms }, settings: { ...base.settings, club } }
  const view = {
    ...applyPack({ ...base, ...today }, pack),
    past: base.past && { ...base.past, pack },
  }
  packed.set(base, view)
  return view
}
