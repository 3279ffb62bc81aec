import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { freePort, requireProgram } from '../../scripts/system-program.mjs'
import { act, adoption, call, formOf, joinDraft } from '../support/http'
import { equipped, equippedClub, newInstallation } from '../support/installation'
import { smtpServer } from '../support/smtp'

const PATIENCE = { timeout: 20_000, interval: 10 }

async function twoServers(env = {}, prepare = equippedClub) {
  const site = await newInstallation('PostgreSQL')
  const club = await site.within(prepare)
  const [a, b] = await Promise.all([site.serve(env), site.serve(env)])
  return { site, club, a, b }
}

test('a change on one process is read on the other, from its cache too, with or without PostgreSQL’s notice', async () => {
  const { site, club, a, b } = await twoServers()
  const delays = []
  for (const [round, [writer, reader]] of [
    [a, b],
    [b, a],
    [a, b],
    [b, a],
  ].entries()) {
    // A pooler in between would swallow the notices.
    if (round === 2) await site.within(() => db().$executeRaw`DROP TRIGGER announce ON "Ruleset"`)
    const read = async (server) => (await fetch(`${server.url}/rulings/${club.id(3)}`)).text()
    await read(reader)
    await call(
      writer,
      club.admin,
      'POST',
      `/rulesets/${club.ruleset}/imports`,
      adoption(`Q: May two potters swap clay?\nRuling: Yes, in round ${round}.`),
    )
    const start = performance.now()
    expect(await read(writer)).toContain(`in round ${round}`)
    await expect.poll(() => read(reader), PATIENCE).toContain(`in round ${round}`)
    delays.push(Math.round(performance.now() - start))
  }
  const tags = await Promise.all(
    [a, b].map(async ({ url }) => (await fetch(`${url}/api/v1/rulings/${club.id(3)}`)).headers.get('etag')),
  )
  expect(tags[0]).toBe(tags[1])
  console.log(
    `Read on the other process after ${delays.slice(0, 2).join(' and ')} ms; with no notice, ${delays.slice(2).join(' and ')} ms.`,
  )
})

test('limits, mail and a retried write are not doubled', async () => {
  const smtp = await smtpServer()
  onTestFinished(smtp.close)
  const { club, a, b } = await twoServers({ SMTP_URL: smtp.url, MAIL_FROM: smtp.from })
  const turns = (count) => Array.from({ length: count }, (_, n) => [n % 2 ? a : b, n])

  const asked = await Promise.all(
    turns(65).map(([server, n]) =>
      act(server, null, 'ask/ask', [null, formOf({ ruleset: club.ruleset, question: `Is pot ${n} a rare one?` })]),
    ),
  )
  expect(asked.map(({ result }) => result.code ?? 'taken').sort()).toEqual([
    ...Array(60).fill('taken'),
    ...Array(5).fill('throttled'),
  ])

  const invited = await Promise.all(
    turns(24).map(([server, n]) =>
      call(
        server,
        club.admin,
        'POST',
        '/invitations',
        { email: `new${n >> 1}@mail.example`, admin: true },
        { 'idempotency-key': `key-${n >> 1}` },
      ),
    ),
  )
  expect(new Set(invited.map(({ url }) => url.split('/').at(-1))).size).toBe(12)
  const invitations = () => smtp.received.map(({ recipient }) => recipient).filter((to) => to.startsWith('new'))
  await expect.poll(() => new Set(invitations()).size, PATIENCE).toBe(12)
  // Each finishes what it is sending.
  await Promise.all([a.stop(), b.stop()])
  expect(invitations()).toHaveLength(12)
})

test('archivists on two processes edit one draft through Redis, and through the database while Redis is away', async () => {
  const port = await freePort()
  const startRedis = () => {
    const redis = spawn(requireProgram('redis-server'), ['--port', port, '--bind', '127.0.0.1', '--save', ''], {
      stdio: 'ignore',
    })
    onTestFinished(() => void redis.kill())
    return redis
  }
  const redis = startRedis()
  const { club, a, b } = await twoServers({ REDIS_URL: `redis://127.0.0.1:${port}` }, async () => {
    const own = await equippedClub()
    const [eve, fay] = [
      await equipped(await own.member('Eve', 'archivist')),
      await equipped(await own.member('Fay', 'archivist')),
    ]
    return {
      ...own,
      eve,
      fay,
      draft: { ...(await own.propose({ ...own.amend(3, 'Yes.'), key: 'a' }, { submit: false })), key: 'a' },
    }
  })
  const [eve, fay] = [await joinDraft(a, club.eve, club.draft), await joinDraft(b, club.fay, club.draft)]
  // Carets are never stored, so only Redis can bring one across.
  const seesCaret = (name) =>
    expect
      .poll(() => {
        eve.provider.setAwarenessField('user', { name, at: Math.random() })
        return [...fay.provider.awareness.getStates().values()].map(({ user }) => user?.name)
      }, PATIENCE)
      .toContain(name)
  const type = async (one, other, words) => {
    one.question.insert(0, words)
    await expect.poll(() => String(other.question), PATIENCE).toContain(words)
  }
  await seesCaret('Eve')
  await type(eve, fay, 'One ')
  await type(fay, eve, 'Two ')

  redis.kill()
  await once(redis, 'exit')
  await type(eve, fay, 'Three ')
  expect((await joinDraft(b, club.ada, club.draft)).outcome).toBe('synced')
  startRedis()
  await seesCaret('Eve again')

  const path = `/rulesets/${club.ruleset}/proposals/1`
  expect((await call(b, club.ada, 'GET', `${path}/draft`)).changes[0].change.wording.question).toMatch(
    /^Three Two One May/,
  )
  expect((await call(a, club.ada, 'GET', path)).authors.sort()).toEqual(['Ada', 'Eve', 'Fay'])
})

test('a process stops once a newer one has migrated the database', async () => {
  const site = await newInstallation('PostgreSQL')
  const server = await site.serve()
  await site.within(
    () =>
      db().$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9000_later')`,
  )
  expect([(await server.exited)[0], server.errors()]).toEqual([1, expect.stringContaining('newer Lawspeaker')])
})
