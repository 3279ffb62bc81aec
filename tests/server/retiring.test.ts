import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkChanges } from '@/lib/domain/council/check'
import { planChanges } from '@/lib/domain/council/plan'
import { applyEntries } from '@/lib/domain/ledger/apply-entries'
import { listFaq } from '@/lib/domain/precedent/listings'
import { searchRulings } from '@/lib/server/published/search'
import { SEEDED } from '../support/arbitraries'
import { checkChain, newClub, refusal } from '../support/club'

const supersede = (club, number, by) => ({ kind: 'supersede', ruling: club.id(number), by: { id: club.id(by) } })

test('a retired ruling leaves the FAQ and default search, stays in the dataset, and can come back', async () => {
  const club = await newClub()
  const visible = async (includeRetired) => {
    const view = await club.view()
    const { hits } = searchRulings(view, { text: 'clay', size: 5, includeRetired })
    return [listFaq(view, {}).length, hits.items.map(({ ruling }) => ruling.id)]
  }
  await club.enact(supersede(club, 3, 1))
  // Its words lead to its successor instead.
  expect([await visible(false), await visible(true)]).toEqual([
    [2, [club.id(1)]],
    [2, [club.id(3)]],
  ])
  expect(await club.ruling(3)).toMatchObject({
    status: 'superseded',
    supersededBy: { kind: 'ruling', id: club.id(1), effect: 'reverses' },
  })
  expect((await club.ruling(1)).links).toEqual([{ type: 'supersedes', ruling: club.id(3) }])

  await club.enact({ kind: 'reinstate', ruling: club.id(3) })
  expect(await visible(false)).toEqual([3, [club.id(3)]])
  expect((await club.ruling(1)).links).toEqual([])
})

test('an erratum supersedes a ruling in the same proposal, and is listed by rulings that cite its pages', async () => {
  const club = await newClub()
  await club.enact([
    { kind: 'supersede', ruling: club.id(3), by: { change: 'fix' }, effect: 'confirms' },
    {
      kind: 'erratum',
      key: 'fix',
      erratum: { publication: 'rulebook', pages: [20, 15], title: 'Trade', text: 'Trade freely.' },
    },
  ])
  const { errata, rulings } = await club.dataset()
  expect(errata).toEqual([
    {
      id: club.id('E1'),
      publication: 'rulebook',
      pages: [15, 20],
      rules: [],
      terms: [],
      filedTerms: [],
      diagrams: [],
      oldText: null,
      translations: {},
      title: 'Trade',
      text: 'Trade freely.',
      date: null,
    },
  ])
  expect(rulings.map((ruling) => ruling.errata.length)).toEqual([0, 1, 1])
  expect(rulings[2].supersededBy).toEqual({ kind: 'erratum', id: club.id('E1'), effect: 'confirms' })
  await checkChain(club.ruleset)
})

test('reaffirming records a review and makes no revision', async () => {
  const club = await newClub()
  await club.enact({ kind: 'reaffirm', ruling: club.id(2) })
  expect(await club.ruling(2)).toMatchObject({ revision: 1, lastReviewed: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) })
})

test('a retirement that leads nowhere, or round in a circle, is refused', async () => {
  const club = await newClub()
  const refused = (changes, cause) => expect(club.propose(changes)).rejects.toMatchObject(refusal('invalid', cause))
  await refused(supersede(club, 1, 1), 'cannot supersede itself')
  await refused(supersede(club, 1, 99), 'has no ruling')
  await refused([supersede(club, 1, 2), supersede(club, 2, 1)], 'Only a current ruling')
  await refused({ kind: 'supersede', ruling: club.id(1) }, 'Choose the ruling or erratum')
  await refused(
    { kind: 'supersede', key: 'me', ruling: club.id(1), by: { change: 'me' } },
    'Choose the ruling or erratum',
  )
  await refused({ kind: 'obsolete', ruling: club.id(1) }, 'Say why')
  await refused(
    [{ kind: 'obsolete', ruling: club.id(1), reason: 'Gone.' }, supersede(club, 1, 2)],
    'already sets this ruling’s status',
  )
})

test('two proposals that would close a circle together: the second is returned, with none of it applied', async () => {
  const club = await newClub()
  const second = await club.propose([club.amend(3, 'Changed.'), supersede(club, 2, 1)])
  await club.enact(supersede(club, 1, 2))
  await club.vote(club.bo, second)
  expect(await club.vote(club.cy, second)).toBe('returned')
  expect((await club.dataset()).rulings.map(({ revision }) => revision)).toEqual([2, 1, 1])
})

test('after any history of proposals that pass the checks, every retired ruling leads to an end', async () => {
  const club = await newClub()
  const start = await club.view()
  const number = fc.integer({ min: 1, max: 3 })
  const step = fc.tuple(fc.constantFrom('supersede', 'supersede', 'obsolete', 'reinstate'), number, number)
  const property = (proposals) => {
    let view = start
    for (const steps of proposals) {
      const changes = steps.map(([kind, target, by], index) => ({
        ...supersede(club, target, by),
        kind,
        key: `c${index}`,
        base: view.rulings.get(club.id(target)).revision,
        effect: 'reverses',
        reason: 'Gone.',
      }))
      if (checkChanges(view, changes).length > 0) continue
      view = applyEntries(view, [
        { sequence: view.sequence + 1, hash: '', recordedAt: '', statement: {}, ...planChanges(view, changes) },
      ])
      for (let ruling of view.rulings.values()) {
        for (let hops = 0; hops < 3 && ruling.content.status.by; hops++)
          ruling = view.rulings.get(ruling.content.status.by.id)
        expect(ruling.content.status.state).not.toBe('superseded')
      }
    }
  }
  fc.assert(fc.property(fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { maxLength: 12 }), property), SEEDED)
})
