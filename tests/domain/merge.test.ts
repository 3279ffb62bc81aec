import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalJson, isEqual } from '@/lib/domain/canonical-json'
import { canonicalise } from '@/lib/domain/richtext/canonicalise'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { mergeText } from '@/lib/domain/richtext/merge'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { blankWording } from '@/lib/domain/rulings/content'
import { clashesOf, mergeWording, settleWording } from '@/lib/domain/rulings/merge'
import { edits, SEEDED, wording } from '../support/arbitraries'

const answer = (...texts) => ({ ...blankWording('a'), answer: paragraphs(texts) })
const check = (property, ...arbitraries) => fc.assert(fc.property(...arbitraries, property), SEEDED)

test('edits to different paragraphs merge, and edits to one conflict', () => {
  const base = answer('one', 'two', 'three')
  expect(mergeWording(base, answer('ONE', 'two', 'three'), answer('one', 'two', 'THREE'))).toEqual({
    wording: answer('ONE', 'two', 'THREE'),
    conflicts: [],
  })
  expect(mergeWording(base, answer('one', 'mine', 'three'), answer('one', 'theirs', 'three'))).toEqual({
    wording: answer('one', 'mine', 'three'),
    conflicts: ['answer'],
  })
})

test('two corrections of one citation conflict, and two additions do not', () => {
  const citing = (...texts) => ({ ...answer('x'), citations: texts.map((text) => ({ text })) })
  expect(mergeWording(citing('p. 1'), citing('p. 2'), citing('p. 3')).conflicts).toEqual(['citations'])
  expect(mergeWording(citing('a'), citing('a', 'b'), citing('a', 'c'))).toEqual({
    wording: citing('a', 'b', 'c'),
    conflicts: [],
  })
})

test('a side that changed nothing, or the same, gives way', () => {
  check(
    (base, changed) => {
      const edited = { ...base, ...changed }
      for (const [mine, theirs] of [
        [edited, base],
        [base, edited],
        [edited, edited],
      ]) {
        expect(mergeWording(base, mine, theirs)).toEqual({ wording: edited, conflicts: [] })
      }
    },
    wording,
    edits,
  )
})

test('edits to different fields both arrive', () => {
  check(
    (base, mine, any) => {
      const theirs = Object.fromEntries(Object.entries(any).filter(([field]) => !(field in mine)))
      expect(mergeWording(base, { ...base, ...mine }, { ...base, ...theirs })).toEqual({
        wording: { ...base, ...mine, ...theirs },
        conflicts: [],
      })
    },
    wording,
    edits,
    edits,
  )
})

test('a conflict is one from either side, and keeps my text', () => {
  check(
    (base, a, b) => {
      const [mine, theirs] = [
        { ...base, ...a },
        { ...base, ...b },
      ]
      const { wording, conflicts } = mergeWording(base, mine, theirs)
      expect(mergeWording(base, theirs, mine).conflicts).toEqual(conflicts)
      for (const field of conflicts) expect(wording[field]).toEqual(mine[field])
      for (const field of ['question', 'verdict', 'authority', 'decided']) {
        expect(conflicts.includes(field)).toBe(new Set([base, mine, theirs].map((side) => side[field])).size === 3)
      }
    },
    wording,
    edits,
    edits,
  )
})

test('a clean merge has every paragraph that either side wrote, and none that either removed', () => {
  const script = fc.array(fc.constantFrom('keep', 'keep', 'keep', 'keep', 'drop', 'rewrite', 'add'), {
    minLength: 6,
    maxLength: 6,
  })
  const base = ['a', 'b', 'c', 'd', 'e', 'f']
  const apply = (steps, who) =>
    base.flatMap(
      (text, index) => ({ keep: [text], drop: [], rewrite: [text + who], add: [text, who + index] })[steps[index]],
    )
  let clean = 0
  check(
    (a, b) => {
      const [mine, theirs] = [apply(a, 'M'), apply(b, 'T')]
      const { wording, conflicts } = mergeWording(answer(...base), answer(...mine), answer(...theirs))
      if (conflicts.length > 0) return
      clean++
      const survives = (text) => !base.includes(text) || (mine.includes(text) && theirs.includes(text))
      expect(wording.answer.content.map((block) => block.content[0].text).sort()).toEqual(
        [...new Set([...mine, ...theirs])].filter(survives).sort(),
      )
    },
    script,
    script,
  )
  expect(clean).toBeGreaterThan(20)
})

test('a clean merge of lists keeps both sides’ additions and removals', () => {
  check(
    (base, mine, theirs) => {
      const { wording, conflicts } = mergeWording(base, mine, theirs)
      for (const field of ['citations', 'sections', 'terms', 'links'].filter((name) => !conflicts.includes(name))) {
        const has = (side, item) => side[field].some((other) => isEqual(other, item))
        const expected = [...mine[field], ...theirs[field]].filter(
          (item) => !has(base, item) || (has(mine, item) && has(theirs, item)),
        )
        expect(wording[field].map(canonicalJson).sort()).toEqual([...new Set(expected.map(canonicalJson))].sort())
      }
    },
    wording,
    wording,
    wording,
  )
})

const marked = (markdown) => ({ ...blankWording('a'), answer: canonicalise(fromMarkdown(markdown)) })

test.each([
  ['a\n\nb', 'a\n\nB', 'A\n\nb', 'A\n\nB'],
  ['a\n\nb', 'a\n\nnew\n\nb', 'a\n\nB', 'a\n\nnew\n\nB'],
  ['a\n\nb\n\nc', 'a\n\nc', 'a\n\nb\n\nC', 'a\n\nC'],
  ['1. a\n2. b', '1. new\n2. a\n3. b', '1. a\n2. B', '1. new\n2. a\n3. B'],
  ['- a\n  - b\n  - c', '- a\n  - B\n  - c', '- a\n  - b\n  - C', '- a\n  - B\n  - C'],
  ['> a\n>\n> b', '> A\n>\n> b', '> a\n>\n> B', '> A\n>\n> B'],
])('%j, edited to %j and to %j, merges', (base, mine, theirs, merged) => {
  expect(mergeWording(marked(base), marked(mine), marked(theirs))).toEqual({ wording: marked(merged), conflicts: [] })
})

test.each([
  ['one edits what the other removes', 'a\n\nb', 'a\n\nB', 'a'],
  ['one moves what the other removes', 'a\n\nb\n\nc', 'b\n\nc\n\na', 'b\n\nc'],
  ['both add at one place', 'a', 'a\n\nb', 'a\n\nc'],
])('it is a conflict when %s', (_, ...sides) => {
  expect(clashesOf(...sides.map(marked))).toMatchObject([{ key: 'answer.0' }])
})

test('both sides of a conflict in a list can be kept, as items of that list', () => {
  const sides = ['1. a', '1. a\n2. mine', '1. a\n2. theirs'].map(marked)
  expect(settleWording(...sides, () => 'both')).toEqual(marked('1. a\n2. theirs\n3. mine'))
})

test('any text comes through a merge whole, however it is nested', () => {
  check(
    ({ answer: base }, { answer: mine }) => {
      expect(mergeText(base, mine, base, (clash) => [clash.mine])).toEqual(mine)
    },
    wording,
    wording,
  )
})
