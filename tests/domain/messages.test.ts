import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { linkTo, rich } from '@/components/ui/rich'
import { parseInput, reference } from '@/lib/domain/input'
import { mentions, msg, say, sentences, verbatim } from '@/lib/domain/messages/message'
import storedReasons from './stored-reasons.json'

test('a message is plain data, and what people typed is never read as a pattern', () => {
  const typed = "{count} <b>it's</b> #"
  const message = sentences(msg('import.cannotImport', { name: typed }), msg('input.moreProblems', { count: 1200 }))
  const sent = JSON.parse(JSON.stringify(message))
  expect(say(sent)).toBe(`Cannot import ${typed}. There are 1,200 more problems.`)
  expect([mentions(sent, 'input.moreProblems'), mentions(verbatim(say(sent)), 'input.moreProblems')]).toEqual([
    true,
    false,
  ])
})

test('a tag takes an element, and the text around it stays text', () => {
  const nodes = rich('reader.nothingPublishedHere', { link: linkTo('/desk') })
  expect(renderToStaticMarkup(createElement('p', null, nodes))).toContain(
    'site, <a href="/desk">go to the desk</a> and',
  )
})

test.each([
  [z.string(), 7, 'The field “a” is missing, or is not text.'],
  [z.int(), 1.5, 'The field “a” is missing, or is not a whole number.'],
  [z.array(z.int()).max(1), [1, 2], 'The field “a” can have at most 1 item.'],
  [z.string().min(2), 'x', 'The field “a” must have at least 2 characters.'],
  [z.number().positive(), 0, 'The field “a” must be more than 0.'],
  [z.enum(['yes', 'no']), 'maybe', 'The field “a” must be one of these: yes, no.'],
  [z.strictObject({}), { b: 1 }, 'The field “a” has a field that is not known: b.'],
  [reference, 'a b', 'The field “a” must be an id of letters, digits and hyphens.'],
  [z.union([z.int(), z.boolean()]), 'x', 'The field “a” does not have the form that is expected.'],
  [z.discriminatedUnion('k', [z.object({ k: z.literal(1) })]), {}, 'The field “a.k” must be one of these: 1.'],
  [z.array(z.int()).min(1), '', /^The field “a” is missing, or is not a list.$/],
])('a check with no message of its own is worded from the catalogue (%#)', (schema, value, sentence) => {
  expect(() => parseInput(z.object({ a: schema }), { a: value })).toThrow(sentence)
})

test('every reason that a ledger may hold can still be worded', () => {
  for (const [code, params] of Object.entries(storedReasons)) expect(say({ code, params }), code).toMatch(/^\w[^{}]+$/)
})
