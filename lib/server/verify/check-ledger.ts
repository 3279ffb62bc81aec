import { createHash } from 'node:crypto'
import { summaryOf } from '../../domain/council/change'
import type { EntryBody, NewRelease } from '../../domain/ledger/entry'
import { type Message, msg } from '../../domain/messages/message'
import type { LedgerEntry } from '../db/generated/client'
import { db, fromJson } from '../db/installation'
import { piecesOf, rawOf } from '../db/large-values'
import { digestOf } from '../digest'
import { ALTERED, type Check, MISSING } from './check'

const BATCH = 200

/** Checks the hash chain, and all that its entries vouch for: revisions, errata, releases and what was voted on. */
export async function checkLedger(check: Check): Promise<void> {
  const { ruleset, checked, report } = check
  let expected = 1
  // The hash of the entry before, or null after a gap.
  let previous: string | null = ''
  const reportGapBefore = (sequence: number): void => {
    for (; expected < sequence; expected++) {
      report(msg('verify.ledgerEntry', { sequence: expected }), MISSING)
      previous = null
    }
  }
  for (let after = 0; after < ruleset.sequence; after += BATCH) {
    const where = { rulesetId: ruleset.id, sequence: { gt: after, lte: Math.min(after + BATCH, ruleset.sequence) } }
    const entries = await db().ledgerEntry.findMany({ where, orderBy: { sequence: 'asc' } })
    for (const entry of entries) {
      const { sequence, hash, recordedAt, actor, body } = entry
      reportGapBefore(sequence)
      const item = msg('verify.ledgerEntry', { sequence })
      const link = { sequence, previous: entry.previous, recordedAt: recordedAt.toISOString(), actor, body }
      if (digestOf({ ruleset: ruleset.slug, ...link }) !== hash) report(item, ALTERED)
      else if (previous !== null && entry.previous !== previous) report(item, msg('verify.doesNotFollow'))
      expected = sequence + 1
      previous = hash
      checked.entries++
      const { release, decision } = bodyOf(entry)
      if (release) await checkRelease(check, release)
      if (decision) await checkVersion(check, decision)
    }
    await checkContents(check, entries, where)
  }
  reportGapBefore(ruleset.sequence + 1)
  if (previous !== null && previous !== ruleset.head) report(msg('verify.theLedgersHead'), msg('verify.notHashLast'))
}

/** A damaged body may be any JSON at all, so its values are made strings before they go into a message. */
function bodyOf({ body }: LedgerEntry): Partial<EntryBody> {
  return fromJson<Partial<EntryBody> | null>(body) ?? {}
}

async function checkContents(
  { checked, report }: Check,
  entries: LedgerEntry[],
  where: { rulesetId: string; sequence: object },
): Promise<void> {
  const named = new Map<string, { item: Message; digest: string }>()
  const addNamed = (item: Message, digest: string): void => void named.set(JSON.stringify(item), { item, digest })
  for (const entry of entries) {
    const { revisions, errata } = bodyOf(entry)
    for (const { ruling, number, digest } of listOf(revisions)) addNamed(revisionItem(ruling, number), digest)
    for (const { id, digest } of listOf(errata)) addNamed(erratumItem(id, entry.sequence), digest)
  }
  const revisions = await db().revision.findMany({ where })
  const errata = await db().erratum.findMany({ where })
  const held = [
    ...revisions.map(({ rulingId, number, content }) => ({ item: revisionItem(rulingId, number), content })),
    ...errata.map(({ id, sequence, content }) => ({ item: erratumItem(id, sequence), content })),
  ]
  for (const { item, content } of held) {
    const key = JSON.stringify(item)
    if (!named.has(key)) report(item, msg('verify.noLedgerEntry'))
    else if (named.get(key)?.digest !== digestOf(content)) report(item, ALTERED)
    named.delete(key)
  }
  for (const { item } of named.values()) report(item, MISSING)
  checked.revisions += held.length
}

function revisionItem(ruling: string, number: number): Message {
  return msg('verify.revision', { ruling: String(ruling), number: String(number) })
}

function erratumItem(id: string, sequence: number): Message {
  return msg('verify.asOfLedgerEntry', { id: String(id), sequence })
}

function listOf<Item>(list: Item[] | undefined): Item[] {
  return Array.isArray(list) ? list.filter(Boolean) : []
}

async function checkRelease(
  { ruleset, checked, report }: Check,
  { id, name, sha256: digest }: NewRelease,
): Promise<void> {
  const where = { rulesetId: ruleset.id, id: String(id) }
  const hash = createHash('sha256')
  for await (const piece of piecesOf(rawOf(db()), { table: 'Release', column: 'dataset', where })) hash.update(piece)
  if (hash.digest('hex') !== digest)
    report(msg('verify.theRelease', { name: String(name) }), (await db().release.count({ where })) ? ALTERED : MISSING)
  checked.releases++
}

async function checkVersion(
  { ruleset, report }: Check,
  { proposal, version, digest }: NonNullable<EntryBody['decision']>,
): Promise<void> {
  const text = await db().proposalVersion.findFirst({
    where: { rulesetId: ruleset.id, number: Number(version) || 0, proposal: { number: Number(proposal) || 0 } },
    select: { title: true, reason: true, editorial: true, notBefore: true, changes: true },
  })
  if (!text || digestOf({ ...summaryOf(text), changes: text.changes }) !== digest)
    report(
      msg('verify.proposalVersion', { proposal: String(proposal), version: String(version) }),
      text ? ALTERED : MISSING,
    )
}
