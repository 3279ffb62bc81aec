import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalJson, isEqual } from '@/lib/domain/canonical-json'
import { EMPTY_REGISTER } from '@/lib/domain/register/items'
import { diffRichText, isChanged } from '@/lib/domain/richtext/diff'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { toLines } from '@/lib/domain/richtext/lines'
import { diffContent } from '@/lib/domain/rulings/diff'
import { edits, richText, SEEDED, shapes, status, wording } from '../support/arbitraries'

const SIGNS = { same: ['', ''], added: ['{+', '+}'], removed: ['[-', '-]'] }
const show = (before, after) =>
  diffRichText(fromMarkdown(before), fromMarkdown(after)).map(({ parts }) =>
    parts.map(({ change, text }) => SIGNS[change].join(text)).join(''),
  )

test.each([
  ['Save on a 5+.', 'Save on a 4+.', ['Save on a [-5+-]{+4++}.']],
  ['Move 12" or 2D6.', 'Move 18" or 2D6.', ['Move [-12"-]{+18"+} or 2D6.']],
  ['It may charge.', 'It *may* charge.', ['It [-may-]{+may+} charge.']],
  ['A slow old horse.', 'A quick young horse.', ['A [-slow old-]{+quick young+} horse.']],
  [
    'First of all.\n\nThe last one here.',
    'First of all.\n\nNew.\n\nThe last one there.',
    ['First of all.', '{+New.+}', 'The last one [-here-]{+there+}.'],
  ],
])('%s against %s', (before, after, lines) => {
  expect(show(before, after)).toEqual(lines)
})

test.each([
  ['[a](https://a.example)', '[a](https://b.example)'],
  ['a', '- a'],
  ['- a', '1. a'],
  ['1. a', '2. a'],
  ['- a\n- b', '- a\n\n  b'],
  ['a', '> a'],
  ['a', '    a'],
  ['K-1', '[K-1](/rulings/K-1)'],
  ['a b', 'a\\\nb'],
])('formatting alone is a change: %j against %j', (before, after) => {
  expect(diffRichText(fromMarkdown(before), fromMarkdown(after)).some(isChanged)).toBe(true)
})

test('a diff shows a change exactly when the documents differ', () => {
  const property = (before, after) => {
    expect(diffRichText(before, after).some(isChanged)).toBe(!isEqual(before, after))
    expect(diffRichText(before, structuredClone(before)).some(isChanged)).toBe(false)
  }
  fc.assert(fc.property(richText, richText, property), SEEDED)
})

test('no two shapes of document flatten to the same lines', () => {
  const samples = fc.sample(shapes, { ...SEEDED, numRuns: 5000 })
  const distinct = (form) => new Set(samples.map((sample) => canonicalJson(form(sample)))).size
  expect(distinct(toLines)).toBe(distinct((sample) => sample))
})

test('each side can be read back from the diff, with its formatting', () => {
  const letters = (runs) =>
    runs.flatMap(({ text, marks, mention }) => [...text].map((letter) => [letter, marks, mention]))
  const side = (lines, name, hidden) =>
    lines
      .filter((line) => line[name])
      .map((line) => [line[name], letters(line.parts.filter((part) => part.change !== hidden))])
  const whole = (text) => toLines(text).map((line) => [line.shape, letters(line.tokens)])
  const property = (before, after) => {
    const lines = diffRichText(before, after)
    expect(side(lines, 'before', 'added')).toEqual(whole(before))
    expect(side(lines, 'after', 'removed')).toEqual(whole(after))
  }
  fc.assert(fc.property(richText, richText, property), SEEDED)
})

test('a ruling’s diff shows a change in exactly the fields that differ', () => {
  const property = (base, changed, statusBefore, statusAfter) => {
    const [before, after] = [
      { ...base, status: statusBefore },
      { ...base, ...changed, status: statusAfter },
    ]
    const shown = diffContent(EMPTY_REGISTER, before, after).filter(({ lines }) => lines.some(isChanged))
    const differing = Object.keys(before).filter((field) => !isEqual(before[field], after[field]))
    expect(shown.map(({ field }) => field).sort()).toEqual(differing.sort())
  }
  fc.assert(fc.property(wording, edits, status, status, property), SEEDED)
})

test('a rewrite too large to align is shown as a replacement', () => {
  const long = (stem) => Array.from({ length: 3000 }, (_, index) => stem + index).join(' ')
  expect(show(long('a'), long('b'))).toEqual([`[-${long('a')}-]{+${long('b')}+}`])
})
