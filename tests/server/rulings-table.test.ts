import { expect, test } from 'vitest'
import { featuresOn } from '@/lib/domain/ledger/features'
import { filterRulings } from '@/lib/domain/review/filter-rulings'
import { sortRulings } from '@/lib/domain/review/sort-rulings'
import { changeMany } from '@/lib/server/drafting/change-many'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { restoreRevision } from '@/lib/server/drafting/restore-revision'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { searchRulings } from '@/lib/server/published/search'
import { saveItem } from '@/lib/server/register/save-item'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { file, OPERATOR, refusal } from '../support/club'
import { CLUB } from '../support/overlaps'
import { reviewingClub } from '../support/review'

/** Ruling 5 cites nothing, 4 is about a term, 2 is dated and reviewed, and 3 is obsolete. */
async function clubWithTable() {
  const club = await reviewingClub()
  const { ruleset } = club
  await club.adopt(CLUB)
  await saveItem(OPERATOR, { ruleset, kind: 'terms', id: null, fields: { name: 'Kick Wheel' } })
  await club.enact([
    club.amend(2, { decided: '2004' }),
    { kind: 'reaffirm', ruling: club.id(2) },
    { kind: 'obsolete', ruling: club.id(3), reason: 'Gone.' },
  ])
  const numbers = (rulings) => rulings.map(({ id }) => club.number(id))
  const change = (rulings, bulk, fields = {}) =>
    changeMany(club.ada, { ruleset, rulings: rulings.map(club.id), change: bulk, ...fields })
  return { ...club, numbers, change }
}

test('each filter narrows the table, and they combine', async () => {
  const club = await clubWithTable()
  const view = await club.view()
  const found = (filter) => club.numbers(filterRulings(view, filter, new Date()).rulings)
  expect([found({ q: 'wet pots' }), found({ q: 'wet harbour' }), found({ q: club.id(5) })]).toEqual([[2, 4], [], [5]])
  expect(found({ section: 'wheels' })).toEqual([4, 5])
  expect(found({ term: 'kick wheel' })).toEqual([4])
  expect(filterRulings(view, { term: 'Kick' }, new Date())).toEqual({
    rulings: [],
    conditions: ['no term is called “Kick”'],
  })
  expect(found({ cites: 'rulebook' })).toEqual([1, 2, 3, 4])
  expect(found({ cites: 'rulebook', status: 'current', noDate: '1' })).toEqual([1, 4])
  expect(found({ noPage: '1' })).toEqual([5])
  expect(found({ unreviewed: '1' })).toEqual([1, 4, 5])
})

test('it sorts either way, with the empty cells last', async () => {
  const club = await clubWithTable()
  await club.enact(club.amend(5, { decided: '2001-05' }))
  const view = await club.view()
  const sorted = (...order) => club.numbers(sortRulings(view, [...view.rulings.values()], ...order))
  expect(sorted('decided', false)).toEqual([5, 2, 1, 3, 4])
  expect(sorted('decided', true)).toEqual([2, 5, 1, 3, 4])
  expect(sorted('id', true)).toEqual([5, 4, 3, 2, 1])
})

test.each([
  [{ kind: 'move-to-section', section: 'wheels' }, 1, { sections: [['Wheels']] }],
  [{ kind: 'add-section', section: 'wheels' }, 1, { sections: [expect.anything(), ['Wheels']] }],
  [{ kind: 'add-term', term: 'Kick Wheel' }, 0, { filedTerms: ['kick-wheel'] }],
  [{ kind: 'set-date', decided: '2004' }, 1, { decided: '2004' }],
  [
    { kind: 'add-source', source: 'Rulebook page 40' },
    1,
    { citations: [{ pages: [12] }, { pages: [] }, { pages: [40] }] },
  ],
  [{ kind: 'obsolete', why: 'Old.' }, 0, { obsoleteReason: 'Old.' }],
  [{ kind: 'reaffirm' }, 0, { lastReviewed: expect.any(String) }],
])('%j is one proposal, without the %i that need no change', async (bulk, unchanged, expected) => {
  const club = await clubWithTable()
  const done = await club.change([1, 2, 4], bulk)
  expect(done.unchanged).toBe(unchanged)
  const ref = { ruleset: club.ruleset, proposal: done.proposal }
  expect((await readDraft(club.ada, ref)).changes).toHaveLength(3 - unchanged)
  await submitProposal(club.ada, ref)
  // Filing is editorial, and needs one approval.
  const isFiling = /section|term/.test(bulk.kind)
  expect(await club.vote(club.bo, ref)).toBe(isFiling ? 'enacted' : 'voting')
  if (!isFiling) await club.vote(club.cy, ref)
  expect(await club.ruling(1)).toMatchObject(expected)
})

