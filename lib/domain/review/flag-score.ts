// How likely it is that a flag matters, from 0 to 1, on the same scale as an overlap. The numbers were chosen by hand.

import type { Cause } from '../ledger/review-cause'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { erratumIn, perView } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import { likenessToErratum } from '../precedent/shared-wording'
import type { Flag } from './flags'

/** For the causes that have no words to compare. */
const BY_KIND: Record<Exclude<Cause['kind'], 'erratum'>, number> = {
  retired: 0.8,
  verdict: 0.8,
  reworded: 0.7,
  rule: 0.7,
  standing: 0.6,
  term: 0.6,
}

/** What each way of touching adds to the likeness of a ruling's and an erratum's words. */
const ADDED = { page: 0.12, rule: 0.5, term: 0.45, subject: 0.22, repeats: 0.3 }
/** A ruling that only relies on a touched one says little in its own words. */
const DOWNSTREAM = 0.35

export function scoreOfFlag(view: View, flag: Flag): number {
  return scores(view)(flag)
}

const scores = perView((view) =>
  memoiseWeakly(({ ruling, cause, isConfirmed }: Flag): number => {
    // Readers see a confirmed flag, so it should not wait.
    if (isConfirmed) return 1
    const score = cause.kind === 'erratum' ? byErratum(view, ruling, cause) : BY_KIND[cause.kind]
    return Math.min(1, score)
  }),
)

function byErratum(view: View, { content }: Ruling, cause: Extract<Cause, { kind: 'erratum' }>): number {
  if (cause.via.length > 0) return DOWNSTREAM
  const signs: Record<keyof typeof ADDED, unknown> = {
    page: cause.pages.length,
    rule: cause.rules,
    term: cause.terms,
    subject: cause.subject,
    repeats: cause.wording === 'repeats',
  }
  const added = Object.entries(ADDED).reduce(
    (sum, [sign, weight]) => sum + (signs[sign as keyof typeof ADDED] ? weight : 0),
    0,
  )
  return added + likenessToErratum(view, content, erratumIn(view, cause.id))
}

/** Sorts flags, the likeliest to matter first. */
export function rankFlags(view: View, flags: readonly Flag[]): Flag[] {
  return flags.toSorted((a, b) => scoreOfFlag(view, b) - scoreOfFlag(view, a))
}
