import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeOutcome } from '@/lib/domain/imports/summary'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { citationUses } from '@/lib/domain/precedent/listings'
import { importFiles } from '@/lib/server/imports/import-files'
import { linkMentions } from '@/lib/server/imports/link-mentions'
import { previewImport } from '@/lib/server/imports/preview-import'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { mapSpelling } from '@/lib/server/register/map-spelling'
import { saveItem } from '@/lib/server/register/save-item'
import { SEEDED } from '../support/arbitraries'
import { file, newClub, OPERATOR, refusal } from '../support/club'
import { FAQ } from '../support/faq'

let count = 0

/** A ruleset of its own, and what importing into it gives. */
async function archive(...first) {
  const ruleset = `a${++count}`
  const run = (text, options = {}) =>
    importFiles(OPERATOR, {
      ruleset,
      adopt: true,
      files: [text].flat().map((part, index) => file(part, `${index}.txt`)),
      ...options,
    })
  const dataset = async () => JSON.parse(datasetText(await publishedRuleset(ruleset)))
  const report = await run(...first)
  return { ruleset, run, report, dataset, rulings: async () => (await dataset()).rulings }
}
const outcomes = ({ files }) =>
  files.flatMap(({ entries }) => entries.map(({ outcome, changes }) => [outcome, ...changes].join(' ')))
const entry = (question, answer, source) =>
  `Q: ${question}\n\nRuling: ${answer}\n\n${source ? `Source: ${source}\n\n` : ''}`

test('wording, sources and emphasis are told apart, and the preview has each diff', async () => {
  const { ruleset, run } = await archive(FAQ)
  const changed = FAQ.replace('on a 5+', 'on a 4+').replace('14-15', '14-16').replace('market step', '**market** step')
  const { files } = await previewImport(OPERATOR, { ruleset, files: [file(changed)] })
  expect(files[0].entries.map(({ diffs }) => diffs.map(({ field }) => field))).toEqual([
    ['answer'],
    ['citations'],
    ['answer'],
  ])
  const report = await run(changed)
  expect(outcomes(report)).toEqual(['amended wording', 'amended citations', 'amended formatting'])
  expect(describeOutcome(report)).toContain('3 amended (1 in wording, 1 in sources, 1 in emphasis or layout alone)')

  expect(outcomes(await run(FAQ))).toEqual(['stale', 'stale', 'unchanged'])
  expect(outcomes(await run(FAQ, { stale: true }))).toEqual(['amended wording', 'amended citations', 'unchanged'])
})

test('a file that lacks formatting removes none, even where it rewords', async () => {
  const { run, rulings } = await archive(
    entry('A?', '**No.** See *the [big](https://a.example) book* for these:\n\n1. one\n2. two'),
  )
  expect(outcomes(await run(entry('a?', 'No. See the big book for these: one two')))).toEqual(['unchanged'])
  await run(entry('A?', 'No. Read the big book for these:\n\n1. one\n2. three'))
  expect((await rulings())[0].answer.html).toBe(
    '<p><strong>No.</strong> Read <em>the </em><a href="https://a.example" rel="nofollow noopener"><em>big</em></a><em> book</em> for these:</p><ol><li><p>one</p></li><li><p>three</p></li></ol>',
  )
})

test('a stale answer is left out while a new source beside it is taken', async () => {
  const { run, rulings } = await archive(entry('A?', 'Yes.', 'One'))
  await run(entry('A?', 'No.', 'One'))
  await run(entry('A?', 'Yes.', 'Two'))
  expect(await rulings()).toMatchObject([{ verdict: 'no', answer: { text: 'No.' }, citations: [{ text: 'Two' }] }])
})

test('a reworded question or statement amends, and a look-alike in a new archive does not', async () => {
  const blades = (name) =>
    entry(
      `Do potters with ${name} blades and a shield get the bonus in the market step?`,
      `No, because ${name} blades are tools and not weapons of any kind.`,
    )
  const { run, rulings } = await archive(
    `ONE\n\n${blades('wire')}${entry('B?', 'No.')}Ruling: A kiln holds six small pots or one large urn.\n`.replace(
      '\nRuling: A kiln',
      '\n---\n\nRuling: A kiln',
    ),
  )
  const again = `ONE\n\n${blades('wire').replace('get the', 'ever gain the')}${entry('B?', 'No.')}---\n\nRuling: A kiln holds seven small pots or one large urn.\n`
  expect(outcomes(await run(again))).toEqual(['amended wording', 'unchanged', 'amended wording'])
  expect(outcomes(await run(`ONE\n\n${blades('bone')}`))).toEqual(['created'])
  expect(await rulings()).toHaveLength(4)
})

