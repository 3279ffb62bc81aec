import type { Entry, EntryBody } from '../../domain/ledger/entry'
import { applyEntries, emptyView, type View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { oneLine } from '../../domain/text'
import type { Prisma } from '../db/generated/client'
import { type Db, db, fromJson } from '../db/installation'
import { loadExcerpts } from './excerpts'

const BATCH = 1000

/** The last view seen of each ruleset, by slug. It is trusted only as far as the ledger's hashes bear it out. */
export const cachedViews = new Map<string, View>()

/** The ruleset as it stands. It costs one query while nothing has changed, and then only the new entries. */
export async function loadRulesetView(tx: Db, slug: string): Promise<{ id: string; view: View }> {
  const known = cachedViews.get(slugKey(slug))
  const row = await tx.ruleset.findUnique({ where: { slug: slugKey(slug) } })
  if (!row) throw new Refusal('not-found', msg('ruleset.noRuleset', { slug }))
  if (known?.head === row.head) return { id: row.id, view: known }

  const next =
    known &&
    (await tx.ledgerEntry.findFirst({
      where: { rulesetId: row.id, sequence: known.sequence + 1 },
      select: { previous: true },
    }))
  let start = known && next?.previous === known.head ? known : emptyView(row)
  let entries = await loadEntries(tx, row.id, start.sequence, row.sequence)
  if (start.sequence > 0 && entries.some(({ statement }) => statement.masks)) {
    entries = [...(await loadEntries(tx, row.id, 0, start.sequence)), ...entries]
    start = emptyView(row)
  }
  const view = applyEntries(start, entries, await loadExcerpts(tx, row.id, entries))
  cachedViews.set(row.slug, view)
  return { id: row.id, view }
}

/** Gives each ruleset's slug and ledger head, with the sample last. */
export function listRulesets(): Promise<{ slug: string; head: string }[]> {
  return db().ruleset.findMany({ orderBy: [{ isSample: 'asc' }, { slug: 'asc' }], select: { slug: true, head: true } })
}

/** A slug from an address, made fit to look up. */
export function slugKey(slug: string): string {
  return oneLine(slug).toLowerCase()
}

/** Gives the entries in a range of sequences as they are stored, with no mask applied. */
export async function loadEntries(tx: Db, rulesetId: string, after: number, until: number): Promise<Entry[]> {
  const where = { rulesetId, sequence: { gt: after, lte: until } }
  const rows = await tx.ledgerEntry.findMany({ where, orderBy: { sequence: 'asc' } })
  const errata = await tx.erratum.findMany({ where, select: { id: true, sequence: true, content: true } })
  const contents = new Map<string, Prisma.JsonValue>([
    ...(await loadRevisions(tx, rulesetId, after, until)),
    ...errata.map((row) => [`${row.id}/${row.sequence}`, row.content] as const),
  ])
  const contentOf = <Content>(key: string): Content => {
    const content = contents.get(key)
    if (!content) throw new Error(`The ledger names ${key}, which the database does not hold.`)
    return fromJson(content)
  }

  return rows.map(({ sequence, hash, recordedAt, body }) => {
    const { revisions, errata, ...statement } = fromJson<EntryBody>(body)
    return {
      sequence,
      hash,
      recordedAt: recordedAt.toISOString(),
      statement,
      revisions: revisions.map(({ ruling, number }) => ({ ruling, number, content: contentOf(`${ruling}/${number}`) })),
      errata: errata.map(({ id }) => ({ id, content: contentOf(`${id}/${sequence}`) })),
    }
  })
}

/** Reads each batch as one JSON text, which takes a fraction of the time and memory that Prisma's rows do. */
async function loadRevisions(
  tx: Db,
  rulesetId: string,
  after: number,
  until: number,
): Promise<[string, Prisma.JsonValue][]> {
  const all = await tx.$queryRaw<{ batch: string }[]>`
    SELECT json_agg(json_build_array("rulingId" || '/' || "number", "content"))::text AS batch
    FROM (
      SELECT *, row_number() OVER () / ${BATCH}::int AS "part" FROM "Revision"
      WHERE "rulesetId" = ${rulesetId} AND "sequence" > ${after} AND "sequence" <= ${until}
    ) numbered GROUP BY "part"`
  return all.flatMap(({ batch }) => JSON.parse(batch))
}
