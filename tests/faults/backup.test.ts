import { execFileSync } from 'node:child_process'
import fs, { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { atomically } from '@/lib/server/db/connection'
import { serveFolder } from '@/lib/server/db/engine/folder-server'
import { db } from '@/lib/server/db/installation'
import { withConnection } from '@/lib/server/db/postgres'
import { upkeep } from '@/lib/server/jobs/upkeep'
import { openEmbedded } from '@/lib/server/startup/open-database'
import { allRows } from '../support/dump'
import { fullClub } from '../support/full-club'
import { call } from '../support/http'
import { newInstallation } from '../support/installation'
import { scratchFolder } from '../support/program'

const cleanUps = []
let [source, club, rows, backup] = []

beforeAll(async () => {
  source = await newInstallation('embedded', { atEnd: (work) => cleanUps.unshift(work) })
  club = await source.within(fullClub)
  rows = await source.within(allRows)
  backup = join(source.folder, 'club.tar.gz')
  await source.cli.json(['backup', backup])
})
afterAll(async () => {
  for (const work of cleanUps) await work()
})

const copy = async () => {
  const site = await newInstallation('embedded')
  cpSync(join(source.folder, 'database'), join(site.folder, 'database'), { recursive: true })
  return site
}
const failure = async (site, ...args) => {
  const { status, stderr } = await site.cli.run(args)
  return status === 1 && stderr
}

test('a backup restores to the same rows, the work goes on from there, and it overwrites nothing unasked', async () => {
  expect([statSync(backup).mode & 0o777, gunzipSync(readFileSync(backup)).includes('session-secret')]).toEqual([
    0o600,
    false,
  ])
  expect(await failure(source, 'backup', backup)).toContain('exists already')
  const site = await newInstallation('embedded')
  expect(await site.cli.json(['restore', backup])).toMatchObject({
    replaced: null,
    damage: [],
    checked: { releases: 1 },
  })
  expect(await site.within(allRows)).toEqual(rows)

  const server = await site.serve()
  const vote = await call(server, club.cy, 'POST', `/rulesets/${club.ruleset}/proposals/${club.open.proposal}/votes`, {
    version: 1,
    choice: 'approve',
  })
  expect(vote).toMatchObject({ state: 'enacted' })
  expect((await call(server, club.ada, 'GET', `/rulesets/${club.ruleset}/evidence?q=tuer`)).total).toBe(1)
  expect(await failure(site, 'restore', backup, '--replace')).toContain('Stop it first')
  const later = join(site.folder, 'later.tar.gz')
  await site.cli.json(['backup', later])
  await server.stop()

  expect(await failure(site, 'restore', backup)).toContain('holds data already')
  const { replaced, heads } = await site.cli.json(['restore', backup, '--replace'])
  expect(existsSync(join(replaced, 'PG_VERSION'))).toBe(true)
  expect((await site.cli.json(['restore', later, '--replace'])).heads[0].sequence).toBe(heads[0].sequence + 1)
})

test('a file that is foreign, cut, altered or from the future is refused by its cause, and changes nothing', async () => {
  const site = await copy()
  const [whole, tar] = [readFileSync(backup), gunzipSync(readFileSync(backup)).toString('latin1')]
  const edited = (from, to) => gzipSync(Buffer.from(tar.replace(from, to), 'latin1'))
  for (const [bytes, cause] of [
    ['', 'not a Lawspeaker backup'],
    [gzipSync('Some notes.'), 'not a Lawspeaker backup'],
    [edited('"version": 1', '"version": 9'), 'newer Lawspeaker (format 9)'],
    [edited('0002_history', '9999_history'), 'newer Lawspeaker (migration 9999'],
    [whole.subarray(0, -6), 'damaged or cut short'],
    [edited('ZZphotographer', 'YYphotographer'), 'at or after files/'],
  ]) {
    writeFileSync(join(site.folder, 'bad'), bytes)
    expect(await failure(site, 'restore', join(site.folder, 'bad'), '--replace')).toContain(cause)
  }
  expect(await failure(site, 'restore', 'no-such-file')).toContain('there is no such file')
  expect(readdirSync(site.folder).sort()).toEqual(['bad', 'database', 'locks'])
})

test('a backup that a browser unpacked restores too, and the audit log says so', async () => {
  const site = await newInstallation('embedded')
  const [tar, folder] = [join(site.folder, 'club.tar'), join(site.folder, 'club')]
  writeFileSync(tar, gunzipSync(readFileSync(backup)))
  fs.mkdirSync(folder)
  execFileSync('tar', ['xf', tar, '-C', folder])
  execFileSync('tar', ['czf', 'again.tar.gz', 'club'], { cwd: site.folder })
  expect(await failure(site, 'restore', join(site.folder, 'again.tar.gz'))).toContain('give the folder')
  for (const path of [tar, folder]) {
    await site.cli.json(['restore', path, '--replace'])
    expect(await site.within(allRows)).toEqual(rows)
  }
  expect(await site.within(() => db().auditEntry.count({ where: { action: 'backup.restore' } }))).toBe(1)
})

test('the wrong folder is neither backed up nor found sound, and files that vanish stop the writes', async () => {
  const wrong = await newInstallation('embedded')
  for (const args of [
    ['verify'],
    ['backup', backup, '--replace'],
    ['export', '--ruleset', 'none'],
    ['flags', '--ruleset', 'none'],
    ['reset-password', 'ada@example.org'],
  ])
    expect(await failure(wrong, ...args)).toContain('no Lawspeaker database')
  await wrong.cli.run(['invite', 'ada@example.org', '--ruleset', 'none', '--role', 'archivist'])
  expect(await failure(wrong, 'backup', backup, '--replace')).toContain('nothing to back up')

  const site = await copy()
  const server = await site.serve()
  fs.renameSync(join(site.folder, 'database'), join(site.folder, 'elsewhere'))
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503)
  expect(
    (await call(server, club.admin, 'POST', '/invitations', { email: 'x@mail.example', admin: true })).http,
  ).toBeGreaterThanOrEqual(500)
})

