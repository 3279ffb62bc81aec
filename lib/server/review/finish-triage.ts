import { z } from 'zod'
import { MAX_CHANGES } from '../../domain/council/change'
import { describeDate } from '../../domain/dates/describe-date'
import { lines, parseInput, zodError } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, Refusal, refusalOf } from '../../domain/refusal'
import type { Flag } from '../../domain/review/flags'
import { changeFor, choiceSchema, whyStale } from '../../domain/review/triage'
import { log } from '../audit'
import { submitDraft } from '../drafting/submit-proposal'
import { loadOpenFlags } from '../proposals/open-flags'
import { createProposal } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { loadPending, storeDismissals } from './queue'

export const finishTriageSchema = z.strictObject({
  ruleset: z.string(),
  choices: z.array(choiceSchema).min(1, zodError('review.chooseFindingLeast')).max(MAX_CHANGES),
  reason: lines('label.reason', 5000).default(''),
})

export interface Triaged {
  /** Null if every finding was "unrelated". */
  proposal: number | null
  /** It stays a draft while it has amendments to write. */
  submitted: boolean
  dismissed: number
}

/** Dismisses the flags that were found unrelated, and puts every other finding into one proposal. All or nothing. */
export async function finishTriage(actor: Actor, input: z.input<typeof finishTriageSchema>): Promise<Triaged> {
  const { ruleset, choices, reason } = parseInput(finishTriageSchema, input)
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
    if (stale.length > 0) throw new Refusal('conflict', refusalOf(stale).detail, stale)

    let dismissed = 0
    for (const { choice } of found.filter(({ change }) => !change)) {
      const flags = flagsOf(choice.ruling)
      await storeDismissals(scope, actorId(actor), flags, choice.reason || t('review.foundUnrelatedTriage'))
      dismissed += flags.length
    }
    const changes = found.flatMap(({ change }) => change ?? [])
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
    const submitted = !changes.some(({ kind }) => kind === 'amend')
    if (submitted) await submitDraft(scope, proposal)
    return { proposal: proposal.number, submitted, dismissed }
  })
}
