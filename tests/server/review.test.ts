import { expect, test } from 'vitest'
import { dueIn, reviewBySection } from '@/lib/domain/review/due'
import { impactOn, placeIn } from '@/lib/domain/review/impact'
import { db } from '@/lib/server/db/installation'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { finishTriage } from '@/lib/server/review/finish-triage'
import { readReview } from '@/lib/server/review/read-review'
import { confirmFlag, dismissFlag, restoreFlag } from '@/lib/server/review/settle-flag'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { checkChain, OPERATOR, refusal } from '../support/club'
import { ERRATA } from '../support/errata'
import { reviewingClub } from '../support/review'

const create = (question, wording = {}) => ({ kind: 'create', wording: { question, answer: 'Yes.', ...wording } })
const cites = (...texts) => ({ citations: texts.map((text) => ({ text })) })

test('impact is direct, possible or downstream at any depth, with the reason, and a cycle ends', async () => {
  const club = await reviewingClub()
  await club.enact([
    create('Four?', cites('Rulebook')),
    create('Five?', cites('Rulebook')),
    create('Six?'),
    create('Seven?', cites('Rulebook', 'Rulebook page 3')),
  ])
  await club.enact([club.relies(5, 2), club.relies(6, 5, 4), club.relies(2, 6), club.relies(3, 4)])
  const impact = async (text) => {
    const view = await club.view()
    return impactOn(view, placeIn(view, text))
  }
  const numbers = async (text) =>
    Object.values(await impact(text)).map((all) => all.map(({ ruling }) => club.number(ruling.id)))

  expect(await numbers('rulebook pp. 15-16')).toEqual([[2], [4], [5, 6]])
  expect((await impact('Rulebook page 15')).downstream[1].reason).toBe(
    `It relies on ${club.id(5)}, which relies on ${club.id(2)}, which cites Rulebook, page 15.`,
  )
  expect(await numbers('Rulebook')).toEqual([[1, 2, 3, 4, 5, 7], [], [6]])
  await club.enact({ kind: 'obsolete', ruling: club.id(5), reason: 'Gone.' })
  expect(await numbers('Rulebook page 14')).toEqual([[2], [4], [6]])
  await expect(impact('Atlas page 3')).rejects.toMatchObject(refusal('invalid', 'names no publication'))
  await expect(impact('Rulebook page twelve')).rejects.toMatchObject(refusal('invalid', 'cannot be read'))
})

test('an erratum flags what is direct or downstream, on the desk alone, and stays listed on the ruling', async () => {
  const club = await reviewingClub()
  await club.adopt(ERRATA)
  expect(await club.flags()).toEqual({ 1: 'erratum', 2: 'erratum' })
  await club.enact(club.relies(3, 1))
  expect(await club.flags()).toEqual({ 1: 'erratum', 2: 'erratum', 3: 'erratum' })
  expect((await club.dataset()).rulings).toMatchObject([
    { underReview: false, errata: [club.id('E1')] },
    { underReview: false, errata: [club.id('E2')] },
    { underReview: false, errata: [], lastReviewed: null },
  ])

  await club.enact({ kind: 'reaffirm', ruling: club.id(1) })
  await club.vote(club.bo, await club.propose(club.amend(2, { sections: [] }), { editorial: true }))
  expect(await club.flags()).toEqual({ 2: 'erratum', 3: 'erratum' })
  expect((await club.ruling(1)).errata).toEqual([club.id('E1')])
})

test.each([
  ['2005', '2004', false],
  ['2004-03-01', '2004-02', false],
  ['2004-02-29', '2004-02', true],
  ['2004', '2004-01-01', true],
  ['2004-12', '2004', true],
  ['2003', '2004', true],
  ['2005', null, true],
])('a ruling decided %s and an erratum of %s: flagged is %s', async (decided, date, isFlagged) => {
  const club = await reviewingClub()
  await club.enact(create('Four?', { ...cites('Rulebook page 70'), decided }))
  await club.enact(club.erratum([70], { date }))
  expect(await club.flags()).toEqual(isFlagged ? { 4: 'erratum' } : {})
})

