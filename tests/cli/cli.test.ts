import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { BUILT_FAQ, catalogueFiles, KIT, rosterFile } from '../support/builder'
import { ERRATA } from '../support/errata'
import { FAQ } from '../support/faq'
import { message, reply } from '../support/mail'
import { program, removeFolder, scratchFolder } from '../support/program'
import { smtpServer } from '../support/smtp'

const folder = scratchFolder()
const [data, faq] = [join(folder, 'data'), join(folder, 'faq.txt')]
const cli = program({ LAWSPEAKER_DATA: data })
const exported = async () => (await cli.run(['export', '--ruleset', 'kiln'])).stdout

beforeAll(async () => {
  writeFileSync(faq, FAQ)
  await cli.json(['import', faq, '--ruleset', 'kiln', '--adopt'])
})
afterAll(() => removeFolder(folder))

test('with no server, a command says what it did, and --json prints one value and nothing else', async () => {
  const args = ['import', faq, '--ruleset', 'whfb-6', '--dry-run']
  const { stdout, stderr } = await cli.run(args)
  expect(stderr).toBe('Would create the ruleset whfb-6, from its preset.\n')
  expect(stdout).toContain('faq.txt: 3 entries in 2 sections, 3 of 4 citations resolved, 3 passages skipped.')
  expect(await cli.json(args)).toMatchObject({
    files: [{ name: 'faq.txt', kind: 'faq', entries: { length: 3 } }],
    changes: { created: 3 },
  })

  await cli.run(['export', '--ruleset', 'kiln', '-o', join(folder, 'out.json')])
  expect(readFileSync(join(folder, 'out.json'), 'utf8')).toBe(await exported())
})

test.each([
  ['json', '"translatedInto": "de"'],
  ['csv', 'May two potters swap clay?'],
  ['markdown', 'May two potters swap clay?'],
  ['pdf', '%PDF'],
  ['xliff', 'target-language="de"'],
  ['translation-csv', 'Translation (de)'],
])('an export as %s can be had in a language', async (format, words) => {
  const path = join(folder, `german.${format}`)
  await cli.run(['export', '--ruleset', 'kiln', '--format', format, '--language', 'de', '-o', path])
  expect(readFileSync(path, 'utf8')).toContain(words)
})

test.each([
  [['import', 'missing.txt', '--ruleset', 'kiln'], 'Cannot read missing.txt: there is no such file'],
  [['import', 'prisma', '--ruleset', 'kiln'], 'it is a folder with no document'],
  [['import', faq, '--ruleset', 'kiln', '--column', 'Text'], 'It needs an “=”'],
  [['import', faq], '--ruleset'],
  [['import', faq, '--ruleset', 'kiln', '--as', 'poem'], 'these kinds can be imported: faq, errata, dataset, mail'],
  [['impact', 'Atlas page 3', '--ruleset', 'kiln'], '“Atlas page 3” names no publication'],
  [['export', '--ruleset', 'kiln', '--release', 'One'], 'has no release “One”'],
  [['export', '--ruleset', 'sample'], 'There is no ruleset “sample”'],
  [['export', '--ruleset', 'kiln', '--format', 'scroll'], 'json'],
  [['export', '--ruleset', 'kiln', '--url', 'nowhere'], '--url must be an address'],
  [['reset-password', 'nobody@mail.example'], 'No member has the address'],
  [['serve', '--port', 'http'], 'The port must be a number'],
])('a failure exits non-zero and names its cause (%#)', async (args, cause) => {
  expect(await cli.run([...args, '--json'])).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) })
})

test('a Maildir and a piped message are imported as mail, into one thread', async () => {
  for (const [path, text] of Object.entries({
    'cur/1:2,S': message({}),
    '.Old/new/2': reply('m1', { id: 'm2' }),
    'tmp/3': message({ id: 'm9' }),
  })) {
    mkdirSync(dirname(join(folder, 'Maildir', path)), { recursive: true })
    writeFileSync(join(folder, 'Maildir', path), text)
  }
  const { files } = await cli.json(
    ['import', join(folder, 'Maildir'), '-', '--ruleset', 'kiln'],
    reply('m2', { id: 'm3' }),
  )
  expect(files).toMatchObject([
    { name: 'Maildir', kind: 'mail', added: 2 },
    { name: 'standard input', messages: [{ messageId: 'm3@kiln.example', thread: files[0].messages[0].thread }] },
  ])
})

