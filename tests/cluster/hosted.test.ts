// PostgreSQL as hosts set it up.
import { execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { TLSSocket } from 'node:tls'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { hashPassword } from '@/lib/server/members/credentials'
import { freePort, ordinaryUser, requireProgram } from '../../scripts/system-program.mjs'
import { newClub } from '../support/club'
import { FAQ } from '../support/faq'
import { adoption, call, joinDraft } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { newPostgresDatabase } from '../support/postgres'
import { stallingProxy } from '../support/stalling'

const PATIENCE = { timeout: 60_000, interval: 100 }

async function clientOf(url) {
  const client = new pg.Client(url)
  await client.connect()
  onTestFinished(() => client.end())
  return client
}

/** A new database, and a user who does not own it. */
async function withUser() {
  const url = await newPostgresDatabase()
  const [admin, user] = [await clientOf(url), `club_${randomBytes(4).toString('hex')}`]
  await admin.query(`CREATE ROLE ${user} LOGIN PASSWORD 'secret'; REVOKE ALL ON SCHEMA public FROM PUBLIC`)
  const address = Object.assign(new URL(url), { username: user, password: 'secret' })
  return {
    admin,
    user,
    database: address.pathname.slice(1),
    site: await newInstallation('PostgreSQL', { url: address.href }),
  }
}

/** Serves, imports, releases and backs up, and restores that elsewhere. */
async function expectToWork(site) {
  const { ruleset, admin, bo, id } = await site.within(equippedClub)
  const server = await site.serve()
  const before = Date.now()
  const more = adoption('Q: Can a lid crack?\nRuling: Yes.')
  expect(await call(server, admin, 'POST', `/rulesets/${ruleset}/imports`, more)).toMatchObject({ http: 200 })
  expect(await call(server, bo, 'POST', `/rulesets/${ruleset}/releases`, { name: 'One' })).toMatchObject({ http: 200 })
  const { events } = await call(server, null, 'GET', `/rulings/${id(4)}/history`)
  expect(Math.abs(Date.parse(events[0].recordedAt) - before)).toBeLessThan(10 * 60_000)
  const backup = join(site.folder, 'club.tar.gz')
  await site.cli.json(['backup', backup])
  const restored = await (await newInstallation('PostgreSQL')).cli.json(['restore', backup])
  expect(restored).toMatchObject({ damage: [], checked: { releases: 1 } })
}

test('with a zone of its own in the address’s options', async () => {
  const url = `${await newPostgresDatabase()}?options=${encodeURIComponent('-c TimeZone=Europe/Zurich')}`
  await expectToWork(await newInstallation('PostgreSQL', { url }))
})

test.each(['transaction', 'session'])('behind PgBouncer, pooling by %s', async (mode) => {
  const direct = new URL(await newPostgresDatabase())
  const pooled = Object.assign(new URL(direct), { port: await freePort() })
  const site = await newInstallation('PostgreSQL', { url: pooled.href })
  chmodSync(site.folder, 0o755)
  writeFileSync(join(site.folder, 'users'), `"${direct.username}" "${direct.password}"\n`)
  writeFileSync(
    join(site.folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${direct.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${pooled.port}
unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = ${site.folder}/users\npool_mode = ${mode}\n`,
  )
  const bouncer = spawn(requireProgram('pgbouncer'), [join(site.folder, 'pgbouncer.ini')], {
    ...ordinaryUser(),
    stdio: 'ignore',
  })
  onTestFinished(() => bouncer.kill('SIGKILL') && once(bouncer, 'exit'))
  await expect.poll(() => site.within(async () => 'open').catch(String), PATIENCE).toBe('open')
  await expectToWork(site)
})

test('with a schema that is named after the user', async () => {
  const { admin, user, site } = await withUser()
  await admin.query(`CREATE SCHEMA ${user} AUTHORIZATION ${user}`)
  await expectToWork(site)
  const { rows } = await admin.query(`SELECT schemaname FROM pg_tables WHERE tablename = 'Ruleset'`)
  expect(rows).toEqual([{ schemaname: user }])
})

test('each missing right or wrong setting is named with the statement that mends it', async () => {
  const { admin, user, database, site } = await withUser()
  const mend = async (expected) => {
    const { status, stderr } = await site.cli.run(['import', '-', '--ruleset', 'kiln', '--adopt'], FAQ)
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^lawspeaker: [^\n]+;\n$/)])
    const statement = /(?:GRANT|ALTER) .*;/.exec(stderr)[0]
    expect(statement).toContain(expected)
    await admin.query(statement)
  }
  await admin.query(`REVOKE ALL ON DATABASE ${database} FROM PUBLIC; ALTER ROLE ${user} SET DateStyle = German`)
  await mend('GRANT CONNECT')
  await mend('DateStyle')
  await mend('GRANT USAGE, CREATE ON SCHEMA "public"')
  await site.cli.json(['import', '-', '--ruleset', 'kiln', '--adopt'], FAQ)

  await admin.query(`CREATE SCHEMA ${user} AUTHORIZATION ${user}`)
  await mend('search_path')
  await admin.query(`CREATE ROLE ${user}_owner; REASSIGN OWNED BY ${user} TO ${user}_owner`)
  await mend(`GRANT "${user}_owner"`)
  expect((await site.cli.json(['verify'])).checked.revisions).toBe(3)
})

test('a certificate that nobody vouches for is refused with the settings that would accept it', async () => {
  const port = await freePort()
  const site = await newInstallation('PostgreSQL', { url: `postgresql://club@127.0.0.1:${port}/club?sslmode=require` })
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test'
  execFileSync(requireProgram('openssl'), request.split(' '), { cwd: site.folder, stdio: 'ignore' })
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(site.folder, name)))
  // As PostgreSQL begins: it answers the client's request for TLS with "S".
  const server = createServer((socket) =>
    socket.once('data', () =>
      socket.write('S', () => new TLSSocket(socket, { isServer: true, key, cert }).on('error', () => {})),
    ),
  )
  await once(server.listen(port, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  expect((await site.cli.run(['verify'])).stderr).toMatch(/self-signed.*sslrootcert=FILE.*sslmode=no-verify/)
})

test('while the database is stalled, readers are answered, the rest gets 503, and SIGTERM ends the server', async () => {
  const proxy = await stallingProxy(await newPostgresDatabase())
  const site = await newInstallation('PostgreSQL', { url: proxy.url })
  const { ruleset, id, ada, bo } = await site.within(equippedClub)
  const server = await site.serve()
  await call(server, bo, 'POST', `/rulesets/${ruleset}/releases`, { name: 'One' })
  const statusOf = async (path) =>
    (await fetch(server.url + path, { headers: { cookie: ada.cookie, authorization: `Bearer ${ada.token}` } })).status
  const api = `/api/v1/rulesets/${ruleset}`
  const expected = {
    '/healthz': 503,
    [`/rulings/${id(1)}`]: 200,
    [`/rulings/${id(1)}/history`]: 200,
    [`/rulings/${id(1)}?sequence=2`]: 200,
    [`/faq/${ruleset}/ledger`]: 200,
    [`/faq/${ruleset}/search?q=xqzzy`]: 200,
    [`${api}/changes?since=1`]: 200,
    [`${api}/dataset?release=one`]: 503,
    [`${api}/proposals`]: 503,
    '/faq/unknown': 503,
  }
  proxy.stall(true)
  const statuses = await Promise.all(Object.keys(expected).map(async (path) => [path, await statusOf(path)]))
  expect(Object.fromEntries(statuses)).toEqual(expected)
  expect(server.errors()).toContain('storage.unavailable')

  proxy.stall(false)
  await expect.poll(() => statusOf(`${api}/proposals`), PATIENCE).toBe(200)
  proxy.stall(true)
  expect(await server.stop('SIGTERM')).toBe(0)
})

test('writes and open drafts that queue for one ruleset’s lock leave room for signing in, and for other rulesets', async () => {
  const site = await newInstallation('PostgreSQL')
  const password = 'a long enough password'
  const { club, other } = await site.within(async () => {
    const club = await equippedClub()
    await db().person.update({ where: { id: club.ada.id }, data: { passwordHash: await hashPassword(password) } })
    for (let n = 0; n < 12; n++) await club.propose({ kind: 'create', key: 'a' }, { submit: false })
    return { club, other: await newClub() }
  })
  const { ruleset, ada, admin } = club
  const server = await site.serve()
  for (let proposal = 1; proposal <= 12; proposal++) await joinDraft(server, ada, { ruleset, proposal, key: 'a' })
  const holder = await clientOf(site.env.DATABASE_URL)
  await holder.query(`BEGIN; SELECT FROM "Ruleset" WHERE "slug" = '${ruleset}' FOR NO KEY UPDATE`)
  const writes = Array.from({ length: 20 }, () =>
    call(server, ada, 'POST', `/rulesets/${ruleset}/proposals`, { changes: [{ kind: 'create' }] }),
  )
  const watcher = await clientOf(site.env.DATABASE_URL)
  await expect
    .poll(async () => (await watcher.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount, PATIENCE)
    .toBeGreaterThan(1)

  const csrf = await fetch(`${server.url}/api/auth/csrf`)
  const signedIn = await fetch(`${server.url}/api/auth/callback/credentials`, {
    method: 'POST',
    body: new URLSearchParams({ ...(await csrf.json()), email: ada.email, password, json: 'true' }),
    headers: {
      cookie: csrf.headers
        .getSetCookie()
        .map((cookie) => cookie.split(';')[0])
        .join('; '),
    },
  })
  expect(signedIn.headers.getSetCookie().join()).toContain('session-token')
  const more = adoption('Q: Can a lid crack?\nRuling: Yes.')
  expect(await call(server, admin, 'POST', `/rulesets/${other.ruleset}/imports`, more)).toMatchObject({ http: 200 })
  await holder.query('COMMIT')
  expect(new Set((await Promise.all(writes)).map(({ http }) => http))).toEqual(new Set([200]))
})
