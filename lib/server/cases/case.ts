import { z } from 'zod'
import { ordinal } from '../../domain/input'
import type { Method, Origin } from '../../domain/ledger/story'
import { msg } from '../../domain/messages/message'
import { actorId } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Case } from '../db/generated/client'
import { loadThreads, type Thread } from '../evidence/item'
import { OPEN_CASES } from '../evidence/open-cases'
import { membersWith, notify } from '../notifications/notify'
import type { Scope } from '../scope'

export const caseRef = z.strictObject({ ruleset: z.string(), case: ordinal('label.casesNumber') })

export async function loadCase({ tx, rulesetId, view }: Scope, number: number): Promise<Case> {
  const found = await tx.case.findUnique({ where: { rulesetId_number: { rulesetId, number } } })
  if (!found) throw new Refusal('not-found', msg('cases.hasNoCase', { title: view.settings.title, number }))
  return found
}

export async function loadOpenCase(scope: Scope, number: number): Promise<Case> {
  const found = await loadCase(scope, number)
  if (OPEN_CASES.includes(found.state)) return found
  throw new Refusal('conflict', msg('cases.caseReopenFirst', { number, state: found.state }))
}

/** Gives a case's threads, in the order of their first dates. */
export async function loadCaseThreads(scope: Scope, { id }: Case): Promise<Thread[]> {
  const links = await scope.tx.caseEvidence.findMany({
    where: { caseId: id },
    select: { evidence: { select: { threadId: true } } },
  })
  const threadIds = links.map((link) => link.evidence.threadId)
  return loadThreads(scope, threadIds)
}

interface Opening {
  origin: Origin
  question: string
  decision?: string
  method?: Method | null
  evidence: string
}

/** Opens a case. An archivist who opens one from evidence owns it. Any other waits on the docket for an owner. */
export async function createCase(scope: Scope, { evidence, ...fields }: Opening): Promise<Case> {
  const { tx, rulesetId, actor, now } = scope
  const { number: last } = (await tx.case.aggregate({ where: { rulesetId }, _max: { number: true } }))._max
  const owner = fields.origin === 'evidence' && actor.kind === 'person' ? actor.id : null
  const opened = await tx.case.create({
    data: {
      ...fields,
      rulesetId,
      number: (last ?? 0) + 1,
      state: owner ? 'open' : 'new',
      owner,
      openedBy: actorId(actor),
      openedAt: now,
      evidence: { create: { evidenceId: evidence } },
    },
  })
  const kind = fields.origin === 'reader' ? 'question' : 'dispute'
  if (!owner) await notify(scope, kind, opened.number, await membersWith(scope, 'archivist'))
  await log(scope, 'case.open', { case: opened.number, origin: fields.origin })
  return opened
}

/** Finds the case that the evidence with this key opened, for a form that was sent twice. */
export async function caseOfKey({ tx, rulesetId }: Scope, key: string): Promise<Case | null> {
  return tx.case.findFirst({
    where: { rulesetId, evidence: { some: { evidence: { key } } } },
    orderBy: { number: 'asc' },
  })
}
