import type { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { proposalRef, setState, writeProposal } from '../proposals/proposal'

/** Closes a proposal. Its text and discussion stay readable on the desk. */
export async function withdrawProposal(actor: Actor, input: z.input<typeof proposalRef>): Promise<void> {
  await writeProposal(actor, parseInput(proposalRef, input), 'draft', async (scope, proposal) => {
    await setState(scope, proposal, 'withdrawn')
    await log(scope, 'proposal.withdraw', { proposal: proposal.number })
  })
}
