import type { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { loadOpenProposal, proposalRef, setState } from '../proposals/proposal'
import { writeRuleset } from '../scope'

/** Closes a proposal. Its text and discussion stay readable on the desk. */
export async function withdrawProposal(actor: Actor, input: z.input<typeof proposalRef>): Promise<void> {
  const { ruleset, proposal } = parseInput(proposalRef, input)
  await writeRuleset(actor, ruleset, 'draft', async (scope) => {
    await setState(scope, await loadOpenProposal(scope, proposal), 'withdrawn')
    await log(scope, 'proposal.withdraw', { proposal })
  })
}
