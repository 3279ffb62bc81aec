import { getSchema } from '@tiptap/core'
import { expect, test } from 'vitest'
import { wordsIn } from '@/lib/domain/ledger/free-text'
import { extensions } from '@/lib/domain/richtext/extensions'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { MARK_TYPES, NODES } from '@/lib/domain/richtext/node-rules'
import { blankWording } from '@/lib/domain/rulings/content'

test('the editor has exactly the nodes and marks of the table', () => {
  const { nodes, marks } = getSchema(extensions)
  expect(Object.keys(nodes).sort()).toEqual(['doc', ...Object.keys(NODES)].sort())
  expect(Object.keys(marks).sort()).toEqual(MARK_TYPES.toSorted())
})

const choice = { name: 'who', label: '', type: 'string', choices: ['Anna Roth', 'Others'] }

test.each([
  ['the question', { question: 'Did Anna Roth win?' }],
  ['two runs of the answer', { answer: fromMarkdown('- > **Anna** Roth') }],
  ['a diagram', { note: fromMarkdown('```\nAnna Roth\n```') }],
  ['a source', { citations: [{ text: 'Mail from Anna Roth' }] }],
  ['a worked example’s choices', { decision: { inputs: [choice], outputs: [], examples: [] } }],
])('redaction searches %s', (_, fields) => {
  expect(wordsIn({ wording: { ...blankWording('club'), ...fields } })).toContain('Anna Roth')
})

test('redaction searches links, and neither ids nor the gap between two paragraphs', () => {
  const answer = fromMarkdown('[Anna](https://club.example/roth)\n\nRoth')
  const words = wordsIn({ ...blankWording('anna-roth'), answer })
  expect(words).toContain('https://club.example/roth')
  expect(words).not.toMatch(/anna[\s-]+roth/i)
})
