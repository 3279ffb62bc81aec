import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Ruling } from '../../domain/ledger/view'
import { type Page, pageOf } from '../../domain/paging'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { searchRulings } from '../published/search'
import { LIST_SIZE, readRuleset, writeRuleset } from '../scope'

export interface UnansweredRow {
  words: string
  count: number
  lastAsked: string
  /** The best match today, and whether that now answers it. */
  nearest: Ruling | null
  isAnswered: boolean
}

const listSchema = z.strictObject({ ruleset: z.string(), page: z.unknown().optional() })

/** The most asked first. */
export async function listUnanswered(actor: Actor, input: z.input<typeof listSchema>): Promise<Page<UnansweredRow>> {
  const { ruleset, page: wanted } = parseInput(listSchema, input)
  const { tx, rulesetId, view } = await readRuleset(actor, ruleset, 'read-proposals')
  const rows = await tx.unansweredQuery.findMany({
    where: { rulesetId },
    orderBy: [{ count: 'desc' }, { lastAsked: 'desc' }, { words: 'asc' }],
  })
  const page = pageOf(rows, wanted, LIST_SIZE)
  const items = page.items.map(({ words, count, lastAsked }) => {
    const { hits, isUnanswered } = searchRulings(view, { text: words, size: 1 })
    return { words, count, lastAsked, nearest: hits.items[0]?.ruling ?? null, isAnswered: !isUnanswered }
  })
  return { ...page, items }
}

const forgetSchema = z.strictObject({ ruleset: z.string(), words: z.string().max(1000) })

export async function forgetUnanswered(actor: Actor, input: z.input<typeof forgetSchema>): Promise<void> {
  const { ruleset, words } = parseInput(forgetSchema, input)
  await writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    await scope.tx.unansweredQuery.deleteMany({ where: { rulesetId: scope.rulesetId, words } })
    await log(scope, 'search.forget')
  })
}
