import { z } from 'zod'
import { MAX_CHANGES } from '../../domain/council/change'
import { lines, parseInput } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { causeKey } from '../../domain/review/cause'
import { changeFor, choiceSchema, describeFindings } from '../../domain/review/triage'
import { log } from '../audit'
import { createProposal } from '../proposals/proposal'
import { submitDraft } from '../proposals/submit-proposal'
import { writeRuleset } from '../scope'
import { loadOpenFlags, loadPending, storeDismissals } from './queue'

export const finishTriageSchema = z.strictObject({
  ruleset: z.string(),
  choices: z.array(choiceSchema).min(1, 'Choose a finding for at least one ruling.').max(MAX_CHANGES),
  reason: lines('The reason', 5000).default(''),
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
    throw invalid('choices', 'A ruling can have only one finding.')
  return writeRuleset(actor, ruleset, 'review', async (scope) => {
    const [flagged, pending] = [await loadOpenFlags(scope), await loadPending(scope)]
    const found = choices.map((choice) => ({ choice, change: changeFor(scope.view, choice) }))
    let dismissed = 0
    for (const { choice, change } of found) {
      const ruling = rulingIn(scope.view, choice.ruling)
      const flags = flagged.get(ruling) ?? []
      if (change && pending.has(ruling.id))
        throw new Refusal('conflict', `${ruling.id} is in proposal ${pending.get(ruling.id)} already. Reload the page.`)
      // The council's decision would close a flag that nobody has read.
      if (change && !flags.every(({ cause }) => choice.flags.includes(causeKey(cause))))
        throw new Refusal(
          'conflict',
          `${ruling.id} has a flag that you have not read. Reload the page, and choose again for it.`,
        )
      if (change) continue
      const read = flags.filter(({ cause }) => choice.flags.includes(causeKey(cause)))
      await storeDismissals(scope, actorId(actor), read, choice.reason || 'Found unrelated in triage')
      dismissed += read.length
    }
    const changes = found.flatMap(({ change }) => change ?? [])
    await log(scope, 'review.triage', { changes: changes.length, dismissed })
    if (changes.length === 0) return { proposal: null, submitted: false, dismissed }

    const findings = found.flatMap(({ choice: { finding }, change }) =>
      change ? (finding === 'unrelated' ? 'stands' : finding) : [],
    )
    const title = `Review of ${describeFindings(findings)}`
    const proposal = await createProposal(scope, { title, reason: reason || `${title}.`, editorial: false, changes })
    const submitted = !findings.includes('amend')
    if (submitted) await submitDraft(scope, proposal)
    return { proposal: proposal.number, submitted, dismissed }
  })
}
