import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { call } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { program } from '../support/program'

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))].filter(
  (path) => path.endsWith('.md'),
)
const read = (path) => readFileSync(path, 'utf8')

test('every link of the manual leads to a file, and to a heading that it has', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  )
  expect(links.length).toBeGreaterThan(100)
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([])
  const listed = links.filter(({ page }) => page === 'docs/README.md').map(({ target }) => target)
  expect(PAGES.filter((page) => !page.endsWith('README.md') && !listed.includes(page))).toEqual([])
})

test('the reference has every command, flag and setting', async () => {
  const help = async (...command) => (await program({}).run([...command, '--help'])).stdout
  const overview = await help()
  const commands = [...overview.matchAll(/^ {2}([a-z-]+) \[options\]/gm)].map(([, name]) => name)
  const flags = (await Promise.all(commands.map((name) => help(name)))).join('').match(/--[a-z-]+/g)
  expect(commands).toContain('reset-password')
  expect(
    [...commands.map((name) => `\`${name}`), ...flags].filter(
      (word) => !read('docs/reference/commands.md').includes(word),
    ),
  ).toEqual([])
  expect(
    overview.match(/\b[A-Z_]{4,}\b/g).filter((name) => !read('docs/reference/settings.md').includes(name)),
  ).toEqual([])
})

test('the example mirror follows the changes, and starts again when its history is another', async () => {
  const site = await newInstallation()
  const { ruleset, id, ada, bo, cy } = await site.within(equippedClub)
  const server = await site.serve()
  const path = join(site.folder, 'mirror.json')
  const mirror = async (slug = ruleset) =>
    (await promisify(execFile)(process.execPath, ['docs/examples/mirror.mjs', server.url, slug, path])).stdout
  const expectMirrored = async () =>
    expect(JSON.parse(read(path))).toEqual(
      await (await fetch(`${server.url}/api/v1/rulesets/${ruleset}/dataset`)).json(),
    )

  expect(await mirror()).toMatch(/^Downloaded/)
  await expectMirrored()

  const proposals = `/rulesets/${ruleset}/proposals`
  const changes = [
    { kind: 'amend', ruling: id(1), wording: { answer: 'Never.' } },
    { kind: 'obsolete', ruling: id(2), reason: 'Gone.' },
    { kind: 'create', wording: { question: 'May a lid be sold?', answer: 'Yes.' } },
  ]
  const { proposal } = await call(server, ada, 'POST', proposals, { reason: 'Because.', submit: true, changes })
  for (const voter of [bo, cy])
    await call(server, voter, 'POST', `${proposals}/${proposal}/votes`, { version: 1, choice: 'approve' })
  expect(await mirror()).toMatch(/^Updated/)
  expect(JSON.parse(read(path)).rulings.map(({ status }) => status)).toEqual([
    'current',
    'obsolete',
    'current',
    'current',
  ])
  await expectMirrored()

  writeFileSync(path, JSON.stringify({ ...JSON.parse(read(path)), head: '0'.repeat(64), rulings: [] }))
  expect(await mirror()).toMatch(/^Downloaded/)
  await expect(mirror('none')).rejects.toThrow('There is no ruleset')
  await expectMirrored()
})
