// Prints memory, readers' waits and growth on the embedded database, at a club's size and at ten times that. It asserts
// the results, never the figures.

import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import sharp from 'sharp'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { storeEvidence } from '@/lib/server/evidence/store'
import { writeRuleset } from '@/lib/server/scope'
import { newClub, OPERATOR } from '../support/club'
import { act, call, formOf } from '../support/http'
import { newInstallation } from '../support/installation'
import { clubOfSize, mailFiles, RULESET } from './club'
import { download, median, timed } from './measure'
import { childrenOf, highWaterMark, memoryOfTree, peakDuring } from './memory'

const SIZES = (process.env.BENCH_TIMES ?? '1,10').split(',').map(Number)
const API = `/api/v1/rulesets/${RULESET}`
const ROUNDS = 9
const MB = 1e6

const figures = {}
afterAll(() => {
  for (const row of Object.values(figures))
    if (row['1×'] && row['10×']) row.growth = Number((row['10×'] / row['1×']).toFixed(1))
  console.table(figures)
})
const noting = (column) => (name, value) => {
  figures[name] = { ...figures[name], [column]: Number(value.toPrecision(3)) }
}

/** A JPEG of noise, which no compression shrinks, of about this many megabytes. */
function photoOf(megabytes) {
  const side = Math.round(Math.sqrt((megabytes * MB) / 2.02))
  const raw = { width: side, height: side, channels: 3 }
  return sharp(randomBytes(side * side * 3), { raw })
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4' })
    .toBuffer()
}

async function importFile(server, person, file, fields = {}) {
  const answer = await call(server, person, 'POST', `/rulesets/${RULESET}/imports`, formOf({ file, ...fields }))
  expect(answer.http, answer.detail).toBe(200)
  return answer
}

/** Memory once the server has been left alone for long enough that its job's process has ended. */
async function atRest(server) {
  await expect.poll(() => childrenOf(server.pid), { timeout: 300_000 }).toEqual([])
  await sleep(10_000)
  return memoryOfTree(server.pid)
}

/** Reads pages that no cache has, and one that it has, until the work ends. Gives how long both took at most. */
async function whileReading(server, query, work) {
  const paths = [
    (n) => `/rulings/BIG-${1 + (n % 900)}?n=${n}`,
    () => '/rulings/BIG-1',
    (n) => `/rulings/BIG-${1 + (n % 900)}/history?n=${n}`,
    (n) => `${API}/search?q=${query}&n=${n}`,
    (n) => `${API}/search?q=xqzzy${n}`,
  ]
  let isOver = false
  let longest = 0
  const reading = (async () => {
    for (let n = Date.now(); !isOver; n++) {
      longest = Math.max(longest, (await download(server.url + paths[n % paths.length](n))).ms)
      await sleep(20)
    }
  })()
  const ms = await timed(work).finally(() => {
    isOver = true
  })
  await reading
  return { ms, longest }
}

test('the first start', async () => {
  const site = await newInstallation('embedded')
  const server = await site.cli.serve()
  onTestFinished(() => server.stop())
  expect(server.signIns).not.toEqual([])
  noting('1×')('First start, peak MiB', highWaterMark(server.pid))
})