test('a missing ruling is listed, and retired only when asked', async () => {
  const { run, rulings, ruleset } = await archive(FAQ)
  const [shorter, id] = [FAQ.slice(0, FAQ.indexOf('TRADING')), `${ruleset.toUpperCase()}-3`]
  expect((await run(shorter)).missing).toEqual([
    { ruling: id, question: 'May two potters swap clay?', section: ['Basic Rules', 'Trading'], retired: false },
  ])
  expect((await rulings())[2].status).toBe('current')
  await expect(run(FAQ, { retire: [id] })).rejects.toMatchObject(refusal('invalid', 'not among'))
  await run(shorter, { retire: [id] })
  expect((await rulings()).map(({ status }) => status)).toEqual(['current', 'current', 'obsolete'])
  expect((await run(FAQ)).changes.created).toBe(0)
})

test('another parent heading refiles nothing, and a new entry joins its neighbours', async () => {
  const { run, dataset } = await archive(FAQ)
  await run(FAQ.replace('BASIC RULES', 'CORE').replace('Thanks for reading.', entry('New?', 'Yes.')))
  const { sections } = await dataset()
  expect(sections.map(({ path, rulings }) => [path.join('/'), rulings.length])).toEqual([
    ['Basic Rules', 0],
    ['Basic Rules/Firing', 2],
    ['Basic Rules/Trading', 2],
  ])
})

test('repeats are one ruling whether the files come together or apart, and keep their place in each section', async () => {
  const one = `ONE\n\n${entry('Is it hot?', 'Yes, very.', 'X')}${entry('Is it wet?', 'No.', 'X')}`
  const two = `TWO\n\n${entry('B?', 'No.')}${entry('C?', 'No.')}${entry('D?', 'No.')}${entry('is it HOT', 'Yes very!', 'Y')}${entry('Is it wet?', 'Sometimes.')}`
  const [together, apart] = [await archive([one, two]), await archive(one)]
  const { files } = await apart.run(two)
  const summary = async ({ rulings }) =>
    (await rulings()).map(({ sections, citations, answer }) => [
      sections.flat(),
      citations.map(({ text }) => text),
      answer.text,
    ])
  expect(await summary(apart)).toEqual(await summary(together))
  expect((await summary(together)).slice(0, 2)).toEqual([
    [['One', 'Two'], ['X', 'Y'], 'Yes, very.'],
    [['One'], ['X'], 'No.'],
  ])
  expect(files[0].warnings).toMatchObject([
    { message: expect.stringContaining(`different answer in ${apart.ruleset.toUpperCase()}-2`) },
  ])
  expect((await together.dataset()).sections[1].rulings.map((id) => id.split('-')[1])).toEqual([
    '3',
    '4',
    '5',
    '1',
    '6',
  ])
  for (const text of [one, two, [one, two]])
    expect((await apart.run(text)).changes).toMatchObject({ created: 0, amended: 0 })
})

const card = (name, walls, counter) =>
  `## ${name}\n\n${entry('Does it hit walls?', walls)}${entry('Can it be countered?', counter)}`
const CARDS = card('Fire', 'No.', 'Yes.') + card('Storm', 'Yes.', 'Yes.')

test.each([
  [
    'a new card',
    card('Ice', 'Only wooden ones.', 'No.'),
    { Fire: 'No. Yes.', Storm: 'Yes. Yes.', Ice: 'Only wooden ones. No.' },
  ],
  [
    'a new card that repeats another',
    card('Ice', 'No.', 'Yes.'),
    { Fire: 'No. Yes.', Storm: 'Yes. Yes.', Ice: 'No. Yes.' },
  ],
  [
    'two answers swapped',
    card('Fire', 'Yes.', 'Yes.') + card('Storm', 'No.', 'Yes.'),
    { Fire: 'Yes. Yes.', Storm: 'No. Yes.' },
  ],
  [
    'an answer that becomes another card’s',
    card('Fire', 'Yes.', 'Yes.') + card('Storm', 'Yes.', 'Yes.'),
    { Fire: 'Yes. Yes.', Storm: 'Yes. Yes.' },
  ],
  [
    'one copy of a repeat changed',
    card('Fire', 'No.', 'Never.') + card('Storm', 'Yes.', 'Yes.'),
    { Fire: 'No. Never.', Storm: 'Yes. Yes.' },
  ],
])('where cards share their questions, %s leaves each saying what its file says', async (_, text, expected) => {
  const { run, dataset } = await archive(CARDS)
  await run(text)
  const { sections, rulings } = await dataset()
  const answers = (ids) => ids.map((id) => rulings.find((ruling) => ruling.id === id).answer.text).join(' ')
  expect(Object.fromEntries(sections.map(({ path, rulings }) => [path[0], answers(rulings)]))).toEqual(expected)
  expect((await run(text)).changes).toMatchObject({ created: 0, amended: 0 })
})

