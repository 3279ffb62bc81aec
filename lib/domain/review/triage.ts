import { z } from 'zod'
import type { Change } from '../council/change'
import { line, ordinal, zodError } from '../input'
import { causeKey } from '../ledger/review-cause'
import { rulingIn, type View } from '../ledger/view'
import { labels, type Message, msg, t } from '../messages/message'
import { Refusal } from '../refusal'
import { publicId, wordingOf } from '../rulings/content'
import { errataTouching } from '../terms/errata-on-ruling'
import { listed } from '../text'
import type { Flag } from './flags'

export const FINDINGS = ['unrelated', 'stands', 'amend', 'confirmed', 'reversed', 'obsolete'] as const
export type Finding = (typeof FINDINGS)[number]

export const FINDING_LABELS: Record<Finding, string> = labels('finding.', FINDINGS)

/** What an archivist found for one ruling. */
export const choiceSchema = z.strictObject({
  ruling: publicId,
  base: ordinal('label.revision').describe('The revision that was read.'),
  finding: z.enum(FINDINGS, zodError('review.findingMustOne', { findings: FINDINGS.join(', ') })),
  flags: z.array(z.string().max(200)).max(1000).default([]).describe('The keys of the flags that were read.'),
  sequence: z
    .int()
    .optional()
    .describe('The ruleset’s when they were read. A flag that arose anew since counts as unread.'),
  erratum: publicId.optional().describe('The one that confirms or reverses it.'),
  reason: line('label.reason', 500).default('').describe('Why it is obsolete, or why its flags are unrelated.'),
})
export type TriageChoice = z.output<typeof choiceSchema>

/** Why a finding no longer fits its ruling, whose open flags these are. Null if it does. */
export function whyStale(view: View, choice: TriageChoice, flags: readonly Flag[]): Message | null {
  const ruling = rulingIn(view, choice.ruling)
  const { id, revision, content } = ruling
  if (revision !== choice.base) return msg('review.changedSinceYou', { id })
  // The council's decision would close a flag that nobody has read.
  const { sequence = view.sequence } = choice
  if (!flags.every(({ cause, raised }) => choice.flags.includes(causeKey(cause)) && raised.sequence <= sequence))
    return msg('review.flagYouNot', { id })
  const touching = [...errataTouching(view, content, ruling), ...flags.map(({ cause }) => cause)]
  return choice.erratum && !touching.some((source) => source.id === choice.erratum)
    ? msg('review.doesNotTouch', { erratum: choice.erratum, id })
    : null
}

/**
 * The change that the council is to vote on. "Unrelated" needs none, unless readers already see the ruling as under
 * review: only the council ends that.
 */
export function changeFor(view: View, choice: TriageChoice): Change | null {
  const { id, revision, content, underReview } = rulingIn(view, choice.ruling)
  const target = { key: `triage-${id}`, ruling: id, base: revision }
  switch (choice.finding) {
    case 'unrelated':
      return underReview.length > 0 ? { kind: 'reaffirm', ...target } : null
    case 'stands':
      return { kind: 'reaffirm', ...target }
    case 'amend':
      return { kind: 'amend', ...target, wording: wordingOf(content) }
    case 'obsolete':
      return { kind: 'obsolete', ...target, reason: choice.reason }
    case 'confirmed':
    case 'reversed': {
      if (!view.errata.has(choice.erratum ?? ''))
        throw new Refusal('invalid', msg('review.sayWhichErratum', { id, finding: choice.finding }))
      const effect = choice.finding === 'confirmed' ? 'confirms' : 'reverses'
      return { kind: 'supersede', ...target, by: { id: choice.erratum ?? '' }, effect }
    }
  }
}

/** Sums up findings: "5 rulings: 3 still standing and 2 obsolete". */
export function describeFindings(findings: readonly Finding[]): string {
  const parts = FINDINGS.flatMap((finding) => {
    const count = findings.filter((other) => other === finding).length
    return count > 0 ? t('review.tally', { count, finding }) : []
  })
  return t('review.tallies', { count: findings.length, tallies: listed(parts) })
}