test.each(SIZES)('%i times a club’s size', async (times) => {
  const note = noting(`${times}×`)
  const site = await newInstallation('embedded')
  const { ada, bo, cy, admin, queries } = await clubOfSize(site, times)
  const query = queries[0].replaceAll(' ', '+')
  const mail = mailFiles(2000 * times)
  const photo = new File([await photoOf(13)], 'table.jpg')
  let server = await site.serve()
  const memory = () => memoryOfTree(server.pid)
  const get = (path, headers) => download(server.url + path, headers)
  const visit = async () => {
    for (const path of [`/faq/${RULESET}`, '/rulings/BIG-1', `${API}/search?q=${query}`]) await get(path)
    for (const path of ['/desk', `/desk/rulesets/${RULESET}`]) await get(path, { cookie: ada.cookie })
  }
  const backUp = () => get('/api/v1/backup', { authorization: `Bearer ${admin.token}` })
  const job = async (name, work) => {
    const peak = await peakDuring(memory, async () => {
      const { ms, longest } = await whileReading(server, query, work)
      note(`${name}: s`, ms / 1000)
      note(`${name}: longest wait of a reader, ms`, longest)
    })
    note(`${name}: peak MiB`, peak)
  }
  await visit()
  await atRest(server)

  const { sections } = await call(server, null, 'GET', `/rulesets/${RULESET}/dataset`)
  const pdfs = ['', `&section=${sections[0].id}`, `&section=${sections[1].id}`]
  const day = await peakDuring(memory, async () => {
    await job('Mail import', async () => {
      for (const file of mail) await importFile(server, ada, file)
    })
    await job('A 13 MB photo', () => importFile(server, ada, photo))
    await job('Three PDFs', async () => {
      for (const part of pdfs) await get(`${API}/export?format=pdf${part}`)
    })
    await job('Backup', backUp)
  })
  note('A day’s work (those four), peak MiB', day)
  note('At rest after it, MiB', await atRest(server))

  await job('Release', async () =>
    expect((await call(server, bo, 'POST', `/rulesets/${RULESET}/releases`, { name: 'One' })).http).toBe(200),
  )
  await job('Redaction', async () => {
    const person = { name: 'Potter 7', others: ['p7@kiln.example'], parts: false }
    expect(
      (await call(server, ada, 'POST', `/rulesets/${RULESET}/redactions`, person)).counts.evidence,
    ).toBeGreaterThan(0)
  })
  const backup = join(site.folder, 'club.tar.gz')
  await site.cli.json(['backup', backup])
  await server.stop()

  const restored = await newInstallation('embedded')
  const known = childrenOf(process.pid)
  const ofCommand = () =>
    Math.max(
      0,
      ...childrenOf(process.pid)
        .filter((pid) => !known.includes(pid))
        .map(memoryOfTree),
    )
  const restore = async () => expect((await restored.cli.json(['restore', backup])).damage).toEqual([])
  note('Restore and verify: peak MiB', await peakDuring(ofCommand, restore))

  server = await site.serve()
  await visit()
  note('At rest after a start, MiB', await atRest(server))

  const timings = {}
  const time = async (name, work) => {
    timings[name] = [...(timings[name] ?? []), await timed(work)]
  }
  for (let round = 0; round < ROUNDS; round++) {
    const { sequence } = await call(server, null, 'GET', `/rulesets/${RULESET}`)
    await time('A term’s edit and a search, ms', async () => {
      const fields = formOf({ name: `${queries[round + 1]} ${round}`, recognition: 'loose' })
      expect(await act(server, ada, '[kind]/saveItem', [RULESET, 'terms', null, fields])).toMatchObject({ ok: true })
      await get(`${API}/search?q=${query}`)
    })
    await time('Changes since that entry, ms', () => get(`${API}/changes?since=${sequence}`))
    await time('The sitemap after it, ms', () => get('/sitemap.xml'))
    await time('A past page, ms', () => get(`/rulings/BIG-7?sequence=${sequence - 10 - round}`))
    const changes = [{ kind: 'amend', ruling: `BIG-${round + 2}`, wording: { answer: `Yes, in round ${round}.` } }]
    await enact(changes)
    await time('Changes since an amendment, ms', () => get(`${API}/changes?since=${sequence + 1}`))
  }
  for (const [name, all] of Object.entries(timings)) note(name, median(all))

  const rulings = formOf({
    file: new File([readFileSync(join(site.folder, 'rulings.json'))], 'rulings.json'),
    adopt: 'true',
  })
  await job('Import of as many rulings', async () =>
    expect((await call(server, admin, 'POST', '/rulesets/more/imports', rulings)).http).toBe(200),
  )

  async function enact(changes) {
    const path = `/rulesets/${RULESET}/proposals`
    const { proposal } = await call(server, ada, 'POST', path, { changes, reason: 'Because.', submit: true })
    for (const voter of [bo, cy])
      await call(server, voter, 'POST', `${path}/${proposal}/votes`, { version: 1, choice: 'approve' })
  }
})