test('two commands at once take turns with the embedded database', async () => {
  const reports = await Promise.all([1, 2].map(() => cli.json(['import', faq, '--ruleset', 'turns', '--adopt'])))
  expect(reports.map(({ changes }) => changes.created).sort()).toEqual([0, 3])
})

test('a server locks its folder, takes the commands, and leaves no lock and no loss behind when killed', async () => {
  const server = await cli.serve()
  onTestFinished(() => server.stop('SIGKILL'))
  expect(server.signIns).toEqual([])
  expect(statSync(join(data, 'server.json')).mode & 0o077).toBe(0)
  expect(await cli.run(['serve', '--port', '0'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`already running on ${data}, at ${server.url}`),
  })

  await cli.json(['import', '-', '--ruleset', 'kiln', '--adopt'], 'Q: Is blue rare?\nRuling: Yes.')
  const served = await (await fetch(`${server.url}/api/v1/rulesets/kiln/dataset`)).text()
  expect(served).toContain('Is blue rare?')

  const remote = (token) => program({ LAWSPEAKER_DATA: join(folder, 'unused'), LAWSPEAKER_TOKEN: token })
  const importing = ['import', faq, '--ruleset', 'kiln', '--url', server.url]
  expect((await remote('').run(['export', '--ruleset', 'kiln', '--url', server.url])).stdout).toBe(served)
  expect((await remote('').run(importing)).stderr).toContain('Set LAWSPEAKER_TOKEN')
  expect((await remote('lsk_wrong').run(importing)).stderr).toContain('token is unknown')

  await server.stop('SIGKILL')
  expect(await exported()).toBe(served)
  expect((await remote('').run(['export', '--ruleset', 'kiln', '--url', server.url])).stderr).toContain(
    `Cannot reach ${server.url}`,
  )
})

test('with SMTP_URL, the server mails an invitation', async () => {
  const smtp = await smtpServer()
  const server = await program({ LAWSPEAKER_DATA: data, SMTP_URL: smtp.url, MAIL_FROM: smtp.from }).serve()
  onTestFinished(() => server.stop().then(smtp.close))
  const { url, mailed } = await cli.json(['invite', 'new@mail.example', '--admin'])
  await expect
    .poll(() => smtp.received, { timeout: 20_000 })
    .toMatchObject([{ recipient: 'new@mail.example', text: expect.stringContaining(url) }])
  expect(mailed).toBe(true)
})

test('--empty skips the sample for good, and each start prints a new setup link', async () => {
  const empty = program({ LAWSPEAKER_DATA: join(folder, 'empty') })
  const first = await empty.serve('--empty')
  const clash = await cli.run(['serve', '--port', new URL(first.url).port])
  expect(await first.stop()).toBe(0)
  expect(clash.stderr).toContain('is in use')

  const second = await empty.serve()
  onTestFinished(() => second.stop())
  expect([first.signIns, second.signIns]).toEqual([[], []])
  const page = async ({ setupUrl }) => (await fetch(second.url + new URL(setupUrl).pathname)).text()
  expect(await page(first)).toContain('This link does not work')
  expect(await page(second)).toContain('Create the first admin')
})

