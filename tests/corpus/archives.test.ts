import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { corpusPath } from '../support/corpus'
import { program, scratchFolder } from '../support/program'

const ARCHIVE = ['core-mechanics-faq.md', 'army-specific-faq.md'].map((name) => corpusPath(`club-archive/${name}`))
const NORN = corpusPath('norn-page/norn-consensus.txt')
const folders = []
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true })
})

function installation() {
  const folder = scratchFolder()
  folders.push(folder)
  const cli = program({ LAWSPEAKER_DATA: folder })
  return {
    cli,
    folder,
    run: (paths, ruleset, ...flags) => cli.json(['import', ...[paths].flat(), '--ruleset', ruleset, ...flags]),
    dataset: (ruleset = 'whfb-6') => cli.json(['export', '--ruleset', ruleset]),
  }
}
const entriesOf = ({ files }) => files.flatMap(({ name, entries }) => entries.map((entry) => ({ name, ...entry })))

test('the club’s archive gives its 1,020 entries as 994 rulings, and every export imports again', async () => {
  const { cli, folder, run, dataset } = installation()
  const report = await run(ARCHIVE, 'whfb-6', '--adopt')
  const entries = entriesOf(report)
  const expected = readFileSync(corpusPath('club-archive/entries.tsv'), 'utf8').trim().split('\n').slice(1)
  expect(
    entries.map(({ name, line, authority, citations }) =>
      [name, line, authority, citations.length > 0 ? 'yes' : 'no'].join('\t'),
    ),
  ).toEqual(expected)
  expect(report.changes).toEqual({ created: 994, amended: 0, unchanged: 0 })
  expect(report.files.flatMap(({ warnings }) => warnings.map(({ code }) => code)).sort()).toEqual([
    'import.quotesErrata',
    ...Array(6).fill('import.sameQuestionDifferent'),
  ])
  for (const file of ARCHIVE) expect((await run(file, 'whfb-6', '--dry-run')).missing).toEqual([])
  const citations = entries.flatMap((entry) => entry.citations)
  expect(citations.filter(({ publication }) => publication).length / citations.length).toBeGreaterThanOrEqual(0.97)

  const original = await dataset()
  expect(original.rulings.filter(({ sections }) => sections.length === 0)).toEqual([])
  expect(original.rulings.filter(({ answer }) => answer.html.includes('<pre>'))).toHaveLength(1)
  expect(entries.find(({ name, line }) => name.startsWith('army') && line === 49).note).toBeTruthy()

  for (const format of ['csv', 'markdown', 'html', 'json']) {
    const path = join(folder, `export.${format}`)
    await cli.json(['export', '--ruleset', 'whfb-6', '--format', format, '-o', path])
    expect((await run(path, 'whfb-6', '--adopt')).changes).toEqual({ created: 0, amended: 0, unchanged: 994 })
  }
  expect(await dataset()).toEqual(original)

  const copy = installation()
  await copy.run(join(folder, 'export.json'), 'whfb-6', '--adopt')
  expect({ ...(await copy.dataset()), head: original.head }).toEqual(original)
})

test('the archive after the blog page changes only what drifted, and the page then undoes nothing', async () => {
  const { run, dataset } = installation()
  await run(NORN, 'whfb-6', '--adopt')
  const before = (await dataset()).rulings
  expect((await run(ARCHIVE, 'whfb-6', '--adopt')).changes.created).toBe(994 - 113)
  const after = await dataset()
  const differing = (field) =>
    before.flatMap((ruling, index) =>
      JSON.stringify(field(ruling)) === JSON.stringify(field(after.rulings[index])) ? [] : index + 1,
    )
  const reworded = differing(({ question, answer }) => [question, answer.text])
  expect(reworded).toEqual([18, 19, 20, 24, 68, 69, 70, 100, 105, 107])
  expect(differing(({ citations }) => citations).filter((number) => !reworded.includes(number))).toEqual([
    21, 22, 23, 101, 108,
  ])
  expect(differing(({ sections }) => sections)).toEqual([])

  await run(NORN, 'whfb-6', '--adopt')
  expect(await dataset()).toEqual(after)
})

test('other games’ files', async () => {
  const { run } = installation()
  const read = async (paths, ...flags) =>
    entriesOf(
      await run(
        paths.map((path) => corpusPath(path)),
        'other',
        '--dry-run',
        ...flags,
      ),
    )

  const xwing = await read(
    ['index.html', 'xwing-rulings.md', 'xwing-rulings.json'].map((name) => `other-faqs/xwing/${name}`),
  )
  const said = xwing.map(({ section, question, answer }) => [section, question, answer])
  expect([said.length, said.slice(47, 94), said.slice(94)]).toEqual([141, said.slice(0, 47), said.slice(0, 47)])

  // The page hides another 122 as spoilers.
  const frosthaven = ['other-faqs/frosthaven/index.md']
  expect([(await read(frosthaven)).length, (await read(frosthaven, '--hidden')).length]).toEqual([255, 377])

  const vtes = await read(['other-faqs/vtes'])
  expect(vtes).toHaveLength(2302)
  expect(vtes.filter(({ citations, section }) => citations.length === 0 || section.length !== 1)).toEqual([])
  expect(vtes.flatMap(({ citations }) => citations).filter(({ publication }) => !publication)).toHaveLength(1)

  const netrunner = await run([corpusPath('netrunner/rulings.zip')], 'other', '--dry-run')
  expect(entriesOf(netrunner).length).toBe(886)
  expect(netrunner.files.flatMap(({ warnings }) => warnings.map(({ code }) => code))).not.toContain(
    'import.becomeRulingsIn',
  )

  const table = await read(['evidence/regelfragen-excel.csv'])
  expect(
    table.map(({ question, answer, decided }) => [/[äöü]/.test(question + answer), answer.includes('\n'), decided]),
  ).toEqual([
    [true, false, '2005-04-03'],
    [true, true, '2005-06-12'],
    [true, false, '2005'],
  ])
})
