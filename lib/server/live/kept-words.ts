import { actorId } from '../../domain/permissions'
import type { Proposal } from '../db/generated/client'
import { fromJson } from '../db/installation'
import type { Scope } from '../scope'

/** Displaced words as the database has them beside their document, for pages that do not open it. */
export interface KeptWords {
  id: string
  person: string | null
  text: string
}

/** Whether a draft keeps displaced words for anyone but the actor. */
export async function keepsWordsOfOthers({ tx, actor }: Scope, { id }: Proposal): Promise<boolean> {
  const rows = await tx.liveDocument.findMany({
    where: { proposalId: id, displaced: { not: [] } },
    select: { displaced: true },
  })
  return rows.some(({ displaced }) => fromJson<KeptWords[]>(displaced).some(({ person }) => person !== actorId(actor)))
}

/** The actor's words that lost their place in a draft, each with its change's key. They outlast the proposal. */
export async function loadKeptWords({ tx, actor }: Scope, { id }: Proposal): Promise<(KeptWords & { key: string })[]> {
  const rows = await tx.liveDocument.findMany({
    where: { proposalId: id, displaced: { array_contains: [{ person: actorId(actor) }] } },
    select: { key: true, displaced: true },
  })
  return rows.flatMap(({ key, displaced }) =>
    fromJson<KeptWords[]>(displaced).flatMap((words) => (words.person === actorId(actor) ? { ...words, key } : [])),
  )
}
