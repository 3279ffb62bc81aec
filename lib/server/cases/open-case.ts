import type { z } from 'zod'
import { suggest } from '../../domain/evidence/suggest'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import type { Case } from '../db/generated/client'
import { evidenceRef, loadItem, loadThreads, type Thread } from '../evidence/item'
import { OPEN_CASES } from '../evidence/open-cases'
import { type Scope, writeRuleset } from '../scope'
import { createCase } from './case'

/** Opens a case on a note or a thread, or gives the open one that has it already. */
export async function openCase(actor: Actor, input: z.input<typeof evidenceRef>): Promise<{ case: number }> {
  const { ruleset, evidence } = parseInput(evidenceRef, input)
  return writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => ({
    case: (await caseFor(scope, evidence)).number,
  }))
}

export async function caseFor(scope: Scope, evidence: string): Promise<Case> {
  const { threadId } = await loadItem(scope, evidence)
  const open = await scope.tx.case.findFirst({
    where: { state: { in: OPEN_CASES }, evidence: { some: { evidence: { threadId } } } },
    orderBy: { number: 'asc' },
  })
  if (open) return open
  const [{ heading, items }] = (await loadThreads(scope, [threadId])) as [Thread]
  const question = suggest(scope.view.register, items).question ?? heading
  return createCase(scope, { origin: 'evidence', question, evidence })
}