test('errata are imported, and their impact and flags listed', async () => {
  const ruleset = ['--ruleset', 'oven']
  await cli.json(['import', '-', ...ruleset, '--adopt'], FAQ)
  const unclear = await cli.run(['import', '-', ...ruleset, '--adopt'], ERRATA)
  expect(unclear.stderr).toContain('Which book do the errata under')
  const { files } = await cli.json(['import', '-', ...ruleset, '--adopt', '--publication', 'Rulebook'], ERRATA)
  expect(files).toMatchObject([{ kind: 'errata', errata: [{ line: 8, publication: 'rulebook', pages: [12] }, {}, {}] }])
  expect(await cli.json(['impact', 'Rulebook pages 12-14', ...ruleset])).toEqual({
    direct: ['OVEN-1', 'OVEN-2'],
    possible: [],
    downstream: [],
  })
  expect((await cli.run(['impact', 'E2', ...ruleset])).stdout).toContain('OVEN-2  It cites Rulebook, page 15.')
  expect((await cli.run(['flags', ...ruleset])).stdout).toContain('2 flags on 2 rulings.')

  const placeless = '## Errata\n\n### Hovering\nOld text: Zeppelins drift.\nNew text: Zeppelins moor.'
  await cli.json(['import', '-', ...ruleset, '--adopt', '--as', 'errata', '--publication', 'Rulebook'], placeless)
  expect((await cli.run(['impact', 'E4', ...ruleset])).stdout).toContain('It may still touch some.')
})

test('a folder of catalogues is imported, a roster briefed, and a library exported with its links', async () => {
  const built = join(folder, 'built')
  mkdirSync(built)
  const roster = rosterFile('Smiths', KIT.hammer)
  for (const { name, bytes } of [...catalogueFiles(), roster]) writeFileSync(join(built, name), bytes)
  const ruleset = ['--ruleset', 'built']
  await cli.json(['import', '-', ...ruleset, '--adopt'], BUILT_FAQ)
  expect((await cli.run(['import', built, ...ruleset])).stdout).toContain('3 catalogues with 29 selection entries')
  expect(await cli.json(['brief', join(built, roster.name), ...ruleset])).toMatchObject({
    rulings: [{ id: 'BUILT-6', because: ['Steam Hammer'] }],
    violations: [],
  })
  const { file, links } = await cli.json([
    'export',
    ...ruleset,
    '--format',
    'battlescribe',
    '-o',
    join(built, 'faq.cat'),
  ])
  expect([readFileSync(file, 'utf8').match(/<rule /g).length, links]).toEqual([6, join(built, 'faq.links.csv')])
  expect(readFileSync(links, 'utf8')).toContain('Smiths,Steam Hammer,hammer,infoLinks')
})

test('patch-catalogues writes into the folder once, and nothing in a dry run or beside a damaged file', async () => {
  const builder = join(folder, 'builder', 'data')
  mkdirSync(builder, { recursive: true })
  for (const { name, bytes } of catalogueFiles()) writeFileSync(join(builder, name), bytes, { mode: 0o640 })
  await cli.json(['import', '-', '--ruleset', 'patched', '--adopt'], BUILT_FAQ)
  await cli.json(['import', builder, '--ruleset', 'patched'])
  const patch = (...flags) => cli.run(['patch-catalogues', dirname(builder), '--ruleset', 'patched', ...flags])
  const contents = () => readdirSync(builder).map((name) => readFileSync(join(builder, name), 'utf8'))
  const before = contents()

  expect((await patch('--dry-run')).stdout).toContain('nothing was written')
  writeFileSync(join(builder, '..', 'cut.cat'), '<catalogue id="cut"><selectionEntries>')
  expect(await patch()).toMatchObject({ status: 1, stderr: expect.stringContaining('cut.cat') })
  expect(contents()).toEqual(before)
  rmSync(join(builder, '..', 'cut.cat'))

  expect((await patch()).stdout).toMatch(
    /data\/smiths.cat: 2 links added, 0 removed, revision 2\n[\s\S]*3 files changed/,
  )
  const after = contents()
  expect([after.length, statSync(join(builder, 'smiths.cat')).mode & 0o777]).toEqual([4, 0o640])
  expect([(await patch()).stdout, contents()]).toEqual([expect.stringContaining('No file needed a change'), after])
})

test('an export for a blog has whole links, and warns where they lead to this machine', async () => {
  const args = ['export', '--ruleset', 'kiln', '--format', 'html']
  expect((await cli.run(args)).stderr).toContain('LAWSPEAKER_URL')
  expect(await program({ LAWSPEAKER_DATA: data, LAWSPEAKER_URL: 'https://faq.example' }).run(args)).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('<a href="https://faq.example/rulings/KILN-1">KILN-1</a>'),
  })
})
