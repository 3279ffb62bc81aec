import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { nearMatches } from '@/lib/domain/builder/near'
import { builderId } from '@/lib/formats/builder/ids'
import { child, children, parseXml } from '@/lib/formats/xml'
import { addCatalogueTerms } from '@/lib/server/builder/add-terms'
import { chooseBinding } from '@/lib/server/builder/choose-binding'
import { markImplemented } from '@/lib/server/builder/mark-implemented'
import { listImplementation, readBuilder } from '@/lib/server/builder/read-builder'
import { removeCatalogue } from '@/lib/server/builder/remove-catalogue'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { excludeMatch } from '@/lib/server/register/exclude-match'
import { mergeItems } from '@/lib/server/register/merge-items'
import { catalogueFiles, KIT, POTTERS, rosterFile } from '../support/builder'
import { buildingClub } from '../support/building'
import { checkChain, file, newClub, OPERATOR, refusal } from '../support/club'

const api = createApi('operator-token')
const get = (club, path) => api.request(`/api/v1/rulesets/${club.ruleset}${path}`)
const choose = (club, term, ids, choice) => chooseBinding(club.ada, { ruleset: club.ruleset, term, ids, choice })
const near = async (club) => {
  const { view, catalogues } = await readBuilder(club.ada, { ruleset: club.ruleset })
  return nearMatches(view, catalogues).map(({ name, term }) => `${name}: ${term.id}`)
}
const library = async (club) => parseXml(null, await (await get(club, '/export?format=battlescribe')).text())
const within = (root, list, name) => children(child(root, list), name)

test('names and aliases bind every kind of element, and things that rulings name become terms', async () => {
  const club = await buildingClub()
  expect(club.report.catalogues).toMatchObject({ selectionEntries: 29, rules: 2, profiles: 1, nearMatches: 1 })
  expect(await club.bound()).toEqual({
    ...{
      apron: ['apron'],
      relic: ['relics'],
      'magic-gloves': ['gloves'],
      hero: ['hero'],
      potters: ['potters'],
      smiths: ['smiths'],
    },
    ...{
      'steady-hands': [],
      nothing: [],
      swift: ['swift'],
      'master-potters': ['potter', 'potter-p'],
      'clay-cart': ['cart'],
    },
    ...{ 'steam-hammer': ['hammer'], 'iron-ox': ['ox'], 'the-golden-wheel': ['wheel'], 'asbestos-mitts': ['mitts'] },
    ...{ 'slip-jar': ['slip'], 'guild-banner': ['banner'] },
  })
  await club.term({ name: 'Nothing', aliases: ['Hand no. 7'] }, 'nothing')
  expect((await club.bound()).nothing).toEqual(['hand7'])
  await club.term({ name: 'Nothing' }, 'nothing')
  expect((await club.bound()).nothing).toEqual([])
  expect(JSON.stringify([await checkChain(club.ruleset), await db().catalogue.findMany()])).not.toContain('SECRET')
})

test('an import is previewed, repeated and refused without a change, and can leave the terms to the desk', async () => {
  const club = await newClub()
  const { ruleset } = club
  const bring = (files, options) => importFiles(club.ada, { ruleset, files, ...options })
  await importFiles(OPERATOR, { ruleset, files: [file('Q: Is an Iron Ox Swift?\nA: No.')], adopt: true })
  const { head } = await club.view()
  expect((await bring(catalogueFiles(), { dryRun: true })).catalogues.addedTerms).toEqual(['Iron Ox'])
  await expect(bring([...catalogueFiles(), file(POTTERS.slice(0, 900), 'b.cat')])).rejects.toThrow(/b\.cat.*cut off/)
  await expect(bring([...catalogueFiles(), file(POTTERS.replace('Clay', 'Mud'), 'b.cat')])).rejects.toThrow(
    'another version',
  )
  await expect(bring([file('Q: A?\nA: B.', 'b.cat')])).rejects.toThrow('not a BattleScribe')
  await expect(bring([rosterFile('Potters', KIT.cart)])).rejects.toThrow('an army list, not a catalogue')
  expect((await club.view()).head).toBe(head)

  await bring(catalogueFiles(), { noTerms: true })
  expect((await club.dataset()).terms).toEqual([])
  await addCatalogueTerms(club.ada, { ruleset, names: ['Iron Ox', 'Apron'] })
  const before = await club.dataset()
  expect(before.terms).toMatchObject([{ name: 'Iron Ox', catalogueIds: ['ox'] }])
  const { files } = await bring(catalogueFiles())
  expect([files.map(({ catalogues }) => catalogues[0].outcome), await club.dataset()]).toEqual([
    Array(3).fill('unchanged'),
    before,
  ])
})

