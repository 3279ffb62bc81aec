import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalise } from '@/lib/domain/richtext/canonicalise'
import { toFaqMarkdown } from '@/lib/formats/export/markdown'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { setRoles } from '@/lib/server/members/set-roles'
import { uploadPicture } from '@/lib/server/pictures/upload-picture'
import { datasetText } from '@/lib/server/published/dataset'
import { exportRulings } from '@/lib/server/published/export'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { saveItem } from '@/lib/server/register/save-item'
import { createRuleset } from '@/lib/server/rulesets/create-ruleset'
import { castVote } from '@/lib/server/voting/cast-vote'
import { richText, SEEDED } from '../support/arbitraries'
import { drawing } from '../support/cards'
import { checkChain, file, newClub, OPERATOR, refusal } from '../support/club'

const run = (ruleset, text, options = {}) =>
  importFiles(OPERATOR, { ruleset, files: [file(text, 'export')], ...options })
const datasetOf = async (ruleset) => JSON.parse(datasetText(await publishedRuleset(ruleset)))
const NOTHING = { sections: 0, authorities: 0, publications: 0, terms: 0 }

/** A club with an erratum, links, a mention, a second authority and every status. */
async function busyClub() {
  const club = await newClub()
  const { ruleset, id } = club
  const save = (kind, fields, own = null) => saveItem(OPERATOR, { ruleset, kind, id: own, fields })
  await save('authorities', {
    name: 'Guild',
    credit: 'The guild',
    introduction: canonicalise({
      type: 'doc',
      content: [{ type: 'paragraph', content: [{ type: 'text', text: 'Old Answers' }] }],
    }),
  })
  await save('terms', { name: 'Kiln, large', aliases: ['Oven'] })
  await save('publications', { name: 'Second book', aliases: [{ name: 'Club Minutes', section: 'firing' }] })
  await club.enact([
    {
      kind: 'erratum',
      key: 'e',
      erratum: { publication: 'rulebook', pages: [14], title: 'Heat', text: 'New.', oldText: 'Old.' },
    },
    { kind: 'supersede', ruling: id(2), by: { change: 'e' }, effect: 'confirms' },
    { kind: 'obsolete', ruling: id(3), reason: 'No more trading.' },
    {
      kind: 'create',
      wording: {
        question: '=SUM(A1)?',
        answer: `+1, as [${id(1)}](/rulings/${id(1)}) *says*.`,
        note: 'A **note**.',
        verdict: 'mixed',
        authority: 'guild',
        decided: '2004-10',
        terms: ['kiln-large'],
        sections: ['trading', 'firing'],
        links: [{ type: 'relies-on', ruling: id(1) }],
        citations: [{ text: 'Either / or' }],
      },
    },
  ])
  return club
}

/** What a copy has in common with its original. */
const comparable = ({ ruleset, sequence, head, rulings, ...rest }, prefix) =>
  JSON.parse(
    JSON.stringify({ ...rest, rulings: rulings.map(({ revision, lastReviewed, ...own }) => own) }).replaceAll(
      `${prefix}-`,
      'ID-',
    ),
  )

test('a dataset imports into an empty ruleset whole, and again changes nothing', async () => {
  const club = await busyClub()
  const text = datasetText(await club.view())
  await expect(run('copy', text, { adopt: true })).rejects.toMatchObject(refusal('conflict', 'is taken'))
  const { files } = await run('copy', text, { adopt: true, prefix: 'COPY' })
  expect(files).toMatchObject([
    { kind: 'dataset', warnings: [{ message: expect.stringContaining('start with COPY') }] },
  ])
  expect(comparable(await datasetOf('copy'), 'COPY')).toEqual(comparable(JSON.parse(text), club.ruleset.toUpperCase()))
  await checkChain('copy')

  const own = datasetText(await publishedRuleset('copy'))
  for (const again of [own, text])
    expect(await run('copy', again)).toMatchObject({
      changes: { created: 0, amended: 0 },
      register: NOTHING,
      proposal: null,
    })
})

