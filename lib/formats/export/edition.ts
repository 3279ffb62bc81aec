import { t } from '@/lib/domain/messages/message'
import { describeDate } from '../../domain/dates/describe-date'
import type { View } from '../../domain/ledger/view'

/** Which state of the FAQ an export holds, in words. `today` is needed only for the present. */
export function editionOf({ past, releases, sequence }: View, today = ''): string {
  // The entry that names a release changes nothing in it.
  const release = past?.release ?? releases.find((named) => named.sequence + 1 === sequence)
  if (release) return t('export.releaseOf', { name: release.name, date: describeDate(release.releasedAt) })
  const day = past && 'date' in past.query ? past.query.date : ''
  const when = day ? 'day' : (past && 'entry') || 'today'
  const last = releases.at(-1)
  return t('export.asItStood', {
    when,
    date: when === 'entry' ? '' : describeDate(day || today),
    sequence: String(sequence),
    hasRelease: Boolean(last),
    name: last?.name,
  })
}
