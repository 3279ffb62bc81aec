// Prints what a server on PostgreSQL does under load, beside a bare Node server. It asserts the results, never the times.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { setRoles } from '@/lib/server/members/set-roles'
import { startPostgres } from '../../scripts/postgres-server.mjs'
import { OPERATOR } from '../support/club'
import { call } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { corpusOf } from './corpus'
import { bareCopyOf, download, median, memoryOf, timed, transfer, underLoad } from './measure'

const SIZES = (process.env.BENCH_SIZES ?? '10000,100000').split(',').map(Number)
/**
 * Other servers on this machine to measure in the same run, by name:
 * `{ "Payload": { "page": "http://127.0.0.1:4210/r/{id}", "uncached", "json", "search", "dataset", "pid" } }`.
 */
const PEERS = JSON.parse(process.env.BENCH_PEERS ?? '{}')
const PER_FILE = 10_000
const ROUNDS = 9
/** One pair of loads varies by a fifth, so each rate and ratio is the median of so many. */
const LOADS = 3
const API = '/api/v1/rulesets/big'
const DESK = '/desk/rulesets/big'
const DESK_PAGES = [
  '/desk',
  ...'. rulings rulings/BIG-7 rulings/BIG-7/links register/sections register/publications register/terms review review/due review/errata review/health review/triage builder builder/implementation releases events export import import/mentions cases evidence settings proposals/1 proposals/1/edit'
    .split(' ')
    .map((path) => `${DESK}/${path}`.replace('/.', '')),
]

const figures = {}
afterAll(() => console.table(figures))

