import { z } from 'zod'
import { isCurrent } from '@/lib/domain/ledger/ruling'
import { parseInput } from '../../domain/input'
import type { Ruling } from '../../domain/ledger/view'
import { type Page, pageOf } from '../../domain/paging'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { writeCounts } from '../published/count-unanswered'
import { searchRulings } from '../published/search'
import { readRuleset, writeRuleset } from '../scope'

/** A ruling that may answer a query, with how many readers said that it did, and that it did not. */
interface Suggestion {
  ruling: Ruling
  helped: number
  failed: number
}

export interface UnansweredRow {
  words: string
  /** How often it ended in doubt, and how often of those with related rulings. */
  count: number
  unsure: number
  lastAsked: string
  /** The best match today, and whether search now takes that for the answer. */
  nearest: Ruling | null
  isAnswered: boolean
  /** Today's best matches, and any other ruling that readers judged. Those that helped the most come first. */
  suggestions: Suggestion[]
}

/** The right ruling is nearly always among so many, if there is one. */
const SUGGESTED = 3
/** Each row has several rulings to read. */
const PAGE_SIZE = 20

const listSchema = z.strictObject({
  ruleset: z.string(),
  page: z.unknown().optional(),
  /** Lists only this query, with the matches for other words: those of the ruling that the archivist has in mind. */
  words: z.string().optional(),
  find: z.string().optional(),
})

/** Lists the searches that ended in doubt, or whose answer a reader rejected. The most asked and rejected come first. */
export async function listUnanswered(actor: Actor, input: z.input<typeof listSchema>): Promise<Page<UnansweredRow>> {
  const { ruleset, page: wanted, words: only, find } = parseInput(listSchema, input)
  await writeCounts()
  const { tx, rulesetId, view } = await readRuleset(actor, ruleset, 'read-proposals')
  const rows = await tx.unansweredQuery.findMany({
    where: { rulesetId, words: only, OR: [{ count: { gt: 0 } }, { feedback: { some: { failed: { gt: 0 } } } }] },
    orderBy: [{ lastAsked: 'desc' }, { words: 'asc' }],
    include: { feedback: true },
  })
  const weightOf = ({ count, feedback }: (typeof rows)[number]): number =>
    feedback.reduce((sum, { failed }) => sum + failed, count)
  const page = pageOf(
    rows.toSorted((a, b) => weightOf(b) - weightOf(a)),
    wanted,
    PAGE_SIZE,
  )
  const items = page.items.map(({ words, count, unsure, lastAsked, feedback }) => {
    const { rulings, answer } = searchRulings(view, { text: words, size: 1, foldsSame: true })
    const matches = find ? searchRulings(view, { text: find, size: 1 }).rulings : rulings
    const judged = find ? [] : feedback.flatMap(({ ruling }) => view.rulings.get(ruling) ?? [])
    const suggestions = [...new Set([...matches.slice(0, SUGGESTED), ...judged])].filter(isCurrent).map((ruling) => {
      const { helped = 0, failed = 0 } = feedback.find((said) => said.ruling === ruling.id) ?? {}
      return { ruling, helped, failed }
    })
    suggestions.sort((a, b) => b.helped - b.failed - (a.helped - a.failed))
    return { words, count, unsure, lastAsked, nearest: rulings[0] ?? null, isAnswered: answer !== null, suggestions }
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
