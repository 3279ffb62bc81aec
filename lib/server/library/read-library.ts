import type { z } from 'zod'
import type { Item } from '../../domain/evidence/item'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import type { Publication } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { loadItem } from '../evidence/item'
import { labelOf, loadPrinting, type PrintingFields } from '../evidence/printing'
import { type RulesetRef, readRuleset, rulesetRef, slugOf } from '../scope'

export interface Shelved extends PrintingFields {
  id: string
  publication: Publication
  label: string
  pages: { id: string; page: number | null }[]
  /** The ids of the printings that were merged into it. */
  merged: string[]
}

/** Every printing that holds text, by its publication's name. */
export async function readLibrary(actor: Actor, input: RulesetRef): Promise<Shelved[]> {
  const { tx, rulesetId, view } = await readRuleset(actor, slugOf(input), 'read-library')
  const printings = await tx.printing.findMany({
    where: { rulesetId },
    orderBy: [{ year: 'asc' }, { language: 'asc' }, { id: 'asc' }],
    include: {
      pages: {
        where: { kind: 'page' },
        select: { id: true, page: true },
        orderBy: [{ page: 'asc' }, { serial: 'asc' }],
      },
    },
  })
  const mergedInto = (id: string): string[] =>
    printings.flatMap((other) => (other.mergedInto === id ? [other.id, ...mergedInto(other.id)] : []))
  return printings
    .filter((printing) => !printing.mergedInto)
    .map(({ rulesetId: _ruleset, mergedInto: _merged, ...printing }) => ({
      ...printing,
      merged: mergedInto(printing.id),
      publication: findItem(view.register.publications, printing.publication) as Publication,
      label: labelOf(printing),
    }))
    .sort((a, b) => a.publication.name.localeCompare(b.publication.name, 'en', { numeric: true }))
}

const pageSchema = rulesetRef.extend({ printing: reference, evidence: reference })

export async function readHeldPage(actor: Actor, input: z.input<typeof pageSchema>): Promise<Item | null> {
  const given = parseInput(pageSchema, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-library')
  const { id } = await loadPrinting(scope, given.printing)
  const item = await loadItem(scope, given.evidence)
  return item.kind === 'page' && item.printingId === id ? item : null
}
