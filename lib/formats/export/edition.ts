import { describeDate } from '../../domain/dates/describe-date'
import type { View } from '../../domain/ledger/view'

/** Which state of the FAQ an export holds, in words. `today` is needed only for the present. */
export function editionOf({ past, releases, sequence }: View, today = ''): string {
  // The entry that names a release changes nothing in it.
  const release = past?.release ?? releases.find((named) => named.sequence + 1 === sequence)
  if (release) return `Release “${release.name}” of ${describeDate(release.releasedAt)}`
  let when = past ? `at ledger entry ${sequence}` : `on ${describeDate(today)}`
  if (past && 'date' in past.query) when = `at the end of ${describeDate(past.query.date)}`
  const last = releases.at(-1)
  return `As it stood ${when}${last ? `, after the release “${last.name}”` : ''}`
}
