import { z } from 'zod'
import { parseInput, reference, wholeNumber } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { loadPrinting, printingSchema } from '../evidence/printing'
import { writeRuleset } from '../scope'
import { requireShown, shownSchema } from '../shown'

const schema = printingSchema.extend({
  ruleset: z.string(),
  printing: reference,
  firstPage: wholeNumber('label.firstPagesNumber', -99, 9999).nullable().default(null),
  shown: shownSchema,
})

/** Corrects what a printing is, and renumbers its pages from `firstPage`. Citations keep the pages that they give. */
export async function editPrinting(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, printing: id, firstPage, shown, ...fields } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => {
    const { tx } = scope
    const { language, region, year, mergedInto } = await loadPrinting(scope, id)
    if (mergedInto) throw new Refusal('conflict', msg('library.printingMergedInto'))
    const where = { printingId: id, kind: 'page' }
    const { page: first } = (await tx.evidence.aggregate({ where, _min: { page: true } }))._min
    requireShown(shown, { language, region, year, firstPage: first }, 'printing')
    await tx.printing.update({ where: { id }, data: fields })
    const shift = firstPage === null || first === null ? 0 : firstPage - first
    await tx.evidence.updateMany({ where, data: { language: fields.language, page: { increment: shift } } })
    await log(scope, 'library.edit', { printing: id, shift })
  })
}
