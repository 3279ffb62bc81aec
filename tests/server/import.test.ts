import { expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { mergeItems } from '@/lib/server/register/merge-items'
import { saveItem } from '@/lib/server/register/save-item'
import { file, newClub, OPERATOR, refusal } from '../support/club'
import { FAQ } from '../support/faq'

const NEW = 'GLAZING\n\nQ: Is blue rare?\n\nRuling: Yes.\n'
const run = (ruleset, text, options = {}) =>
  importFiles(OPERATOR, { ruleset, files: [text].flat().map((part, index) => file(part, `${index}.txt`)), ...options })
const rows = () =>
  Promise.all(['ruleset', 'ledgerEntry', 'revision', 'proposal', 'auditEntry'].map((table) => db()[table].count()))

test('headings become sections, a plain Yes or No the verdict, and sources citations', async () => {
  const { rulings } = await (await newClub()).dataset()
  expect(rulings.map(({ sections, verdict }) => [sections, verdict])).toEqual([
    [[['Basic Rules', 'Firing']], 'no'],
    [[['Basic Rules', 'Firing']], null],
    [[['Basic Rules', 'Trading']], 'yes'],
  ])
  expect(rulings[1]).toMatchObject({
    citations: [{ publication: 'rulebook', pages: [14, 15] }],
    decided: null,
    lastReviewed: null,
  })
})

test('a preview stores nothing, and reports what the import then does', async () => {
  const before = await rows()
  const preview = await run('whfb-6', FAQ, { dryRun: true, adopt: true })
  expect(await rows()).toEqual(before)
  expect(preview.ruleset).toEqual({ slug: 'whfb-6', created: true, preset: 'whfb-6' })

  const done = await run('whfb-6', FAQ, { adopt: true })
  expect(done.changes).toEqual(preview.changes)
  expect(done.files[0].entries).toEqual(
    preview.files[0].entries.map((entry, index) => ({ ...entry, ruling: `WHFB6-${index + 1}` })),
  )
  expect(done.files[0].entries[0]).toMatchObject({
    authority: 'norn',
    citations: [{ publication: 'rulebook' }, { publication: null }],
  })
})

test.each([[true], [false]])('importing again changes nothing (adopting: %s)', async (adopt) => {
  const ruleset = `again-${adopt}`
  await run(ruleset, FAQ, { adopt })
  const before = await rows()
  expect((await run(ruleset, FAQ, { adopt })).changes).toEqual({ created: 0, amended: 0, unchanged: 3 })
  expect(await rows()).toEqual(before)
})

test.each([
  ['prose', 'Just prose.', '1.txt. It has no entries'],
  ['an empty file', ' \n', '1.txt. It is empty'],
  ['questions without rulings', '\nQ: Why?', 'The question at line 2'],
  ['a PDF', '%PDF-1.4', 'It is a damaged or incomplete PDF'],
  [
    'a question too long',
    `\n\nQ: ${'x'.repeat(5001)}\nRuling: No.`,
    '1.txt, line 3: The question is longer than 5,000',
  ],
  ['an answer too long', `Q: Why?\nRuling: ${'x'.repeat(50_001)}`, 'entry at line 1'],
  ['a heading too long', `# ${'x'.repeat(300)}\n\nQ: Why?\nRuling: No.`, '1.txt, line 3'],
])('with %s as the second file, nothing is stored, not even the ruleset', async (_, text, cause) => {
  const before = await rows()
  await expect(run('fresh', [FAQ, text], { adopt: true })).rejects.toMatchObject(refusal('invalid', cause))
  expect(await rows()).toEqual(before)
})

test('other bad input is named', async () => {
  await expect(run('fresh', 'x'.repeat(30 * 1024 * 1024 + 1))).rejects.toMatchObject(refusal('too-large', '30 MB'))
  await expect(run('fresh', FAQ, { authority: 'nobody' })).rejects.toMatchObject(refusal('invalid', 'It has: council'))
  await expect(run('two words', FAQ)).rejects.toMatchObject(refusal('invalid', 'letters, digits and hyphens'))
  await run('taken', FAQ)
  await expect(run('ta-ken', FAQ)).rejects.toMatchObject(refusal('conflict', 'prefix TAKEN is taken'))
})

test('without adoption the entries wait in one proposal', async () => {
  const club = await newClub()
  const { proposal, changes } = await run(club.ruleset, FAQ.replace('on a 5+', 'on a 4+') + NEW)
  expect(changes).toEqual({ created: 1, amended: 1, unchanged: 2 })
  expect((await club.dataset()).rulings).toHaveLength(3)
  await club.carry({ ruleset: club.ruleset, proposal })
  expect((await club.dataset()).rulings.map(({ revision }) => revision)).toEqual([2, 1, 1, 1])
})

test('an old file undoes no amendment, even of the question', async () => {
  const club = await newClub()
  await club.enact(club.amend(3, { question: 'Is barter allowed?', answer: 'No.' }))
  const report = await run(club.ruleset, FAQ, { adopt: true })
  expect(report.files[0].entries.map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged', 'stale'])
})

test('a repeated entry is one ruling in both sections; one question with two answers is two', async () => {
  const text =
    'ONE\n\nQ: A?\nRuling: +1.\nSource: X\n\nQ: A?\nRuling: -1.\n\nTWO\n\nQ: B?\nRuling: No.\n\nQ: a?\nRuling: +1.\nSource: Y'
  await run('twice', text, { adopt: true })
  const { rulings } = JSON.parse(datasetText(await publishedRuleset('twice')))
  expect(rulings.map(({ sections, citations }) => [sections.flat(), citations.length])).toEqual([
    [['One', 'Two'], 2],
    [['One'], 0],
    [['Two'], 0],
  ])
  expect((await run('twice', text, { adopt: true })).changes).toEqual({ created: 0, amended: 0, unchanged: 3 })
})

test('a heading finds its section in any letter case, and through a merge', async () => {
  const { ruleset, ruling } = await newClub()
  await saveItem(OPERATOR, { ruleset, kind: 'sections', id: null, fields: { name: 'Market' } })
  await mergeItems(OPERATOR, { ruleset, kind: 'sections', id: 'trading', into: 'market' })
  await run(ruleset, '## basic rules\n### TRADING\nQ: New?\nRuling: Yes.', { adopt: true })
  expect((await ruling(4)).sections).toEqual([['Market']])
})

test('adoption ends with the first council decision, and the council can reopen it until its next', async () => {
  const club = await newClub()
  const adopt = (text) => run(club.ruleset, text, { adopt: true })
  await club.enact({ kind: 'reaffirm', ruling: club.id(1) })
  await expect(adopt(NEW)).rejects.toMatchObject(refusal('forbidden', 'Adoption ended'))
  await club.enact({ kind: 'reopen-adoption' })
  expect((await adopt(NEW)).adopted).toBe(true)
  await club.enact({ kind: 'reaffirm', ruling: club.id(2) })
  await expect(adopt(NEW.replace('blue', 'red'))).rejects.toMatchObject(refusal('forbidden', 'Adoption ended'))
})

test('adopting what an open proposal holds returns that proposal, so nothing is published twice', async () => {
  const club = await newClub()
  const { proposal } = await run(club.ruleset, NEW)
  await run(club.ruleset, NEW, { adopt: true })
  expect((await club.read({ ruleset: club.ruleset, proposal })).state).toBe('returned')
})
