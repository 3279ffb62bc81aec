import { execFileSync, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chmodSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { startPostgres } from '../../scripts/postgres-server.mjs'
import { call, formOf, joinDraft } from '../support/http'
import { newInstallation } from '../support/installation'
import { scratchFolder } from '../support/program'
import { busyClub, writersOf } from './writers'

const PATIENCE = { timeout: 60_000, interval: 50 }
const MB = 1024 * 1024

/** Readers and writers at work until `stop`. Each page has a new address, so that no cache can answer for it. */
function load(server, { ruleset, id }, writers) {
  const seen = { reads: 0, failedReads: [], writes: 0, refusals: [] }
  let isOver = false
  const loop = async (work) => {
    while (!isOver) await work()
  }
  const paths = [
    `/rulings/${id(2)}?`,
    `/faq/${ruleset}?`,
    `/api/v1/rulings/${id(3)}?`,
    `/api/v1/rulesets/${ruleset}/dataset?`,
    `/faq/${ruleset}/search?q=nothing+of+the+kind&`,
  ]
  const loops = [
    loop(async () => {
      for (const path of paths) {
        const response = await fetch(`${server.url}${path}n=${seen.reads++}`)
        await response.arrayBuffer()
        if (!response.ok) seen.failedReads.push(`${response.status} ${path}`)
      }
    }),
    ...writers.map((write) =>
      loop(() =>
        write(server).then(
          () => seen.writes++,
          (error) => seen.refusals.push(`${error.http} ${error.message}`) && sleep(50),
        ),
      ),
    ),
  ]
  /** Waits until that much more has happened. */
  const more = (count, by) => {
    const start = count()
    return expect.poll(count, PATIENCE).toBeGreaterThanOrEqual(start + by)
  }
  const stop = () => {
    isOver = true
    return Promise.all(loops)
  }
  onTestFinished(stop)
  return {
    seen,
    stop,
    reads: (by) => more(() => seen.reads, by),
    writes: (by) => more(() => seen.writes, by),
    refusals: (by) => more(() => seen.refusals.length, by),
  }
}

test('while PostgreSQL restarts under load, readers are served, and writes and typing resume by themselves', async () => {
  const postgres = await startPostgres()
  onTestFinished(postgres.remove)
  const site = await newInstallation('PostgreSQL', { url: postgres.url })
  const club = await site.within(async () => {
    const own = await busyClub()
    await own.propose({ ...own.amend(2, { question: 'Typed?' }), key: 'a' }, { submit: false })
    return own
  })
  const [server, { writers, check }] = [await site.serve(), writersOf(club)]
  const { question } = await joinDraft(server, club.ada, { ruleset: club.ruleset, proposal: 2, key: 'a' })
  const { seen, stop, reads, writes, refusals } = load(server, club, writers)
  const modes = ['fast', 'immediate', 'fast', 'immediate', 'immediate']
  for (const [round, mode] of modes.entries()) {
    await writes(10)
    postgres.stop(mode)
    question.insert(0, `${round} `)
    await Promise.all([reads(50), refusals(5)])
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503)
    postgres.start()
  }
  await writes(10)
  await stop()
  expect([seen.failedReads, [...new Set(seen.refusals)]]).toEqual([
    [],
    ['503 The database cannot be reached just now. Try again in a moment.'],
  ])
  const typed = async () =>
    (await call(server, club.ada, 'GET', `/rulesets/${club.ruleset}/proposals/2/draft`)).changes[0].change.wording
      .question
  await expect.poll(typed, PATIENCE).toBe('4 3 2 1 0 Typed?')
  console.log(
    `${modes.length} restarts of PostgreSQL: ${seen.reads} reads, none failed; ${seen.refusals.length} writes refused with the cause; ${await check(server)}.`,
  )
})

