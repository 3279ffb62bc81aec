import { applyEntries } from '../../domain/ledger/apply-entries'
import type { Entry, EntryBody } from '../../domain/ledger/entry'
import { emptyView, type View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { oneLine } from '../../domain/text'
import type { Prisma } from '../db/generated/client'
import { type Db, db, fromJson } from '../db/installation'
import { loadExcerpts } from './excerpts'
import { withRuleTexts } from './rule-texts'

/** Revisions in one query. Readers are answered between two, so a batch must be quick to parse. */
const BATCH = 500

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
  const start = known && next?.previous === known.head ? known : emptyView(row)
  const entries = await loadEntries(tx, row.id, start.sequence, row.sequence)
  const view = await withRuleTexts(tx, row.id, applyEntries(start, entries, await loadExcerpts(tx, row.id, entries)))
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
async function loadEntries(tx: Db, rulesetId: string, after: number, until: number): Promise<Entry[]> {
  const where = { rulesetId, sequence: { gt: after, lte: until } }
  const rows = await tx.ledgerEntry.findMany({ where, orderBy: { sequence: 'asc' } })
  const errata = await tx.erratum.findMany({ where, select: { id: true, sequence: true, content: true } })
  const contents = new Map<string, Prisma.JsonValue>([
    ...(await loadRevisions(
      tx,
      rows.flatMap(({ body }) => fromJson<EntryBody>(body).revisions),
    )),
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
async function loadRevisions(tx: Db, named: EntryBody['revisions']): Promise<[string, Prisma.JsonValue][]> {
  const contents: [string, Prisma.JsonValue][] = []
  for (let from = 0; from < named.length; from += BATCH) {
    const keys = JSON.stringify(named.slice(from, from + BATCH))
    const [row] = await tx.$queryRaw<{ batch: string | null }[]>`
      SELECT json_agg(json_build_array(k."ruling" || '/' || k."number",
        (SELECT "content" FROM "Revision" r WHERE r."rulingId" = k."ruling" AND r."number" = k."number")))::text AS batch
      FROM json_to_recordset(${keys}::text::json) AS k("ruling" text, "number" int)`
    contents.push(...JSON.parse(row?.batch ?? '[]'))
  }
  return contents
}
