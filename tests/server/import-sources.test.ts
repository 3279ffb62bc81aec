import { expect, test } from 'vitest'
import { citeAs } from '@/lib/domain/evidence/item'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { newClub, OPERATOR } from '../support/club'
import { FAQ } from '../support/faq'
import { zip } from '../support/office'

let count = 0
function newRuleset() {
  const ruleset = `source-${++count}`
  const run = (files, options = {}) =>
    importFiles(OPERATOR, {
      ruleset,
      adopt: true,
      files: Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
      ...options,
    })
  return { ruleset, run, dataset: async () => JSON.parse(datasetText(await publishedRuleset(ruleset))) }
}
const NOTHING = { changes: { created: 0, amended: 0 }, register: { sections: 0, publications: 0 } }
const entries = (heading, name, length) =>
  `${heading}\n\n${Array.from({ length }, (_, n) => `Q: Can ${name} number ${n} crack in the kiln?\nA: Only ${name} ${n} when wet.`).join('\n\n')}\n\n`

test('a heading that was filed elsewhere stays there, also in a changed or renamed file, until that is forgotten', async () => {
  const { run, dataset } = newRuleset()
  await run({ 'faq.txt': FAQ }, { headings: [{ from: ['BASIC RULES', 'TRADING'], section: ['Market'] }] })
  const before = [await dataset(), await db().importSource.findMany()]
  const again = await run({ 'faq.txt': FAQ })
  expect(again).toMatchObject({ ...NOTHING, files: [{ remembered: ['“BASIC RULES › TRADING” → Market'] }] })
  expect([await dataset(), await db().importSource.findMany()]).toEqual(before)
  expect((await run({ 'faq.txt': FAQ }, { forget: true, dryRun: true })).files[0].remembered).toBeUndefined()

  const changed = FAQ.replace('Thanks for reading.', 'Q: Is clay dear?\nRuling: No.')
  expect(await run({ 'faq (2).txt': changed })).toMatchObject({
    changes: { created: 1, amended: 0 },
    register: { sections: 0 },
  })
  expect((await dataset()).rulings.at(-1).sections).toEqual([['Market']])
})

test('columns, the order of dates, a spelling and the encoding hold for the next import, and the file’s date does not', async () => {
  const { run, dataset } = newRuleset()
  const table =
    'Was,Urteil,Wann,Wo\nCan it crack?,Yes \x8a.,03/04/2005,Almanak\nIs it dear at the market?,No.,,Almanak\n'
  const choices = {
    columns: { 1: 'question', Urteil: 'answer', Wann: 'date', Wo: 'source' },
    dates: 'mdy',
    encoding: 'macintosh',
    date: '2001',
  }
  const spellings = [{ text: 'Almanak', publication: null }]
  await run({ 'a.csv': Buffer.from(table, 'latin1') }, { ...choices, spellings })
  expect(await run({ 'a.csv': Buffer.from(table, 'latin1') })).toMatchObject(NOTHING)

  const unicode = `${table.replace('\x8a', 'ä')}Is it blue?,No.,,Almanak\n`.replace(/^(?=.)/gm, 'x,')
  expect((await run({ 'a.csv': unicode })).changes).toEqual({ created: 1, amended: 0, unchanged: 2 })
  expect((await dataset()).rulings.map(({ answer, decided }) => [answer.text, decided])).toEqual([
    ['Yes ä.', '2005-03-04'],
    ['No.', '2001'],
    ['No.', null],
  ])
})

test('another text under the same name inherits nothing', async () => {
  const { run } = newRuleset()
  await run({ 'pasted text': FAQ }, { headings: [{ from: ['BASIC RULES'], section: ['Core'] }] })
  expect((await run({ 'pasted text': entries('BASIC RULES', 'jug', 3) })).files[0].remembered).toBeUndefined()
})

test('what one archivist corrected holds for another, while the proposal is open', async () => {
  const { ruleset, ada } = await newClub()
  const files = [{ name: 'more.txt', bytes: Buffer.from(entries('JUGS', 'jug', 3)) }]
  await importFiles(ada, { ruleset, files, headings: [{ from: ['JUGS'], section: ['Vessels'] }] })
  expect(await importFiles(OPERATOR, { ruleset, files, dryRun: true })).toMatchObject(NOTHING)
})

