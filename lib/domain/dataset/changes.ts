import { z } from 'zod'
import { REDACTED } from '../redaction/find-names'
import { type Dataset, datasetSchema } from './schema'

const LISTS = ['authorities', 'publications', 'sections', 'terms', 'errata', 'rulings'] as const
type List = (typeof LISTS)[number]

const { shape } = datasetSchema
const ids = z.array(z.string())
const idsByList = z.object(Object.fromEntries(LISTS.map((list) => [list, ids])) as Record<List, typeof ids>)

export const changesSchema = z.looseObject({
  sequence: shape.sequence,
  head: shape.head,
  ruleset: shape.ruleset,
  upserts: z
    .object({
      authorities: shape.authorities,
      publications: shape.publications,
      sections: shape.sections.unwrap(),
      terms: shape.terms,
      errata: shape.errata,
      rulings: shape.rulings,
    })
    .describe('Whole items. Each replaces the one with its id, or is added at the end.'),
  removals: idsByList.describe('Ids: register items that were merged away, and rulings that left your authority.'),
  order: idsByList.partial().describe('All the ids of each list whose order is not what those two steps give.'),
})

export type Changes = z.output<typeof changesSchema>

/**
 * What turns one dataset into a later one. `rewritten` are rulings that count as changed although they look alike.
 * With `wasMasked`, so does every item that has a redaction in it.
 */
export function datasetChanges(
  before: Dataset,
  after: Dataset,
  rewritten: ReadonlySet<string>,
  wasMasked = false,
): Changes {
  const upserts = {} as Record<List, object[]>
  const removals = {} as Changes['removals']
  const order: Changes['order'] = {}
  for (const list of LISTS) {
    const old: { id: string }[] = before[list] ?? []
    const items: { id: string }[] = after[list] ?? []
    const texts = new Map(old.map((item) => [item.id, JSON.stringify(item)]))
    const kept = new Set(items.map(({ id }) => id))
    const isChanged = (item: { id: string }): boolean =>
      texts.get(item.id) !== JSON.stringify(item) ||
      (list === 'rulings' && rewritten.has(item.id)) ||
      (wasMasked && JSON.stringify(item).includes(REDACTED))
    upserts[list] = items.filter(isChanged)
    removals[list] = [...texts.keys()].filter((id) => !kept.has(id))
    const patched = [...new Set([...texts.keys(), ...kept])].filter((id) => kept.has(id))
    if (patched.join() !== [...kept].join()) order[list] = [...kept]
  }
  const { sequence, head, ruleset } = after
  return { sequence, head, ruleset, upserts: upserts as Changes['upserts'], removals, order }
}
