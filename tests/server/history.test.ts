import { createHash } from 'node:crypto'
import { beforeAll, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { fileNote } from '@/lib/server/evidence/file-note'
import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { annulMeeting } from '@/lib/server/meetings/annul-meeting'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { datasetText } from '@/lib/server/published/dataset'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { cachedViews } from '@/lib/server/views/load-view'
import { checkChain, newClub } from '../support/club'

let club

beforeAll(async () => {
  club = await newClub()
  const erratum = { publication: 'rulebook', pages: [1], title: 'Fix', text: 'Fixed.' }
  const ref = await club.propose([club.amend(3, 'Yes, always.'), { kind: 'erratum', erratum }])
  await club.vote(club.di, ref, 'object', 'PRIVATE objection')
  const ballots = [club.bo, club.cy].map(({ id }) => ({ person: id, choice: 'approve' }))
  const mistake = await recordMeeting(club.bo, {
    ...ref,
    version: 1,
    heldOn: '2019',
    sameText: true,
    minutes: 'Wrong.',
    ballots,
  })
  await annulMeeting(club.bo, { ...ref, version: 1, ...mistake })
  const meeting = await recordMeeting(club.bo, {
    ...ref,
    version: 1,
    heldOn: '2020',
    sameText: true,
    minutes: 'PRIVATE minutes',
    ballots,
  })
  await confirmMeeting(club.cy, { ...ref, version: 1, ...meeting })
  const { evidence } = await fileNote(club.ada, { ruleset: club.ruleset, text: 'A note.' })
  await pinPassage(club.ada, { ruleset: club.ruleset, evidence: evidence[0], text: 'note' })
  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Nobody' })
})

const sql = (text) => db().$executeRawUnsafe(text)

test.each([
  ['LedgerEntry', 'actor'],
  ['Ruling', 'id'],
  ['Revision', 'rulingId'],
  ['Erratum', 'id'],
  ['ProposalVersion', 'reason'],
  ['Vote', 'person'],
  ['Meeting', 'heldOn'],
  ['Annulment', 'person'],
  ['Comment', 'digest'],
  ['Evidence', 'digest'],
  ['Excerpt', 'digest'],
  ['Redaction', 'salt'],
  ['AuditEntry', 'actor'],
  ['Ruleset', 'slug'],
  ['Ruleset', 'prefix'],
  ['Ruleset', 'head'],
])('the database refuses to update %s.%s, or to delete or truncate the table', async (table, column) => {
  for (const statement of [
    `UPDATE "${table}" SET "${column}" = "${column}" || 'x'`,
    `DELETE FROM "${table}"`,
    `TRUNCATE "${table}" CASCADE`,
  ]) {
    await expect(sql(statement), statement).rejects.toThrow('History is never changed')
  }
})

test('the database refuses the ways round: a cascade, becoming the sample, and winding back', async () => {
  for (const statement of [
    'DELETE FROM "Proposal"',
    'UPDATE "Ruleset" SET "isSample" = true',
    'UPDATE "Ruleset" SET "sequence" = 1',
  ]) {
    await expect(sql(statement), statement).rejects.toThrow('History is never changed')
  }
})

test('the same state gives the same bytes, whether followed entry by entry or read afresh', async () => {
  const followed = datasetText(await club.view())
  cachedViews.clear()
  expect(datasetText(await club.view())).toBe(followed)
})

test('a cached view that the ledger does not bear out is thrown away', async () => {
  const real = await club.view()
  cachedViews.set(club.ruleset, {
    ...real,
    sequence: 2,
    head: 'another history',
    rulings: new Map(),
  })
  expect(await club.view()).toEqual(real)
})

test('times are stored as they were meant, whatever the database’s zone', async () => {
  const [{ drift }] = await db()
    .$queryRaw`SELECT abs(extract(epoch FROM now() - max("recordedAt")))::float AS drift FROM "LedgerEntry"`
  expect(drift).toBeLessThan(1800)
})

test('the chain holds opaque ids and salted digests, so it verifies after a redaction', async () => {
  const ledger = JSON.stringify(await checkChain(club.ruleset))
  const comment = await db().comment.findFirstOrThrow({ where: { text: 'PRIVATE objection' } })
  const minutes = await db().evidence.findFirstOrThrow({ where: { text: 'PRIVATE minutes' } })
  const sha256 = (text) => createHash('sha256').update(text).digest('hex')
  expect(ledger).toContain(sha256(`${comment.salt}PRIVATE objection`))
  expect(ledger).toContain(sha256(`${minutes.salt}PRIVATE minutes`))
  expect(ledger).not.toMatch(new RegExp(`PRIVATE|mail\\.example|"(Ada|Bo|Cy|Di)"|${comment.salt}|${minutes.salt}`))

  expect((await redactPerson(club.ada, { ruleset: club.ruleset, name: 'PRIVATE' })).counts).toMatchObject({
    evidence: 1,
    comments: 1,
  })
  await db().person.updateMany({ data: { name: 'Redacted' } })
  await checkChain(club.ruleset)
})
