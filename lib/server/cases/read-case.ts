import { z } from 'zod'
import { type Suggestions, suggest } from '../../domain/evidence/suggest'
import { parseInput, reference } from '../../domain/input'
import { type Actor, actorId, may } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { headline } from '../../domain/rulings/content'
import type { Thread } from '../evidence/item'
import { membersWith } from '../inbox/notify'
import { loadNames } from '../names'
import { searchRulings } from '../published/search'
import { readRuleset } from '../scope'
import { caseRef, loadCase, loadCaseThreads } from './case'
import { proposalOf } from './draft-ruling'
import { type CaseRow, describeCase } from './list-cases'

export interface CaseReport extends CaseRow {
  /** Empty for a referee, who sees only what they logged. */
  threads: Thread[]
  similar: { id: string; headline: string }[]
  proposal: number | null
  /** Who could own it. */
  staff: { id: string; name: string }[]
}

export async function readCase(actor: Actor, input: z.input<typeof caseRef>): Promise<CaseReport> {
  const given = parseInput(caseRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-cases')
  const found = await loadCase(scope, given.case)
  const isStaff = may(scope.rights, 'read-evidence')
  if (!isStaff && found.openedBy !== actorId(actor))
    throw new Refusal('forbidden', 'A referee can read only the cases that they opened.')

  const nameOf = await loadNames(scope.tx)
  const threads = isStaff ? await loadCaseThreads(scope, found) : []
  // The question may be in another language than the rulings, and the discussion in theirs.
  const { conclusions } = suggest(
    scope.view.register,
    threads.flatMap((thread) => thread.items),
  )
  const [byQuestion = [], byConclusion = []] = [found.question, conclusions[0]?.answer ?? ''].map((text) =>
    searchRulings(scope.view, { text, size: 5 }).hits.items.map(({ ruling }) => ruling),
  )
  const similar = [
    ...new Set([...byQuestion.slice(0, 3), ...byConclusion.slice(0, 3), ...byQuestion, ...byConclusion]),
  ].slice(0, 5)
  return {
    ...describeCase(found, nameOf),
    threads,
    similar: similar.map(({ id, content }) => ({ id, headline: headline(content) })),
    proposal: isStaff ? await proposalOf(scope, found) : null,
    staff: isStaff ? (await membersWith(scope, 'archivist', 'council')).map((id) => ({ id, name: nameOf(id) })) : [],
  }
}

const changesSchema = z.strictObject({ ruleset: z.string(), keys: z.array(reference).max(100) })

/** A case as it stands beside the change that is drafted for it. */
export interface DraftedCase {
  number: number
  key: string
  threads: Thread[]
  /** Each thread may put the question in its own words, or its own language. */
  suggestions: Omit<Suggestions, 'question'> & { questions: string[] }
}

export async function readDraftedCases(actor: Actor, input: z.input<typeof changesSchema>): Promise<DraftedCase[]> {
  const { ruleset, keys } = parseInput(changesSchema, input)
  const scope = await readRuleset(actor, ruleset, 'read-evidence')
  const drafted: DraftedCase[] = []
  for (const found of await scope.tx.case.findMany({
    where: { rulesetId: scope.rulesetId, changeKey: { in: keys } },
  })) {
    const threads = await loadCaseThreads(scope, found)
    const { register } = scope.view
    const { conclusions, citations } = suggest(
      register,
      threads.flatMap((thread) => thread.items),
    )
    const asked = threads.flatMap(({ items }) => suggest(register, items).question ?? [])
    // A reader's text is a whole letter, and the others' are the question as it was logged or reworded.
    const questions = [...new Set(found.origin === 'reader' && asked.length > 0 ? asked : [found.question, ...asked])]
    drafted.push({
      number: found.number,
      key: found.changeKey ?? '',
      threads,
      suggestions: { questions, conclusions, citations },
    })
  }
  return drafted
}
