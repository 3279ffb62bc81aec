import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonicalise } from '@/lib/domain/richtext/canonicalise'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { toHtml } from '@/lib/domain/richtext/html'
import { toMarkdown } from '@/lib/domain/richtext/markdown'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { splitWords } from '@/lib/domain/words/split'
import { richText, SEEDED } from '../support/arbitraries'

const doc = (...content) => ({ type: 'doc', content })
const p = (...content) => ({ type: 'paragraph', content })
const text = (text, ...marks) => ({ type: 'text', text, marks })
const link = (href) => ({ type: 'link', attrs: { href, target: '_blank' } })

test('what an editor adds without changing the text is not kept', () => {
  expect(
    canonicalise(doc(p(), p(text(' Yes,  '), text(' it\0 can. '), { type: 'hardBreak' }), { type: 'paragraph' })),
  ).toEqual(paragraphs(['Yes, it can.']))
})

test('the canonical form of a canonical document is itself', () => {
  fc.assert(
    fc.property(richText, (value) => void expect(canonicalise(value)).toEqual(value)),
    SEEDED,
  )
})

test.each([
  [doc(p(text('x', link('javascript:alert(1)')))), 'must start with https://'],
  [doc(p(text('x', link(' data:text/html,x')))), 'must start with https://'],
  [doc({ type: 'iframe' }), '“iframe” is not supported'],
  [doc(p(text('x', { type: 'blink' }))), '“blink” is not supported'],
  [doc(p({ type: 'mention', attrs: { id: '"><script>' } })), 'must name a ruling'],
  [doc(null), 'must be an object with a type'],
  [doc(p(text('x'.repeat(50_001)))), 'longer than 50,000'],
  [
    doc(Array.from({ length: 5000 }).reduce((inner) => ({ type: 'blockquote', content: [inner] }), p())),
    'nest at most 8 deep',
  ],
])('a bad document is refused with its cause (%#)', (value, cause) => {
  expect(() => canonicalise(value)).toThrow(cause)
})

test('text stays text in HTML and in Markdown', () => {
  const value = canonicalise(
    doc(p(text('<img src=x> & *not bold*'), text('here', link('https://a.example/"onclick="x')))),
  )
  expect(toHtml(value)).toBe(
    '<p>&lt;img src=x&gt; &amp; *not bold*<a href="https://a.example/&quot;onclick=&quot;x" rel="nofollow noopener">here</a></p>',
  )
  expect(fromMarkdown(toMarkdown(value))).toEqual(value)
})

test('lists keep their markers and numbering in each form', () => {
  const markdown = 'Steps:\n\n3. Roll **2D6**\n   - twice\n4. See [K-1](/rulings/K-1)'
  const value = fromMarkdown(markdown)
  expect(toMarkdown(value)).toBe(markdown)
  expect(toPlainText(value)).toBe('Steps:\n\n  3. Roll 2D6\n      • twice\n  4. See K-1')
  expect(toHtml(value)).toContain('<ol start="3"><li><p>Roll <strong>2D6</strong></p><ul>')
})

test('Markdown that rich text has no node for keeps its words', () => {
  expect(toPlainText(fromMarkdown('<b>x</b> [a](javascript:b) ![c](d.png)'))).toBe(
    '<b>x</b> [a](javascript:b) ![c](d.png)',
  )
  expect(() => fromMarkdown('>'.repeat(20_000))).toThrow('nested too deeply')
})

test('game tokens are single words', () => {
  expect(splitWords('+1 to 5+, 2D6 or 12" (1.5") isn’t 97-98').filter((token) => token !== ' ')).toEqual([
    '+1',
    'to',
    '5+',
    ',',
    '2D6',
    'or',
    '12"',
    '(',
    '1.5"',
    ')',
    'isn’t',
    '97',
    '-',
    '98',
  ])
})

test('splitting into words loses no character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (value) => void expect(splitWords(value).join('')).toBe(value)),
    SEEDED,
  )
})
