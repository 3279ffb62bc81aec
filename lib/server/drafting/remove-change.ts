import type { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { loadChange } from '../proposals/draft-change'
import { proposalRef, recordEdit, writeProposal } from '../proposals/proposal'

const schema = proposalRef.extend({ key: reference })

export async function removeChange(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { key, ...given } = parseInput(schema, input)
  await writeProposal(actor, given, 'draft', async (scope, proposal) => {
    await loadChange(scope, proposal, key)
    if ((await scope.tx.draftChange.count({ where: { proposalId: proposal.id } })) === 1) {
      throw new Refusal('invalid', msg('proposal.proposalsOnlyChange'))
    }
    await scope.tx.draftChange.delete({ where: { proposalId_key: { proposalId: proposal.id, key } } })
    await recordEdit(scope, proposal)
    await log(scope, 'proposal.remove-change', { proposal: proposal.number, key })
  })
}
