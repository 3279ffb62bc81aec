import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { expect, onTestFinished, test, vi } from 'vitest'
import { atomically, select } from '@/lib/server/db/connection'
import { serveFolder } from '@/lib/server/db/engine/folder-server'
import { db, installation, transaction } from '@/lib/server/db/installation'
import { insertWithValue, PIECE_BYTES, rawOf, readValue } from '@/lib/server/db/large-values'
import { withConnection } from '@/lib/server/db/postgres'
import { repairTimes } from '@/lib/server/db/repair-times'
import { readTables } from '@/lib/server/db/tables'
import { verify } from '@/lib/server/verify/verify'
import { newClub, OPERATOR } from '../support/club'
import { allRows } from '../support/dump'
import { scratchFolder } from '../support/program'

test('of many clients at once, each gets its own rows, and none sees a write that is rolled back', async () => {
  const ask = async (n) => {
    if (n % 7 === 0) return db().$queryRaw`SELECT 1 / 0`.catch(() => n)
    if (n % 5 === 0)
      return transaction(async (tx) => {
        await tx.setting.create({ data: { key: `undone ${n}`, value: '' } })
        throw new Error('Undone.')
      }).catch(() => n)
    const [row] = await db().$queryRaw`SELECT ${n}::int + count(*)::int AS n FROM "Setting" WHERE "key" LIKE 'undone%'`
    return row.n
  }
  const numbers = Array.from({ length: 600 }, (_, n) => n)
  expect(await Promise.all(numbers.map(ask))).toEqual(numbers)
})

test('a client that goes away in a transaction stores nothing and holds nobody up, and a stranger gets no session', async () => {
  const { url } = installation().address
  const client = new pg.Client(url).on('error', () => {})
  await client.connect()
  await client.query(`BEGIN; INSERT INTO "Setting" VALUES ('left', '')`)
  const asked = db()
    .setting.count({ where: { key: 'left' } })
    .then(Number)
  client.connection.stream.destroy()
  expect(await asked).toBe(0)
  await expect(new pg.Client(Object.assign(new URL(url), { password: 'guess' }).href).connect()).rejects.toThrow()
})

test.each([0, 1, PIECE_BYTES, 3 * PIECE_BYTES + 1])('a value of %i bytes is stored and read whole', async (size) => {
  const [id, bytes] = [`value ${size}`, randomBytes(size)]
  await transaction((tx) => insertWithValue(rawOf(tx), { table: 'Submission', column: 'answer', row: { id } }, bytes))
  const read = await readValue(rawOf(db()), { table: 'Submission', column: 'answer', where: { id } })
  expect([bytes.equals(read), await db().$queryRaw`SELECT FROM pg_largeobject_metadata`]).toEqual([true, []])
})

test.each(['Europe/Zurich', 'America/St_Johns'])('a time is the same instant in a session in %s', async (zone) => {
  const storedAt = new Date('2026-03-29T02:30:00.123Z')
  const seen = await transaction(async (tx) => {
    await tx.$executeRawUnsafe(`SET LOCAL TimeZone = '${zone}'`)
    const row = await tx.submission.create({ data: { id: zone, storedAt } })
    const [{ ms }] =
      await tx.$queryRaw`SELECT (extract(epoch FROM "storedAt") * 1000)::float8 AS ms FROM "Submission" WHERE "storedAt" = ${storedAt}`
    return [
      row.storedAt,
      new Date(ms),
      await tx.submission.count({ where: { id: zone, storedAt: { in: [storedAt] } } }),
    ]
  })
  expect(seen).toEqual([storedAt, storedAt, 1])
})

test('times that an older program stored in another zone are mended, and right ones are left alone', async () => {
  const club = await newClub()
  await club.enact(club.amend(1, 'Twice.'))
  const right = await allRows()
  const inTransaction = (work) =>
    withConnection(installation().address, (connection) => atomically(connection, () => work(connection)))
  await inTransaction(repairTimes)
  expect(await allRows()).toEqual(right)

  await inTransaction(async (connection) => {
    for (const { name: table, columns } of await readTables(connection))
      for (const { name } of columns.filter(({ isTime }) => isTime))
        await connection.exec(`ALTER TABLE "${table}" DISABLE TRIGGER USER;
          UPDATE "${table}" SET "${name}" = "${name}" AT TIME ZONE 'UTC' AT TIME ZONE 'Asia/Kathmandu';
          ALTER TABLE "${table}" ENABLE TRIGGER USER`)
  })
  expect((await verify(OPERATOR)).damage).not.toEqual([])
  await inTransaction(repairTimes)
  expect([await allRows(), (await verify(OPERATOR)).damage]).toEqual([right, []])
  await expect(db().$executeRaw`UPDATE "LedgerEntry" SET "recordedAt" = now()`).rejects.toThrow(
    'History is never changed',
  )
})

test('where a folder cannot be synced, as on Windows, the embedded database opens a second time', async () => {
  const folder = scratchFolder()
  const { platform } = process
  const fsync = fs.fsyncSync
  const refusing = vi.spyOn(fs, 'fsyncSync').mockImplementation((handle) => {
    if (fs.fstatSync(handle).isDirectory())
      throw Object.assign(new Error('EPERM: operation not permitted, fsync'), { code: 'EPERM' })
    fsync(handle)
  })
  const pretend = (value) => Object.defineProperty(process, 'platform', { value })
  onTestFinished(() => [pretend(platform), refusing.mockRestore(), fs.rmSync(folder, { recursive: true })] && undefined)
  pretend('win32')

  const session = async (template, work) => {
    const { url, close } = await serveFolder(join(folder, 'database'), template)
    return withConnection({ url, isEmbedded: true }, work).finally(close)
  }
  await session('dist/empty-database.tar.gz', (connection) =>
    connection.exec('CREATE TABLE kept AS SELECT 1 AS n; CHECKPOINT'),
  )
  expect(await session(undefined, (connection) => select(connection, 'SELECT n FROM kept'))).toEqual([{ n: 1 }])
  expect(refusing).toHaveBeenCalled()
})
