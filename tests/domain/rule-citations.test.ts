import { expect, test } from 'vitest'
import { readConcordance, writeConcordance } from '@/lib/domain/citations/printings'
import { resolveCitation, spellingOf } from '@/lib/domain/citations/resolve'
import { splitSources } from '@/lib/domain/citations/split'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { applyEdit } from '@/lib/domain/register/lookup'
import { inRuleOrder, readRuleNumbers } from '@/lib/domain/rule-numbers'

const book = (id, name, fields = {}) => ({
  id,
  name,
  aliases: [],
  kind: 'book',
  position: 1,
  mergedInto: null,
  ...fields,
})
const register = applyEdit(EMPTY_REGISTER, {
  publications: [
    book('cr', 'Comprehensive Rules', {
      printings: [
        { name: '23.08', isNumbered: true },
        { name: '1.5', isNumbered: true },
      ],
    }),
    book('rb', 'Rulebook', { printings: [{ name: 'German printing', concordance: { 54: [52], 55: [52, 53] } }] }),
    book('basic', 'Basic Rules'),
    book('faq', 'Harbour FAQ', { kind: 'faq' }),
  ],
})

test.each([
  ['Comprehensive Rules 8.6.4', 'cr', ['8.6.4']],
  ['Comprehensive Rules, rule 8.6.4.', 'cr', ['8.6.4']],
  ['Comprehensive Rules § 8', 'cr', ['8']],
  ['Comprehensive Rules 8', 'cr', ['8']],
  ['CR 8.6.4a', 'cr', ['8.6.4a']],
  ['CR8.6.4(b)', 'cr', ['8.6.4b']],
  ['cr 8.6.4.c', 'cr', ['8.6.4c']],
  ['§ 8.6.4', 'cr', ['8.6.4']],
  ['§§8.6.4, 9.1', 'cr', ['8.6.4', '9.1']],
  ['see rule 702.19b', 'cr', ['702.19b']],
  ['Rule 8.6.4 of the Comprehensive Rules', 'cr', ['8.6.4']],
  ['CR 8.6.4–8.6.6', 'cr', ['8.6.4', '8.6.5', '8.6.6']],
  ['CR 8.6.9-11', 'cr', ['8.6.9', '8.6.10', '8.6.11']],
  ['CR 8.6.4a–c and 9.1.1', 'cr', ['8.6.4a', '8.6.4b', '8.6.4c', '9.1.1']],
  ['CR 8.6.4a, c', 'cr', ['8.6.4a', '8.6.4c']],
  ['CR 8.6.4 to 8.7.2', 'cr', ['8.6.4', '8.7.2']],
  ['CR 8.6.4 a note on timing', 'cr', ['8.6.4']],
  ['CR 1.5', 'cr', ['1.5']],
  ['CR 1.4, 1.5', 'cr', ['1.4', '1.5']],
  ['Basic Rules 2.3', 'basic', ['2.3']],
  ['Rule 2.3 of the Basic Rules', 'basic', ['2.3']],
  ['Harbour FAQ section 2.1', 'faq', ['2.1']],
  ['Harbour FAQ 2.1', null, undefined],
  ['Tournament Rules 2.1', null, undefined],
  ['Rule 2.1 of the Tournament Policy', null, undefined],
  ['MTR 2.1', null, undefined],
  ['12.03.2004', null, undefined],
  ['CR 8.6.7-4', null, undefined],
])('“%s” cites %s %j', (text, id, rules) => {
  const cited = resolveCitation(register, text)
  expect([cited.publication?.id ?? null, cited.rules, cited.text]).toEqual([id, rules, text])
})

test.each([
  ['Rulebook, German printing, page 54', { printing: 'German printing', pages: [52] }],
  ['Rulebook pages 55-56 (German printing)', { printing: 'German printing', pages: [52, 53, 56] }],
  ['Rulebook German printing p. 54', { printing: 'German printing', pages: [52] }],
  ['Rulebook, French printing, page 54', { printing: 'French printing', pages: [54] }],
  ['Basic Rules 52', { pages: [52] }],
  ['CR 23.08, 6.1.3a', { printing: '23.08', rules: ['6.1.3a'] }],
  ['Comprehensive Rules 23.08, 6.1.3a', { printing: '23.08', rules: ['6.1.3a'] }],
  ['CR v23.08 6.1.3a', { printing: '23.08', rules: ['6.1.3a'] }],
  ['CR 6.1.3a (v1.5)', { printing: '1.5', rules: ['6.1.3a'] }],
  ['Comprehensive Rules (23.08) § 6.1.3a', { printing: '23.08', rules: ['6.1.3a'] }],
  ['Comprehensive Rules, printing 22.12, 6.1.3a', { printing: '22.12', rules: ['6.1.3a'] }],
])('“%s” is one citation, of %j', (text, expected) => {
  expect(splitSources(text)).toEqual([text])
  const { printing, pages, rules } = resolveCitation(register, text)
  expect({ printing, pages, rules }).toEqual({ pages: [], ...expected })
})

test('initials that fit two rulebooks resolve to neither', () => {
  const both = applyEdit(register, { publications: [book('campaign', 'Campaign Rules')] })
  expect(resolveCitation(both, 'CR 8.6.4').publication).toBeNull()
})

test('an unknown rulebook is one spelling for all its rules', () => {
  expect(['MTR 2.1.4', 'Tournament Rules 2.1a', 'Harbour FAQ 2.1'].map(spellingOf)).toEqual([
    'MTR',
    'Tournament Rules',
    'Harbour FAQ 2.1',
  ])
})

test('rule numbers sort as a book does, and a typed list is read whole or not at all', () => {
  expect(inRuleOrder(['8.10', '8.6.4a', '10', '8.6.4', '8', '8.6'])).toEqual([
    '8',
    '8.6',
    '8.6.4',
    '8.6.4a',
    '8.10',
    '10',
  ])
  expect(['§ 8.6.4-5, 9', '', '8.6.4 or so', '8.6.4-9.1'].map(readRuleNumbers)).toEqual([
    ['8.6.4', '8.6.5', '9'],
    [],
    null,
    null,
  ])
})

test('a concordance is written as it is read', () => {
  const lines = ['12 = 10–11', '54 = 52', '60–62 = 57–59']
  const concordance = readConcordance(lines)
  expect(concordance).toEqual({ 12: [10, 11], 54: [52], 60: [57], 61: [58], 62: [59] })
  expect(writeConcordance({ name: 'x', concordance })).toEqual(lines)
  for (const text of ['54', '1-3 = 1-2', 'a = b']) expect(() => readConcordance([text]), text).toThrow(text)
})
