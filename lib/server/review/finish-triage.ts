import { z } from 'zod'
import { MAX_CHANGES } from '../../domain/council/change'
import { describeDate } from '../../domain/dates/describe-date'
import { lines, parseInput } from '../../domain/input'
import type { Ruling } from '../../domain/ledger/ruling'
import { rulingIn } from '../../domain/ledger/view'
import type { Message } from '../../domain/messages/message'
import { msg, t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import type { Problem } from '../../domain/refusal'
import { invalid, Refusal, refusalOf } from '../../domain/refusal'
import type { Flag } from '../../domain/review/flags'
import type { PairChoice } from '../../domain/review/overlaps/findings'
import { pairChoiceSchema, pairKey, whyPairIsStale, withLinks } from '../../domain/review/overlaps/findings'
import { dismissalFinder, dismissalOf } from '../../domain/review/queue'
import { changeFor, choiceSchema, whyStale } from '../../domain/review/triage'
import { listed } from '../../domain/text'
import { log } from '../audit'
import { submitDraft } from '../drafting/submit-proposal'
import { loadOpenFlags } from '../proposals/open-flags'
import { createProposal } from '../proposals/proposal'
import type { Scope } from '../scope'
import { writeRuleset } from '../scope'
import { dismissFlags, loadPending, loadPendingPairs, storeDismissal } from './pending'

export const finishTriageSchema = z.strictObject({
  ruleset: z.string(),
  choices: z.array(choiceSchema).max(MAX_CHANGES).default([]),
  pairs: z.array(pairChoiceSchema).max(MAX_CHANGES).default([]).describe('The findings on overlaps.'),
  reason: lines('label.reason', 5000).default(''),
})

export interface Triaged {
  /** Null if every finding was "unrelated". */
  proposal: number | null
  /** It stays a draft while it has amendments to write. */
  submitted: boolean
  /** Counts the flags and the pairs that were found unrelated. */
  dismissed: number
}

/** Dismisses the flags and pairs that were found unrelated, and puts every other finding into one proposal. All or nothing. */
export async function finishTriage(actor: Actor, input: z.input<typeof finishTriageSchema>): Promise<Triaged> {
  const { ruleset, choices, pairs, reason } = parseInput(finishTriageSchema, input)
  if (choices.length + pairs.length === 0) throw invalid('choices', msg('review.chooseFindingLeast'))
  if (new Set(pairs.map(({ rulings }) => pairKey(rulings))).size < pairs.length)
    throw invalid('pairs', msg('overlap.pairCanOnly'))
  if (new Set(choices.map(({ ruling }) => ruling)).size < choices.length)
    throw invalid('choices', msg('review.rulingCanOnly'))
  return writeRuleset(actor, ruleset, 'review', async (scope) => {
    const flagged = await loadOpenFlags(scope)
    const pending = await loadPending(scope)
    const found = choices.map((choice) => ({ choice, change: changeFor(scope.view, choice) }))
    const flagsOf = (id: string): Flag[] => flagged.get(rulingIn(scope.view, id)) ?? []
    const stale = found.flatMap(({ choice, change }) => {
      const { ruling } = choice
      const message =
        change && pending.has(ruling)
          ? msg('review.inProposalAlready', { ruling, pending: pending.get(ruling) })
          : whyStale(scope.view, choice, flagsOf(ruling))
      return message ? { field: `choices.${ruling}`, message } : []
    })
    stale.push(...(await stalePairs(scope, pairs)))
    if (stale.length > 0) throw new Refusal('conflict', refusalOf(stale).detail, stale)

    let dismissed = 0
    for (const { choice } of found.filter(({ change }) => !change)) {
      const flags = flagsOf(choice.ruling)
      await dismissFlags(scope, flags, choice.reason || t('review.foundUnrelatedTriage'))
      dismissed += flags.length
    }
    for (const { rulings } of pairs.filter(({ finding }) => finding === 'unrelated')) {
      await storeDismissal(scope, dismissalOf({ kind: 'overlap', key: pairKey(rulings) }))
      dismissed++
    }
    const parted = choices.flatMap(({ ruling, finding }) =>
      flagsOf(ruling).flatMap(({ cause }): [string, string][] =>
        finding === 'unrelated' && cause.kind === 'reworded' ? [[ruling, cause.id]] : [],
      ),
    )
    const changes = withLinks(
      scope.view,
      found.flatMap(({ change }) => change ?? []),
      pairs,
      parted,
    )
    await log(scope, 'review.triage', { changes: changes.length, dismissed })
    if (changes.length === 0) return { proposal: null, submitted: false, dismissed }

    // No counts: they would be wrong, in each ruling's history, once a change was removed or split out.
    const title = t('review.reviewOf', { date: describeDate(scope.now.toISOString()) })
    const proposal = await createProposal(scope, {
      title,
      reason: reason || t('review.partReviewRulings'),
      editorial: false,
      changes,
    })
    const submitted = !choices.some(({ finding }) => finding === 'amend')
    if (submitted) await submitDraft(scope, proposal)
    return { proposal: proposal.number, submitted, dismissed }
  })
}

async function stalePairs(scope: Scope, pairs: PairChoice[]): Promise<Problem[]> {
  const { tx, rulesetId, view } = scope
  const pending = await loadPendingPairs(scope)
  const dismissalFor = dismissalFinder(await tx.dismissal.findMany({ where: { rulesetId } }))
  const whyRefused = (choice: PairChoice, key: string): Message | null => {
    const rulings = listed(choice.rulings)
    const pair = choice.rulings.map((id) => rulingIn(view, id)) as [Ruling, Ruling]
    if (pending.has(key)) return msg('overlap.inProposalAlready', { rulings, pending: pending.get(key) })
    const isContested =
      choice.finding !== 'unrelated' && dismissalFor({ kind: 'overlap', key, rulings: pair, score: 0 })
    return isContested ? msg('overlap.foundUnrelatedAlready', { rulings }) : null
  }
  return pairs.flatMap((choice) => {
    const key = pairKey(choice.rulings)
    const message = whyPairIsStale(view, choice) ?? whyRefused(choice, key)
    return message ? { field: `choices.${key}`, message } : []
  })
}
