import { beforeAll, expect, test } from 'vitest'
import { toSheet } from '@/app/(public)/faq/[ruleset]/briefing/sheet'
import { createApi } from '@/lib/api/app'
import { briefRosters } from '@/lib/server/anonymous/brief-rosters'
import { db } from '@/lib/server/db/installation'
import { restoreRevision } from '@/lib/server/drafting/restore-revision'
import { saveSummary } from '@/lib/server/drafting/save-summary'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { KIT, POTTERS, potter, rosterFile, selection } from '../support/builder'
import { buildingClub } from '../support/building'
import { file, OPERATOR, refusal } from '../support/club'

const { apron, banner, wheel, slip, mitts, cart, hammer } = KIT
const potters = (...units) => rosterFile('Potters', ...units)
const numbers = ({ rulings }) => rulings.map(({ id }) => Number(id.split('-')[1]))

/** These ask about “a potter”. */
const ARMY_WIDE = [1, 3]

let shared
let cases = 0
beforeAll(async () => {
  shared = await buildingClub()
})

test('a briefing has what the armies bring up, those of both first, with the units, and nothing for a common apron', async () => {
  expect(numbers(await shared.brief([potters(selection('Hand no. 1', 'hand1', [apron]))]))).toEqual(ARMY_WIDE)
  expect(numbers(await shared.brief([potters(potter(wheel, apron), cart)])).sort()).toEqual([...ARMY_WIDE, 5, 6, 7])
  const both = await shared.brief([potters(potter(wheel, apron), cart), rosterFile('Smiths', hammer)])
  expect(both.rulings[0]).toMatchObject({
    id: shared.id(6),
    bothArmies: true,
    because: ['Clay Cart [POTTERS]', 'Steam Hammer'],
  })
  expect([numbers(both).slice(1, 3).sort(), numbers(both).slice(3).sort(), both.warnings]).toEqual([
    [7, 9],
    [...ARMY_WIDE, 5],
    [],
  ])
  expect(both.note).toContain('General rulings apply too')
})

test('the page puts each ruling under the army that it concerns, in the order of the lists', async () => {
  const files = [rosterFile('Smiths', hammer), potters(potter(wheel, apron), cart)]
  const { entries } = toSheet(await briefRosters({ ruleset: shared.ruleset, files, client: 'a reader' }))
  expect(entries.map(({ group }) => group)).toEqual(['Both armies', 'Smiths', ...Array(4).fill('Potters')])
  expect(entries.slice(0, 3).map(({ id }) => id)).toEqual([6, 9, 7].map(shared.id))
})

test('anyone can ask for one, and nothing of the list is stored', async () => {
  const ask = (...files) => {
    const body = new FormData()
    for (const { name, bytes } of files) body.append('file', new File([bytes], name))
    return createApi('operator-token').request(`/api/v1/rulesets/${shared.ruleset}/briefing`, { method: 'POST', body })
  }
  const state = async () => [await db().auditEntry.count(), await db().evidence.count(), (await shared.view()).head]
  const before = await state()
  const list = potters(selection('Clay Cart', 'from-elsewhere'))
  const answer = await (await ask(list)).json()
  expect([numbers(answer), answer.warnings]).toEqual([
    [6, ...ARMY_WIDE],
    [expect.stringContaining('by name alone: Clay Cart')],
  ])
  expect(await (await ask(list, list, list)).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining('one or two'),
  })
  expect((await ask({ name: 'big.ros', bytes: Buffer.alloc(11 * 2 ** 20) })).status).toBe(413)
  expect(await state()).toEqual(before)
})

const eachRelic = { type: 'at-most', max: 1, each: true, terms: ['relic'], except: ['slip-jar'] }
const noApron = {
  type: 'forbids',
  terms: ['guild-banner'],
  others: ['apron', 'relic'],
  except: ['magic-gloves'],
  army: 'potters',
}
const crew = (...kit) =>
  selection('Hand no. 1', 'hand1', [selection('Hand', 'hand2', [], { type: 'model', number: 5 }), ...kit], {
    type: 'unit',
  })

