import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { db } from '@/lib/server/db/installation'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { rescueChanges } from '@/lib/server/drafting/rescue-changes'
import { resolveConflict } from '@/lib/server/drafting/resolve-conflict'
import { restoreRevision } from '@/lib/server/drafting/restore-revision'
import { saveChange } from '@/lib/server/drafting/save-change'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { listProposals } from '@/lib/server/proposals/list-proposals'
import { readDiff } from '@/lib/server/voting/read-diff'
import { newClub, refusal } from '../support/club'

const drafts = async (club) => (await listProposals(club.ada, { ruleset: club.ruleset, states: ['draft'] })).items
const firstChange = async (club, ref) => (await readDraft(club.ada, ref)).changes[0]

test('a real edit needs new votes, and a save that changes nothing keeps them', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  await club.vote(club.bo, ref)
  await club.edit(ref, { answer: ' Yes,   always.\n\n' })
  expect(await submitProposal(club.ada, ref)).toEqual({ version: 1, isNew: false })
  expect((await club.read(ref)).vote.voters[0].choice).toBe('approve')

  await club.edit(ref, { answer: 'Yes, *always*.' })
  expect(await submitProposal(club.ada, ref)).toEqual({ version: 2, isNew: true })
  expect(await club.vote(club.cy, ref)).toBe('voting')
  expect((await readDiff(club.bo, { ...ref, version: 2, since: 1 })).changes.items[0].fields).toMatchObject([
    { field: 'answer' },
  ])
})

test('what is published is the version voted on, and newer typing moves to a new draft', async () => {
  const club = await newClub()
  const ref = await club.propose({ kind: 'create', wording: { answer: 'As voted.' } })
  await club.edit(ref, { answer: 'Slipped in.' })
  expect((await club.read(ref)).hasUnsubmittedEdits).toBe(true)
  await club.carry(ref)

  expect((await club.ruling(4)).answer.text).toBe('As voted.')
  const [{ number }] = await drafts(club)
  expect(await db().notification.findMany({ where: { personId: club.ada.id, kind: 'unsubmitted' } })).toMatchObject([
    { number },
  ])
  const { change, conflict } = await firstChange(club, { ...ref, proposal: number })
  expect([change.kind, change.ruling, toPlainText(change.wording.answer), conflict]).toEqual([
    'amend',
    club.id(4),
    'Slipped in.',
    null,
  ])
})

test('typing into a proposal that has just been enacted can be kept', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'Yes, always.'))
  const { change, saves } = await firstChange(club, ref)
  await club.carry(ref)
  const typed = { ...change, wording: { ...change.wording, answer: 'Yes, always and for ever.' } }
  await expect(saveChange(club.ada, { ...ref, key: change.key, saves, change: typed })).rejects.toMatchObject(
    refusal('conflict', 'enacted'),
  )

  const summary = { title: '', reason: 'More.', editorial: false }
  const rescued = { ...ref, ...(await rescueChanges(club.ada, { ...ref, summary, changes: [typed] })) }
  await submitProposal(club.ada, rescued)
  await club.carry(rescued)
  expect(await club.ruling(3)).toMatchObject({ revision: 3, answer: { text: 'Yes, always and for ever.' } })
})

test('a save never overwrites one that it has not seen', async () => {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, 'First.'), { submit: false })
  const { change, saves } = await firstChange(club, ref)
  const save = (answer) =>
    saveChange(club.ada, { ...ref, key: change.key, saves, change: { ...change, wording: { answer } } })
  expect(await save('Second.')).toEqual({ saves: 1 })
  expect(await save('Second.')).toEqual({ saves: 1 })
  await expect(save('Third.')).rejects.toMatchObject(refusal('conflict', 'saved from somewhere else'))

  await expect(submitProposal(club.ada, { ...ref, seen: { [change.key]: saves } })).rejects.toMatchObject(
    refusal('conflict', 'read it before you submit'),
  )

  const before = { title: '', reason: 'Because.', editorial: false }
  await saveSummary(club.ada, { ...ref, reason: 'One.', before })
  await expect(saveSummary(club.ada, { ...ref, reason: 'Two.', before })).rejects.toMatchObject(refusal('conflict'))
})

