import { z } from 'zod'
import { msg } from '@/lib/domain/messages/message'
import { summarySchema } from '../../domain/council/change'
import { followOn } from '../../domain/council/rebase'
import { changeRequestSchema } from '../../domain/council/request'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { createProposal, loadProposal, outcomeOf, proposalRef } from '../proposals/proposal'
import { loadVersionText } from '../proposals/version'
import { writeRuleset } from '../scope'
import { completeChanges } from './requests'

const schema = proposalRef.extend({ summary: summarySchema, changes: z.array(changeRequestSchema).min(1) })

/** Puts typing that could not be saved, because its proposal closed or someone else saved first, in a new draft. */
export async function rescueChanges(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, 'draft', async (scope) => {
    const source = await loadProposal(scope, given.proposal)
    const published = source.state === 'enacted' ? (await loadVersionText(scope, source)).changes : []
    const changes = (await completeChanges(scope, given.changes)).map((change) =>
      followOn(change, outcomeOf(source), published),
    )
    const authors = actor.kind === 'person' ? [...new Set([...source.authors, actor.id])] : source.authors
    const beganAt = source.sequence ?? source.beganAt
    const stateCause = msg('proposal.continuesEditProposal', { number: source.number })
    const { number } = await createProposal(scope, { ...given.summary, changes }, { authors, beganAt, stateCause })
    await log(scope, 'proposal.start', { proposal: number })
    return { proposal: number }
  })
}
