import { expect, test } from 'vitest'
import { findCitations } from '@/lib/domain/citations/find'
import { changesBetween } from '@/lib/domain/dataset/changes'
import { citationWarnings } from '@/lib/domain/evidence/citation-warnings'
import { describeFile } from '@/lib/domain/imports/summary'
import { writeCopy } from '@/lib/domain/ledger/copy'
import { rewind } from '@/lib/domain/ledger/rewind'
import { remarksOn } from '@/lib/domain/precedent/citation-remarks'
import { citationsOf } from '@/lib/domain/precedent/relations'
import { impactOn, placeIn } from '@/lib/domain/review/impact'
import { blankWording } from '@/lib/domain/rulings/content'
import { db } from '@/lib/server/db/installation'
import { readRuleTexts } from '@/lib/server/library/read-rules'
import { indexFor } from '@/lib/server/published/search'
import { saveItem } from '@/lib/server/register/save-item'
import { viewAt } from '@/lib/server/views/past-view'
import { NEWER_RULES, RULES } from '../support/card-game'
import { cardClub } from '../support/cards'
import { file, refusal } from '../support/club'

const BOOK = 'harbour-comprehensive-rules'
const citing = (text, wording = {}) => ({
  kind: 'create',
  wording: { question: `On ${text}?`, answer: 'Yes.', citations: [{ text }], ...wording },
})
const rulesOf = async (club) => (await club.dataset()).rulings.slice(3).map(({ citations }) => citations[0].rules)

test('citations follow their rules into a new printing, and those on a reworded or removed rule are flagged', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  const texts = ['CR 2.1.1', '§ 2.1.3', 'Comprehensive Rules 1.1.2a', 'rule 1.1.3', 'CR 2.1.1-2', 'CR 2.1']
  await club.enact(texts.map((text) => citing(text)))
  const before = await club.view()

  const { files, printing } = await club.print(NEWER_RULES, '2.0')
  expect(
    files[0].rules.filter(({ number }) => number.length > 3).map(({ number, previous }) => [number, previous]),
  ).toEqual([
    ['1.1.1', '1.1.1'],
    ['1.1.2', '1.1.3'],
    ['2.1.1', null],
    ['2.1.2', '2.1.1'],
    ['2.1.3', '2.1.2'],
    ['2.1.4', '2.1.3'],
  ])
  expect(printing).toMatchObject({
    comparison: { added: 1, moved: 4, reworded: 1, removed: 2 },
    flags: [5, 6, 9].map(club.id),
  })
  expect(await rulesOf(club)).toEqual([['2.1.2'], ['2.1.4'], [], ['1.1.2'], ['2.1.2', '2.1.3'], ['2.1']])
  expect((await club.dataset()).rulings.slice(3).map(({ citations }) => citations[0].text)).toEqual(texts)
  // The reference in 1.1.3 only followed its rule. The heading 2.1 changed with a rule within it.
  expect(await club.flags()).toEqual({ 5: 'rule', 6: 'rule', 9: 'rule' })
  const after = await club.view()
  const { upserts } = changesBetween(rewind(after, before.sequence), after, indexFor(after))
  expect(upserts.rulings.map(({ id }) => club.number(id))).toEqual([4, 5, 6, 7, 8])

  await club.enact([
    club.amend(4, 'Yes, always.'),
    citing('CR 2.1.1', { question: 'New?' }),
    citing('CR v1.0 2.1.1'),
    citing('CR v0.9 2.1.1'),
  ])
  const [amended, ...rest] = await rulesOf(club)
  expect([amended, ...rest.slice(-3)]).toEqual([['2.1.2'], ['2.1.1'], ['2.1.2'], []])
  const view = await club.view()
  expect(
    impactOn(view, placeIn(view, 'Comprehensive Rules 2.1.2')).direct.map(({ ruling }) => club.number(ruling.id)),
  ).toEqual([4, 8, 9, 11])
  expect(() => placeIn(view, 'CR 9.9.9')).toThrow('does not have')
})