test.each([
  [eachRelic, [potter(wheel, slip, slip), potter(mitts, { ...slip, number: 3 })], []],
  [eachRelic, [potter(wheel, mitts), potter(mitts)], ['The list has 2: Asbestos Mitts (Master Potters).']],
  [{ type: 'at-most', max: 1, terms: ['hero'] }, [potter(), potter()], ['The list has 2: Master Potters']],
  [{ type: 'at-most', max: 0, terms: ['clay-cart'], army: 'smiths' }, [cart], []],
  [{ type: 'at-most', max: 1, terms: ['relic'], scope: 'model' }, [potter(wheel), potter(slip)], []],
  [
    { type: 'at-most', max: 1, terms: ['relic'], scope: 'model' },
    [potter(wheel, mitts)],
    ['Master Potters has 2: The Golden Wheel and Asbestos Mitts.'],
  ],
  [{ type: 'at-most', max: 1, terms: ['relic'], scope: 'model' }, [crew(wheel, slip)], [], 'does not say which model'],
  [{ type: 'at-most', max: 1, terms: ['apron'], scope: 'model' }, [crew({ ...apron, number: 5 })], []],
  [noApron, [potter(banner, mitts), potter(apron)], []],
  [noApron, [potter(banner, apron, wheel)], ['Master Potters has Apron and The Golden Wheel.']],
  [{ ...noApron, except: ['hero'] }, [potter(banner, apron)], []],
  [{ ...noApron, scope: 'army' }, [potter(banner), potter(apron)], ['The list has Master Potters and Apron.']],
  [{ type: 'requires', terms: ['the-golden-wheel'], others: ['magic-gloves'] }, [potter(wheel, mitts)], []],
  [
    { type: 'requires', terms: ['the-golden-wheel'], others: ['magic-gloves'] },
    [potter(wheel), potter(mitts)],
    ['Master Potters lacks it.'],
  ],
  [{ type: 'requires', terms: ['the-golden-wheel'], others: ['clay-cart'], scope: 'army' }, [potter(wheel), cart], []],
  [{ type: 'includes', terms: ['guild-banner'], army: 'potters' }, [potter(banner)], []],
  [
    { type: 'includes', terms: ['guild-banner'], army: 'potters' },
    [potter()],
    ['For Potters: the army must include Guild Banner. The list has none.'],
  ],
  [{ type: 'includes', terms: ['guild-banner'], except: ['swift'] }, [cart], []],
  [{ type: 'includes', terms: ['nothing'] }, [cart], [], 'No catalogue entry is bound to Nothing'],
  [{ type: 'includes', terms: ['guild-banner'], army: 'nothing' }, [cart], [], 'bound to Nothing'],
  [{ type: 'forbids', terms: ['clay-cart'], others: ['nothing'] }, [cart], [], 'bound to Nothing'],
])('a list is checked against a constraint (%#)', async (constraint, units, breaches, doubt = undefined) => {
  const constraints = [{ except: [], army: null, ...constraint }]
  await shared.enact(shared.amend(3, { constraints, answer: `Case ${++cases}.` }))
  const { violations, unchecked } = await shared.brief([potters(...units)])
  const finding = (words) => ({ id: shared.id(3), roster: 0, message: expect.stringContaining(words) })
  expect([violations, unchecked]).toEqual([breaches.map(finding), doubt ? [finding(doubt)] : []])
})

test('constraints are diffed, need a full vote, merge, are exported, and go with a restored revision', async () => {
  const club = await buildingClub()
  const change = club.amend(3, { constraints: [eachRelic] })
  await expect(club.propose(change, { editorial: true })).rejects.toThrow('List checks')
  await expect(club.propose(club.amend(3, { constraints: [{ ...eachRelic, terms: [] }] }))).rejects.toThrow(
    'List check 1: Choose',
  )
  await expect(club.propose(club.amend(3, { constraints: [{ ...noApron, army: 'elves' }] }))).rejects.toMatchObject(
    refusal('invalid', 'no term “elves”'),
  )
  const [first, second] = [await club.propose(change), await club.propose(club.amend(3, { constraints: [noApron] }))]
  await club.carry(first)
  await club.carry(second)
  await club.enact(club.amend(3, 'Reworded.'))
  expect((await club.ruling(3)).constraints).toEqual([
    { ...noApron, scope: 'model' },
    { ...eachRelic, army: null, scope: 'army' },
  ])
  const ref = {
    ruleset: club.ruleset,
    ...(await restoreRevision(club.ada, { ruleset: club.ruleset, ruling: club.id(3), revision: 1 })),
  }
  await saveSummary(club.ada, { ...ref, title: 'Back', reason: 'As it was.', editorial: false })
  await submitProposal(club.ada, ref)
  await club.carry(ref)
  expect((await club.ruling(3)).constraints).toEqual([])
})

