import type { EntryBody, NewRelease } from '../../domain/ledger/entry'
import { t } from '../../domain/messages/message'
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
      for (; expected < sequence; previous = null) report(t('verify.ledgerEntry', { value: expected++ }), MISSING)
      const link = { sequence, previous: entry.previous, recordedAt: recordedAt.toISOString(), actor, body }
      if (digestOf({ ruleset: ruleset.slug, ...link }) !== hash) report(t('verify.ledgerEntry2', { sequence }), ALTERED)
      else if (previous !== null && entry.previous !== previous)
        report(t('verify.ledgerEntry2', { sequence }), t('verify.doesNotFollow'))
      ;[expected, previous] = [sequence + 1, hash]
      checked.entries++
      const { release, decision } = bodyOf(entry)
      if (release) await checkRelease(check, release)
      if (decision) await checkVersion(check, decision)
    }
    await checkContents(check, entries, where)
  }
  for (; expected <= ruleset.sequence; previous = null) report(t('verify.ledgerEntry', { value: expected++ }), MISSING)
  if (previous !== null && previous !== ruleset.head) report(t('verify.theLedgersHead'), t('verify.notHashLast'))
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
        ...listOf(revisions).map(
          ({ ruling, number, digest }) => [t('verify.revision', { ruling, number }), digest] as const,
        ),
        ...listOf(errata).map(
          ({ id, digest }) => [t('verify.asOfLedgerEntry', { id, sequence: entry.sequence }), digest] as const,
        ),
      ]
    }),
  )
  const held = [
    ...(await db().revision.findMany({ where })).map(
      (row) => [t('verify.revision2', { rulingId: row.rulingId, number: row.number }), row.content] as const,
    ),
    ...(await db().erratum.findMany({ where })).map(
      (row) => [t('verify.asOfLedgerEntry', { id: row.id, sequence: row.sequence }), row.content] as const,
    ),
  ]
  for (const [item, content] of held) {
    if (!named.has(item)) report(item, t('verify.noLedgerEntry'))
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
  if (!row || sha256(row.dataset) !== digest) report(t('verify.theRelease', { name }), row ? ALTERED : MISSING)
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
  if (!text || digestOf(text) !== digest)
    report(t('verify.proposalVersion', { proposal, version }), text ? ALTERED : MISSING)
}
