import { causeKey } from '../ledger/review-cause'
import type { Ruling, View } from '../ledger/view'
import { listFaq } from '../precedent/listings'
import { findItem } from '../register/lookup'
import { type Flag, flaggedSince } from './flags'
import { waitOf } from './health'
import type { QueueItem } from './queue'
import { byScore, flagItems } from './queue'

const FILTER_NAMES = ['kind', 'authority', 'section', 'cause', 'waiting', 'ruling', 'item'] as const

/** `cause` and `waiting` are of flags alone, and `item` is the key of one item. */
export type QueueFilter = Partial<Record<(typeof FILTER_NAMES)[number], string>>

/** The parts of an address's query that narrow the queue. */
export function queueFilterOf(query: Partial<Record<string, string>>): QueueFilter {
  return Object.fromEntries(FILTER_NAMES.flatMap((name) => (query[name] ? [[name, query[name]]] : [])))
}

/** Gives the items that a filter asks for, likeliest first. One fits an authority or a section if any of its rulings does. */
export function rankedQueue(
  view: View,
  { flagged, others }: { flagged: Map<Ruling, Flag[]>; others: QueueItem[] },
  filter: QueueFilter,
  now: Date,
): QueueItem[] {
  const authority = findItem(view.register.authorities, filter.authority ?? '')
  const section = findItem(view.register.sections, filter.section ?? '')
  const within = (authority || section) && new Set(listFaq(view, { authority, section }).map(({ ruling }) => ruling))
  const flags = flagItems(view, filterFlagged(flagged, filter, now))
  const isOfFlags = filter.cause || filter.waiting || filter.ruling
  return [...flags, ...(isOfFlags ? [] : others)]
    .filter(({ kind, key }) => (!filter.kind || kind === filter.kind) && (!filter.item || key === filter.item))
    .filter(({ rulings }) => !within || rulings.some((ruling) => within.has(ruling)))
    .sort(byScore)
}

/** The flagged rulings that a filter asks for: by a cause's key, by waiting time, or by id. */
export function filterFlagged(
  flagged: Map<Ruling, Flag[]>,
  { cause, waiting, ruling }: QueueFilter,
  now: Date,
): [Ruling, Flag[]][] {
  return [...flagged].filter(
    ([{ id }, flags]) =>
      (!cause || flags.some((flag) => causeKey(flag.cause) === cause)) &&
      (!waiting || waitOf(flaggedSince(flags), now) === waiting) &&
      (!ruling || id === ruling),
  )
}
