import type { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import type { Change } from '../../domain/council/change'
import { changeRequestSchema } from '../../domain/council/request'
import { parseInput, reference, wholeNumber } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { loadChange, replaceChange } from '../proposals/draft-change'
import { proposalRef, writeProposal } from '../proposals/proposal'
import { rebased } from '../proposals/revisions'
import { completeChanges } from './requests'

export const saveChangeSchema = proposalRef.extend({
  key: reference,
  saves: wholeNumber('label.countSaves', 0, 1_000_000_000).describe('The change’s "saves" when you read it.'),
  change: changeRequestSchema,
})

/** Replaces one change of the draft. The version before the council stays as it is until the draft is submitted. */
export async function saveChange(actor: Actor, input: z.input<typeof saveChangeSchema>): Promise<{ saves: number }> {
  const given = parseInput(saveChangeSchema, input)
  return writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const stored = await loadChange(scope, proposal, given.key)
    const [change] = (await completeChanges(scope, [{ ...given.change, key: given.key }])) as [Change]

    // This also answers a retry of a save that did arrive.
    const [mine, theirs] = await rebased(scope, [change, stored.change])
    if (isEqual(mine, theirs)) return { saves: stored.saves }
    if (stored.saves !== given.saves) {
      throw new Refusal('conflict', msg('proposal.changeSavedFrom'))
    }
    await log(scope, 'proposal.save', { proposal: proposal.number, key: given.key })
    return { saves: await replaceChange(scope, proposal, change) }
  })
}
