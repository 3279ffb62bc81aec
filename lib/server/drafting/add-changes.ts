import { z } from 'zod'
import { MAX_CHANGES } from '../../domain/council/change'
import { changeRequestSchema } from '../../domain/council/request'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { appendChanges, proposalRef, recordEdit, writeProposal } from '../proposals/proposal'
import { completeChanges } from './requests'

export const addChangesSchema = proposalRef.extend({ changes: z.array(changeRequestSchema).min(1).max(MAX_CHANGES) })

export async function addChanges(actor: Actor, input: z.input<typeof addChangesSchema>): Promise<{ keys: string[] }> {
  const given = parseInput(addChangesSchema, input)
  return writeProposal(actor, given, 'draft', async (scope, proposal) => {
    const changes = await completeChanges(scope, given.changes)
    await appendChanges(scope, proposal, changes)
    await recordEdit(scope, proposal)
    await log(scope, 'proposal.add-changes', { proposal: proposal.number })
    return { keys: changes.map((change) => change.key) }
  })
}
