import { expect, test } from 'vitest'
import { listFaq } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { searchRulings } from '@/lib/server/published/search'
import { mergeItems } from '@/lib/server/register/merge-items'
import { moveItem } from '@/lib/server/register/move-item'
import { saveItem } from '@/lib/server/register/save-item'
import { createRuleset } from '@/lib/server/rulesets/create-ruleset'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { checkChain, newClub, OPERATOR, refusal } from '../support/club'

const save = ({ ada, ruleset }, kind, id, fields) => saveItem(ada, { ruleset, kind, id, fields })

test('a ruleset starts blank or from a preset, and a taken address or prefix is refused', async () => {
  expect(await createRuleset(OPERATOR, { title: 'Kämpfer & Könige 3' })).toEqual({ slug: 'kampfer-konige-3' })
  expect((await publishedRuleset('kampfer-konige-3')).prefix).toBe('KK3')
  expect(await createRuleset(OPERATOR, { preset: 'whfb-6' })).toEqual({ slug: 'whfb-6' })
  expect([...(await publishedRuleset('whfb-6')).register.authorities.keys()]).toEqual([
    'gw',
    'direwolf',
    'glwl',
    'norn',
  ])

  await expect(createRuleset(OPERATOR, { preset: 'whfb-6' })).rejects.toMatchObject(
    refusal('conflict', 'another title'),
  )
  await expect(createRuleset(OPERATOR, { title: 'Other', prefix: 'kk3' })).rejects.toMatchObject(
    refusal('conflict', 'KK3 is taken'),
  )
  await expect(createRuleset(OPERATOR, {})).rejects.toMatchObject(refusal('invalid', 'title is missing'))
})

test('a new alias mends every use with no new revision, and only a real change is ledgered', async () => {
  const club = await newClub()
  const before = (await club.view()).sequence
  const fields = { name: 'Thursday notes', aliases: ['club minutes'] }
  const { id } = await save(club, 'publications', null, fields)
  await save(club, 'publications', id, fields)
  expect(await club.ruling(1)).toMatchObject({
    revision: 1,
    citations: [{}, { text: 'Club Minutes', publication: 'thursday-notes' }],
  })
  expect(await checkChain(club.ruleset)).toHaveLength(before + 1)
})

test('an id still resolves after a rename and two merges', async () => {
  const club = await newClub()
  const merge = (kind, id, into) => mergeItems(club.ada, { ruleset: club.ruleset, kind, id, into })
  await save(club, 'sections', 'trading', { name: 'Market', parent: 'basic-rules' })
  await merge('sections', 'trading', 'firing')
  await merge('sections', 'firing', 'basic-rules')
  await save(club, 'publications', null, { name: 'Core book' })
  await merge('publications', 'rulebook', 'core-book')

  const view = await club.view()
  expect(findItem(view.register.sections, 'trading').id).toBe('basic-rules')
  expect(listFaq(view, {})).toHaveLength(3)
  expect(await club.ruling(3)).toMatchObject({
    revision: 1,
    sections: [['Basic Rules']],
    citations: [{ publication: 'core-book' }],
  })
  expect(await save(club, 'sections', null, { name: 'Trading' })).toEqual({ id: 'trading-2' })
  await expect(merge('sections', 'basic-rules', 'trading')).rejects.toMatchObject(refusal('invalid', 'Choose another'))
})

test('an item goes to the top in one move, and the others keep their order', async () => {
  const club = await newClub()
  const move = (id, step) => moveItem(club.ada, { ruleset: club.ruleset, kind: 'authorities', id, step })
  const order = async () => (await club.dataset()).authorities.map(({ id }) => id)
  for (const name of ['Ash', 'Birch', 'Cedar']) await save(club, 'authorities', null, { name })
  await move('birch', 'top')
  expect(await order()).toEqual(['birch', 'council', 'ash', 'cedar'])
  await move('council', 1)
  expect(await order()).toEqual(['birch', 'ash', 'council', 'cedar'])
  await expect(move('birch', 'top')).rejects.toMatchObject(refusal('invalid', 'already first'))
  await expect(move('cedar', 1)).rejects.toMatchObject(refusal('invalid', 'already last'))
})

test('sections and authorities are reordered', async () => {
  const club = await newClub()
  const { ruleset, ada } = club
  await moveItem(ada, { ruleset, kind: 'sections', id: 'trading', step: -1 })
  await save(club, 'authorities', null, { name: 'Publisher' })
  await moveItem(ada, { ruleset, kind: 'authorities', id: 'publisher', step: -1 })
  expect(listFaq(await club.view(), {}).map(({ ruling }) => ruling.id)).toEqual([3, 1, 2].map(club.id))
  expect((await club.dataset()).authorities).toMatchObject([
    { id: 'publisher', rank: 1 },
    { id: 'council', rank: 2 },
  ])
})

test('search follows a term’s aliases and a ruling’s new words at once', async () => {
  const club = await newClub()
  const find = async (text) =>
    searchRulings(await club.view(), { text, size: 5 }).hits.items.map(({ ruling }) => ruling.id)
  expect(await find('market')).toEqual([club.id(3)])
  await save(club, 'terms', null, { name: 'Clay' })
  await club.enact(club.amend(3, { answer: 'Yes, whenever.', terms: ['clay'] }))
  await save(club, 'terms', 'clay', { name: 'Clay', aliases: ['Lehm'] })
  expect([await find('market'), await find('whenevr'), await find('lehm')]).toEqual([[], [club.id(3)], [club.id(3)]])
})

test.each([
  ['sections', null, { name: ' ' }, 'The name is missing'],
  ['sections', null, { name: 'FIRING', parent: 'basic-rules' }, 'already names “Firing”'],
  ['sections', 'basic-rules', { name: 'Basic', parent: 'firing' }, 'cannot stand inside itself'],
  ['sections', null, { name: 'Lost', parent: 'nowhere' }, 'no section “nowhere”'],
  ['publications', null, { name: 'Other', aliases: ['rulebook'] }, 'already names “Rulebook”'],
  ['publications', null, { name: 'The Rulebook' }, 'already names “Rulebook”'],
  ['publications', null, { name: 'Other', date: '2004-02-30' }, 'must be a year, a month or a day'],
])('%s refuses %j %j', async (kind, id, fields, cause) => {
  await expect(save(await newClub(), kind, id, fields)).rejects.toMatchObject(refusal('invalid', cause))
})

test('a quorum of nobody is refused', async () => {
  const { ruleset } = await newClub()
  const policy = { quorum: 0, waitingHours: 0, authorsMayVote: false }
  await expect(updateSettings(OPERATOR, { ruleset, policy })).rejects.toMatchObject(
    refusal('invalid', 'The quorum must be a whole number from 1'),
  )
})
