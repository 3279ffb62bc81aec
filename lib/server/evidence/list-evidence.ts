import { z } from 'zod'
import type { EvidenceKind, Item } from '../../domain/evidence/item'
import { indexBy } from '../../domain/index-by'
import { parseInput } from '../../domain/input'
import { type Page, pageOf } from '../../domain/paging'
import type { Actor } from '../../domain/permissions'
import { LIST_SIZE, readRuleset } from '../scope'
import { headingIn, toItem, WITHOUT_ORIGINAL } from './item'

export const LISTED_KINDS = ['mail', 'note', 'minutes', 'forum', 'question'] as const

const schema = z.strictObject({
  ruleset: z.string(),
  kind: z.enum(LISTED_KINDS).optional(),
  page: z.unknown().optional(),
})

export interface ThreadRow extends Pick<Item, 'id' | 'event' | 'table' | 'author' | 'date'> {
  kind: EvidenceKind
  heading: string
  count: number
  cases: number[]
}

/** Notes and threads, the last filed first. */
export async function listEvidence(actor: Actor, input: z.input<typeof schema>): Promise<Page<ThreadRow>> {
  const given = parseInput(schema, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-evidence')
  const { tx, rulesetId } = scope
  const heads = await tx.evidence.findMany({
    where: { rulesetId, isSplit: false, kind: given.kind ?? { in: [...LISTED_KINDS] } },
    select: { id: true, threadId: true, date: true },
    orderBy: [{ filedAt: 'desc' }, { date: { sort: 'desc', nulls: 'last' } }, { serial: 'asc' }],
  })
  const page = pageOf([...indexBy(heads, (head) => [head.threadId])], given.page, LIST_SIZE)
  const links = await tx.caseEvidence.findMany({
    where: { evidence: { threadId: { in: page.items.map(([threadId]) => threadId) } } },
    select: { case: { select: { number: true } }, evidence: { select: { threadId: true } } },
  })

  const items: ThreadRow[] = []
  for (const [threadId, members] of page.items) {
    const [first] = members.toSorted((a, b) => (a.date ?? '~').localeCompare(b.date ?? '~'))
    const item = toItem(await tx.evidence.findUniqueOrThrow({ where: { id: first?.id }, omit: WITHOUT_ORIGINAL }))
    const { id, kind, event, table, author, date } = item
    const numbers = links.filter((link) => link.evidence.threadId === threadId).map((link) => link.case.number)
    const heading = await headingIn(scope, item)
    items.push({ id, kind, event, table, author, date, cases: [...new Set(numbers)], count: members.length, heading })
  }
  return { ...page, items }
}