test('whatever was imported before, importing a file a second time changes nothing', async () => {
  const pick = (...values) => fc.constantFrom(...values)
  const part = fc.tuple(
    pick('', '', '## Fire\n\n', '## Storm\n\n', '### Old\n\n'),
    pick(
      'A?',
      'B?',
      'Does the door of the kiln open twice in one round?',
      'Does the door of the kiln open once in one round?',
    ),
    pick('Yes.', 'yes!', '**Yes.**', 'No.', 'Only if every pot on the shelf is dry.'),
    pick('', 'X', 'Y / X'),
  )
  const faq = fc
    .array(part, { minLength: 1, maxLength: 6 })
    .map((parts) => parts.map(([heading, ...own]) => heading + entry(...own)).join(''))
  const property = async (first, second) => {
    const { run } = await archive(first)
    for (const text of [first, second]) {
      await run(text)
      expect((await run(text, { dryRun: true })).changes, text).toMatchObject({ created: 0, amended: 0 })
    }
  }
  const [a, b] = [entry('A?', 'Yes.'), entry('B?', 'Yes.')]
  const examples = [
    [`## Fire\n\n${a}`, `## Old\n\n${a}## Fire\n\n${entry('A?', 'No.')}`],
    [`### Old\n\n${a}`, `## Fire\n\n${a}### Old\n\n${a}${b}`],
    [`${a}### Old\n\n${b}`, `## Fire\n\n${b}${a}### Old\n\n${a}`],
    [`## Fire\n\n${entry('B?', 'No.')}## Storm\n\n${b}${a}`, `## Fire\n\n${a}${b}${entry('B?', 'yes!')}`],
  ]
  await fc.assert(fc.asyncProperty(faq, faq, property), { ...SEEDED, numRuns: 80, examples })
})

test('a renamed heading refiles nothing', async () => {
  const { run } = await archive(FAQ)
  expect(await run(FAQ.replace('TRADING', 'MARKET').replace('FIRING', 'HEAT'))).toMatchObject({
    changes: { unchanged: 3 },
    register: { sections: 0 },
  })
})

test('entries match only within their authority', async () => {
  const { ruleset, run } = await archive(FAQ)
  await saveItem(OPERATOR, { ruleset, kind: 'authorities', id: null, fields: { name: 'Guild' } })
  expect(await run(FAQ, { authority: 'guild' })).toMatchObject({ changes: { created: 3 }, missing: [] })
})

test('prose becomes an introduction once, and what an archivist took out stays out', async () => {
  const text = `## Firing\n\nWe use the second printing.\n\n${entry('A?', 'No.', 'X')}Thanks to Ada.\n\n${entry('B?', 'No.')}`
  const { ruleset, run, dataset } = await archive(text)
  const introduction = async () => (await dataset()).sections[0].introduction
  expect(await introduction()).toBe('We use the second printing.\n\nThanks to Ada.')
  expect((await run(text)).register.sections).toBe(0)
  await saveItem(OPERATOR, { ruleset, kind: 'sections', id: 'firing', fields: { name: 'Firing' } })
  await run(text.replace('Ada', 'Bo'))
  expect(await introduction()).toBe('Thanks to Bo.')
})

test('a file’s date fills gaps only, and a date to come is refused', async () => {
  const { run, rulings } = await archive(`${entry('A?', 'No.')}Date: 2001\n\n${entry('B?', 'No.')}`, {
    date: 'Mai 2004',
  })
  await run(entry('A?', 'No.'), { date: '2010' })
  expect((await rulings()).map(({ decided }) => decided)).toEqual(['2001', '2004-05'])
  await expect(run(entry('C?', 'No.'), { date: '2999' })).rejects.toMatchObject(
    refusal('invalid', '0.txt, line 1: The date decided'),
  )
  await expect(run(FAQ, { date: '3/4/05' })).rejects.toMatchObject(refusal('invalid', 'ambiguous'))
})