test('a change to many is refused if it changes none, or if a colleague changed one since the table was read', async () => {
  const club = await clubWithTable()
  await expect(club.change([1, 2], { kind: 'reinstate' })).rejects.toMatchObject(refusal('invalid', 'none of these 2'))
  await expect(club.change([1], { kind: 'add-term', term: 'Kick' })).rejects.toMatchObject(refusal('invalid', '“Kick”'))
  const { sequence } = await club.view()
  await club.enact(club.amend(2, 'Otherwise.'))
  await expect(club.change([1, 2], { kind: 'reaffirm' }, { sequence })).rejects.toMatchObject(
    refusal('conflict', club.id(2)),
  )
})

test.each([
  [{ decided: '2004' }],
  [{ title: 'The door' }],
  [{ citations: [{ text: 'Rulebook page 12' }, { text: 'Club Minutes' }, { text: 'Rulebook page 3' }] }],
])('a vote on %j alone closes no flag, and is no review', async (wording) => {
  const club = await reviewingClub()
  await club.enact(club.erratum([12]))
  await club.enact(club.amend(1, wording))
  expect([await club.flags(), (await club.ruling(1)).lastReviewed]).toEqual([{ 1: 'erratum' }, null])
  await club.enact(club.amend(1, { ...wording, answer: 'No, never.' }))
  expect(await club.flags()).toEqual({})
})

test('a short title is voted on, searched, kept by the dataset and by other changes, and can be taken away', async () => {
  const club = await reviewingClub()
  const { ruleset } = club
  expect((await club.ruling(1)).title).toBeNull()
  await club.enact(club.amend(1, { title: 'Peeking <early>' }))
  await club.enact(club.amend(1, { decided: '2004' }))
  const view = await club.view()
  expect(searchRulings(view, { text: 'peeking', size: 1 }).rulings.map(({ id }) => id)).toEqual([club.id(1)])
  await importFiles(OPERATOR, {
    ruleset: `${ruleset}copy`,
    prefix: `${ruleset}copy`,
    adopt: true,
    files: [file(datasetText(view), 'rulings.json')],
  })
  expect([...(await publishedRuleset(`${ruleset}copy`)).rulings.values()][0].content.title).toBe('Peeking <early>')

  const ref = { ruleset, ...(await restoreRevision(club.ada, { ruleset, ruling: club.id(1), revision: 1 })) }
  expect((await readDraft(club.ada, ref)).changes[0].change.wording.title).toBeUndefined()
  await club.enact(club.amend(1, { title: null }))
  expect((await club.ruling(1)).title).toBeNull()
})

test('the extras are off until they are in use or switched on', async () => {
  const club = await reviewingClub()
  const { ruleset } = club
  const on = async () => Object.entries(featuresOn(await club.view())).flatMap(([name, isOn]) => (isOn ? name : []))
  expect(await on()).toEqual([])
  await updateSettings(OPERATOR, { ruleset, features: { builder: true, listChecks: false } })
  await updateSettings(OPERATOR, { ruleset, title: 'Kilns' })
  expect(await on()).toEqual(['builder'])
  await updateSettings(OPERATOR, { ruleset, features: { builder: false } })
  expect(await on()).toEqual([])
  await updateSettings(OPERATOR, { ruleset, features: { builder: true } })

  await saveItem(OPERATOR, { ruleset, kind: 'terms', id: null, fields: { name: 'Kiln' } })
  const check = { type: 'at-most', max: 1, each: false, scope: 'army', terms: ['kiln'], except: [], army: null }
  await club.enact(club.amend(1, { constraints: [check] }))
  expect(await on()).toEqual(['listChecks', 'builder'])
  await updateSettings(OPERATOR, { ruleset, features: { builder: false, listChecks: false } })
  expect(await on()).toEqual([])
})