test('storing a file', async () => {
  const site = await newInstallation('embedded')
  const original = randomBytes(25 * MB)
  await site.within(async () => {
    const { ruleset } = await newClub()
    const store = (bytes) =>
      writeRuleset(OPERATOR, ruleset, 'file-note', (scope) => storeEvidence(scope, [{ kind: 'note', original: bytes }]))
    await store(original.subarray(0, 2 * MB))
    // The database's thread is in this process.
    const memory = () => process.memoryUsage.rss()
    const before = memory()
    const peak = await peakDuring(memory, async () => expect(await store(original)).toHaveLength(1))
    noting('1×')('Storing 25 MB in the database, times its size', (peak - before) / original.length)
  })
})

test('the installed package', async () => {
  const { folder } = await newInstallation('embedded')
  const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: 'utf8' })
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder], '.'),
  )
  run('npm', ['install', '--prefix', '.', '--no-audit', '--no-fund', `./${filename}`])
  const sizeOf = (path) => Number.parseInt(run('du', ['-sb', path]), 10) / MB
  expect(sizeOf('node_modules/lawspeaker')).toBeGreaterThan(1)
  noting('1×')('Installed dependencies, MB', sizeOf('node_modules') - sizeOf('node_modules/lawspeaker'))
  noting('1×')('The package itself, MB', sizeOf('node_modules/lawspeaker'))
})

test('single large inputs, at a club’s size', async () => {
  const note = noting('1×')
  const site = await newInstallation('embedded')
  const { ada } = await clubOfSize(site, 1)
  const server = await site.serve()
  const memory = () => memoryOfTree(server.pid)
  await atRest(server)

  const photo = await photoOf(25)
  await importFile(server, ada, new File([await photoOf(0.1)], 'small.jpg'))
  const before = memory()
  const peak = await peakDuring(memory, () => importFile(server, ada, new File([photo], 'large.jpg')))
  note('A 25 MB photo from upload to commit, times its size', ((peak - before) * 2 ** 20) / photo.length)

  const peaks = []
  for (let sequence = 1; sequence <= 50; sequence++)
    peaks.push(
      await peakDuring(memory, () => download(`${server.url}${API}/export?format=pdf&sequence=${100 + sequence}`)),
    )
  note('PDFs 1 to 10, peak MiB', Math.max(...peaks.slice(0, 10)))
  note('PDFs 41 to 50, peak MiB', Math.max(...peaks.slice(40)))

  const entry = (n) =>
    `<div class="entry"><p><b>Q:</b> <span style="color:#000">Can pot ${n} crack?</span></p><p><b>A:</b> ${'<span lang="en">Yes, it can crack.</span> '.repeat(25)}</p></div>\n`
  const inputs = {
    '22 MB of HTML': `<html><body>${Array.from({ length: 19_000 }, (_, n) => entry(n)).join('')}`,
    'A 29 MB line of Markdown': `**Q:** Can it? ${'**Yes** it *can*. '.repeat((29 * MB) / 18)}`,
  }
  for (const [name, text] of Object.entries(inputs)) {
    const form = formOf({ file: new File([text], 'faq'), dryRun: 'true' })
    let answer
    const preview = async () => {
      answer = await call(server, ada, 'POST', `/rulesets/${RULESET}/imports`, form)
    }
    note(`${name}: peak MiB`, await peakDuring(memory, async () => note(`${name}: s`, (await timed(preview)) / 1000)))
    expect([200, 413], answer.detail).toContain(answer.http)
    console.log(`${name}: ${answer.detail ?? `${answer.changes.created} rulings`}`)
  }
})
