// The files in `club` were written by the first released version, from one club that has done a little of everything.
// `answers.json` has what that version's API then said.
import { execFile, execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliDecompressSync } from 'node:zlib'
import pg from 'pg'
import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { call, joinDraft } from '../support/http'
import { equipped, newInstallation } from '../support/installation'

const stored = (name) => `tests/released/format-1/club/${name}`
const unpacked = (name) => brotliDecompressSync(readFileSync(stored(name)))
const { ruleset, open, draft, tokens, releases, answers } = JSON.parse(readFileSync(stored('answers.json'), 'utf8'))

const unpackFolder = ({ folder }) =>
  execFileSync('tar', ['xf', '-', '-C', folder], { input: unpacked('data-folder.tar.br') })
const restore = ({ cli }) => cli.json(['restore', stored('backup.tar.gz')])
async function loadDump({ env }) {
  const client = new pg.Client({ connectionString: env.DATABASE_URL })
  await client.connect()
  await client.query(String(unpacked('postgres.sql.br')))
  await client.end()
}

test.each([
  ['data folder', 'embedded', unpackFolder],
  ['database', 'PostgreSQL', loadDump],
  ['backup', 'embedded', restore],
  ['backup', 'PostgreSQL', restore],
])('its %s opens whole (%s), and the club and its mirror carry on', async (_what, database, load) => {
  const site = await newInstallation(database)
  await load(site)
  expect((await site.cli.json(['verify'])).damage).toEqual([])
  const editor = await site.within(async () =>
    equipped({ kind: 'person', id: (await db().person.findFirstOrThrow({ where: { name: 'Ada' } })).id }),
  )
  const server = await site.serve()
  const text = async (path) => (await fetch(`${server.url}/api/v1/rulesets/${ruleset}/${path}`)).text()

  for (const [path, answer] of Object.entries(answers))
    expect.soft(await call(server, { token: tokens.archivist }, 'GET', path), path).toMatchObject(answer)
  const live = await joinDraft(server, editor, { ruleset, proposal: draft, key: 'b' })
  expect(String(live.question)).toBe('May a lid be sold?')
  live.leave()

  // The redaction is remembered, and the vote that was cast before the upgrade still counts.
  const proposal = `/rulesets/${ruleset}/proposals/${open}`
  const voter = { token: tokens.council[1] }
  expect(await call(server, voter, 'POST', `${proposal}/comments`, { text: 'Ask Quirin Zollikofer.' })).toMatchObject({
    http: 400,
    detail: expect.stringContaining('redacted'),
  })
  expect(await call(server, voter, 'POST', `${proposal}/votes`, { version: 1, choice: 'approve' })).toMatchObject({
    state: 'enacted',
  })

  const mirrored = join(site.folder, 'mirrored.json')
  copyFileSync(stored('mirrored.json'), mirrored)
  const { stdout } = await promisify(execFile)(process.execPath, [stored('mirror.mjs'), server.url, ruleset, mirrored])
  const mirror = JSON.parse(readFileSync(mirrored, 'utf8'))
  expect([stdout, mirror.rulings[0].answer.text]).toEqual([expect.stringMatching(/^Updated/), 'Twice.'])
  expect(JSON.parse(await text('dataset'))).toMatchObject(mirror)

  for (const [name, bytes] of Object.entries(releases)) expect(await text(`dataset?release=${name}`)).toBe(bytes)
  expect((await site.cli.json(['verify'])).damage).toEqual([])
})