test('a dataset keeps its ids, gaps too, through a council’s vote', async () => {
  const source = await busyClub()
  const text = datasetText(await source.view(), 'guild').replaceAll(`${source.ruleset.toUpperCase()}-`, 'FAR-')
  const { proposal, files } = await run('far', text)
  expect(files[0].warnings).toMatchObject([{ message: 'FAR-4 points to FAR-1, which the dataset does not hold.' }])
  expect((await run('far', text)).proposal).toBeNull()

  for (const { id } of [source.bo, source.cy]) await setRoles(OPERATOR, { person: id, roles: { far: ['council'] } })
  await submitProposal(OPERATOR, { ruleset: 'far', proposal })
  for (const voter of [source.bo, source.cy])
    await castVote(voter, { ruleset: 'far', proposal, version: 2, choice: 'approve' })
  expect(await datasetOf('far')).toMatchObject({ rulings: [{ id: 'FAR-4', links: [] }], errata: [{ id: 'FAR-E1' }] })
  const next = await run('far', 'Q: New?\nA: Yes.')
  for (const voter of [source.bo, source.cy])
    await castVote(voter, { ruleset: 'far', proposal: next.proposal, version: 1, choice: 'approve' })
  expect((await datasetOf('far')).rulings.map(({ id }) => id)).toEqual(['FAR-4', 'FAR-5'])
})

test('a dataset fills a ruleset that was made from a preset, and takes over its namesakes', async () => {
  const club = await busyClub()
  await createRuleset(OPERATOR, { preset: 'whfb-6' })
  const dataset = JSON.parse(datasetText(await club.view()).replaceAll('"rulebook"', '"core"'))
  await run('whfb-6', JSON.stringify(dataset), { adopt: true })
  const copy = await datasetOf('whfb-6')
  expect(comparable(copy, 'WHFB6').rulings).toEqual(comparable(dataset, club.ruleset.toUpperCase()).rulings)
  expect(copy.publications.filter(({ title }) => title === 'Rulebook').map(({ id }) => id)).toEqual(['core'])
})

test('a dataset with only the first fields keeps what its citations meant', async () => {
  const club = await busyClub()
  const { sections, ...dataset } = await club.dataset()
  dataset.publications = dataset.publications.map(({ id, title, official, standing }) => ({
    id,
    title,
    official,
    standing,
  }))
  await run('early', JSON.stringify(dataset), { adopt: true, prefix: 'EARLY' })
  const cited = ({ rulings }) => rulings.map(({ citations, sections }) => [citations, sections])
  expect(cited(await datasetOf('early'))).toEqual(cited(dataset))
})

test('a dataset whose successors go round in a circle is refused', async () => {
  const dataset = await (await newClub()).dataset()
  for (const [index, ruling] of dataset.rulings.entries()) {
    Object.assign(ruling, {
      status: 'superseded',
      supersededBy: { kind: 'ruling', id: dataset.rulings[(index + 1) % 3].id, effect: 'reverses' },
    })
  }
  await expect(run('circle', JSON.stringify(dataset), { adopt: true, prefix: 'O' })).rejects.toMatchObject(
    refusal('invalid', 'circle'),
  )
})

test('CSV cells stay text, and an edited row amends its ruling by id', async () => {
  const club = await busyClub()
  const { text } = exportRulings(await club.view(), { format: 'csv', separator: 'semicolon' })
  expect(text.startsWith('\ufeffID;')).toBe(true)
  expect(parse(text, { delimiter: ';', bom: true, columns: true })[3]).toMatchObject({
    Question: "'=SUM(A1)?",
    Answer: `'+1, as ${club.id(1)} says.`,
    Decided: "'2004-10",
    Section: 'Basic Rules › Trading\nBasic Rules › Firing',
  })

  const { files, changes } = await run(
    club.ruleset,
    text.replace('Can a potter open the kiln twice in one round?', 'Again?').replace('No. The door', 'Yes. The door'),
    { dryRun: true },
  )
  expect([changes, files[0].entries[0].ruling]).toEqual([{ created: 0, amended: 1, unchanged: 3 }, club.id(1)])
})

