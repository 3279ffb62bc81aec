'use server'

import type { Passage, Showing } from '@/lib/domain/evidence/pin'
import type { Page } from '@/lib/domain/paging'
import { type Pinned, pinPassage } from '@/lib/server/evidence/pin-passage'
import type { Pins } from '@/lib/server/evidence/pins'
import { readPins } from '@/lib/server/evidence/read-pins'
import { readThread, type ThreadReport } from '@/lib/server/evidence/read-thread'
import { type EvidenceHit, searchEvidence } from '@/lib/server/evidence/search-evidence'
import { asMember, type Result } from '@/lib/web/forms/action'

export async function pinAction(ruleset: string, passage: Passage, showing: Showing): Promise<Result<Pinned>> {
  return asMember((actor) => pinPassage(actor, { ruleset, ...passage, showing }))
}

export async function pinsAction(ruleset: string, excerpts: string[]): Promise<Result<Pins>> {
  return asMember((actor) => readPins(actor, { ruleset, excerpts }))
}

export async function threadAction(ruleset: string, evidence: string): Promise<Result<ThreadReport>> {
  return asMember((actor) => readThread(actor, { ruleset, evidence }))
}

export async function searchAction(ruleset: string, query: string, page: number): Promise<Result<Page<EvidenceHit>>> {
  return asMember((actor) => searchEvidence(actor, { ruleset, query, page }))
}
