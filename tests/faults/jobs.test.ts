import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { describe, expect, test } from 'vitest'
import { db, installation } from '@/lib/server/db/installation'
import { Worker } from '@/lib/server/jobs/worker'
import { childrenOf } from '../bench/memory'
import { file, OPERATOR, refusal } from '../support/club'
import { call, formOf } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { archiveOf, withAttachment } from '../support/mail'

const PATIENCE = { timeout: 120_000, interval: 20 }
const MESSAGES = 800
const ARCHIVE = archiveOf(MESSAGES)

describe.each(['embedded', 'PostgreSQL'])('on %s', (kind) => {
  async function started(env = {}) {
    const site = await newInstallation(kind)
    const club = await site.within(equippedClub)
    const { ruleset, ada } = club
    const importMail = (server, headers = {}) =>
      call(
        server,
        ada,
        'POST',
        `/rulesets/${ruleset}/imports`,
        formOf({ file: new File([ARCHIVE], 'list.mbox') }),
        headers,
      )
    /** Resolves while the import's transaction is open, with part of its rows written. */
    const halfway = (server) =>
      expect
        .poll(async () => (await call(server, ada, 'GET', '/jobs/progress')).jobs[0]?.progress?.share, PATIENCE)
        .toBeGreaterThan(0)
    const jobs = async (server) => (await call(server, ada, 'GET', '/jobs')).jobs
    const stored = () =>
      site.within(async () => ({
        mail: await db().evidence.count({ where: { kind: 'mail' } }),
        imports: await db().auditEntry.count({ where: { action: 'evidence.import' } }),
        pieces: await db().jobPiece.count(),
      }))
    return { ...club, site, server: await site.serve(env), importMail, halfway, jobs, stored }
  }
  const ONCE = { mail: MESSAGES, imports: 1, pieces: 0 }

  test('readers are answered while a job is stopped in mid-transaction; if its process is killed, it is tried again', async () => {
    const { server, ruleset, ada, id, importMail, halfway, jobs, stored } = await started()
    const answer = importMail(server)
    await halfway(server)
    const [worker] = childrenOf(server.pid)
    process.kill(worker, 'SIGSTOP')
    for (const path of [
      '/healthz',
      `/rulings/${id(1)}`,
      `/rulings/${id(2)}/history`,
      `/faq/${ruleset}?sequence=2`,
      `/faq/${ruleset}/ledger`,
      `/faq/${ruleset}/search?q=xqzzy`,
      `/api/v1/rulesets/${ruleset}/changes?since=1`,
      `/api/v1/rulesets/${ruleset}/feed`,
    ])
      expect((await fetch(server.url + path)).status, path).toBe(200)
    expect((await fetch(`${server.url}/rulings/NONE-1`)).status).toBe(404)
    const progress = await fetch(`${server.url}/desk/jobs/progress`, { headers: { cookie: ada.cookie } })
    expect(await progress.json()).toMatchObject([{ kind: 'import', progress: { step: 'storing' } }])

    process.kill(worker, 'SIGKILL')
    expect(await answer).toMatchObject({ http: 200, files: [{ added: MESSAGES }] })
    expect(await jobs(server)).toMatchObject([{ kind: 'import', state: 'done', attempts: 2, askedBy: 'Ada' }])
    await server.stop()
    expect(await stored()).toEqual(ONCE)
  })

  test('a job that a kill cuts off is finished after the next start, and its sender’s retry does not repeat it', async () => {
    const { site, server, importMail, halfway, jobs, stored } = await started()
    const key = { 'idempotency-key': 'first' }
    const answer = importMail(server, key).catch(() => 'cut off')
    await halfway(server)
    for (const pid of [...childrenOf(server.pid), server.pid].reverse()) process.kill(pid, 'SIGKILL')
    expect([await answer, await server.exited]).toEqual(['cut off', [null, 'SIGKILL']])

    const next = await site.serve()
    await expect.poll(() => jobs(next), PATIENCE).toMatchObject([{ state: 'done', attempts: 2 }])
    expect(await importMail(next, key)).toMatchObject({ http: 409, cause: { code: 'common.sentBeforeStored' } })
    await next.stop()
    expect(await stored()).toEqual(ONCE)
  })

  test('at SIGTERM the sender of an unfinished job is told that it is kept, and two new servers finish it once', async () => {
    const { site, server, importMail, halfway, jobs, stored } = await started()
    const answer = importMail(server)
    await halfway(server)
    process.kill(childrenOf(server.pid)[0], 'SIGSTOP')
    expect(await server.stop()).toBe(0)
    expect(await answer).toMatchObject({ http: 503, cause: { code: 'job.resumesLater' } })

    const servers = await Promise.all(kind === 'embedded' ? [site.serve()] : [site.serve(), site.serve()])
    await expect.poll(() => jobs(servers[0]), PATIENCE).toMatchObject([{ state: 'done', attempts: 2 }])
    await Promise.all(servers.map(({ stop }) => stop()))
    expect(await stored()).toEqual(ONCE)
  })

  test('a job whose process is killed each time is given up, and says so', async () => {
    const { server, importMail, halfway, jobs, stored } = await started()
    const answer = importMail(server)
    for (let attempt = 1; attempt <= 3; attempt++) {
      await halfway(server)
      const [worker] = childrenOf(server.pid)
      process.kill(worker, 'SIGKILL')
      if (attempt < 3)
        await expect.poll(() => childrenOf(server.pid).some((pid) => pid !== worker), PATIENCE).toBe(true)
    }
    expect(await answer).toMatchObject({ http: 503, detail: expect.stringContaining('nothing was stored') })
    expect(await jobs(server)).toMatchObject([{ state: 'failed', attempts: 3 }])
    await server.stop()
    expect(await stored()).toEqual({ mail: 0, imports: 0, pieces: 0 })
  })

  test('a large file and a large release come back whole from a backup, which a kill leaves nothing of', async () => {
    const temporary = join((await newInstallation('embedded')).folder, 'tmp')
    mkdirSync(temporary)
    const { site, server, ruleset, ada, bo, admin } = await started({ TMPDIR: temporary })
    const mail = withAttachment({}, 'noise.bin', randomBytes(3_000_000))
    const long = Array.from(
      { length: 30 },
      (_, n) => `Q: Is pot ${n} whole?\nRuling: ${randomBytes(9000).toString('hex').replace(/.{9}/g, '$& ')}`,
    )
    for (const [person, form] of [
      [ada, { file: new File([mail], 'large.eml') }],
      [admin, { file: new File([long.join('\n\n')], 'faq.txt'), adopt: 'true' }],
    ])
      expect(await call(server, person, 'POST', `/rulesets/${ruleset}/imports`, formOf(form))).toMatchObject({
        http: 200,
      })
    expect((await call(server, bo, 'POST', `/rulesets/${ruleset}/releases`, { name: 'One' })).size).toBeGreaterThan(
      2 ** 20,
    )
    const backup = join(site.folder, 'club.tar.gz')
    writeFileSync(`${backup}.4194304.unfinished`, '')
    await site.cli.json(['backup', backup])
    expect(readdirSync(site.folder).filter((name) => name.startsWith('club'))).toEqual(['club.tar.gz'])
    const restored = await (await newInstallation(kind)).cli.json(['restore', backup])
    expect(restored).toMatchObject({ damage: [], checked: { releases: 1, originals: 2 } })

    const download = call(server, admin, 'GET', '/backup').catch(() => 'cut off')
    await expect
      .poll(async () => (await call(server, admin, 'GET', '/jobs/progress')).jobs.length, { ...PATIENCE, interval: 1 })
      .toBe(1)
    await server.stop('SIGKILL')
    expect([await download, readdirSync(temporary)]).toEqual(['cut off', []])
  })
})

