import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { call, joinDraft } from '../support/http'
import { newInstallation } from '../support/installation'
import { busyClub, writersOf } from './writers'

const KILLS = Number(process.env.KILLS ?? 50)
const DATABASES = ['embedded', 'PostgreSQL']

test.each(DATABASES)(
  `${KILLS} kills during votes, edits and jobs, on %s`,
  { timeout: KILLS * 20_000 },
  async (kind) => {
    const site = await newInstallation(kind)
    const { writers: plainWriters, otherJob, check } = writersOf(await site.within(busyClub))
    const writers = [...plainWriters, otherJob]
    let cut = 0
    let resumed = 0
    const shares = fc.sample(fc.noBias(fc.integer({ min: 0, max: 150 })), { seed: 8, numRuns: KILLS })
    for (const [done, share] of shares.entries()) {
      if (done > 0 && done % 10 === 0) console.log(`${kind}: ${done} of ${KILLS} kills.`)
      const server = await site.serve()
      // A first round, so that the kill falls among writes and not into the warming up, however slow the machine.
      const start = performance.now()
      await Promise.all(writers.map((write) => write(server)))
      const round = performance.now() - start
      const running = writers.map(async (write) => {
        for (;;) await write(server)
      })
      const ended = Promise.allSettled(running)
      await sleep((round * share) / 100)
      await server.stop('SIGKILL')
      resumed += server.errors().split('job.resumed').length - 1
      for (const { reason } of await ended) {
        expect(reason.http, reason.message).toBeUndefined()
        if (reason.cause?.code !== 'ECONNREFUSED') cut++
      }
    }
    // A kill between requests would prove nothing. Each writer always has one under way, so most kills cut several.
    expect(cut).toBeGreaterThanOrEqual(KILLS)
    expect(resumed).toBeGreaterThan(0)
    console.log(
      `${kind}: ${KILLS} kills cut ${cut} requests short, and ${resumed} jobs were resumed; ${await check(await site.serve())}.`,
    )
  },
)

test('of ten servers that start together on one data folder, one runs and nine say why not', async () => {
  const site = await newInstallation('embedded')
  const { writers, check } = writersOf(await site.within(busyClub))
  const starts = await Promise.allSettled(Array.from({ length: 10 }, () => site.serve()))
  const refused = starts.filter(({ reason }) => reason?.message.includes('Only one process can use a data folder'))
  const running = starts.flatMap(({ value }) => value ?? [])
  expect([running.length, refused.length]).toEqual([1, 9])
  await Promise.all(writers.map((write) => write(running[0])))
  console.log(`One data folder: 1 of 10 servers ran, 9 were refused; ${await check(running[0])}.`)
})

test.each(DATABASES)('SIGTERM stores what was typed into a live draft a moment before, on %s', async (kind) => {
  const site = await newInstallation(kind)
  const { ruleset, ada } = await site.within(busyClub)
  const ROUNDS = 5
  for (let round = 1; round <= ROUNDS; round++) {
    const server = await site.serve()
    const { provider, question, leave } = await joinDraft(server, ada, { ruleset, proposal: 1, key: 'a' })
    question.insert(0, `${round} `)
    // The server has the words, and would store them only after a pause in the typing.
    await expect.poll(() => provider.hasUnsyncedChanges, { interval: 1, timeout: 20_000 }).toBe(false)
    expect(await server.stop('SIGTERM')).toBe(0)
    leave()
  }
  const { changes } = await call(await site.serve(), ada, 'GET', `/rulesets/${ruleset}/proposals/1/draft`)
  expect(changes[0].change.wording.question).toBe('5 4 3 2 1 Edit 0?')
  console.log(`${kind}: ${ROUNDS} of ${ROUNDS} unsaved edits outlived a SIGTERM.`)
})
