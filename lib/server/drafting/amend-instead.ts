import type { z } from 'zod'
import type { Change } from '../../domain/council/change'
import { changesRuling, successorKey } from '../../domain/council/change'
import { parseInput, reference } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { publicId, wordingOf } from '../../domain/rulings/content'
import { overlay } from '../../domain/rulings/overlay'
import { log } from '../audit'
import { loadChange } from '../proposals/draft-change'
import { appendChanges, loadDraft, proposalRef, recordEdit, writeProposal } from '../proposals/proposal'
import { completeChanges } from './requests'

const schema = proposalRef.extend({ key: reference, ruling: publicId })

/**
 * Replaces a draft's new ruling with an amendment of a published one, and gives that change's key. What was written goes
 * into the amendment. A case that the new ruling was to settle is then settled by it.
 */
export async function amendInstead(actor: Actor, input: z.input<typeof schema>): Promise<{ key: string }> {
  const { key, ruling, ...given } = parseInput(schema, input)
  return writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const { tx, rulesetId, view } = scope
    const { change } = await loadChange(scope, proposal, key)
    if (change.kind !== 'create') throw new Refusal('conflict', msg('proposal.notNewRuling'))
    const { changes } = await loadDraft(scope, proposal)
    if (changes.some((other) => successorKey(other) === key || (changesRuling(other) && other.ruling === ruling)))
      throw new Refusal('conflict', msg('proposal.cannotAmendInstead', { ruling }))

    const wording = overlay(wordingOf(rulingIn(view, ruling).content), change.wording)
    const [amendment] = (await completeChanges(scope, [{ kind: 'amend', ruling, wording }])) as [Change]
    await appendChanges(scope, proposal, [amendment])
    await tx.draftChange.delete({ where: { proposalId_key: { proposalId: proposal.id, key } } })
    await tx.case.updateMany({ where: { rulesetId, changeKey: key }, data: { changeKey: amendment.key } })
    await recordEdit(scope, proposal)
    await log(scope, 'proposal.add-changes', { proposal: proposal.number })
    return { key: amendment.key }
  })
}
