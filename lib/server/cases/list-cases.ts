import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Method, Origin } from '../../domain/ledger/story'
import { type Page, pageOf } from '../../domain/paging'
import { type Actor, actorId, may } from '../../domain/permissions'
import type { Case, CaseState } from '../db/generated/client'
import { OPEN_CASES } from '../evidence/open-cases'
import { loadNames, type NameOf } from '../names'
import { LIST_SIZE, readRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  state: z.enum(['open', 'settled', 'dismissed', 'any']).default('open'),
  page: z.unknown().optional(),
})

export interface CaseRow extends Pick<Case, 'number' | 'question' | 'decision' | 'ruling' | 'reason'> {
  state: CaseState
  origin: Origin
  method: Method | null
  openedAt: string
  owner: { id: string; name: string } | null
}

/** The docket: open cases with the longest waiting first, closed ones with the latest. A referee sees only their own. */
export async function listCases(actor: Actor, input: z.input<typeof schema>): Promise<Page<CaseRow>> {
  const { ruleset, state, page: wanted } = parseInput(schema, input)
  const { tx, rulesetId, rights } = await readRuleset(actor, ruleset, 'read-cases')
  const states = { any: undefined, open: { in: OPEN_CASES }, settled: 'settled', dismissed: 'dismissed' } as const
  const rows = await tx.case.findMany({
    where: {
      rulesetId,
      state: states[state],
      openedBy: may(rights, 'read-evidence') ? undefined : actorId(actor),
    },
    orderBy: { number: state === 'open' ? 'asc' : 'desc' },
  })
  const page = pageOf(rows, wanted, LIST_SIZE)
  const nameOf = await loadNames(tx)
  return { ...page, items: page.items.map((row) => describeCase(row, nameOf)) }
}

export function describeCase(row: Case, nameOf: NameOf): CaseRow {
  const { number, question, decision, ruling, reason, state, owner } = row
  return {
    number,
    question,
    decision,
    ruling,
    reason,
    state,
    origin: row.origin as Origin,
    method: row.method as Method | null,
    openedAt: row.openedAt.toISOString(),
    owner: owner ? { id: owner, name: nameOf(owner) } : null,
  }
}