test.each([['csv'], ['markdown'], ['html']])(
  '%s imports again without a change, whole or for one authority',
  async (format) => {
    const club = await busyClub()
    for (const authority of [undefined, 'guild']) {
      const { text } = exportRulings(await club.view(), { format, authority, origin: 'https://faq.example' })
      expect(text.includes('open the kiln twice')).toBe(!authority)
      expect(await run(club.ruleset, text)).toMatchObject({
        changes: { created: 0, amended: 0 },
        missing: [],
        register: NOTHING,
        proposal: null,
      })
    }
  },
)

const TRAPS = [
  'Q: ',
  'A. ',
  'Ruling: ',
  'Source: x',
  '. Source: y',
  '[Note: eight words]',
  'why?',
  '• ',
  '1. ',
  '- ',
  '=====',
  'LOUD WORDS',
  'XXXXX',
  '`',
  "'",
  '=1',
  '<p>',
  '&amp;',
  'Date: 2004',
  'Filed under: ',
  ' ',
]
const trap = fc.array(fc.constantFrom(...TRAPS), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''))
const inline = fc.oneof(
  fc.record({ type: fc.constant('text'), text: trap, marks: fc.constantFrom([], [], [{ type: 'bold' }]) }),
  fc.constant({ type: 'hardBreak' }),
)
const trapped = fc
  .array(
    fc.array(inline, { maxLength: 4 }).map((content) => ({ type: 'paragraph', content })),
    { maxLength: 3 },
  )
  .map((content) => canonicalise({ type: 'doc', content }))

test('whatever rulings say, every export imports again without a change', async () => {
  const club = await newClub()
  const { picture } = await uploadPicture(club.ada, { ruleset: club.ruleset, use: 'diagram', bytes: await drawing() })
  const answer = fc
    .oneof(richText, trapped)
    .map((text) => JSON.stringify(text).replaceAll('K-1', club.id(1)))
    .map((json) => JSON.parse(json.replace(/[ab]{64}\.\w+/g, picture)))
    .filter(({ content }) => content.length > 0)
  const wording = fc.record({
    answer,
    note: trapped,
    question: fc.option(trap),
    citations: fc.array(
      trap.filter((text) => text.trim()).map((text) => ({ text })),
      { maxLength: 2 },
    ),
    sections: fc.subarray(['firing', 'trading']),
  })
  await club.enact(fc.sample(wording, SEEDED).map((own) => ({ kind: 'create', wording: own })))

  for (const format of ['csv', 'markdown', 'html']) {
    const { text } = exportRulings(await club.view(), { format, origin: 'https://faq.example' })
    const { files, missing, register } = await run(club.ruleset, text, { dryRun: true })
    const lines = text.split('\n')
    const changed = files[0].entries.filter(({ outcome }) => outcome !== 'unchanged' && outcome !== 'repeat')
    expect(
      changed.map(({ line, lastLine, changes, answer }) => [
        format,
        changes,
        answer,
        lines.slice(line - 1, lastLine).join('\n'),
      ]),
    ).toEqual([])
    expect([missing, register]).toEqual([[], NOTHING])
  }
})

test('a ruling that reads like an erratum is still a ruling when its export is imported', async () => {
  const club = await newClub()
  const answer = 'So.\n\nPage 3 - Roads\n\nChange "a" to "b".\n\n**Urn**\n\nOld: Draw two.\n\nNew: Draw one.'
  await club.enact({ kind: 'create', wording: { question: 'What changed?', answer, sections: ['firing'] } })
  const files = [file(toFaqMarkdown(await publishedRuleset(club.ruleset)), 'export.md')]
  const report = await importFiles(OPERATOR, { ruleset: club.ruleset, files, dryRun: true })
  expect([report.changes, report.errata]).toEqual([{ created: 0, amended: 0, unchanged: 4 }, undefined])
})