test('headings and spellings are corrected once for all entries', async () => {
  const { rulings } = await archive(FAQ, {
    headings: [{ from: ['basic rules'], section: ['Core', 'Play'] }],
    spellings: [{ text: 'Rulebook', publication: null }],
  })
  expect((await rulings()).map(({ sections, citations }) => [sections[0].join('/'), citations[0].publication])).toEqual(
    [
      ['Core/Play/Firing', 'rulebook'],
      ['Core/Play/Firing', 'rulebook'],
      ['Core/Play/Trading', 'rulebook'],
    ],
  )
})

test('one action resolves a spelling for every ruling, with no new revision', async () => {
  const { ruleset, rulings } = await archive(
    entry('A?', 'No.', 'Rulebok p. 4 / https://a.example/7') + entry('B?', 'No.', 'rulebok, S. 9 / page 3'),
  )
  const unresolved = async () =>
    [...citationUses(await publishedRuleset(ruleset)).unresolved.values()].map(({ text, rulings }) => [
      text,
      rulings.length,
    ])
  expect(await unresolved()).toEqual([
    ['Rulebok', 2],
    ['https://a.example/7', 1],
    ['page 3', 1],
  ])
  await saveItem(OPERATOR, { ruleset, kind: 'publications', id: null, fields: { name: 'Rulebook' } })
  await mapSpelling(OPERATOR, { ruleset, spelling: 'Rulebok', publication: 'rulebook' })
  await mapSpelling(OPERATOR, { ruleset, spelling: 'https://a.example/7', publication: null })
  await expect(mapSpelling(OPERATOR, { ruleset, spelling: 'page 3', publication: 'rulebook' })).rejects.toMatchObject(
    refusal('invalid', 'no work'),
  )
  expect(await unresolved()).toEqual([['page 3', 1]])
  expect(
    (await rulings()).map(({ revision, citations }) => [revision, citations[0].publication, citations[0].pages]),
  ).toEqual([
    [1, 'rulebook', [4]],
    [1, 'rulebook', [9]],
  ])
})

test('references become publications and a group’s members terms, before or after the statements', async () => {
  const statements =
    '1|Urn:\n  - Holds six. [AB 20040608]\n2|Jug:\n  - Holds six. [AB 20050101]\nG1|Vessels:\n  - Can crack. [AB 20040608]\n'
  const references = 'AB 20040608: https://a.example/1\nAB 20050101: https://a.example/2\n'
  const { run, dataset } = await archive([statements, "G1|Vessels:\n  1|Urn: ''\n  3|Cup: ''\n"])
  expect(await run(references)).toMatchObject({
    register: { publications: 2 },
    files: [{ kind: 'references', references: 2 }],
  })
  const { rulings, publications } = await dataset()
  expect(
    rulings.map(({ sections, terms, citations }) => [
      sections.flat(),
      terms,
      citations.map(({ publication }) => publication),
    ]),
  ).toEqual([
    [[], ['urn', 'jug'], ['ab-20040608', 'ab-20050101']],
    [[], ['vessels', 'urn', 'cup'], ['ab-20040608']],
  ])
  expect(publications[0]).toMatchObject({ url: 'https://a.example/1', date: '2004-06-08' })
})

test('“the Q&A above” is offered as a mention, and the file then undoes nothing', async () => {
  const club = await newClub()
  const text = FAQ.replace('Thanks for reading.', entry('And glaze?', 'The same, see the **Q&A above** for why.'))
  const run = () => importFiles(OPERATOR, { ruleset: club.ruleset, files: [file(text)], adopt: true })
  expect((await run()).files[0].entries[3].mention).toEqual({ words: 'Q&A above', line: 28 })
  expect(mentionOffers(await club.view()).map(({ ruling, candidates }) => [ruling.id, candidates[0].id])).toEqual([
    [club.id(4), club.id(3)],
  ])

  const { proposal } = await linkMentions(club.ada, {
    ruleset: club.ruleset,
    mentions: [{ ruling: club.id(4), meant: club.id(3) }],
  })
  expect(await club.vote(club.bo, { ruleset: club.ruleset, proposal })).toBe('enacted')
  expect((await club.ruling(4)).answer.markdown).toBe(
    `The same, see the **Q\\&A above** ([${club.id(3)}](/rulings/${club.id(3)})) for why.`,
  )
  expect([mentionOffers(await club.view()), (await run()).changes.amended]).toEqual([[], 0])
})
