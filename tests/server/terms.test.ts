import { expect, test } from 'vitest'
import { changesBetween } from '@/lib/domain/dataset/changes'
import { describeOutcome } from '@/lib/domain/imports/summary'
import { rewind } from '@/lib/domain/ledger/rewind'
import { impactOn, placeIn } from '@/lib/domain/review/impact'
import { termWithId } from '@/lib/domain/terms/find-term'
import { rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { errataByTerm } from '@/lib/domain/terms/term-errata'
import { toFaqMarkdown } from '@/lib/formats/export/markdown'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { indexFor, searchRulings } from '@/lib/server/published/search'
import { excludeMatch } from '@/lib/server/register/exclude-match'
import { mergeItems } from '@/lib/server/register/merge-items'
import { removeItem, restoreItem } from '@/lib/server/register/remove-item'
import { editablePart, saveItem } from '@/lib/server/register/save-item'
import { stampOf } from '@/lib/server/shown'
import { CARD_RULINGS, CARDS, NEWER_CARDS } from '../support/card-game'
import { cardClub, drawing, jsonFile } from '../support/cards'
import { checkChain, file, OPERATOR, refusal } from '../support/club'
import { zip } from '../support/office'

const RULINGS = jsonFile(CARD_RULINGS, 'rulings.json')

async function stocked() {
  const club = await cardClub()
  await club.list(CARDS)
  await club.bring(RULINGS)
  const on = async (id) => {
    const view = await club.view()
    const { about, mentioning } = rulingsOnTerm(view, termWithId(view.register, id))
    return [about, mentioning].map((all) => all.map((ruling) => club.number(ruling.id)))
  }
  return { ...club, on }
}

test.each([
  ['cards first', [CARDS, RULINGS, NEWER_CARDS]],
  ['rulings first', [RULINGS, CARDS, NEWER_CARDS]],
])('rulings join their cards by id, with %s, and only a new wording flags them', async (_, steps) => {
  const club = await cardClub()
  const { sections } = await club.dataset()
  const reports = []
  for (const step of steps) reports.push(await (Array.isArray(step) ? club.list(step) : club.bring(step)))

  const dataset = await club.dataset()
  expect(dataset.sections).toEqual(sections)
  const byName = Object.fromEntries(dataset.terms.map((term) => [term.name, term]))
  expect(Object.keys(byName).sort()).toEqual(['Ferry', 'Gull', 'I’ve Seen Worse', 'The Wake'])
  expect(byName['I’ve Seen Worse'].externalIds.toSorted()).toEqual(['i_ve_seen_worse', 'ive_seen_worse'])
  expect(byName.Ferry.text).toBe('Move 2 crates.\nUse this only once each turn.')
  expect(dataset.rulings.slice(3).map(({ filedTerms }) => filedTerms)).toEqual(
    ['Ferry', 'The Wake', 'I’ve Seen Worse'].map((name) => [byName[name].id]),
  )
  expect(reports[2].terms).toMatchObject({ created: 1, reworded: 1, flags: [club.id(4)] })
  expect(await club.flags()).toEqual({ 4: 'term' })

  const { sequence } = dataset
  await club.list(NEWER_CARDS)
  await club.bring(RULINGS)
  expect((await club.view()).sequence).toBe(sequence)
  await checkChain(club.ruleset)
})

test('a record’s heading is its source, and its icons read as symbols', async () => {
  const club = await stocked()
  expect(await club.ruling(4)).toMatchObject({
    question: 'Can I move a crate for 1[coin]?',
    answer: {
      text: 'No. In the wake of a move, only The Wake gives [coin].',
      markdown: expect.stringMatching(/ \[coin]\.$/),
    },
    citations: [{ text: 'Second FAQ (Ada Bright) https://harbour.example/faq2' }],
  })
})

test('one question under two cards is two rulings, and a changed answer amends the one of its card', async () => {
  const club = await stocked()
  const report = await club.bring(jsonFile([{ ...CARD_RULINGS[2], answer: 'Only at night.' }]))
  expect(report.files[0].entries).toMatchObject([{ outcome: 'amended', ruling: club.id(6) }])
  const other = await club.bring(jsonFile([{ ...CARD_RULINGS[2], card_id: 'gull', answer: 'Never.' }]))
  expect(other).toMatchObject({ changes: { created: 1, amended: 0 }, awaitedTerms: 1 })
})

test('an older list takes no text back unless that is asked for, and the council’s review ends a flag', async () => {
  const club = await stocked()
  await club.list(NEWER_CARDS)
  expect((await club.list(CARDS)).terms).toMatchObject({ stale: 1, reworded: 0 })
  expect((await club.term('Ferry')).text).toContain('2 crates')
  await club.list(CARDS, { stale: true })
  expect(await club.flags()).toEqual({})
  await club.list(NEWER_CARDS, { stale: true })
  expect(await club.flags()).toEqual({ 4: 'term' })
  await club.enact({ kind: 'reaffirm', ruling: club.id(4) })
  expect(await club.flags()).toEqual({})
  expect((await club.view()).termHistories.get('ferry')).toHaveLength(3)
})

test('a ruling that is dated after the list is not flagged by it', async () => {
  const club = await stocked()
  await club.list(NEWER_CARDS, { date: '2019' })
  expect(await club.flags()).toEqual({})
})

test('a card is named only by its proper name, and an archivist can exclude a match or switch recognition off', async () => {
  const club = await stocked()
  const { ruleset, ada } = club
  await club.enact({ kind: 'create', wording: { question: 'Do I wake in the wake of a ferry?', answer: 'Wake up.' } })
  // Ruling 5 has "Ferry" only as the first word of a sentence.
  expect([await club.on('the_wake'), await club.on('ferry')]).toEqual([
    [[5], [4]],
    [[4], [6]],
  ])
  const before = await club.view()
  await excludeMatch(ada, { ruleset, term: 'ferry', ruling: club.id(6) })
  expect(await club.on('ferry')).toEqual([[4], []])
  const after = await club.view()
  const { upserts } = changesBetween(rewind(after, before.sequence), after, indexFor(after))
  expect(upserts.rulings.map(({ id, terms }) => [id, terms])).toEqual([[club.id(6), ['ive-seen-worse']]])
  await expect(excludeMatch(ada, { ruleset, term: 'ferry', ruling: club.id(4) })).rejects.toMatchObject(
    refusal('conflict', 'filed under'),
  )
  await excludeMatch(ada, { ruleset, term: 'ferry', ruling: club.id(6), isExcluded: false })
  expect(await club.on('ferry')).toEqual([[4], [6]])

  await saveItem(ada, { ruleset, kind: 'terms', id: 'the-wake', fields: { name: 'The Wake', recognition: 'off' } })
  expect(await club.on('the_wake')).toEqual([[5], []])
  expect(await club.term('The Wake')).toMatchObject({
    externalIds: ['the_wake'],
    text: expect.stringContaining('2[coin]'),
  })
})

test('a form does not overwrite the text that an import changed meanwhile', async () => {
  const club = await stocked()
  const shown = stampOf(editablePart((await club.view()).register.terms.get('ferry')))
  await club.list(NEWER_CARDS)
  const edit = { ruleset: club.ruleset, kind: 'terms', id: 'ferry', fields: { name: 'Ferry', set: 'Core' }, shown }
  await expect(saveItem(club.ada, edit)).rejects.toMatchObject(refusal('conflict'))
})

test('a junk term is removed, stays away through imports, and can be put back', async () => {
  const club = await stocked()
  const ref = { ruleset: club.ruleset, kind: 'terms', id: 'ferry' }
  await removeItem(club.ada, ref)
  expect((await club.list(CARDS)).terms).toMatchObject({ removed: 1, created: 0 })
  expect((await club.bring(RULINGS)).changes).toMatchObject({ created: 0, amended: 0 })
  expect([await club.term('Ferry'), (await club.ruling(4)).filedTerms]).toEqual([undefined, []])
  await club.enact(club.amend(4, 'No, never.'))
  await restoreItem(club.ada, ref)
  expect(await club.on('ferry')).toEqual([[4], [6]])
})

test('a merged term hands on its ids and its text', async () => {
  const club = await stocked()
  const { id } = await saveItem(club.ada, { ruleset: club.ruleset, kind: 'terms', id: null, fields: { name: 'Barge' } })
  await mergeItems(club.ada, { ruleset: club.ruleset, kind: 'terms', id: 'ferry', into: id })
  expect(await club.term('Barge')).toMatchObject({ externalIds: ['ferry'], text: expect.stringContaining('1 crate') })
  await club.list(NEWER_CARDS)
  expect(await club.term('Barge')).toMatchObject({ text: expect.stringContaining('2 crates') })
})

test('a translation adds names and texts, is never taken for a rewording, and search knows its names', async () => {
  const club = await stocked()
  const german = [
    { id: 'the_wake', title: 'Das Kielwasser', text: 'Erhalte 2[coin].' },
    { id: 'ferry', title: 'Fähre' },
    { id: 'i_ve_seen_worse', title: 'Halb so wild', text: 'Ziehe 3 Karten.' },
  ]
  await expect(club.list(german)).rejects.toMatchObject(refusal('invalid', 'seems to be a translation'))
  await club.list(german, { evidence: { language: 'de' } })
  await club.list([{ id: 'ferry', title: null, text: 'Bewege 1 Kiste.' }], { evidence: { language: 'de' } })
  expect(await club.term('Ferry')).toMatchObject({
    text: expect.stringContaining('1 crate'),
    translations: { de: { name: 'Fähre', text: 'Bewege 1 Kiste.' } },
  })
  expect(await club.flags()).toEqual({})
  const view = await club.view()
  const termFor = (text) => searchRulings(view, { text, size: 5 }).term?.name
  expect(['fahre', 'the wake', 'Das Kielwasser', 'ferry crate'].map(termFor)).toEqual([
    'Ferry',
    'The Wake',
    'The Wake',
    undefined,
  ])
})

test('two things of one name stay apart, and a reprint is one thing', async () => {
  const club = await cardClub()
  const rows = 'code,name,text,set\n1,Pilot,Sail twice.,Core\n2,Pilot,Sail twice.,Second\n3,Pilot,Row.,Second\n'
  const report = await club.bring(file(rows, 'cards.csv'), { kind: 'terms' })
  expect(report.files[0].warnings).toMatchObject([{ line: 4, code: 'import.termHasNamesake' }])
  const { terms, sequence } = await club.dataset()
  expect(terms).toMatchObject([
    { name: 'Pilot', externalIds: ['1', '2'], set: 'Core' },
    { name: 'Pilot (3)', externalIds: ['3'], text: 'Row.' },
  ])
  await club.bring(file(rows, 'cards.csv'), { kind: 'terms' })
  expect((await club.view()).sequence).toBe(sequence)
})

test('a picture is an address, a file that the list names, or a file with the card’s id', async () => {
  const club = await cardClub()
  const cards = [
    { ...CARDS[0], image: 'art/a.png' },
    { ...CARDS[1] },
    { ...CARDS[2], image: 'https://art.example/3.jpg' },
    { ...NEWER_CARDS[3], image: 'lost.png' },
  ]
  const parts = {
    'cards.json': JSON.stringify(cards),
    'art/a.png': await drawing('red'),
    'art/ferry.png': await drawing('blue'),
    'art/logo.png': await drawing('tan'),
  }
  const report = await club.bring({ name: 'cards.zip', bytes: zip(parts) })
  const stored = expect.stringMatching(/^\/pictures\/[\da-f]{64}\.jpg$/)
  expect((await club.dataset()).terms.map(({ picture }) => picture)).toEqual([
    stored,
    stored,
    'https://art.example/3.jpg',
    null,
  ])
  expect(report.files[0].warnings).toMatchObject([{ code: 'import.pictureNotFound' }])
  expect(report.leftOut.map(({ name }) => name)).toEqual(['art/logo.png'])
})

test('an import offers its symbols, and adds those that are chosen', async () => {
  const club = await cardClub()
  expect((await club.list(NEWER_CARDS)).symbols).toEqual([
    { name: 'oar', uses: 2, added: false },
    { name: 'coin', uses: 2, added: false },
  ])
  await club.list(NEWER_CARDS, { symbols: ['coin'] })
  expect((await club.dataset()).ruleset.symbols).toEqual([{ id: 'coin', name: 'coin', aliases: [], picture: null }])
})

test('an erratum corrects a term with no page or publication, and one with a page joins the term of its title', async () => {
  const club = await stocked()
  await club.enact([
    { kind: 'erratum', erratum: { terms: ['ferry'], title: 'Crates', text: 'It moves 3 crates.' } },
    club.erratum([90], { title: 'THE WAKE' }),
  ])
  expect((await club.dataset()).errata).toMatchObject([
    { publication: null, pages: [], rules: [], terms: ['ferry'] },
    { publication: 'rulebook', pages: [90], terms: ['the-wake'], filedTerms: [] },
  ])
  expect(await club.flags()).toEqual({ 4: 'erratum', 5: 'erratum' })
  const view = await club.view()
  expect([...errataByTerm(view).keys()].map(({ name }) => name)).toEqual(['Ferry', 'The Wake'])
  const impact = Object.values(impactOn(view, placeIn(view, 'Ferry')))
  expect(impact.map((all) => all.map(({ ruling }) => club.number(ruling.id)))).toEqual([[4], [6], []])
  await expect(removeItem(club.ada, { ruleset: club.ruleset, kind: 'terms', id: 'ferry' })).rejects.toMatchObject(
    refusal('conflict', '-E1'),
  )
  await expect(club.propose({ kind: 'erratum', erratum: { title: 'Nothing', text: 'x' } })).rejects.toMatchObject(
    refusal('invalid', 'Choose the publication'),
  )
})

test('a dataset brings its terms, symbols and errata into another ruleset whole', async () => {
  const club = await stocked()
  await club.list(NEWER_CARDS, { symbols: true })
  await club.list([{ id: 'ferry', title: 'Fähre', text: '<b>Bewege</b> 1 Kiste.' }], { evidence: { language: 'de' } })
  await club.enact({ kind: 'erratum', erratum: { terms: ['ferry'], title: 'Crates', text: 'It moves 3.' } })
  const original = await club.dataset()
  const ruleset = `${club.ruleset}copy`
  await importFiles(OPERATOR, { ruleset, prefix: ruleset, adopt: true, files: [jsonFile(original)] })
  const copy = JSON.parse(datasetText(await publishedRuleset(ruleset)))
  expect([copy.terms, copy.ruleset.symbols]).toEqual([original.terms, original.ruleset.symbols])
  expect(copy.errata).toEqual([{ ...original.errata[0], id: `${ruleset.toUpperCase()}-E1` }])
})

test('a folder is a list of terms if any of its files tells, and one file that could be either is warned of', async () => {
  const club = await cardClub()
  const cards = [
    { id: 'gull', title: 'Gull' },
    { id: 'ferry', title: 'Ferry', text: 'Move 1 crate.' },
  ]
  const bytes = zip(Object.fromEntries(cards.map((card) => [`${card.id}.json`, jsonFile(card).bytes])))
  const report = await club.bring({ name: 'cards.zip', bytes })
  expect(describeOutcome(report)).toMatch(/^2 new terms, 0 reworded/)
  const { files } = await club.bring(jsonFile(cards.slice(1)), { dryRun: true })
  expect(files[0].warnings.map(({ code }) => code)).toContain('import.mayBeTerms')
})

test('a choice of column holds for each file that has the column', async () => {
  const club = await cardClub()
  const files = [
    jsonFile([{ question: 'May it sail?', answer: 'Yes.', boat: 'Ferry' }], 'a.json'),
    jsonFile([{ question: 'May it fly?', answer: 'No.' }], 'b.json'),
  ]
  const report = await club.bring(files, { columns: { boat: 'section' } })
  expect(report.files.map(({ entries }) => entries[0].section)).toEqual([['Ferry'], []])
  await expect(club.bring(files, { columns: { ship: 'section' } })).rejects.toMatchObject(refusal('invalid', 'ship'))
})

test('the Markdown export says which card a ruling is about, and another ruleset reads that', async () => {
  const club = await stocked()
  const exported = file(toFaqMarkdown(await club.view()), 'faq.md')
  const again = await club.bring(exported)
  expect([again.changes, again.files[0].warnings]).toEqual([{ created: 0, amended: 0, unchanged: 6 }, []])
  const other = await cardClub()
  await other.bring(exported)
  const filed = async (from) => (await from.dataset()).rulings.slice(3).map(({ filedTerms }) => filedTerms)
  expect(await filed(other)).toEqual(await filed(club))
})

test('a new term with no name is named after its id, with a warning', async () => {
  const club = await cardClub()
  const { files } = await club.list([...CARDS, { id: 'salt_barge', text: 'Sink.' }])
  expect(files[0].warnings.map(({ code }) => code)).toEqual(['import.termNamedAfterId'])
  expect(await club.term('Salt Barge')).toMatchObject({ text: 'Sink.' })
})

test('a term that rulings named by a code moves to the address of its name, and is found by the start of that name', async () => {
  const club = await cardClub()
  await club.bring(jsonFile([{ card_id: 'c001', question: 'Twice?', answer: 'No.' }], 'rulings.json'))
  const { terms } = await club.bring(file('id,name,text\nc001,Ada: Harbour Pilot,Steer.\n', 'cards.csv'))
  expect(terms).toMatchObject({ created: 1 })
  const view = await club.view()
  expect(termWithId(view.register, 'c001').id).toBe('ada-harbour-pilot')
  expect((await club.ruling(4)).filedTerms).toEqual(['ada-harbour-pilot'])
  expect(searchRulings(view, { text: 'ada', size: 5 }).term.id).toBe('ada-harbour-pilot')
})
