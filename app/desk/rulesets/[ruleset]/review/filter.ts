import type { Ruling } from '@/lib/domain/ledger/view'
import { causeKey } from '@/lib/domain/review/cause'
import { type Flag, flaggedSince } from '@/lib/domain/review/flags'
import { waitOf } from '@/lib/domain/review/health'
import type { Query } from '@/lib/web/page'

/** The flagged rulings that an address asks for: by a cause's key, by waiting time, or by id. */
export function filterFlagged(flagged: Map<Ruling, Flag[]>, { cause, waiting, ruling }: Query): [Ruling, Flag[]][] {
  const now = new Date()
  return [...flagged].filter(
    ([{ id }, flags]) =>
      (!cause || flags.some((flag) => causeKey(flag.cause) === cause)) &&
      (!waiting || waitOf(flaggedSince(flags), now) === waiting) &&
      (!ruling || id === ruling),
  )
}
