import type { GitSettings } from '@/lib/domain/destinations/settings'
import { localeOf } from '@/lib/domain/destinations/settings'
import { entryAt } from '@/lib/domain/ledger/rewind'
import { inLocale, languageOfLocale } from '@/lib/domain/messages/locale'
import type { LazyFiles } from '@/lib/formats/destinations/files'
import { filesFor } from '@/lib/formats/destinations/files'
import { toSiteFiles } from '@/lib/formats/export/site'
import type { View } from '../../domain/ledger/view'
import { db } from '../db/installation'
import { datasetText } from '../published/dataset'
import { siteOf } from '../releases/export-site'
import { authorityAt, viewAtStop } from './bulletins'

/** Gives the Markdown or JSON files of a repository at a stop. */
export function textFilesAt(latest: View, settings: GitSettings, stop: number, origin: string): LazyFiles {
  const view = viewAtStop(latest, settings, stop)
  const locale = localeOf(latest, settings)
  const authority = authorityAt(latest, view, settings)
  const files = inLocale(locale, () => filesFor(view, { ...settings, authority }, origin))
  return new Map([...files].map(([path, write]) => [path, () => inLocale(locale, write)]))
}

/** Gives every file of a repository at a stop, by its path. The same stop gives the same bytes. */
export async function filesAt(
  latest: View,
  settings: GitSettings,
  stop: number,
  origin: string,
): Promise<Map<string, Uint8Array>> {
  if (settings.format !== 'site')
    return new Map(
      [...textFilesAt(latest, settings, stop, origin)].map(([path, write]) => [path, Buffer.from(write())]),
    )
  const view = viewAtStop(latest, settings, stop)
  const language = languageOfLocale(localeOf(latest, settings))
  const site = await siteOf(db(), view, {
    dataset: datasetText(view),
    madeAt: entryAt(latest, stop)?.recordedAt ?? '',
    language,
  })
  // Without this file, GitHub Pages would run the site through Jekyll.
  return new Map([...Object.entries(await toSiteFiles(site)), ['.nojekyll', new Uint8Array()]])
}
