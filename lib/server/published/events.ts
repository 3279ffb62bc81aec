import { applyPack } from '../../domain/events/pack-view'
import type { Pack } from '../../domain/ledger/pack'
import type { View } from '../../domain/ledger/view'
import { releaseIn } from '../../domain/releases/release'
import { viewAt } from '../views/past-view'

const packed = new WeakMap<View, View>()

/** The pack's release, as it applies at that event. Its terms and their bindings are today's, as the players' words and army lists are. */
export async function viewAtEvent(latest: View, pack: Pack): Promise<View> {
  const release = releaseIn(latest, pack.release)
  const base = viewAt(latest, release.sequence, { query: { event: String(pack.number) }, release })
  const known = packed.get(base)
  const { terms } = latest.register
  const { builder } = latest
  if (known?.past?.pack?.sequence === pack.sequence && known.register.terms === terms && known.builder === builder)
    return known
  const view = {
    ...applyPack({ ...base, builder, register: { ...base.register, terms } }, pack),
    past: base.past && { ...base.past, pack },
  }
  packed.set(base, view)
  return view
}