test('a job that passes its time limit, or its memory, is stopped with the cause and stores nothing', async () => {
  const site = await newInstallation('embedded')
  await site.within(async () => {
    const { ruleset } = await equippedClub()
    const { address, schema, root, folder } = installation()
    const worker = new Worker({ address, schema, root, folder })
    const channels = { onProgress() {}, output: new Writable() }
    const order = (text, name) => ({ kind: 'import', actor: OPERATOR, input: { ruleset, files: [file(text, name)] } })
    await expect(worker.perform(order(ARCHIVE, 'list.mbox'), null, channels, 1)).rejects.toMatchObject(
      refusal('too-large', 'longer than its limit'),
    )

    const { NODE_OPTIONS = '' } = process.env
    process.env.NODE_OPTIONS = '--max-old-space-size=100'
    const page = `<html><body>${'<p><b>Q:</b> Can it?</p>'.repeat(400_000)}`
    const outcome = worker.perform(order(page, 'faq.html'), null, channels, 600_000)
    process.env.NODE_OPTIONS = NODE_OPTIONS
    await expect(outcome).rejects.toMatchObject(refusal('too-large', 'more memory'))
    expect(await db().evidence.count()).toBe(0)
  })
})

test('the command line shows an import’s progress on standard error, with or without a server, and lists it', async () => {
  const site = await newInstallation('embedded')
  const { ruleset } = await site.within(equippedClub)
  const importing = (count) =>
    site.cli.run(['import', '-', '--ruleset', ruleset, '--progress', '--json'], archiveOf(count))
  const alone = await importing(MESSAGES)
  await site.serve()
  for (const { stdout, stderr } of [alone, await importing(2 * MESSAGES)]) {
    expect(JSON.parse(stdout).files[0].added).toBe(MESSAGES)
    expect(stderr).toMatch(/^Import: storing, \d+%$/m)
  }
  expect((await site.cli.run(['jobs'])).stdout).toContain(`Import: done (${ruleset}, The operator)`)
})
