import fc from 'fast-check'
import { canonicalise } from '@/lib/domain/richtext/canonicalise'
import { CURRENT } from '@/lib/domain/rulings/content'

export const SEEDED = { seed: 2004, numRuns: 400 }

// Few words and few shapes, so that two random documents often differ in just one detail.
const words = fc
  .array(
    fc.constantFrom(
      'fire',
      'pot',
      '+1',
      '5+',
      '12"',
      ' ',
      ' ',
      '.',
      '*',
      '<b>',
      'ü',
      '_',
      '#',
      '[hit]',
      ': ',
      '(x)',
      '!',
    ),
    {
      minLength: 1,
      maxLength: 5,
    },
  )
  .map((parts) => parts.join(''))
const link = (href) => ({ type: 'link', attrs: { href } })
const marks = fc.subarray(
  [{ type: 'bold' }, { type: 'italic' }, link('https://a.example'), link('https://b.example')],
  { maxLength: 2 },
)
const inline = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant('text'), text: words, marks }) },
  fc.constant({ type: 'hardBreak' }),
  fc.constant({ type: 'mention', attrs: { id: 'K-1' } }),
  fc.record({
    type: fc.constant('diagram'),
    attrs: fc.record({
      picture: fc.constantFrom(`${'a'.repeat(64)}.png`, `${'b'.repeat(64)}.jpg`),
      description: fc.constantFrom('Two pots', 'A *hot* [pot]'),
    }),
  }),
)
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 3 })

/** Blocks of every shape whose leaves are drawn from `content`. */
function documents(content, code) {
  const { block } = fc.letrec((tie) => {
    const items = few(few(tie('block')).map((content) => ({ type: 'listItem', content })))
    return {
      block: fc.oneof(
        { maxDepth: 3 },
        { weight: 4, arbitrary: content.map((content) => ({ type: 'paragraph', content })) },
        code.map((text) => ({ type: 'codeBlock', content: [{ type: 'text', text }] })),
        few(tie('block')).map((content) => ({ type: 'blockquote', content })),
        items.map((content) => ({ type: 'bulletList', content })),
        fc.record({
          type: fc.constant('orderedList'),
          attrs: fc.record({ start: fc.integer({ min: 1, max: 3 }) }),
          content: items,
        }),
      ),
    }
  })
  return fc.array(block, { maxLength: 4 }).map((content) => canonicalise({ type: 'doc', content }))
}

export const richText = documents(few(inline), words)

/** Every leaf says "x", so these differ in nothing but their shape. */
export const shapes = documents(fc.constant([{ type: 'text', text: 'x' }]), fc.constant('x'))

const some = (...values) => fc.shuffledSubarray(values)

const FIELDS = {
  question: fc.constantFrom(null, 'Can it?', 'Can it not?', 'can it?'),
  verdict: fc.constantFrom(null, 'yes', 'no'),
  answer: richText,
  note: richText,
  citations: some({ text: 'Rulebook page 1' }, { text: 'Rulebook page 2' }, { text: 'Minutes' }),
  sections: some('a', 'b', 'c'),
  terms: some('a', 'b'),
  links: some({ type: 'relies-on', ruling: 'K-1' }, { type: 'clarifies', ruling: 'K-1' }),
  authority: fc.constantFrom('a', 'b'),
  decided: fc.constantFrom(null, '2004', '2004-01', '2004-01-01'),
}

export const wording = fc.record(FIELDS)

/** New values for some of a wording's fields. */
export const edits = fc.record(FIELDS, { requiredKeys: [] })

export const status = fc.constantFrom(
  CURRENT,
  { state: 'obsolete', reason: 'Gone.' },
  { state: 'superseded', by: { kind: 'ruling', id: 'K-2', effect: 'confirms' } },
  { state: 'superseded', by: { kind: 'ruling', id: 'K-2', effect: 'reverses' } },
)
