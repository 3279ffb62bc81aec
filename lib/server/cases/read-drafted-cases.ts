import { z } from 'zod'
import { type Suggestions, suggest } from '../../domain/evidence/suggest'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import type { Thread } from '../evidence/item'
import { readRuleset } from '../scope'
import { loadCaseThreads } from './case'

const schema = z.strictObject({ ruleset: z.string(), keys: z.array(reference).max(100) })

/** A case as it stands beside the change that is drafted for it. */
export interface DraftedCase {
  number: number
  key: string
  threads: Thread[]
  /** Each thread may put the question in its own words, or its own language. */
  suggestions: Omit<Suggestions, 'question'> & { questions: string[] }
}

export async function readDraftedCases(actor: Actor, input: z.input<typeof schema>): Promise<DraftedCase[]> {
  const { ruleset, keys } = parseInput(schema, input)
  const scope = await readRuleset(actor, ruleset, 'read-evidence')
  const drafted: DraftedCase[] = []
  const cases = await scope.tx.case.findMany({ where: { rulesetId: scope.rulesetId, changeKey: { in: keys } } })
  for (const found of cases) {
    const threads = await loadCaseThreads(scope, found)
    const { register } = scope.view
    const allItems = threads.flatMap((thread) => thread.items)
    const { conclusions, citations } = suggest(register, allItems)
    const asked = threads.flatMap(({ items }) => suggest(register, items).question ?? [])
    // A reader's text is a whole letter, and the others' are the question as it was logged or reworded.
    const questions = [...new Set(found.origin === 'reader' && asked.length > 0 ? asked : [found.question, ...asked])]
    const suggestions = { questions, conclusions, citations }
    drafted.push({ number: found.number, key: found.changeKey ?? '', threads, suggestions })
  }
  return drafted
}