test('a near match is confirmed and any binding refused, through later imports, a merge and a copy of the dataset', async () => {
  const club = await buildingClub()
  expect(await near(club)).toEqual(['Steady Hnads: steady-hands'])
  await choose(club, 'steady-hands', ['steady'], 'refused')
  expect(await near(club)).toEqual([])
  await choose(club, 'steady-hands', ['steady'], 'confirmed')
  await choose(club, 'master-potters', ['potter-p'], 'refused')
  await expect(choose(club, 'apron', ['no-such'], 'confirmed')).rejects.toMatchObject(refusal('invalid', 'no-such'))
  await club.bring(catalogueFiles(POTTERS.replace('no. 1"', 'no. one"')))
  expect(await club.bound()).toMatchObject({ 'steady-hands': ['steady'], 'master-potters': ['potter'] })
  for (const id of ['steady-hands', 'master-potters'])
    await mergeItems(OPERATOR, { ruleset: club.ruleset, kind: 'terms', id, into: 'nothing' })
  expect((await club.bound()).nothing).toEqual(['potter', 'steady'])

  const dataset = await club.dataset()
  const copy = `${club.ruleset}-copy`
  await importFiles(OPERATOR, {
    ruleset: copy,
    prefix: 'BCOPY',
    files: [file(JSON.stringify(dataset), 'd.json')],
    adopt: true,
  })
  expect((await (await get({ ruleset: copy }, '/dataset')).json()).terms).toEqual(dataset.terms)
})

test('newer catalogues report what was renamed or vanished, and followers of the changes see it', async () => {
  const club = await buildingClub()
  const { sequence } = await club.view()
  const newer = POTTERS.replace('Clay Cart', 'Mud Wagon')
    .replace('id="potter-p"', 'id="p2"')
    .replace('no. 3"', 'no. three"')
  const { catalogues } = await club.bring([file(newer, 'potters.cat')])
  expect(catalogues.renamed).toMatchObject([
    { id: 'cart', was: 'Clay Cart [POTTERS]', now: 'Mud Wagon [POTTERS]', terms: ['clay-cart'] },
  ])
  expect(catalogues.vanished).toMatchObject([{ id: 'potter-p', catalogue: 'Potters', newId: 'p2' }])
  expect(await club.bound()).toMatchObject({
    'clay-cart': ['cart'],
    'master-potters': ['p2', 'potter'],
    'iron-ox': ['ox'],
  })
  expect((await (await get(club, `/changes?since=${sequence}`)).json()).upserts.terms).toMatchObject([
    { id: 'master-potters' },
  ])

  await removeCatalogue(club.ada, { ruleset: club.ruleset, id: 'potters' })
  expect(await club.bound()).toMatchObject({ 'clay-cart': [], potters: [] })
  expect(
    (await club.view()).builder.drift
      .map(({ id }) => id)
      .slice(2)
      .sort(),
  ).toEqual(['cart', 'p2', 'potter', 'potters'])
})

test('the API gives the rulings for an entry’s id, a link’s, or a roster’s path', async () => {
  const club = await buildingClub()
  const ask = async (id) => (await get(club, `/entries/${id}`)).json()
  expect(await ask('cart')).toMatchObject({
    terms: ['clay-cart'],
    rulings: [
      { id: club.id(6), about: true, via: null },
      { id: club.id(5), via: 'swift' },
      { id: club.id(8), via: 'swift' },
    ],
    parts: [{ id: 'swift', terms: ['swift'] }],
  })
  expect((await ask('potter-relics::mitts')).rulings).toMatchObject([{ id: club.id(7), about: false }])
  expect(await ask('hand3-apron')).toEqual(await ask('apron'))
  expect(await ask('hand3')).toMatchObject({ name: 'Hand no. 3', rulings: [] })
  expect(await ask('none')).toMatchObject({ status: 404 })
})

test('a ruling that is marked as implemented comes back when it is amended or retired', async () => {
  const club = await buildingClub()
  const { ruleset } = club
  const stages = async () =>
    Object.fromEntries(
      (await listImplementation(club.bo, { ruleset })).rows.map(({ ruling, stage }) => [
        ruling.id.split('-')[1],
        stage,
      ]),
    )
  const mark = (revision, ...numbers) =>
    markImplemented(club.ada, {
      ruleset,
      version: 'v7',
      rulings: numbers.map((own) => ({ id: club.id(own), revision })),
    })
  await mark(1, 4, 5, 6, 7)
  await mark(null, 7)
  await club.enact([
    club.amend(4, 'Yes.'),
    { kind: 'obsolete', ruling: club.id(5), reason: 'Gone.' },
    { kind: 'reaffirm', ruling: club.id(6) },
  ])
  expect(await stages()).toMatchObject({ 4: 'changed', 5: 'changed', 6: 'done', 7: 'open' })
  await mark(2, 4)
  expect((await stages())[4]).toBe('done')
  await expect(mark(3, 4)).rejects.toThrow('no revision 3')
})

