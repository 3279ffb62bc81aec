import type { EntryBody, NewRelease } from '../../domain/ledger/entry'
import type { LedgerEntry } from '../db/generated/client'
import { db, fromJson } from '../db/installation'
import { digestOf, sha256 } from '../digest'
import { ALTERED, type Check, MISSING } from './check'

const BATCH = 200

/** The chain, and all that its entries vouch for: revisions, errata, releases and what was voted on. */
export async function checkLedger(check: Check): Promise<void> {
  const { ruleset, checked, report } = check
  let [expected, previous] = [1, '' as string | null]
  for (let after = 0; after < ruleset.sequence; after += BATCH) {
    const where = { rulesetId: ruleset.id, sequence: { gt: after, lte: Math.min(after + BATCH, ruleset.sequence) } }
    const entries = await db().ledgerEntry.findMany({ where, orderBy: { sequence: 'asc' } })
    for (const entry of entries) {
      const { sequence, hash, recordedAt, actor, body } = entry
      for (; expected < sequence; previous = null) report(`Ledger entry ${expected++}`, MISSING)
      const link = { sequence, previous: entry.previous, recordedAt: recordedAt.toISOString(), actor, body }
      if (digestOf({ ruleset: ruleset.slug, ...link }) !== hash) report(`Ledger entry ${sequence}`, ALTERED)
      else if (previous !== null && entry.previous !== previous)
        report(`Ledger entry ${sequence}`, 'It does not follow from the entry before it.')
      ;[expected, previous] = [sequence + 1, hash]
      checked.entries++
      const { release, decision } = bodyOf(entry)
      if (release) await checkRelease(check, release)
      if (decision) await checkVersion(check, decision)
    }
    await checkContents(check, entries, where)
  }
  for (; expected <= ruleset.sequence; previous = null) report(`Ledger entry ${expected++}`, MISSING)
  if (previous !== null && previous !== ruleset.head)
    report('The ledger’s head', 'It is not the hash of the last entry.')
}

/** A damaged body may be any JSON at all. */
function bodyOf({ body }: LedgerEntry): Partial<EntryBody> {
  return fromJson<Partial<EntryBody> | null>(body) ?? {}
}

async function checkContents(
  { checked, report }: Check,
  entries: LedgerEntry[],
  where: { rulesetId: string; sequence: object },
): Promise<void> {
  const named = new Map(
    entries.flatMap((entry) => {
      const { revisions, errata } = bodyOf(entry)
      return [
        ...listOf(revisions).map(({ ruling, number, digest }) => [`${ruling}, revision ${number}`, digest] as const),
        ...listOf(errata).map(({ id, digest }) => [`${id}, as of ledger entry ${entry.sequence}`, digest] as const),
      ]
    }),
  )
  const held = [
    ...(await db().revision.findMany({ where })).map(
      (row) => [`${row.rulingId}, revision ${row.number}`, row.content] as const,
    ),
    ...(await db().erratum.findMany({ where })).map(
      (row) => [`${row.id}, as of ledger entry ${row.sequence}`, row.content] as const,
    ),
  ]
  for (const [item, content] of held) {
    if (!named.has(item)) report(item, 'No ledger entry names it.')
    else if (named.get(item) !== digestOf(content)) report(item, ALTERED)
    named.delete(item)
  }
  for (const item of named.keys()) report(item, MISSING)
  checked.revisions += held.length
}

function listOf<Item>(list: Item[] | undefined): Item[] {
  return Array.isArray(list) ? list.filter(Boolean) : []
}

async function checkRelease(
  { ruleset, checked, report }: Check,
  { id, name, sha256: digest }: NewRelease,
): Promise<void> {
  const row = await db().release.findFirst({ where: { rulesetId: ruleset.id, id: String(id) } })
  if (!row || sha256(row.dataset) !== digest) report(`The release “${name}”`, row ? ALTERED : MISSING)
  checked.releases++
}

async function checkVersion(
  { ruleset, report }: Check,
  { proposal, version, digest }: NonNullable<EntryBody['decision']>,
): Promise<void> {
  const text = await db().proposalVersion.findFirst({
    where: { rulesetId: ruleset.id, number: Number(version) || 0, proposal: { number: Number(proposal) || 0 } },
    select: { title: true, reason: true, editorial: true, changes: true },
  })
  if (!text || digestOf(text) !== digest) report(`Proposal ${proposal}, version ${version}`, text ? ALTERED : MISSING)
}
