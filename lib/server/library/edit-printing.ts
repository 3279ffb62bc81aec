import { z } from 'zod'
import { parseInput, reference, wholeNumber } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { writeRuleset } from '../scope'
import { loadPrinting, printingSchema } from './printing'

const schema = printingSchema.extend({
  ruleset: z.string(),
  printing: reference,
  firstPage: wholeNumber('The first page’s number', -99, 9999).nullable().default(null),
})

/** Corrects what a printing is, and renumbers its pages from `firstPage`. Citations keep the pages that they give. */
export async function editPrinting(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, printing: id, firstPage, ...fields } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => {
    const { tx } = scope
    await loadPrinting(scope, id)
    await tx.printing.update({ where: { id }, data: fields })
    const where = { printingId: id, kind: 'page' }
    const { page: first } = (await tx.evidence.aggregate({ where, _min: { page: true } }))._min
    const shift = firstPage === null || first === null ? 0 : firstPage - first
    await tx.evidence.updateMany({ where, data: { language: fields.language, page: { increment: shift } } })
    await log(scope, 'library.edit', { printing: id, shift })
  })
}