test('the library has a rule for each current ruling under a fixed id, a group for each term, and a rising revision', async () => {
  await expect((await get(await newClub(), '/export?format=battlescribe')).text()).resolves.toContain(
    'catalogues first',
  )
  const club = await buildingClub()
  const first = await library(club)
  expect(first.attributes).toMatchObject({ library: 'true', gameSystemId: 'kilns', gameSystemRevision: '3' })
  const question = 'Is </rule> & "this" \'safe\'?'
  await club.enact([
    club.amend(1, { question, answer: 'One.\n\nTwo &lt; three.' }),
    { kind: 'obsolete', ruling: club.id(8), reason: 'Gone.' },
  ])
  await mergeItems(OPERATOR, { ruleset: club.ruleset, kind: 'terms', id: 'slip-jar', into: 'relic' })
  const second = await library(club)
  const [before, after] = [first, second].map((root) => within(root, 'sharedRules', 'rule'))
  const ids = (elements) => elements.map(({ attributes }) => attributes.id)
  expect([second.attributes.id, ids(after)]).toEqual([first.attributes.id, ids(before).toSpliced(7, 1)])
  expect(Number(second.attributes.revision)).toBeGreaterThan(Number(first.attributes.revision))
  expect(after[0].attributes).toMatchObject({ name: `FAQ: ${question} (${club.id(1)})`, page: '12' })
  expect(child(after[0], 'description').text).toMatch(/^One\.\n\nTwo < three\./)
  const publications = within(second, 'publications', 'publication')
  expect(
    publications.find(({ attributes }) => attributes.id === after[0].attributes.publicationId).attributes.name,
  ).toBe('Rulebook')
  for (const { attributes } of after) expect(ids(publications)).toContain(attributes.publicationId)

  const groups = within(second, 'sharedInfoGroups', 'infoGroup')
  expect(ids(groups)).toEqual(expect.arrayContaining(ids(within(first, 'sharedInfoGroups', 'infoGroup'))))
  const hammer = groups.find(({ attributes }) => attributes.name === 'FAQ (Steam Hammer)')
  expect(within(hammer, 'infoLinks', 'infoLink').map(({ attributes }) => attributes.targetId)).toEqual([
    ids(before)[5],
    ids(before)[8],
  ])
})

test('an id in the library is the same in every version of this program', () => {
  expect(builderId({ prefix: 'SALT' }, 'rule', 'SALT-1')).toBe('6c4b-2d5f-4b06-113d')
})

test('the list of links leaves out common things and what is linked already, and the library imports again', async () => {
  const club = await buildingClub()
  const links = async () =>
    parse(await (await get(club, '/export?format=battlescribe-links')).text(), { columns: true, bom: true })
  const rows = (await links()).filter(({ Catalogue }) => Catalogue === 'Smiths')
  expect(rows.map((row) => [row['Its id'], row['Add to']])).toEqual([
    ['smiths', 'catalogueLinks'],
    ['ox', 'infoLinks'],
    ['hammer', 'infoLinks'],
  ])
  expect((await links()).map((row) => `${row['Its id']} ${row['Link to']}`)).toEqual(
    expect.arrayContaining(['cart FAQ (Swift)', 'potter-banner FAQ (Guild Banner)']),
  )

  const smiths = String(catalogueFiles()[2].bytes)
    .replace('name="Iron Ox" type="unit">', `$&<infoLinks>${rows[1].XML}</infoLinks>`)
    .replace('</catalogue>', `<catalogueLinks>${rows[0].XML}</catalogueLinks>$&`)
  const bound = await club.bound()
  const exported = await (await get(club, '/export?format=battlescribe')).text()
  const { files } = await club.bring([file(smiths, 'smiths.cat'), file(exported, 'rulings.cat')])
  expect([files[1].catalogues[0].rules, await club.bound()]).toEqual([9, bound])
  expect((await links()).filter(({ Catalogue }) => Catalogue === 'Smiths')).toEqual([rows[2]])
})

test('a match that an archivist excluded is left out of the library', async () => {
  const club = await buildingClub()
  const linked = async () => {
    const groups = within(await library(club), 'sharedInfoGroups', 'infoGroup')
    const hammer = groups.find(({ attributes }) => attributes.name === 'FAQ (Steam Hammer)')
    return within(hammer, 'infoLinks', 'infoLink').length
  }
  expect(await linked()).toBe(2)
  await excludeMatch(club.ada, { ruleset: club.ruleset, term: 'steam-hammer', ruling: club.id(9) })
  expect(await linked()).toBe(1)
})
