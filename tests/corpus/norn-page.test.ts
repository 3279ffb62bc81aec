import { readFileSync, rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { corpusPath } from '../support/corpus'
import { program, scratchFolder } from '../support/program'

const source = corpusPath('norn-page/norn-consensus.txt')
const expected = JSON.parse(readFileSync(corpusPath('norn-page/expected.json'), 'utf8'))
const folder = scratchFolder()
const cli = program({ LAWSPEAKER_DATA: folder })
const adopt = () => cli.json(['import', source, '--ruleset', 'whfb-6', '--adopt'])
const exported = () => cli.json(['export', '--ruleset', 'whfb-6'])

let report
let dataset

beforeAll(async () => {
  report = await adopt()
  dataset = await exported()
})
afterAll(() => rmSync(folder, { recursive: true }))

test('the export has the 113 rulings, whole, in their 26 sections', () => {
  const found = dataset.rulings.map(({ id, authority, sections, question, answer }) => [
    id,
    authority,
    sections.map((path) => path.join('/').toUpperCase()),
    question,
    answer.text,
  ])
  expect(found).toEqual(
    expected.map(({ n, section, question, answer }) => [`WHFB6-${n}`, 'norn', [section.join('/')], question, answer]),
  )
  expect([found.length, new Set(found.flatMap(([, , sections]) => sections)).size]).toEqual([113, 26])
})

test('all 307 citations resolve, with the right pages, and one publication for each work', () => {
  const pinpoints = (rulings) => rulings.map(({ citations }) => citations.map(({ text, pages }) => [text, pages]))
  expect(pinpoints(dataset.rulings)).toEqual(pinpoints(expected))

  const publications = dataset.rulings.flatMap(({ citations }) => citations.map(({ publication }) => publication))
  const works = expected.flatMap(({ citations }) => citations.map(({ work }) => work))
  expect(publications.filter((id) => dataset.publications.some((publication) => publication.id === id))).toHaveLength(
    307,
  )
  expect(publications.map((id) => publications.indexOf(id))).toEqual(works.map((work) => works.indexOf(work)))
})

test('what stands before the first heading of the FAQ and after its last source is reported as skipped', () => {
  const lines = readFileSync(source, 'utf8')
    .split('\n')
    .map((line) => line.trim())
  const outside = [
    ...lines.slice(0, lines.indexOf(expected[0].section[0])),
    ...lines.slice(lines.findLastIndex((line) => line.startsWith('Source:')) + 1),
  ]
  const skipped = report.files[0].skipped.flatMap(({ text }) => text.split('\n').map((line) => line.trim()))
  const unreported = outside.filter((line) => line && !skipped.includes(line))
  // The one exception is the heading that gave the authority.
  expect(unreported).toEqual([expect.stringMatching(/^[A-Z ]*NORN[A-Z ]*$/)])
  expect(skipped.filter((line) => !outside.includes(line))).toEqual([])
})

test('a second import changes nothing', async () => {
  expect((await adopt()).changes).toEqual({ created: 0, amended: 0, unchanged: 113 })
  expect(await exported()).toEqual(dataset)
})