test('the second proposal on a base is merged into a new version for a new vote', async () => {
  const club = await newClub()
  const second = await club.propose(club.amend(3, { question: 'May potters swap clay?' }))
  await club.vote(club.bo, second)
  await club.enact(club.amend(3, 'Yes, always.'))

  expect(await club.read(second)).toMatchObject({
    state: 'voting',
    version: 2,
    hasUnsubmittedEdits: false,
    versions: [{}, { origin: 'merged' }],
  })
  expect(await club.vote(club.cy, second)).toBe('voting')
  expect(await club.vote(club.bo, second)).toBe('enacted')
  expect(await club.ruling(3)).toMatchObject({
    revision: 3,
    question: 'May potters swap clay?',
    answer: { text: 'Yes, always.' },
  })
  expect(await drafts(club)).toEqual([])
})

test.each([
  ['draft', 'Mine.'],
  ['published', 'Theirs.'],
])('a conflict returns the second proposal whole, and its author keeps the %s text', async (keep, answer) => {
  const club = await newClub()
  const second = await club.propose(club.amend(3, { answer: 'Mine.', verdict: 'mixed' }))
  await club.enact(club.amend(3, { answer: 'Theirs.', decided: '2011' }))

  expect((await club.read(second)).state).toBe('returned')
  await expect(submitProposal(club.ada, second)).rejects.toMatchObject(refusal('invalid', 'settle the conflict'))
  const { change, conflict } = await firstChange(club, second)
  expect([toPlainText(change.wording.answer), conflict.fields.map(({ field }) => field)]).toEqual(['Mine.', ['answer']])

  const resolve = (keep) => resolveConflict(club.ada, { ...second, key: change.key, revision: 2, keep })
  await expect(resolve({})).rejects.toMatchObject(refusal('invalid', 'Choose which text'))
  await resolve({ answer: keep })
  await submitProposal(club.ada, second)
  await club.carry(second)
  expect(await club.ruling(3)).toMatchObject({
    revision: 3,
    answer: { text: answer },
    verdict: 'mixed',
    decided: '2011',
  })
})

test('a ruling cannot have been decided in the future', async () => {
  const club = await newClub()
  await expect(club.propose(club.amend(3, { decided: '2999' }))).rejects.toMatchObject(
    refusal('invalid', '2999, is in the future'),
  )
})

test('two proposals of the same new ruling publish it once', async () => {
  const club = await newClub()
  const change = { kind: 'create', wording: { question: 'Twice?', answer: 'No.' } }
  const second = await club.propose(change)
  await club.enact(change)
  expect(await club.read(second)).toMatchObject({
    state: 'returned',
    stateNote: expect.stringContaining(`already, as ${club.id(4)}`),
  })
})

test('restoring a revision is a proposal that brings back its wording and its status', async () => {
  const club = await newClub()
  const original = await club.ruling(3)
  await club.enact([club.amend(3, 'No.'), { kind: 'obsolete', ruling: club.id(3), reason: 'Gone.' }])
  const ref = {
    ruleset: club.ruleset,
    ...(await restoreRevision(club.ada, { ruleset: club.ruleset, ruling: club.id(3), revision: 1 })),
  }
  expect(await club.ruling(3)).toMatchObject({ revision: 2, status: 'obsolete' })

  await saveSummary(club.ada, { ...ref, reason: 'A mistake.' })
  await submitProposal(club.ada, ref)
  await club.carry(ref)
  expect(await club.ruling(3)).toEqual({ ...original, revision: 3, lastReviewed: expect.any(String) })
})

test('a proposal of a thousand changes is read a page at a time and enacted whole, with ids in order', async () => {
  const club = await newClub()
  const ref = await club.propose(
    Array.from({ length: 1000 }, (_, index) => ({ kind: 'create', wording: { answer: `Number ${index + 4}.` } })),
  )
  expect((await readDiff(club.bo, { ...ref, version: 1, page: 50 })).changes).toMatchObject({
    total: 1000,
    last: 50,
    items: { length: 20 },
  })
  await club.carry(ref)
  expect(await club.ruling(1003)).toMatchObject({ id: club.id(1003), answer: { text: 'Number 1003.' } })
})
