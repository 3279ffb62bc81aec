// A destination follows the ledger from stop to stop. Its cursor is the last entry that it has.
import type { Release } from '../ledger/entry'
import type { View } from '../ledger/view'
import type { Trigger } from './settings'

/** Each of these is delivered by itself. Other entries, such as edits of the register, go along with the next. */
const OWN_STOP = ['decision', 'adoption', 'release']

/**
 * Gives the ledger entries that are still to be delivered, in order. A new destination, whose cursor is null, starts
 * at the last. A private ruleset has none, and a release that the council withholds is none.
 */
export function stopsAfter(view: View, trigger: Trigger, cursor: number | null): number[] {
  if (view.isPrivate) return []
  const stops =
    trigger === 'release'
      ? view.releases.filter(({ withheldAt }) => !withheldAt).map(entryOfRelease)
      : decisionsAfter(view, cursor)
  return cursor === null ? stops.slice(-1) : stops.filter((stop) => stop > cursor)
}

/** A state from before a redaction may have the name in a ruling's own words, so those go along with the next too. */
function decisionsAfter({ ledger, sequence: last }: View, cursor: number | null): number[] {
  const entries = ledger.slice(cursor ?? -1)
  const redacted = entries.findLast(({ statement }) => statement.kind === 'redaction')?.sequence ?? 0
  return entries
    .filter(
      ({ sequence, statement }) => sequence === last || (sequence > redacted && OWN_STOP.includes(statement.kind)),
    )
    .map(({ sequence }) => sequence)
}

/** The release that an entry names, if it names one. */
export function releaseAt({ releases }: View, stop: number): Release | undefined {
  return releases.find((release) => entryOfRelease(release) === stop)
}

function entryOfRelease({ sequence }: Release): number {
  return sequence + 1
}

/** Whether a stop is a release that the council has withheld since. */
export function isWithheldAt(view: View, trigger: Trigger, stop: number): boolean {
  return trigger === 'release' && releaseAt(view, stop)?.withheldAt !== undefined
}
