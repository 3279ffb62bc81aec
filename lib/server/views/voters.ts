import type { Db } from '../db/installation'
import { loadNames, type NameOf } from '../names'

/** What readers see of a ruleset's votes that the ledger has only as ids and digests. It changes only with an entry. */
export interface Voters {
  nameOf: NameOf
  /** By digest. Only those that an entry names may be shown. */
  dissents: ReadonlyMap<string, string>
}

export async function loadVoters(tx: Db, slug: string): Promise<Voters> {
  const comments = await tx.comment.findMany({
    where: { ruleset: { slug }, vote: { isDissent: true } },
    select: { digest: true, text: true },
  })
  return { nameOf: await loadNames(tx), dissents: new Map(comments.map(({ digest, text }) => [digest, text])) }
}
