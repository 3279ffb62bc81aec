import { causeKey } from '../ledger/review-cause'
import type { Ruling } from '../ledger/view'
import { type Flag, flaggedSince } from './flags'
import { waitOf } from './health'

type Filter = Partial<Record<'cause' | 'waiting' | 'ruling', string>>

/** The flagged rulings that a filter asks for: by a cause's key, by waiting time, or by id. */
export function filterFlagged(
  flagged: Map<Ruling, Flag[]>,
  { cause, waiting, ruling }: Filter,
  now: Date,
): [Ruling, Flag[]][] {
  return [...flagged].filter(
    ([{ id }, flags]) =>
      (!cause || flags.some((flag) => causeKey(flag.cause) === cause)) &&
      (!waiting || waitOf(flaggedSince(flags), now) === waiting) &&
      (!ruling || id === ruling),
  )
}
