import { readdirSync, readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { beforeAll, expect, test } from 'vitest'
import { reportBriefing } from '@/lib/domain/builder/report'
import { DEFAULT_POLICY } from '@/lib/domain/ledger/policy'
import { parseXml } from '@/lib/formats/xml'
import { briefRosters } from '@/lib/server/anonymous/brief-rosters'
import { patchCatalogues } from '@/lib/server/builder/patch-catalogues'
import { startProposal } from '@/lib/server/drafting/start-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { setRoles } from '@/lib/server/members/set-roles'
import { exportForBuilder, rulingsOnEntry } from '@/lib/server/published/builder'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { castVote } from '@/lib/server/voting/cast-vote'
import { asXml } from '../support/builder'
import { file, newPerson, OPERATOR } from '../support/club'
import { corpusPath } from '../support/corpus'

const ruleset = 'whfb-6'
const load = (name) => ({ name, bytes: readFileSync(corpusPath(name)) })
const folder = (name) => readdirSync(corpusPath(name)).map((own) => load(`${name}/${own}`))
const [bretonnians, darkElves, lizardmen] = folder('rosters')
const brief = async (...files) => reportBriefing((await briefRosters({ ruleset, files, client: 'test' })).briefing)
const numbers = (all) => all.map(({ id }) => Number(id.split('-')[1]))

let report
beforeAll(async () => {
  await importFiles(OPERATOR, { ruleset, adopt: true, files: [load('norn-page/norn-consensus.txt')] })
  report = await importFiles(OPERATOR, { ruleset, files: folder('catalogues/whfb-6') })
})

test('the club’s catalogues and the other formats have their known counts', async () => {
  expect([report.files.length, report.catalogues]).toMatchObject([
    19,
    { selectionEntries: 4971, rules: 2721, profiles: 1892 },
  ])
  const { files } = await importFiles(OPERATOR, { ruleset: 'other', files: folder('catalogues/other-formats') })
  expect(files.map(({ catalogues }) => catalogues[0].selectionEntries)).toEqual([286, 40, 0])
})

test.each([
  ['Steam Tank', 'Steam Tank', 72],
  ['Banner of Sigismund', 'Banner Of Sigismund', 68],
  ['Treeman', 'Treeman', 107],
  ['Stubborn', 'Stubborn', 107],
  ['Braystaff', 'Braystaff', 96],
  ['Cauldron of Blood', 'Cauldron Of Blood', 80],
  ['Greatswords', '0-1 Greatswords', 68],
  ['Fur of Sharrgu', 'The Fur of Sharggu', 97],
  ['Immune to Psychology', 'Immune to Psycology ', 107],
])('%s is bound to “%s”', async (name, listed, number) => {
  const tags = folder('catalogues/whfb-6').flatMap(
    ({ bytes }) => String(bytes).match(new RegExp(`<(selectionEntry|rule) [^>]*name="${listed}"[^>]*>`, 'g')) ?? [],
  )
  expect(tags.length).toBeGreaterThan(0)
  for (const tag of tags) {
    const { terms, rulings } = await rulingsOnEntry(await publishedRuleset(ruleset), / id="([^"]+)"/.exec(tag)[1])
    expect(terms.map((term) => term.name)).toEqual([name])
    expect(numbers(rulings.map(({ ruling }) => ruling))).toContain(number)
  }
})

test('the library uses only the real files’ elements and attributes, has every ruling, and imports again', async () => {
  const view = await publishedRuleset(ruleset)
  const { text } = await exportForBuilder(view, view, { format: 'battlescribe' })
  const shapes = ({ name, attributes, children }) => [
    ...Object.keys(attributes).map((key) => `${name}@${key}`),
    ...children.flatMap((child) => [`${name === 'gameSystem' ? 'catalogue' : name}>${child.name}`, ...shapes(child)]),
  ]
  const real = new Set(
    folder('catalogues/whfb-6').flatMap(({ bytes }) => [...new Set(shapes(parseXml(null, String(bytes))))]),
  )
  expect(shapes(parseXml(null, text)).filter((shape) => !real.has(shape))).toEqual([])
  const ids = text.match(/ id="[^"]+"/g)
  expect(new Set(ids).size).toBe(ids.length)
  const again = await importFiles(OPERATOR, { ruleset, files: [file(text, 'rulings.cat')] })
  expect(again.catalogues).toMatchObject({ rules: 113, addedTerms: [], boundTerms: report.catalogues.boundTerms })
})

