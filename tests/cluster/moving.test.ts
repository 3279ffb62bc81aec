import { join } from 'node:path'
import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { allRows } from '../support/dump'
import { fullClub } from '../support/full-club'
import { adoption, call } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'

test('a club moves from the embedded database to PostgreSQL and back, row for row', async () => {
  const [first, postgres, last] = [
    await newInstallation('embedded'),
    await newInstallation('PostgreSQL'),
    await newInstallation('embedded'),
  ]
  await first.within(fullClub)
  const [out, back] = [join(first.folder, 'out.tar.gz'), join(first.folder, 'back.tar.gz')]
  const rows = await first.within(allRows)
  await first.cli.json(['backup', out])
  await postgres.within(() => db().$executeRaw`CREATE TABLE neighbour AS SELECT 7 AS n`)
  expect(await postgres.cli.json(['restore', out])).toMatchObject({ replaced: null, damage: [] })
  expect(await postgres.within(allRows)).toEqual(rows)

  expect((await postgres.cli.run(['restore', out])).stderr).toContain('holds data already')
  const server = await postgres.serve()
  expect((await postgres.cli.run(['restore', out, '--replace'])).stderr).toContain('Stop every server first')
  await server.stop()
  const { replaced } = await postgres.cli.json(['restore', out, '--replace'])
  expect(replaced).toContain('before-restore')
  expect(await postgres.within(() => db().$queryRaw`SELECT n FROM neighbour`)).toEqual([{ n: 7 }])

  await postgres.cli.json(['backup', back])
  await last.cli.json(['restore', back])
  expect(await last.within(allRows)).toEqual(rows)
  expect((await last.cli.json(['restore', replaced, '--replace'])).damage).toEqual([])
})

test.each(['embedded', 'PostgreSQL'])('a backup that is taken amid writes on %s is consistent', async (kind) => {
  const [site, target] = [await newInstallation(kind), await newInstallation('PostgreSQL')]
  const { ruleset, admin } = await site.within(equippedClub)
  const server = await site.serve()
  let [isDone, count] = [false, 0]
  const writing = (async () => {
    while (!isDone)
      await call(
        server,
        admin,
        'POST',
        `/rulesets/${ruleset}/imports`,
        adoption(`Q: ${crypto.randomUUID()}?\nRuling: Number ${++count}.`),
      )
  })()
  // The first import has been stored once the second is sent.
  await expect.poll(() => count, { timeout: 60_000 }).toBeGreaterThan(1)
  const file = join(site.folder, 'busy.tar.gz')
  await site.cli.json(['backup', file])
  isDone = true
  await writing
  const { damage, checked } = await target.cli.json(['restore', file])
  expect([damage, checked.revisions > 3, checked.revisions <= 3 + count]).toEqual([[], true, true])
})
