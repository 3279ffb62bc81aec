import { expect, test } from 'vitest'
import { describeCauseInFull } from '@/lib/domain/ledger/review-cause'
import { rankFlags } from '@/lib/domain/review/flag-score'
import { foresee } from '@/lib/domain/review/foresee'
import { errataOnRuling, rulingsOnErratum } from '@/lib/domain/terms/errata-on-ruling'
import { termsOfTitle } from '@/lib/domain/terms/term-errata'
import { saveItem } from '@/lib/server/register/save-item'
import { readReview } from '@/lib/server/review/read-review'
import { confirmFlag } from '@/lib/server/review/settle-flag'
import { OPERATOR } from '../support/club'
import { reviewingClub } from '../support/review'

const WORDING = 'The bellows may be pumped once each round, raising every neighbouring furnace by two grades of heat.'

const RULINGS = `## Tools

Q: Can an apprentice borrow the Tide Bellows overnight?
A: No.
Source: Rulebook page 70

Q: What is the right text of the smith's item?
A: ${WORDING}

Q: Is a donkey stubborn?
A: Yes.
Source: Rulebook page 50

Q: Which tools rust?
A: Tongs, ladles, hinges, chains and the Tide Bellows.
`

/** Ruling 4 asks about the erratum's subject, 5 repeats it, 6 shares its page, and 7 names the subject in passing. */
async function clubWithErratum(fields = {}) {
  const club = await reviewingClub()
  await club.adopt(RULINGS)
  await club.enact(
    club.erratum([50], {
      title: 'DONKEYS - Special Rules - Tide Bellows',
      text: `Replace with: "${WORDING}"`,
      ...fields,
    }),
  )
  const shown = async (number) => {
    const view = await club.view()
    const ruling = view.rulings.get(club.id(number))
    const lists = Object.entries(errataOnRuling(view, ruling.content, ruling))
    return lists.find(([, errata]) => errata.length > 0)?.[0] ?? null
  }
  return { ...club, shown }
}

test('an erratum flags by wording, subject and page, ranked in that order, each with its reason', async () => {
  const club = await clubWithErratum()
  const { view, flagged } = await readReview(club.ada, { ruleset: club.ruleset })
  const erratum = club.id('E1')
  expect(
    rankFlags(view, [...flagged.values()].flat()).map(({ ruling, cause }) => [
      club.number(ruling.id),
      describeCauseInFull(cause),
    ]),
  ).toEqual([
    [5, `It repeats a passage of erratum ${erratum}.`],
    [4, `It is about “DONKEYS: Tide Bellows”, which erratum ${erratum} corrects.`],
    [6, `It cites Rulebook, page 50, where erratum ${erratum} makes a correction.`],
  ])
  const { rows } = foresee(view, view.errata.get(erratum), new Date())
  expect(rows.find(({ id }) => id === club.id(7))).toMatchObject({
    reach: 'possible',
    reason: expect.stringContaining('Tide Bellows'),
  })
})

test('readers see an erratum on its subject or once it is confirmed, and the dataset still lists it by page', async () => {
  const club = await clubWithErratum()
  expect(await Promise.all([4, 5, 6, 7].map(club.shown))).toEqual(['bearing', null, 'samePage', null])
  const view = await club.view()
  const lists = Object.values(rulingsOnErratum(view, view.errata.get(club.id('E1'))))
  expect(lists.map((rulings) => rulings.map(({ id }) => club.number(id)))).toEqual([[4], [6]])

  for (const number of [5, 6])
    await confirmFlag(club.ada, { ruleset: club.ruleset, ruling: club.id(number), flag: `erratum:${club.id('E1')}` })
  expect(await Promise.all([5, 6].map(club.shown))).toEqual(['bearing', 'bearing'])
  expect((await club.dataset()).rulings.slice(3).map(({ errata }) => errata)).toEqual([[], [], [club.id('E1')], []])
})

test('an erratum with no page flags by its subject, and says that it cannot tell only when nothing shares it', async () => {
  const club = await clubWithErratum({ pages: [], text: 'It costs more.' })
  expect(await club.flags()).toEqual({ 4: 'erratum' })
  const view = await club.view()
  const isVague = (title) =>
    foresee(view, { publication: 'rulebook', pages: [], date: null, title }, new Date()).isVague
  expect([isVague('Tide Bellows'), isVague('Lighthouse')]).toEqual([false, true])
})

test('a subject that a whole chapter of rulings asks about flags none of them by that alone', async () => {
  const club = await reviewingClub()
  const things = 'mule barge anvil ladle harbour tower guild ferry orchard mill quarry bridge chapel'.split(' ')
  await club.adopt(
    `## Tolls\n\n${things.map((thing) => `Q: Does the ${thing} owner ever pay a toll?\nA: Ask the ${thing} warden.\n`).join('\n')}`,
  )
  await club.enact(club.erratum([90], { title: 'TOLLS', text: 'Change "left" to "right" in the second paragraph.' }))
  expect(await club.flags()).toEqual({})
})

test('a title suggests the terms that it is about, and none that is only a part of a longer name', async () => {
  const { ruleset, view } = await reviewingClub()
  for (const name of ['Donkey', 'Bellows', 'Tide', 'Rune', 'Misfire'])
    await saveItem(OPERATOR, { ruleset, kind: 'terms', id: null, fields: { name } })
  const { register } = await view()
  const titles = {
    'THE DONKEYS': ['Donkey'],
    'DONKEYS - Special Rules - Tide Bellows': ['Donkey'],
    'DONKEYS & BELLOWS': ['Donkey', 'Bellows'],
    'MISFIRE TABLE': ['Misfire'],
    'RUNE OF DRYING': [],
    'IRON BELLOWS': [],
  }
  const suggested = Object.keys(titles).map((title) => [title, termsOfTitle(register, title).map(({ name }) => name)])
  expect(Object.fromEntries(suggested)).toEqual(titles)
})