/** A real file system of its own. Where none can be mounted, the test is skipped. */
function smallDisk(megabytes, skip) {
  const folder = scratchFolder()
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder])
  if (status !== 0) rmSync(folder, { recursive: true })
  skip(status !== 0, 'Mounting a small disk needs root on Linux.')
  onTestFinished(() => {
    execFileSync('umount', ['-l', folder])
    rmSync(folder, { recursive: true })
  })
  chmodSync(folder, 0o777)
  const filler = join(folder, 'filler')
  return {
    folder,
    fill(leaving = 0) {
      const { bavail, bsize } = statfsSync(folder)
      try {
        writeFileSync(filler, Buffer.alloc(bavail * bsize - leaving), { flag: 'a' })
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error
      }
    },
    clear: () => rmSync(filler),
  }
}

const FULL = '503 The server’s disk is full, so nothing can be stored until its operator makes room.'

test('on a full disk the embedded database refuses writes by their cause, serves readers, and goes on once there is room', async ({
  skip,
}) => {
  const disk = smallDisk(256, skip)
  const site = await newInstallation('embedded', { folder: join(disk.folder, 'data') })
  const club = await site.within(busyClub)
  // The temporary folder is on the same disk, as it is on most small servers.
  const [server, { writers, check }] = [await site.serve({ TMPDIR: join(disk.folder, 'data') }), writersOf(club)]
  const { seen, stop, reads, writes, refusals } = load(server, club, writers)
  for (let round = 0; round < 3; round++) {
    await writes(10)
    disk.fill()
    await Promise.all([reads(50), refusals(10)])
    disk.clear()
  }
  await writes(10)
  await stop()

  disk.fill()
  expect((await site.cli.run(['backup', join(disk.folder, 'b.tar.gz')])).stderr).toContain('the disk is full')
  expect(readdirSync(disk.folder).sort()).toEqual(['data', 'filler'])
  const elsewhere = await newInstallation('embedded')
  await site.cli.json(['backup', join(elsewhere.folder, 'b.tar.gz')])
  expect((await elsewhere.cli.json(['restore', join(elsewhere.folder, 'b.tar.gz')])).damage).toEqual([])
  disk.clear()

  // With room enough to begin, these run out of it half-way, and PostgreSQL gives up.
  const halfway = []
  for (const size of [28, 29]) {
    disk.fill(49 * MB)
    const mail = Buffer.concat([
      Buffer.from(
        'From: a@kiln.example\nSubject: Large\nContent-Type: application/octet-stream\nContent-Transfer-Encoding: binary\n\n',
      ),
      randomBytes(size * MB),
    ])
    const { http, detail } = await call(
      server,
      club.ada,
      'POST',
      `/rulesets/${club.ruleset}/imports`,
      formOf({ file: new File([mail], 'large.eml') }),
    )
    halfway.push(`${http} ${detail}`)
    expect((await fetch(`${server.url}/rulings/${club.id(1)}?${size}`)).status).toBe(200)
    disk.clear()
    await expect
      .poll(() => Promise.all(writers.map((write) => write(server))).then(() => 'stored', String), PATIENCE)
      .toBe('stored')
  }
  expect([seen.failedReads, [...new Set([...seen.refusals, ...halfway])]]).toEqual([[], [FULL]])
  expect(server.errors()).toContain('database.restarted')
  await server.stop('SIGKILL')
  console.log(
    `A full disk, embedded: ${seen.reads} reads, none failed; ${seen.refusals.length + halfway.length} writes refused with the cause; ${await check(await site.serve())}.`,
  )
})

test('on a full disk PostgreSQL’s refusals are named too, and nothing is lost', async ({ skip }) => {
  const disk = smallDisk(160, skip)
  const postgres = await startPostgres({ parent: disk.folder })
  onTestFinished(postgres.remove)
  const site = await newInstallation('PostgreSQL', { url: postgres.url })
  const club = await site.within(busyClub)
  const [server, { writers, check }] = [await site.serve(), writersOf(club)]
  const { seen, stop, reads, writes, refusals } = load(server, club, writers)
  await writes(10)
  disk.fill()
  await Promise.all([reads(50), refusals(10)])
  disk.clear()
  await writes(10)
  await stop()
  expect([seen.failedReads, [...new Set(seen.refusals)]]).toEqual([[], [FULL]])
  console.log(
    `A full disk, PostgreSQL: ${seen.reads} reads, none failed; ${seen.refusals.length} writes refused with the cause; ${await check(server)}.`,
  )
})
