import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { openText } from '@/lib/formats/open-file'
import { readRules } from '@/lib/formats/rules/read-rules'
import { readTerms } from '@/lib/formats/terms/read-terms'
import { RULES } from '../support/card-game'
import { readText } from '../support/reading'

function termsIn(text, extension) {
  const { terms } = readTerms(openText(text, extension, false, true).tables)
  return terms.map(({ externalId, name, text: wording }) => [externalId, name, wording && toPlainText(wording)])
}
const json = (value) => [JSON.stringify(value), 'json']
const FERRY = { id: 'f1', name: 'Ferry', text: '- 1 crate.\n[oar]: Sail *2.' }
const { id: _id, ...UNKEYED } = FERRY

test.each([
  ['a list', ...json([FERRY])],
  ['one record', ...json(FERRY)],
  ['a wrapped list', ...json({ version: 2, name: 'Core set', data: [FERRY] })],
  ['sets of cards', ...json([{ name: 'Core set', code: 'c', cards: [FERRY] }])],
  ['records by id', ...json({ f1: UNKEYED })],
  ['records by name', ...json({ Ferry: { code: 'f1', ability: FERRY.text } })],
  ['attributes', ...json({ data: [{ id: 'f1', attributes: { title: 'Ferry', text: FERRY.text } }] })],
  ['YAML', '- id: f1\n  name: Ferry\n  text: |\n    - 1 crate.\n    [oar]: Sail *2.\n', 'yaml'],
  ['CSV', 'Code;Card Name;Cost;Rules Text\nf1;Ferry;2;"- 1 crate.\n[oar]: Sail *2."\n', 'csv'],
])('terms are read from %s, letter for letter', (_, text, extension) => {
  expect(termsIn(text, extension)).toEqual([['f1', 'Ferry', FERRY.text]])
})

test('names alone are a list too, and so are names with their texts', () => {
  const names = [
    [undefined, 'Ferry', undefined],
    [undefined, 'The Wake', undefined],
  ]
  expect(termsIn('Name\nFerry\n\nThe Wake\n', 'csv')).toEqual(names)
  expect(termsIn(...json(['Ferry', 'The Wake']))).toEqual(names)
  expect(termsIn('Ferry: Move a crate.\nGull: Look at one.\n', 'yaml')).toEqual([
    [undefined, 'Ferry', 'Move a crate.'],
    [undefined, 'Gull', 'Look at one.'],
  ])
})

test('other languages, other names and a card’s other side are read', () => {
  const card = {
    ...FERRY,
    name_de: 'Fähre',
    'French text': 'Une caisse.',
    translations: { it: { name: 'Traghetto' } },
    aliases: ['Barge'],
    faces: [{ name: 'Wreck', text: 'It is sunk.' }],
  }
  const [term] = readTerms(openText(...json([card]), false, true).tables).terms
  expect(term).toMatchObject({
    aliases: ['Barge', 'Wreck'],
    translations: { de: { name: 'Fähre' }, it: { name: 'Traghetto' } },
  })
  expect([term.text, term.translations.fr.text].map(toPlainText)).toEqual([
    `${FERRY.text}\n\nWreck\nIt is sunk.`,
    'Une caisse.',
  ])
})

test.each([
  [{ ...FERRY, cost: 2, faction: 'pilots' }, 'terms'],
  [{ id: 1, title: 'Crates', text: 'They are sold at once.' }, 'tables'],
  [{ ...FERRY, cost: 2, set: 'Core', rulings: [{ text: 'It may stop.' }] }, 'tables'],
  [{ card: 'Ferry', set: 'Core', faction: 'pilots', question: 'Twice?', answer: 'No.' }, 'tables'],
])('%j holds %s', (record, holds) => {
  expect(openText(...json([record])).holds).toBe(holds)
})

test('an icon whose end tag was forgotten is not lost', () => {
  const question = 'With fewer than 7<span class="icon icon-coin">?'
  expect(readText(JSON.stringify([{ question, answer: 'No.' }])).entries[0].question).toBe('With fewer than 7[coin]?')
})

const rulesIn = (text, extension = 'txt') => readRules(openText(text, extension).document)
const numbered = ({ rules }) => rules.map(({ number, text }) => [number, text])
const wrapped = (text, width) => text.replace(new RegExp(`(?=.{${width}})(.{1,${width}}) `, 'g'), '$1\n')

test.each([
  [
    'a table of contents',
    RULES.replace('\n\n1. Basics', '\n\n1. Basics\n1.1. Turns\n2. Crates\n2.1. Moving\n\n1. Basics'),
  ],
  ['wrapped lines', wrapped(RULES, 68)],
  ['a reference that starts a line', RULES.replace('See rule 2.1.2', 'See rule\n2.1.2')],
  ['a letter alone', RULES.replace('1.1.2a', 'a.')],
  ['no empty lines', RULES.replaceAll('\n\n', '\n')],
  ['Markdown', RULES.replace(/^(\d\.\d?\.? )/gm, '## $1').replace(/^(\d\.\d\.\d\w?\.?) /gm, '**$1** ')],
])('numbered rules are the same with %s', (_, text) => {
  expect(numbered(rulesIn(text))).toEqual(numbered(rulesIn(RULES)))
})

test('a rule keeps its examples and steps, and a number out of order is warned of', () => {
  const reading = rulesIn(
    RULES.replace('stays there.', 'stays there.\n1. Count it.\n2. Lash it.\n\n1.1.9. A stray rule.'),
  )
  expect(reading.rules).toHaveLength(11)
  expect(reading.rules.at(-2).text).toBe(
    'During a storm, no crate may leave the harbour.\nExample: A crate at the pier stays there.\n1. Count it.\n2. Lash it.\n1.1.9. A stray rule.',
  )
  expect(reading.warnings.map(({ message }) => message.code)).toEqual(['import.ruleOutOfOrder'])
})
