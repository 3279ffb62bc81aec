import { notesFor } from '@/lib/domain/destinations/bulletin'
import type { DestinationSettings } from '@/lib/domain/destinations/settings'
import { authorityIn, localeOf } from '@/lib/domain/destinations/settings'
import { releaseAt } from '@/lib/domain/destinations/stops'
import { inLocale } from '@/lib/domain/messages/locale'
import type { Authority } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { announce } from '@/lib/formats/destinations/discord-bulletin'
import type { DiscordMessage } from '@/lib/formats/destinations/discord-message'
import type { Bulletin } from '../../domain/destinations/bulletin'
import type { View } from '../../domain/ledger/view'
import { viewAt } from '../views/past-view'
import type { Destination } from './destination'

/** The ruleset as a destination gets it at a stop. What has been redacted since is redacted in it. */
export function viewAtStop(latest: View, { trigger }: DestinationSettings, stop: number): View {
  const release = trigger === 'release' && releaseAt(latest, stop)
  if (release) return viewAt(latest, release.sequence, { query: { release: release.id }, release })
  return stop === latest.sequence ? latest : viewAt(latest, stop)
}

/** What a delivery tells of: a release's notes, or else what changed since the cursor. */
export function bulletinFor(
  latest: View,
  { settings, cursor }: Pick<Destination, 'settings' | 'cursor'>,
  stop: number,
): Bulletin {
  const view = viewAtStop(latest, settings, stop)
  const release = releaseAt(latest, stop)
  const language = ('language' in settings && settings.language) || undefined
  const since = release ? (latest.releases[latest.releases.indexOf(release) - 1]?.sequence ?? 0) : cursor
  const notes = since === null ? null : notesFor(viewAt(latest, since), view, authorityAt(latest, view, settings))
  return { view, release, notes, language }
}

/** The destination's authority as an earlier view has it. One that was not there yet had no rulings. */
export function authorityAt(latest: View, view: View, settings: DestinationSettings): Authority | undefined {
  return findItem(view.register.authorities, settings.authority ?? '') ?? authorityIn(latest, settings)
}

/** What a channel is told at a stop. One that has heard of each decision gets a release's summary, but no ruling again. */
export function channelMessages(
  latest: View,
  destination: Pick<Destination, 'settings' | 'cursor'>,
  stop: number,
  origin: string,
): DiscordMessage[] {
  const { settings, cursor } = destination
  return inLocale(localeOf(latest, settings), () => {
    const bulletin = bulletinFor(latest, destination, stop)
    const showsRulings = !bulletin.release || settings.trigger === 'release' || cursor === null
    return announce(bulletin, origin, showsRulings)
  })
}