test.each([[true], [false]])(
  'an entry that is said to be new amends nothing, then or later (adopting: %s)',
  async (adopt) => {
    const { run } = newRuleset()
    const [{ ruling }] = (await run({ 'faq.txt': FAQ })).files[0].entries
    const files = { 'faq.txt': FAQ.replace('No. The door opens once', 'Yes. In the expansion it opens twice') }
    expect((await run(files, { dryRun: true })).changes).toMatchObject({ created: 0, amended: 1 })
    expect(await run(files, { asNew: [ruling], adopt })).toMatchObject({
      changes: { created: 1, amended: 0 },
      missing: [{ ruling }],
    })
    expect(await run(files, { adopt })).toMatchObject(NOTHING)
  },
)

test('one of two files lacks only its own rulings, a whole section too', async () => {
  const { ruleset, run } = newRuleset()
  const urns = entries('URNS', 'urn', 20)
  await run({
    'core.txt': urns + entries('CUPS', 'cup', 1),
    'army.txt': entries('JUGS', 'jug', 8) + entries('URNS', 'vase', 1),
  })
  const missing = async () =>
    (await run({ 'core.txt': urns }, { dryRun: true })).missing.map(({ question }) => question.split(' ')[1])
  expect(await missing()).toEqual(['cup'])
  // An earlier release kept no sources.
  await db().importSource.deleteMany({ where: { ruleset: { slug: ruleset } } })
  expect(await missing()).toEqual(['vase'])
})

test('a zip of a repository is one import, which lists the files that hold no rulings', async () => {
  const { run } = newRuleset()
  const repository = (top, from) => {
    const rulings = Array.from({ length: 120 - from }, (_, n) => [
      `${top}/rulings/${n + from}.md`,
      entries('# Urns', `urn${n + from}`, 1),
    ])
    return zip({
      ...Object.fromEntries(rulings),
      [`${top}/README.md`]: 'Q: Why?\nA: So.',
      [`${top}/.git/a.txt`]: '',
      [`${top}/notes.txt`]: 'Hello.',
    })
  }
  const report = await run({ 'v1.zip': repository('kiln-1', 0) })
  expect([report.changes.created, report.files[0].name, report.leftOut.map(({ name }) => name)]).toEqual([
    120,
    'rulings/0.md',
    ['notes.txt', 'kiln-1/README.md'],
  ])
  expect(await run({ 'v2.zip': repository('kiln-2', 1) })).toMatchObject({
    ...NOTHING,
    missing: [{ question: expect.stringContaining('urn0 ') }],
  })
  await expect(run({ 'bad.zip': zip({ 'a.json': '[{"q":', 'b.txt': FAQ }) })).rejects.toThrow('Cannot import a.json')
})

test('errata with no page come with the questions, flag nothing, and are told apart by their titles', async () => {
  const { run, dataset } = newRuleset()
  const text = (size) =>
    `# Kiln cards\n\n## Errata\n\n### Urn\nChange Size to ${size}.\n\n### Jug\nChange Size to 4.\n\n## Firing\n\nQ: Can it crack?\nA: Yes.\nSource: Kiln cards`
  expect(await run({ 'a.md': text(4) })).toMatchObject({
    changes: { created: 1 },
    errata: { created: 2, flags: [] },
    files: [{ warnings: [{ code: 'import.bookMadeUp' }] }],
  })
  expect((await run({ 'a.md': text(5) })).errata).toMatchObject({ created: 0, amended: 1, unchanged: 1 })
  expect((await dataset()).errata).toMatchObject([
    { title: 'Urn', pages: [], text: 'Change Size to 5.', publication: 'kiln-cards' },
    { title: 'Jug', text: 'Change Size to 4.' },
  ])
})

test('a longer export of a chat adds only its new messages to the thread, which is cited as that chat', async () => {
  const { ruleset, run } = newRuleset()
  const chat = '[18.03.24, 13:52:00] Ida: Can it crack?\n[18.03.24, 13:55:00] Bo: Only when wet.\n'
  await run({ 'chat.zip': zip({ '_chat.txt': chat, '1.opus': 'x' }) })
  const { files, changes } = await run({ 'Kiln.txt': `${chat}[19.03.24, 08:00:00] Ida: Thanks` })
  expect([changes.created, files[0].added, files[0].messages.map(({ author }) => author)]).toEqual([
    0,
    1,
    ['Ida', 'Bo', 'Ida'],
  ])
  const held = await db().evidence.findMany({ where: { ruleset: { slug: ruleset } }, orderBy: { date: 'asc' } })
  expect([new Set(held.map(({ threadId }) => threadId)).size, citeAs(held[0])]).toEqual([1, 'WhatsApp, 18 March 2024'])
})
