import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, reference, requiredLine } from '../../domain/input'
import { msg, t } from '../../domain/messages/message'
import { describePages } from '../../domain/pages'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { findItem } from '../../domain/register/lookup'
import { log } from '../audit'
import { loadLivePrinting, loadPrinting } from '../evidence/printing'
import { writeRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  printing: reference,
  into: requiredLine('label.printingMergeInto', 100),
  confirmed: confirmedSchema,
})

/**
 * Moves one printing's pages to another of the same publication. Where both hold a page, the other's text stays in use.
 * Nothing is deleted: the page that gives way leaves the library and its search, and passages pinned in it still open.
 */
export async function mergePrintings(actor: Actor, input: z.input<typeof schema>): Promise<{ printing: string }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, 'keep-evidence', async (scope) => {
    const { tx, view } = scope
    const source = await loadPrinting(scope, given.printing)
    const target = await loadLivePrinting(scope, given.into)
    if (source.mergedInto) throw new Refusal('conflict', msg('library.mergedAlready'))
    if (source.id === target.id) throw invalid('into', msg('library.chooseAnotherPrinting'))
    const publications = [source, target].map(({ publication }) => findItem(view.register.publications, publication))
    if (publications[0] !== publications[1]) throw invalid('into', msg('library.theyPrintingsDifferent'))

    const pagesOf = (printingId: string): Promise<{ id: string; page: number | null; text: string }[]> =>
      tx.evidence.findMany({
        where: { printingId, kind: 'page' },
        select: { id: true, page: true, text: true },
        orderBy: { page: 'asc' },
      })
    // A text with no page number is the same page only as the same text.
    const held = new Map((await pagesOf(target.id)).map(({ page, text }) => [page ?? text, text]))
    const doubled = (await pagesOf(source.id)).filter(({ page, text }) => held.has(page ?? text))
    const differing = doubled.flatMap(({ page, text }) => (page === null || held.get(page) === text ? [] : page))
    const loss = { differs: differing.length > 0, pages: describePages(differing) }
    requireConfirmed(given.confirmed, t('library.mergePrintingInto', loss))

    const moving = { printingId: source.id, id: { notIn: doubled.map(({ id }) => id) } }
    await tx.evidence.updateMany({ where: { ...moving, kind: 'page' }, data: { language: target.language } })
    await tx.evidence.updateMany({ where: moving, data: { printingId: target.id } })
    await tx.printing.update({ where: { id: source.id }, data: { mergedInto: target.id } })
    await log(scope, 'library.merge', { printing: source.id, into: target.id })
    return { printing: target.id }
  })
}