test('a ruling that was there before any printing, or is dated before one, cites the earlier numbers', async () => {
  const club = await cardClub()
  await club.enact(citing('Harbour Comprehensive Rules 2.1.1'))
  await club.print(RULES, '1.0', { date: '2018' })
  await club.print(NEWER_RULES, '2.0', { date: '2021' })
  await club.enact([citing('CR 2.1.1', { decided: '2019' }), citing('CR 2.1.1.', { decided: '2022' })])
  expect(await rulesOf(club)).toEqual([['2.1.2'], ['2.1.2'], ['2.1.1']])
  await expect(club.print(RULES, '0.5', { date: '2015' })).rejects.toMatchObject(refusal('invalid', 'oldest first'))
})

test('a printing that is imported late flags what was decided on the earlier one after its date', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0', { date: '2018' })
  await club.enact(citing('CR 2.1.3'))
  await club.print(NEWER_RULES, '2.0', { date: '2021' })
  expect(await club.flags()).toEqual({ 4: 'rule' })
})

test('a draft is warned of a rule that no printing has, or that was removed, and is offered those that its case names', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.print(NEWER_RULES, '2.0')
  const view = await club.view()
  const citations = ['CR 2.1.1', 'CR 99.1.1', 'CR 1.1.2a'].map((text) => ({ text }))
  const warnings = citationWarnings({ ...view, title: '' }, { ...blankWording('council'), citations }, {})
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('99.1.1 cannot be found'),
    'Rule 1.1.2a has since been removed.',
  ])
  expect(findCitations(view.register, ['See CR 2.1.1 and rule 1.1.2, for 2.5 coins.'])).toEqual([
    'Harbour Comprehensive Rules 2.1.1',
    'Harbour Comprehensive Rules 1.1.2',
  ])
})

test('an erratum on a rule flags what cites it or a part of it, and follows it too', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.enact([citing('CR 2.1.2'), citing('CR 1.1.2a'), citing('CR 2.1.1')])
  const erratum = (rule) => club.erratum([], { publication: BOOK, rules: [rule], title: rule })
  await club.enact([erratum('2.1.2'), erratum('1.1.2')])
  expect(await club.flags()).toEqual({ 4: 'erratum', 5: 'erratum' })
  await club.print(NEWER_RULES, '2.0')
  const { errata, rulings } = await club.dataset()
  expect(errata.map(({ rules }) => rules)).toEqual([['2.1.3'], []])
  expect(rulings.slice(3).map((ruling) => ruling.errata)).toEqual([[`${club.ruleset.toUpperCase()}-E1`], [], []])
})

test('the text is private until it is marked as free, and private again, in the past too, once that is taken back', async () => {
  const club = await cardClub()
  const { ruleset, ada, bo } = club
  await club.print(RULES, '1.0')
  const isPublic = async () => {
    const view = await club.view()
    return [view, rewind(view, view.sequence - 1)].map((shown) => writeCopy(shown).includes('oldest sailor'))
  }
  const mark = (isFree) =>
    saveItem(ada, { ruleset, kind: 'publications', id: BOOK, fields: { name: 'Harbour Comprehensive Rules', isFree } })
  expect(await isPublic()).toEqual([false, false])
  expect(JSON.stringify([...(await readRuleTexts(bo, { ruleset }))])).toContain('oldest sailor')
  await mark(true)
  expect((await isPublic())[0]).toBe(true)
  const { sequence } = await club.view()
  const isInCachedPast = async () => writeCopy(viewAt(await club.view(), sequence)).includes('oldest sailor')
  expect(await isInCachedPast()).toBe(true)
  await mark(undefined)
  expect(await isPublic()).toEqual([false, false])
  expect(await isInCachedPast()).toBe(false)
  expect(JSON.stringify(await db().ledgerEntry.findMany({ where: { ruleset: { slug: ruleset } } }))).not.toContain(
    'sailor',
  )
})

test('a printing is stored once, and only the latest can be replaced', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.enact(citing('CR 2.1.3'))
  const cut = await club.print(NEWER_RULES.slice(0, NEWER_RULES.indexOf('2. Crates')), '2.0')
  expect(cut.files[0].warnings).toMatchObject([{ code: 'import.manyRulesRemoved' }])
  await club.print(NEWER_RULES, '2.0')
  expect(await rulesOf(club)).toEqual([['2.1.4']])
  const { sequence } = await club.view()
  for (const [text, name] of [
    [RULES, '1.0'],
    [NEWER_RULES, '2.0'],
  ])
    expect((await club.print(text, name)).printing.held).toBe(true)
  expect((await club.view()).sequence).toBe(sequence)
  await expect(club.print(NEWER_RULES, '1.0')).rejects.toMatchObject(refusal('invalid', 'Only the latest'))
  await expect(club.print(RULES, undefined)).rejects.toMatchObject(refusal('invalid', 'which printing'))
  await expect(club.print('No numbers here.', '3.0')).rejects.toMatchObject(refusal('invalid', 'no numbered rules'))
})