test.each(SIZES)('%i rulings', async (size) => {
  const note = (name, value) => {
    figures[name] = { ...figures[name], [size]: Number(value.toPrecision(3)) }
  }
  const samples = {}
  const record = (name, value) => {
    samples[name] = [...(samples[name] ?? []), value]
  }
  const postgres = await startPostgres({ syncs: true })
  onTestFinished(postgres.remove)
  const site = await newInstallation('PostgreSQL', { url: postgres.url })
  const { ada, bo, cy } = await site.within(equippedClub)
  const { rulings, queries } = corpusOf(size)

  const peers = size === SIZES[0] ? Object.entries(PEERS) : []
  let importing = 0
  let created = 0
  for (let from = 0; from < size; from += PER_FILE) {
    const file = join(site.folder, 'rulings.json')
    const rows = rulings
      .slice(from, from + PER_FILE)
      .map(({ section, question, answer, source }) => ({ section, question, answer, source }))
    writeFileSync(file, JSON.stringify(rows))
    importing += await timed(async () => {
      created += (await site.cli.json(['import', file, '--ruleset', 'big', '--adopt'])).changes.created
    })
  }
  expect(created).toBeGreaterThan(size * 0.9)
  note('Import and publish, s', importing / 1000)
  await site.within(async () => {
    for (const [{ id }, role] of [
      [ada, 'archivist'],
      [bo, 'council'],
      [cy, 'council'],
    ])
      await setRoles(OPERATOR, { person: id, roles: { big: [role] } })
  })
  const server = await site.serve()

  const numbers = Array.from({ length: 1000 }, (_, n) => 1 + ((n * 617) % 1000) * Math.floor(created / 1000))
  const pathsOf = (pattern) =>
    pattern.includes('{q}')
      ? queries.map((query) => pattern.replace('{q}', query.replaceAll(' ', '+')))
      : numbers.map((number) => pattern.replace('{id}', number))
  // An idle server gives memory back, so each is read straight after its own loads.
  const mostMemory = {}
  const noteMemory = (name, pid) => {
    if (pid) mostMemory[name] = Math.max(mostMemory[name] ?? 0, memoryOf(pid))
  }
  for (const [key, name, pattern] of [
    ['page', 'A page', '/rulings/BIG-{id}'],
    ['uncached', 'An uncached page', '/rulings/BIG-{id}'],
    ['json', 'A ruling as JSON', '/api/v1/rulings/BIG-{id}'],
    ['search', 'Search', `${API}/search?limit=20&q={q}`],
  ]) {
    const paths = pathsOf(pattern)
    const others = peers.flatMap(([peer, addresses]) => {
      if (!addresses[key]) return []
      const { origin } = new URL(addresses[key])
      return { peer, origin, paths: pathsOf(addresses[key].slice(origin.length)) }
    })
    if (key === 'page' || key === 'json')
      others.push({ peer: 'bare Node', origin: await bareCopyOf(site.folder, server.url, paths), paths })
    for (let load = 0; load < LOADS; load++) {
      const { rate, p99 } = await underLoad(site.folder, server.url, paths, { uncached: key === 'uncached' })
      record(`${name}, a second`, rate)
      if (key === 'search') record('Search, p99 ms', p99)
      noteMemory('Lawspeaker', server.pid)
      for (const other of others) {
        record(`${name}, ÷ ${other.peer}`, rate / (await underLoad(site.folder, other.origin, other.paths)).rate)
        noteMemory(other.peer, PEERS[other.peer]?.pid)
      }
    }
  }
  for (const [name, most] of Object.entries(mostMemory)) note(`${name}’s most memory after a load, MiB`, most)

  const time = async (name, work) => record(name, await timed(work))
  const send = async (person, method, path, body = undefined) => {
    const answer = await call(server, person, method, `/rulesets/big${path}`, body)
    expect(answer.http, answer.detail).toBe(200)
    return answer
  }
  const draft = async (number) =>
    (
      await send(ada, 'POST', '/proposals', {
        reason: 'Because.',
        changes: [{ kind: 'amend', key: 'a', ruling: `BIG-${number}` }],
      })
    ).proposal
  await draft(1)
  note('Dataset, MB', (await download(`${server.url}${API}/dataset`)).bytes / 1e6)
  const deskTimes = new Map(DESK_PAGES.map((path) => [path, []]))
  for (let round = 0; round < ROUNDS; round++) {
    const path = `/proposals/${await draft(numbers[round + 1])}`
    const [{ change, saves }] = (await send(ada, 'GET', `${path}/draft`)).changes
    await time('A save, ms', () =>
      send(ada, 'PUT', `${path}/draft/changes/a`, {
        saves,
        change: { ...change, wording: { ...change.wording, answer: `Yes, in round ${round}.` } },
      }),
    )
    await send(ada, 'POST', `${path}/versions`)
    const vote = (person) => send(person, 'POST', `${path}/votes`, { version: 1, choice: 'approve' })
    await vote(bo)
    await time('A deciding vote, ms', async () => expect((await vote(cy)).state).toBe('enacted'))
    await time('The first page after it, ms', () => download(`${server.url}/rulings/BIG-${numbers[round + 1]}`))
    await time('The next uncached page, ms', () => download(`${server.url}/rulings/BIG-${numbers[round + 50]}`))
    record('Dataset after a change, ms', await transfer(`${server.url}${API}/dataset`))
    record('Dataset again, ms', await transfer(`${server.url}${API}/dataset`))
    for (const [peer, { dataset }] of peers) if (dataset) record(`${peer}’s dataset, ms`, await transfer(dataset))
    for (const [page, times] of deskTimes)
      times.push((await download(server.url + page, { cookie: (/events|releases/.test(page) ? bo : ada).cookie })).ms)
  }
  for (const [name, values] of Object.entries(samples)) note(name, median(values))
  const slowest = [...deskTimes]
    .map(([page, times]) => [page.replace(DESK, '…'), Math.round(median(times))])
    .sort((a, b) => b[1] - a[1])
  note('The slowest desk page after a change, ms', slowest[0][1])
  note('Memory at the end, MiB', memoryOf(server.pid))
  console.log(`Desk pages at ${size}, ms: ${slowest.map((pair) => pair.join(' ')).join(', ')}`)
})