test('a vote counts as later than an erratum that the ledger had, or whose date is earlier', async () => {
  const club = await reviewingClub()
  await club.enact([club.erratum([20]), club.amend(3, 'No.'), { kind: 'reaffirm', ruling: club.id(1) }])
  await club.enact([club.erratum([12], { date: '2004' }), create('Four?', cites('Rulebook page 20'))])
  expect(await club.flags()).toEqual({})
  await club.enact(club.erratum([12], { text: 'Undated.' }))
  expect(await club.flags()).toEqual({ 1: 'erratum' })
})

test('a publication or some pages that lose their standing flag what cites them, until they regain it', async () => {
  const club = await reviewingClub()
  await club.enact(create('Four?', cites('Rulebook')))
  await club.stand({ pageStandings: [{ pages: [15, 16], standing: 'trial' }] })
  expect(await club.flags()).toEqual({ 2: 'standing' })
  await club.stand({ standing: 'legacy', pageStandings: [{ pages: [20], standing: 'current' }] })
  expect(await club.flags()).toEqual({ 1: 'standing', 2: 'standing', 4: 'standing' })
  expect((await club.dataset()).publications).toMatchObject([{ pageStandings: [{ pages: [20], standing: 'current' }] }])

  await dismissFlag(club.ada, { ruleset: club.ruleset, ruling: club.id(1), flag: 'standing:rulebook', reason: 'Fine.' })
  await club.stand({ standing: 'legacy', aliases: ['RB'], pageStandings: [{ pages: [20, 21], standing: 'current' }] })
  expect(await club.flags()).toEqual({ 2: 'standing', 4: 'standing' })
  await club.stand({ standing: 'withdrawn' })
  expect(Object.keys(await club.flags())).toEqual(['1', '2', '3', '4'])
  await club.stand({})
  expect(await club.flags()).toEqual({})
  const twice = ['trial', 'legacy'].map((standing) => ({ pages: [1], standing }))
  await expect(club.stand({ pageStandings: twice })).rejects.toMatchObject(refusal('invalid', 'only one standing'))
})

test('a ruling that is retired, or whose verdict changes, flags what relied on it then', async () => {
  const club = await reviewingClub()
  await club.enact(club.relies(2, 1))
  await club.enact(club.amend(1, 'No. Reworded.'))
  expect(await club.flags()).toEqual({})
  await club.enact(club.amend(1, { verdict: 'yes' }))
  await club.enact(club.relies(3, 1))
  expect(await club.flags()).toEqual({ 2: 'verdict' })
  await club.enact({ kind: 'reaffirm', ruling: club.id(2) })
  await club.enact({ kind: 'obsolete', ruling: club.id(1), reason: 'Gone.' })
  expect(await club.flags()).toEqual({ 2: 'retired', 3: 'retired' })
  await club.enact({ kind: 'reinstate', ruling: club.id(1) })
  expect(await club.flags()).toEqual({})
})

test('readers see a flag only once it is confirmed, and until the council decides', async () => {
  const club = await reviewingClub()
  const { ruleset, ada } = club
  await club.adopt(ERRATA)
  const [first, second] = [1, 2].map((own) => ({
    ruleset,
    ruling: club.id(own),
    flag: `erratum:${club.id(`E${own}`)}`,
  }))
  const before = await club.dataset()
  await expect(dismissFlag(ada, { ...second, reason: ' ' })).rejects.toMatchObject(
    refusal('invalid', 'reason is missing'),
  )
  await dismissFlag(ada, { ...second, reason: 'Another rule.' })
  expect([await club.flags(), await club.dataset()]).toEqual([{ 1: 'erratum' }, before])
  expect((await readReview(club.bo, { ruleset })).dismissed).toMatchObject([{ by: 'Ada', reason: 'Another rule.' }])
  await restoreFlag(ada, second)
  expect(await club.flags()).toEqual({ 1: 'erratum', 2: 'erratum' })

  await confirmFlag(ada, first)
  await confirmFlag(ada, first)
  expect(await club.ruling(1)).toMatchObject({
    revision: 1,
    underReview: true,
    reviewReasons: [`It cites Rulebook, page 12, where erratum ${club.id('E1')} makes a correction.`],
  })
  await expect(dismissFlag(ada, { ...first, reason: 'No.' })).rejects.toMatchObject(refusal('conflict', 'council'))
  await expect(confirmFlag(ada, { ...first, ruling: club.id(3) })).rejects.toMatchObject(
    refusal('conflict', 'no such flag'),
  )
  await club.enact(club.relies(1, 3))
  expect((await club.ruling(1)).underReview).toBe(true)
  await club.enact(club.amend(1, 'Yes, twice.'))
  expect([(await club.ruling(1)).underReview, await club.flags()]).toEqual([false, { 2: 'erratum' }])
  await checkChain(ruleset)
})