test('a concordance maps the pages of a named printing, so that the right errata apply', async () => {
  const club = await cardClub()
  await club.enact([
    citing('Rulebook, German printing, page 54'),
    citing('Rulebook page 54'),
    club.erratum([52]),
    club.erratum([54]),
  ])
  await club.stand({ printings: [{ name: 'German', concordance: { 54: [52] } }] })
  const { rulings, errata } = await club.dataset()
  expect(rulings.slice(3)).toMatchObject([
    {
      citations: [{ text: 'Rulebook, German printing, page 54', pages: [52], printing: 'German' }],
      errata: [errata[0].id],
    },
    { citations: [{ pages: [54], printing: null }], errata: [errata[1].id] },
  ])
})

test.each([
  ['a list', 'Errata\n\nRule 2.1.1: Replace "never" with "once".\n\n§ 1.1.2a: Delete "are lost".\n', 'errata.txt'],
  [
    'headings',
    '# Errata\n\n## CR 2.1.1\n\nReplace "never" with "once".\n\n## CR 1.1.2a\n\nDelete "are lost".\n',
    'errata.md',
  ],
  ['a table', 'Rule,Old text,New text\n2.1.1,never,once\n1.1.2a,are lost,are kept\n', 'errata.csv'],
])('errata in %s name the rules that they correct', async (_, text, name) => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.bring(file(text, name))
  const { errata } = await club.dataset()
  expect(errata.map(({ publication, pages, rules }) => [publication, pages, rules])).toEqual([
    ['harbour-comprehensive-rules', [], ['2.1.1']],
    ['harbour-comprehensive-rules', [], ['1.1.2a']],
  ])
  expect((await club.bring(file(text, name))).errata).toMatchObject({ created: 0, unchanged: 2 })
})

test('an old ruling that comes after both printings says that its number may mean another rule, until dates settle it', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.print(NEWER_RULES, '2.0')
  const sources = ['CR 2.1.2', 'CR 1.1.1', 'CR 2.1.99', 'CR 2.1.2 (v2.0)']
  const faq = sources
    .map((source, n) => `Q: Case ${n}?\nRuling: Yes.\nSource: ${source}\nDate: 2020-01-01`)
    .join('\n\n')
  const [read] = (await club.bring(file(faq))).files
  const { warnings } = read
  expect(describeFile(read)).toContain('3 of 4 citations resolved')
  const other = 'In printing 1.0, 2.1.2 was the rule that is now 2.1.3.'
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining(other),
    expect.stringContaining('2.1.99'),
  ])
  const remarks = async (number) => {
    const view = await club.view()
    const ruling = view.rulings.get(club.id(number))
    return citationsOf(view, ruling.content, ruling).flatMap(remarksOn)
  }
  expect(await remarks(4)).toEqual([expect.stringContaining(other)])
  await club.enact(citing('CR 2.1.2'))
  expect(await remarks(8)).toEqual([])

  await club.print(NEWER_RULES, '2.0', { date: '2021' })
  await club.print(RULES, '1.0', { date: '2019' })
  expect((await club.view()).numberings.map(({ name, date }) => [name, date])).toEqual([
    ['1.0', '2019'],
    ['2.0', '2021'],
  ])
  expect((await rulesOf(club))[0]).toEqual(['2.1.3'])
  expect(await remarks(4)).not.toContainEqual(expect.stringContaining(other))
})

test('a new printing names the rulings whose own words give a rule that it changes', async () => {
  const club = await cardClub()
  await club.print(RULES, '1.0')
  await club.enact(
    ['See rule 2.1.2.', 'See section 1.1.1.', 'No (1.1.2a).', 'See CR 2.1.3.', 'Move 2.1 inches.'].map((answer) =>
      citing('Harbour FAQ', { answer }),
    ),
  )
  const { warnings } = (await club.print(NEWER_RULES, '2.0')).files[0]
  expect(warnings.map(({ cause }) => cause.params.ids)).toEqual([[4, 6, 7].map(club.id).join(', ')])
})