test('the 19 catalogues are patched with only our lines, import again, and a second run changes nothing', async () => {
  const originals = folder('catalogues/whfb-6').map(({ name, bytes }) => ({ name: name.split('/').at(-1), bytes }))
  const { report: first } = await patchCatalogues(OPERATOR, { ruleset, files: originals })
  const patched = first.files.map(({ name, text }, index) => (text === null ? originals[index] : file(text, name)))
  const [library] = patched.splice(-1).map(({ bytes }) => String(bytes))
  const added = first.files.reduce((sum, one) => sum + one.added, 0)
  expect([patched.length, added, added > 100, first.files.filter(({ reason }) => reason)]).toEqual([
    19,
    first.links,
    true,
    [],
  ])

  const OURS = /^ *<(?:infoLink .*name="FAQ \(|catalogueLink .*name="Rulings \().*\n/gm
  const withoutOurs = (xml) =>
    xml
      .replace(OURS, '')
      .replace(/^ *<(\w+Links)>\n *<\/\1>\n/gm, '')
      .replace(/(<entryLink [^>]*[^/])>\n *<\/entryLink>/g, '$1/>')
  for (const [index, { name, bytes }] of patched.entries()) {
    const before = String(originals[index].bytes)
    const after = String(bytes)
    const links = after.match(OURS) ?? []
    expect(
      withoutOurs(after) === withoutOurs(before).replace(' revision="1"', ` revision="${links.length > 0 ? 2 : 1}"`),
      name,
    ).toBe(true)
    expect(
      links.filter((link) => !library.includes(` id=${/targetId=("[^"]+")/.exec(link)[1]}`)),
      name,
    ).toEqual([])
  }

  const files = [...patched, file(library, first.files.at(-1).name)]
  const again = await importFiles(OPERATOR, { ruleset, files: patched })
  expect(again.catalogues).toMatchObject({
    selectionEntries: 4971,
    rules: 2721,
    profiles: 1892,
    addedTerms: [],
    renamed: [],
    vanished: [],
  })
  const { report: second } = await patchCatalogues(OPERATOR, { ruleset, files })
  expect(second.files.filter(({ outcome }) => outcome !== 'unchanged').map(({ name }) => name)).toEqual([])
})

test('the rosters’ briefings have their own rulings and none of other armies’', async () => {
  const [knights, elves] = [numbers((await brief(bretonnians)).rulings), numbers((await brief(darkElves)).rulings)]
  expect(knights.slice(0, 10)).toContain(102)
  expect(elves).toEqual(expect.arrayContaining([34, 35]))
  expect([...knights, ...elves].filter((number) => [72, 73, 82, 96, 107].includes(number))).toEqual([])
})

test('four of the club’s rulings are list checks, which the real rosters keep and edited ones break', async () => {
  const magic = ['magic-weapon', 'magic-armour', 'talisman', 'arcane-item', 'enchanted-item', 'magic-standard']
  const checks = {
    47: { type: 'at-most', max: 1, each: true, terms: magic, except: ['dispel-scroll', 'power-stone'] },
    88: { type: 'forbids', terms: ['liche-priest'], others: ['magic-armour'] },
    102: {
      type: 'forbids',
      terms: ['battle-standard'],
      others: ['lance', 'shield', 'great-weapon'],
      except: magic,
      army: 'bretonnia',
    },
    103: { type: 'includes', terms: ['battle-standard'], army: 'bretonnia' },
  }
  const member = await newPerson('Ada')
  await setRoles(OPERATOR, { person: member.id, roles: { [ruleset]: ['archivist', 'council'] } })
  await updateSettings(OPERATOR, { ruleset, policy: { ...DEFAULT_POLICY, quorum: 1, authorsMayVote: true } })
  const enact = async (all) => {
    const changes = Object.entries(all).map(([number, check]) => ({
      kind: 'amend',
      ruling: `WHFB6-${number}`,
      wording: { constraints: [check] },
    }))
    const { proposal } = await startProposal(member, { ruleset, reason: 'As checks.', changes, submit: true })
    await castVote(member, { ruleset, proposal, version: 1, choice: 'approve' })
  }
  await enact(checks)
  for (const roster of [bretonnians, darkElves, lizardmen])
    expect(await brief(roster)).toMatchObject({ checked: 4, violations: [], unchecked: [], warnings: [] })

  const xml = String(Buffer.from(Object.values(unzipSync(bretonnians.bytes))[0]))
  const opening = (name) => new RegExp(`<selection [^>]*name="${name}"[^>]*>`).exec(xml)[0]
  const copy = (name) => opening(name).replace(/\/?>$/, '/>')
  const given = (to, ...items) => {
    const at = xml.indexOf('<selections>', xml.indexOf(opening(to))) + '<selections>'.length
    return xml.slice(0, at) + items.join('') + xml.slice(at)
  }
  const broken = async (text) => numbers((await brief(file(text, 'edited.ros'))).violations)
  const bearer = 'Paladin Battle Standard Bearer'
  const entry = (name, files = 'catalogues/whfb-6') => {
    const tag = folder(files)
      .map(({ bytes }) => new RegExp(`<selectionEntry [^>]*name="${name}[^>]*>`).exec(String(bytes))?.[0])
      .find(Boolean)
    return {
      name: / name="([^"]+)"/.exec(tag)[1],
      entryId: / id="([^"]+)"/.exec(tag)[1],
      number: 1,
      type: / type="(\w+)"/.exec(tag)[1],
    }
  }
  expect(await broken(given(bearer, copy('Sword of the Quest')))).toEqual([47])
  await enact({ 47: { ...checks[47], terms: ['magic-item'] } })
  expect(await broken(given(bearer, copy('Sword of the Quest')))).toEqual([47])
  expect(await broken(given(bearer, copy('Lance')))).toEqual([102])
  expect(await broken(given(bearer, copy('Shield')))).toEqual([102])
  expect(await broken(given(bearer, asXml('selection', entry('Enchanted Shield'))))).toEqual([])
  expect(await broken(given('Paladin', asXml('selection', { ...entry('Dispel Scroll'), number: 2 })))).toEqual([])
  const start = xml.indexOf(opening(bearer))
  expect(await broken(xml.slice(0, start) + xml.slice(xml.indexOf(opening('Knights of the Realm'), start)))).toEqual([
    103,
  ])
  const priest = (item) =>
    asXml('roster', { forces: [{ selections: [{ ...entry('Liche Priest"'), selections: [entry(item)] }] }] })
  expect([await broken(priest('Scorpion Armour')), await broken(priest('Dispel Scroll'))]).toEqual([[88], []])
})