test('triage dismisses the unrelated and makes one proposal of the rest', async () => {
  const club = await reviewingClub()
  const { ruleset, ada, id } = club
  const more = [4, 5, 6].map((own) => `Q: Number ${own}?\nA: Yes.\nSource: Rulebook page 12`).join('\n\n')
  await club.adopt(more)
  await club.adopt(ERRATA)
  await confirmFlag(ada, { ruleset, ruling: id(6), flag: `erratum:${id('E1')}` })
  const choices = [
    await club.choice(1, 'reversed', { erratum: id('E1') }),
    await club.choice(2, 'unrelated'),
    await club.choice(3, 'obsolete', { reason: 'No market now.' }),
    await club.choice(4, 'confirmed', { erratum: id('E1') }),
    await club.choice(5, 'stands'),
    await club.choice(6, 'unrelated'),
  ]
  const refused = (changed, words) =>
    expect(
      finishTriage(ada, { ruleset, choices: choices.map((own, at) => ({ ...own, ...changed[at] })) }),
    ).rejects.toThrow(words)
  await refused({ 2: { reason: '' } }, 'Say why')
  await refused({ 3: { erratum: undefined } }, 'which erratum')
  await refused({ 3: { erratum: id('E3') } }, 'does not touch')
  await refused({ 4: { base: 2 } }, 'has changed since')
  await refused({ 4: { flags: [] } }, 'have not read')
  expect(await db().dismissal.count({ where: { ruleset: { slug: ruleset } } })).toBe(0)

  expect(await finishTriage(ada, { ruleset, choices })).toEqual({ proposal: 1, submitted: true, dismissed: 1 })
  await refused({}, 'in proposal 1 already')
  await club.carry({ ruleset, proposal: 1 })
  const today = new Date().toISOString().slice(0, 10)
  expect((await club.dataset()).rulings).toMatchObject([
    { status: 'superseded', supersededBy: { kind: 'erratum', id: id('E1'), effect: 'reverses' } },
    { status: 'current', lastReviewed: null },
    { status: 'obsolete', obsoleteReason: 'No market now.' },
    { supersededBy: { effect: 'confirms' } },
    { revision: 1, lastReviewed: today },
    { underReview: false, lastReviewed: today },
  ])
  expect(await club.flags()).toEqual({})

  const draft = await finishTriage(ada, { ruleset, choices: [await club.choice(2, 'amend')] })
  expect(draft).toMatchObject({ submitted: false })
  expect((await readDraft(ada, { ruleset, proposal: draft.proposal })).changes).toMatchObject([
    { change: { kind: 'amend' } },
  ])
})

test('rulings are due by section until they are reviewed, and again after the interval', async () => {
  const club = await reviewingClub()
  const months = (count) => new Date(Date.now() + count * 31 * 86_400_000)
  const due = async (now) => dueIn(await club.view(), now).map(({ id }) => club.number(id))
  await club.enact({ kind: 'reaffirm', ruling: club.id(2) })
  const progress = reviewBySection(await club.view(), new Date())
  expect(progress.map(({ section, rulings, due }) => [section.id, rulings.length, due.length])).toEqual([
    ['firing', 2, 1],
    ['trading', 1, 1],
  ])
  await updateSettings(OPERATOR, { ruleset: club.ruleset, reviewMonths: 12 })
  expect([await due(months(11)), await due(months(12))]).toEqual([
    [1, 3],
    [1, 2, 3],
  ])
  await updateSettings(OPERATOR, { ruleset: club.ruleset, reviewMonths: 0 })
  expect(await due(months(999))).toEqual([1, 3])
})
