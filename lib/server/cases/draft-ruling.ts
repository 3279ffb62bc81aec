import { z } from 'zod'
import type { Change } from '../../domain/council/change'
import { ordinal, parseInput, reference } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { publicId } from '../../domain/rulings/content'
import { log } from '../audit'
import type { Case } from '../db/generated/client'
import { completeChanges } from '../drafting/requests'
import { createProposal, OPEN_STATES } from '../proposals/proposal'
import { type Scope, writeRuleset } from '../scope'
import { loadOpenCase } from './case'
import { caseFor } from './open-case'

const schema = z.strictObject({
  ruleset: z.string(),
  /** One of the two. Evidence opens a case, if none has it. */
  case: ordinal('label.casesNumber').optional(),
  evidence: reference.optional(),
  /** Amend this ruling instead of writing a new one. */
  ruling: publicId.optional(),
})

/** Starts the draft that will settle a case, or gives the one that is under way. Nothing private is copied into it. */
export async function draftRuling(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ proposal: number; key: string }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, 'draft', async (scope) => {
    if (!given.case && !given.evidence) throw invalid('case', msg('cases.nameCaseEvidence'))
    const open = given.case ? await loadOpenCase(scope, given.case) : await caseFor(scope, given.evidence ?? '')
    const underWay = await proposalOf(scope, open)
    if (underWay) return { proposal: underWay, key: open.changeKey ?? '' }

    const changes = await completeChanges(scope, [
      given.ruling ? { kind: 'amend', ruling: given.ruling } : { kind: 'create' },
    ])
    const [{ key }] = changes as [Change]
    const { number } = await createProposal(scope, { title: '', reason: '', editorial: false, changes })
    const owner = open.owner ?? (actor.kind === 'person' ? actor.id : null)
    await scope.tx.case.update({
      where: { id: open.id },
      data: { changeKey: key, owner, state: owner ? 'open' : 'new' },
    })
    await log(scope, 'proposal.start', { proposal: number, case: open.number })
    return { proposal: number, key }
  })
}

/** The open proposal that has the case's change. A change can be split out, so it is looked up each time. */
export async function proposalOf({ tx, rulesetId }: Scope, { changeKey }: Case): Promise<number | null> {
  if (!changeKey) return null
  const where = { rulesetId, state: { in: OPEN_STATES }, changes: { some: { key: changeKey } } }
  return (await tx.proposal.findFirst({ where, select: { number: true } }))?.number ?? null
}
