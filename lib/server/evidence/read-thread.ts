import type { z } from 'zod'
import { headingOf } from '../../domain/evidence/item'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { readRuleset } from '../scope'
import { evidenceRef, loadItem, loadThreads, type Thread, toItem, WITHOUT_ORIGINAL } from './item'
import { OPEN_CASES } from './open-cases'

export interface ThreadReport extends Thread {
  cases: { number: number; isOpen: boolean }[]
  /** The notes that it was split into. */
  pieces: { id: string; heading: string }[]
  /** Of a held page: the pages before and after it. */
  previous: string | null
  next: string | null
}

/** The whole thread that an item stands in. */
export async function readThread(actor: Actor, input: z.input<typeof evidenceRef>): Promise<ThreadReport> {
  const given = parseInput(evidenceRef, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-evidence')
  const { tx } = scope
  const { id, threadId, printingId, isSplit } = await loadItem(scope, given.evidence)
  const [thread] = (await loadThreads(scope, [threadId])) as [Thread]
  const cases = await tx.case.findMany({
    where: { evidence: { some: { evidence: { threadId } } } },
    orderBy: { number: 'asc' },
  })
  const pieces = isSplit
    ? await tx.evidence.findMany({ where: { parentId: id }, omit: WITHOUT_ORIGINAL, orderBy: { serial: 'asc' } })
    : []
  const pages = printingId
    ? await tx.evidence.findMany({
        where: { printingId, kind: 'page' },
        select: { id: true },
        orderBy: [{ page: 'asc' }, { serial: 'asc' }],
      })
    : []
  const place = pages.findIndex((page) => page.id === id)
  return {
    ...thread,
    cases: cases.map(({ number, state }) => ({ number, isOpen: OPEN_CASES.includes(state) })),
    pieces: pieces.map((piece) => ({ id: piece.id, heading: headingOf(toItem(piece)) })),
    previous: pages[place - 1]?.id ?? null,
    next: pages[place + 1]?.id ?? null,
  }
}
