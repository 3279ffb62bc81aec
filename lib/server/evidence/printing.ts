import { z } from 'zod'
import { languageName } from '@/lib/domain/messages/languages'
import { type Item, languageSchema } from '../../domain/evidence/item'
import { line, zodError } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import { msg, t } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { findItem } from '../../domain/register/lookup'
import type { Printing } from '../db/generated/client'
import type { Scope } from '../scope'

export const printingSchema = z.strictObject({
  language: languageSchema.default(''),
  region: line('label.region', 50).default(''),
  year: z
    .string()
    .trim()
    .regex(/^([12]\d{3})?$/, zodError('evidence.yearMustFour'))
    .default(''),
})
export type PrintingFields = z.output<typeof printingSchema>

/** The printing that an id means today, following merges. */
export async function loadLivePrinting(scope: Scope, id: string): Promise<Printing> {
  const printing = await loadPrinting(scope, id)
  return printing.mergedInto ? loadLivePrinting(scope, printing.mergedInto) : printing
}

export async function loadPrinting({ tx, rulesetId }: Scope, id: string): Promise<Printing> {
  const printing = await tx.printing.findFirst({ where: { rulesetId, id } })
  if (!printing) throw new Refusal('not-found', msg('evidence.libraryNoSuch'))
  return printing
}

/** "German, Switzerland, 2001". */
export function labelOf({ language, region, year }: PrintingFields): string {
  return [languageName(language), region, year].filter(Boolean).join(', ')
}

function publicationName({ register }: View, { publication }: Pick<Printing, 'publication'>): string {
  return findItem(register.publications, publication)?.name ?? publication
}

export async function describePage(scope: Scope, { printingId, page }: Item): Promise<string> {
  const printing = await loadPrinting(scope, printingId ?? '')
  const label = labelOf(printing)
  const name = publicationName(scope.view, printing) + (label && ` (${label})`)
  return page === null ? name : t('evidence.pageOf', { name, page })
}

/**
 * Gives the citation of a held page, in the form that the citation parser reads. It names the printing if the library
 * has several, but not its year, which would read as another edition.
 */
export async function citePage(scope: Scope, { printingId, page }: Item): Promise<string> {
  const printing = await loadPrinting(scope, printingId ?? '')
  const count = await scope.tx.printing.count({
    where: { rulesetId: scope.rulesetId, publication: printing.publication, mergedInto: null },
  })
  const label = count > 1 && labelOf({ ...printing, year: '' })
  const parts = [publicationName(scope.view, printing), page !== null && `page ${page}`, label && `(${label} printing)`]
  return parts.filter(Boolean).join(' ')
}
