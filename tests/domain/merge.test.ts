import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalJson, isEqual } from '@/lib/domain/canonical-json'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { blankWording } from '@/lib/domain/rulings/content'
import { mergeWording } from '@/lib/domain/rulings/merge'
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