test('a briefing follows an event pack: its release, and its house rules in place of what they override', async () => {
  const club = await buildingClub()
  const { ruleset, bo } = club
  await club.enact(club.amend(7, { constraints: [eachRelic] }))
  await nameRelease(bo, { ruleset, name: 'Spring' })
  await club.enact(club.amend(6, { constraints: [{ type: 'at-most', max: 0, terms: ['clay-cart'] }] }))
  await savePack(bo, {
    ruleset,
    name: 'Open',
    release: 'Spring',
    authorities: ['council'],
    houseRules: [{ overrides: club.id(7), text: 'Anything goes.' }, { text: 'Two hours a game.' }],
  })
  const list = [potters(potter(wheel), potter(wheel), cart)]
  expect((await club.brief(list)).violations.map(({ id }) => id)).toEqual([club.id(6), club.id(7)])
  const { rulings, violations, houseRules } = await club.brief(list, '1')
  expect(houseRules).toEqual([{ id: club.id('H2'), question: null, answer: 'Two hours a game.' }])
  expect([rulings.map(({ id }) => id).sort(), violations]).toEqual([[...ARMY_WIDE, 5, 6, 'H1'].map(club.id), []])
})

test('a mixed group counts for what stands under the term elsewhere, and the rest is reported as unchecked', async () => {
  const club = await buildingClub()
  const mixed =
    '<selectionEntryGroups><selectionEntryGroup id="mixed" name="Relics and Vows"><selectionEntries><selectionEntry id="vow" name="Vow"/></selectionEntries><entryLinks><entryLink id="to-gloves" targetId="gloves"/></entryLinks></selectionEntryGroup></selectionEntryGroups>'
  await club.bring([file(POTTERS.replace('name="0-1 Master Potters" type="unit">', `$&${mixed}`), 'potters.cat')])
  await club.enact(club.amend(3, { constraints: [eachRelic] }))
  const twice = async (item) => club.brief([potters(potter(item), potter(item))])
  expect(await twice(selection('Asbestos Mitts', 'to-gloves::mitts'))).toMatchObject({
    violations: { length: 1 },
    unchecked: [],
  })
  expect(await twice(selection('Vow', 'vow'))).toMatchObject({
    violations: [],
    unchecked: [{ message: expect.stringMatching(/has 2: Vow.*what counts as Relic/) }],
  })
})

test('a switch in one list is no unit of that side', async () => {
  const swift = selection('Swift', 'swift')
  const { rulings } = await shared.brief([potters(potter(), swift), rosterFile('Smiths', hammer, swift)])
  expect(rulings.find(({ id }) => id === shared.id(5))).toMatchObject({ bothArmies: false, because: ['Swift'] })
})

test('a ruling comes up only with all that its question needs, other than examples and alternatives', async () => {
  const club = await buildingClub()
  const questions = [
    'Can a Clay Cart carry the Golden Wheel?',
    'Can a Clay Cart tow a heavy thing (such as an Iron Ox)?',
    'Can a Clay Cart or an Iron Ox cross a ford?',
  ]
  await importFiles(OPERATOR, {
    ruleset: club.ruleset,
    adopt: true,
    files: [file(questions.map((question) => `Q: ${question}\nA: No.`).join('\n\n'))],
  })
  const added = async (...units) =>
    numbers(await club.brief([potters(...units), rosterFile('Smiths', hammer)]))
      .filter((number) => number > 9)
      .sort()
  expect(await added(cart)).toEqual([11, 12])
  expect(await added(cart, potter(wheel))).toEqual([10, 11, 12])
})

test('every house rule is in full, however little room the other rulings leave', async () => {
  const club = await buildingClub()
  const { ruleset, bo } = club
  const long = (number) => `Q: What does a Clay Cart do on day ${number}?\nA: ${'It rolls on. '.repeat(300)}`
  await importFiles(OPERATOR, { ruleset, adopt: true, files: [file([1, 2, 3, 4, 5].map(long).join('\n\n'))] })
  await nameRelease(bo, { ruleset, name: 'Spring' })
  const houseRules = [{ question: 'May the Potters sing?', text: 'Softly.' }]
  await savePack(bo, { ruleset, name: 'Open', release: 'Spring', authorities: ['council'], houseRules })
  const { entries } = toSheet(await briefRosters({ ruleset, event: '1', files: [potters(cart)], client: 'a reader' }))
  const place = entries.findIndex(({ isHouseRule }) => isHouseRule)
  expect([entries[place].answer !== null, entries.slice(0, place).some(({ answer }) => answer === null)]).toEqual([
    true,
    true,
  ])
})
