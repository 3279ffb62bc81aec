import { z } from 'zod'
import { line, ordinal, parseInput, zodError } from '../../domain/input'
import { rulingIn } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { publicId } from '../../domain/rulings/content'
import { log } from '../audit'
import { writeRuleset } from '../scope'

export const markSchema = z.strictObject({
  ruleset: z.string(),
  rulings: z
    .array(
      z.strictObject({
        id: publicId,
        revision: ordinal('label.revision')
          .nullable()
          .describe('The one that the builder follows. Null takes the mark off.'),
      }),
    )
    .min(1, zodError('builder.tickRuling'))
    .max(20_000),
  version: line('label.buildersVersion', 100).default('').describe('The builder’s own name for the data that has it.'),
})

/** Notes which revision of each ruling the army builder's data follows. Readers do not see it. */
export async function markImplemented(actor: Actor, input: z.input<typeof markSchema>): Promise<void> {
  const { ruleset, rulings, version } = parseInput(markSchema, input)
  await writeRuleset(actor, ruleset, 'keep-builder', async (scope) => {
    const { tx, view, rulesetId, now } = scope
    const revisions = new Map(rulings.map(({ id, revision }) => [id, revision]))
    const data = [...revisions].flatMap(([rulingId, revision]) => {
      if ((revision ?? 0) > rulingIn(view, rulingId).revision)
        throw invalid('rulings', msg('builder.hasNoRevision', { rulingId, revision }))
      return revision ? { rulesetId, rulingId, revision, version, markedBy: actorId(actor), markedAt: now } : []
    })
    await tx.implementation.deleteMany({ where: { rulesetId, rulingId: { in: [...revisions.keys()] } } })
    await tx.implementation.createMany({ data })
    await log(scope, 'builder.mark', { marked: data.length, unmarked: revisions.size - data.length })
  })
}
