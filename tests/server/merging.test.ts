import { expect, test } from 'vitest'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { resolveConflict } from '@/lib/server/drafting/resolve-conflict'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { readDiff } from '@/lib/server/voting/read-diff'
import { newClub, refusal } from '../support/club'

const text = (...lines) => lines.join('\n\n')
const edits = (fields) =>
  fields
    .flatMap(({ lines }) => lines.flatMap(({ parts }) => parts.filter(({ change }) => change !== 'same')))
    .map((part) => `${part.change === 'added' ? '+' : '-'}${part.text.trim()}`)

/** Bo has approved `mine` when `theirs` is enacted on the same base. */
async function overtaken(base, mine, theirs) {
  const club = await newClub()
  await club.enact(club.amend(3, base))
  const ref = await club.propose(club.amend(3, mine))
  await club.vote(club.bo, ref)
  await club.enact(theirs.kind ? { ...theirs, ruling: club.id(3) } : club.amend(3, theirs))
  const drafted = async () => (await readDraft(club.ada, ref)).changes[0]
  return {
    ...club,
    ref,
    drafted,
    resolve: async (keep) =>
      resolveConflict(club.ada, { ...ref, key: (await drafted()).change.key, revision: 3, keep }),
    sinceVote: () => readDiff(club.bo, { ...ref, version: 2, since: 1 }),
  }
}

test.each([
  ['neighbouring paragraphs', (one, two) => text(one, two), (one, two) => text(one, two)],
  ['neighbouring items of a list', (one, two) => `1. ${one}\n2. ${two}`, (one, two) => `  1. ${one}\n  2. ${two}`],
])('edits to %s merge, and both are published', async (_, written, shown) => {
  const { ref, read, carry, ruling } = await overtaken(
    written('Wet.', 'Dry.'),
    written('Wet.', 'Fired.'),
    written('Damp.', 'Dry.'),
  )
  expect(await read(ref)).toMatchObject({ state: 'voting', version: 2, warnings: [] })
  await carry(ref)
  expect((await ruling(3)).answer.text).toBe(shown('Damp.', 'Fired.'))
})

test('after a clean merge a voter sees this proposal’s change, and apart from it what was published meanwhile', async () => {
  const { sinceVote } = await overtaken('Yes, by day.', 'Yes, by night.', { kind: 'obsolete', reason: 'Gone.' })
  const { changes, undone } = await sinceVote()
  const [{ fields, meanwhile }] = changes.items
  expect(edits(fields)).toEqual(['-day', '+night'])
  expect([meanwhile.published.map(({ field }) => field), meanwhile.isSameEdit, undone]).toEqual([['status'], true, []])
})

test('a conflict is settled paragraph by paragraph, with new text too, and the rest is merged', async () => {
  const { ada, ref, drafted, resolve, carry, ruling } = await overtaken(
    text('Pots are wet.', 'Clay is red.', 'Glaze is blue.', 'Wood is dry.'),
    text('Pots are damp.', 'Clay is brown.', 'Glaze is blue.', 'Wood is cheap.'),
    text('Pots are soaked.', 'Clay is grey.', 'Glaze is green.', 'Wood is dry.'),
  )
  const { fields } = (await drafted()).conflict
  expect(fields.map(({ key, published, draft }) => [key, edits([published]), edits([draft])])).toEqual([
    ['answer.0', ['-wet', '+soaked'], ['-wet', '+damp']],
    ['answer.1', ['-red', '+grey'], ['-red', '+brown']],
  ])
  await expect(resolve({ 'answer.0': 'published' })).rejects.toMatchObject(refusal('invalid', 'Choose which text'))
  await resolve({ 'answer.0': 'published', 'answer.1': paragraphs(['Clay is grey or brown.']) })
  await submitProposal(ada, ref)
  expect((await readDiff(ada, { ...ref, version: 2 })).undone).toEqual([])
  await carry(ref)
  expect((await ruling(3)).answer.text).toBe(
    text('Pots are soaked.', 'Clay is grey or brown.', 'Glaze is green.', 'Wood is cheap.'),
  )
})

test('keeping the draft’s text shows the voter what it now does, and that it undoes a decision', async () => {
  const { ada, ref, id, read, resolve, sinceVote } = await overtaken('Yes, by day.', 'Yes, by night.', 'Yes, by noon.')
  await resolve({ answer: 'draft' })
  await submitProposal(ada, ref)
  const { changes, undone } = await sinceVote()
  const [{ fields, meanwhile }] = changes.items
  expect([edits(fields), meanwhile.isSameEdit]).toEqual([['-noon', '+night'], false])
  expect(undone).toMatchObject([{ id: id(3), revision: 3, fields: [{ field: 'answer' }] }])
  expect((await read(ref)).warnings).toMatchObject([{ message: expect.stringContaining('undoes a decision') }])
})

test('an edit after a clean merge that brings back struck words undoes that decision too', async () => {
  const { ada, ref, edit, read } = await overtaken(
    text('Do not fire.', 'Wait.'),
    text('Do not fire.', 'Rest.'),
    text('Do fire.', 'Wait.'),
  )
  await edit(ref, { answer: text('Do not fire.', 'Rest.') })
  await submitProposal(ada, ref)
  expect((await read(ref)).warnings).toHaveLength(1)
})

test('choosing one of two corrections of a source keeps the other side’s added source', async () => {
  const citing = (...texts) => ({ citations: texts.map((source) => ({ text: source })) })
  const { drafted, resolve } = await overtaken(
    citing('Rulebook page 1'),
    citing('Rulebook page 2'),
    citing('Rulebook page 3', 'Minutes of May'),
  )
  await resolve({ citations: 'draft' })
  expect((await drafted()).change.wording).toMatchObject(citing('Rulebook page 2', 'Minutes of May'))
})
