import type { Excerpts } from '../../domain/citations/excerpt'
import { publicPart } from '../../domain/evidence/pin'
import type { NewRevision, Statement } from '../../domain/ledger/entry'
import { excerptsIn } from '../../domain/rulings/content'
import type { Db } from '../db/installation'

/** What readers see, today, of the passages that these entries publish or redact. */
export async function loadExcerpts(
  tx: Db,
  rulesetId: string,
  entries: { statement: Statement; revisions: NewRevision[] }[],
): Promise<Excerpts> {
  const digests = entries.flatMap(({ statement, revisions }) => [
    ...excerptsIn(revisions.map(({ content }) => content)),
    ...(statement.redacted ?? []),
  ])
  const rows =
    digests.length > 0 ? await tx.excerpt.findMany({ where: { rulesetId, digest: { in: [...new Set(digests)] } } }) : []
  return new Map(rows.map((row) => [row.digest, publicPart(row)]))
}
