// Prints how the time of a mail import grows with its size. It asserts the results, never the times.
import { expect, test } from 'vitest'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { newArchive } from '../support/evidence'
import { archiveOf } from '../support/mail'

test('importing 200 and 2,000 messages', async () => {
  const times = { 'Importing mail': [], 'Importing it again': [], 'Searching it': [] }
  const timed = async (name, work) => {
    const start = performance.now()
    const value = await work()
    times[name].push((performance.now() - start) / 1000)
    return value
  }
  // The first run only warms up.
  for (const count of [200, 200, 2000]) {
    const [{ add, ada, ruleset }, archive] = [await newArchive(), archiveOf(count)]
    const { messages, added } = await timed('Importing mail', () => add(archive))
    expect([added, new Set(messages.map(({ thread }) => thread)).size]).toEqual([count, count / 10])
    expect((await timed('Importing it again', () => add(archive))).added).toBe(0)
    expect(
      (await timed('Searching it', () => searchEvidence(ada, { ruleset, query: 'word17' }))).total,
    ).toBeGreaterThan(0)
  }
  for (const [name, [, small, large]] of Object.entries(times)) {
    console.log(`${name.padEnd(20)} ${small.toFixed(2)} s ${large.toFixed(2)} s  ×${(large / small).toFixed(1)}`)
  }
})