test('the day’s backup is made once; a lost or broken database points to it, and is never started afresh', async () => {
  const site = await copy()
  await site.within(() => upkeep().then(upkeep))
  const [daily, ...more] = readdirSync(join(site.folder, 'backups'))
  expect([daily, more]).toEqual([expect.stringMatching(/^20.*-daily\.tar\.gz$/), []])

  writeFileSync(join(site.folder, 'database', 'PG_VERSION'), '99\n')
  expect(await failure(site, 'verify')).toMatch(/incompatible.*upgrade this one.*restore a backup/)
  rmSync(join(site.folder, 'database', 'PG_VERSION'))
  expect(await failure(site, 'verify')).toContain('PG_VERSION is missing')
  rmSync(join(site.folder, 'database'), { recursive: true })
  expect(await failure(site, 'serve', '--port', '0')).toContain(daily)
})

test('an upgrade is backed up first, and the older program then refuses the data', async () => {
  const [site, newer] = [await copy(), scratchFolder()]
  onTestFinished(() => rmSync(newer, { recursive: true }))
  cpSync('prisma/migrations', join(newer, 'prisma/migrations'), { recursive: true })
  fs.symlinkSync(join(process.cwd(), 'dist'), join(newer, 'dist'))
  fs.mkdirSync(join(newer, 'prisma/migrations/9000_later'))
  writeFileSync(join(newer, 'prisma/migrations/9000_later/migration.sql'), 'ALTER TABLE "Case" ADD "more" int')
  await (await openEmbedded(site.folder, newer, async () => {})).close()

  expect(await failure(site, 'verify')).toContain('newer Lawspeaker (migration 9000_later)')
  const [before] = readdirSync(join(site.folder, 'backups'))
  expect(before).toContain('before-upgrade')
  expect((await site.cli.json(['restore', join(site.folder, 'backups', before), '--replace'])).damage).toEqual([])
})

test('each commit of the embedded database syncs its log to the disk, and verify fails on damage', async () => {
  const site = await copy()
  // In this thread, where the calls can be seen.
  const { url, close } = await serveFolder(join(site.folder, 'database'))
  await withConnection({ url, isEmbedded: true }, async (connection) => {
    const synced = vi.spyOn(fs, 'fsyncSync')
    onTestFinished(() => synced.mockRestore())
    const logs = readdirSync(join(site.folder, 'database/pg_wal')).map(
      (name) => statSync(join(site.folder, 'database/pg_wal', name)).ino,
    )
    for (const key of 'abc') {
      synced.mockClear()
      await atomically(connection, () => connection.query('INSERT INTO "Setting" VALUES ($1, $1)', [key]))
      expect(logs).toContain(fs.fstatSync(synced.mock.lastCall[0]).ino)
    }
    await connection.exec(`UPDATE "Comment" SET "text" = 'Other words.'`)
  }).finally(close)
  expect(await site.cli.run(['verify'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/DAMAGED in k1: The comment .* on proposal 1/),
  })
})
