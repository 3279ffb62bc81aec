import { beforeAll, expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { SearchIndex } from '@/lib/domain/search/search-index'
import { outermostNamings, termsOf } from '@/lib/domain/terms/recognise'
import { stemOf } from '@/lib/domain/words/stem'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { writeCounts } from '@/lib/server/published/count-unanswered'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { mergeItems } from '@/lib/server/register/merge-items'
import { addPresetTerms, missingPresetTerms } from '@/lib/server/register/preset-terms'
import { saveItem } from '@/lib/server/register/save-item'
import { forgetUnanswered, listUnanswered } from '@/lib/server/review/unanswered'
import { file, OPERATOR } from '../support/club'
import { reviewingClub } from '../support/review'

const MORE = `GUILDS

Q: What is the Unit Size of a handcart?
A: Four, as it has always been for us.

Q: May a Master Potter Stand & Stir with a shield?
A: Yes, on a 2D6 roll of 7, within 12" of the kiln.

Q: Does armour change a glaze's colour?
A: No. Re-roll it in the centre of the table, 12 times at most.

Q: Who sweeps up?
A: The general rule is that all of us do.`

const api = createApi('operator-token')
const ask = async (club, q, more = '') =>
  (await api.request(`/api/v1/rulesets/${club.ruleset}/search?q=${encodeURIComponent(q)}${more}`)).json()
const term = (club, fields, id = null) => saveItem(OPERATOR, { ruleset: club.ruleset, kind: 'terms', id, fields })
const numbers = async (club, ...query) => (await ask(club, ...query)).results.map(({ id }) => club.number(id))

async function searchable() {
  const club = await reviewingClub()
  await club.adopt(MORE)
  await term(club, { name: 'Unit Size', aliases: ['US', 'Einheitengröße'] })
  await term(club, { name: 'Stand & Stir', aliases: ['S&S'] })
  await term(club, { name: 'Master Potter', aliases: ['MP'], searchWords: ['old hand'] })
  return club
}

let shared
beforeAll(async () => {
  shared = await searchable()
})

test.each([
  ['can I open the kiln a second time?', 1],
  ['sheild', 5],
  ['overhaets', 2],
  ['armor color', 6],
  ['center', 6],
  ['hand cart', 4],
  ['masterpotter', 5],
  ['reroll', 6],
  ['US', 4],
  ['what is the US of it', 4],
  ['us', 4],
  ['einheitengroesse', 4],
  ['s&s', 5],
  ['mp', 5],
  ['an old hand', 5],
  ['5+', 1],
  ['2d6', 5],
  ['12”', 5],
  ['12 inches', 5],
  ['12', 6],
  ['swee', 7],
  ['exchange clay', 3],
  ['#3', 3],
  ['rulebook p. 15', 2],
  ['page 20', 3],
])('%j finds ruling %i first', async (query, number) => {
  expect((await numbers(shared, query))[0]).toBe(number)
})

test.each(['vs', 'vs.', 'versus'])('%j between two things finds nothing by itself', async (word) => {
  const club = await reviewingClub()
  await club.adopt(
    `Q: Who wins, a tiler ${word} a ladle?\nA: The tiler.\n\nQ: May a ladle be thrown?\nA: Not at a sieve.`,
  )
  expect(await numbers(club, `sieve ${word} bucket`)).toEqual([5])
})

test.each([
  ['charge charges charged charging', 'charm'],
  ['stop stops stopped stopping', 'stoop'],
  ['move moves moved moving', 'movie'],
  ['flee flees fleeing fled', 'flea'],
  ['army armies', 'arm'],
  ['elf elves', 'elk'],
  ['spearman spearmen', 'spear'],
  ['general generals', 'generate'],
  ['rat rats', 'rate'],
  ['dispel dispels dispelled dispelling', 'spell'],
  ['manoeuvre maneuver manoeuvring maneuvers', 'manor'],
  ['randomise randomize randomised', 'random'],
  ['defence defense', 'defend'],
  ['pass passes passed', 'past'],
  ['add adds added', 'aid'],
  ['roll rolls rolled rolling', 'role'],
])('%s have one key, which is not that of %s', (forms, other) => {
  expect(new Set(forms.split(' ').map(stemOf)).size).toBe(1)
  expect(stemOf(other)).not.toBe(stemOf(forms.split(' ')[0]))
})

test('an id that does not exist, a look-alike word and one stray match are no answers', async () => {
  const club = await searchable()
  await club.adopt('Q: How do I generate a die?\nA: Deliver it.')
  expect(await ask(club, club.id(99))).toMatchObject({ results: [], unanswered: false })
  expect(await numbers(club, 'general ')).not.toContain(8)
  expect(await ask(club, 'pizza delivery')).toMatchObject({ unanswered: true })
})

test('terms are recognised in a ruling, an abbreviation only as it is written, and the snippet marks them', async () => {
  const { register } = await shared.view()
  const named = (text) =>
    outermostNamings(register, text).map(({ term, start, end }) => `${term.id}: ${text.slice(start, end)}`)
  expect(named('Tell us the US of master potters who stand and stir. The master. Potter on.')).toEqual([
    'unit-size: US',
    'master-potter: master potters',
    'stand-stir: stand and stir',
  ])
  expect(await shared.ruling(5)).toMatchObject({ terms: ['master-potter', 'stand-stir'], filedTerms: [] })
  const [{ snippet, marks }] = (await ask(shared, 'rolled 2d6')).results
  expect(marks.map((range) => snippet.slice(...range))).toEqual(['2D6', 'roll'])
})

test('filters narrow it, an edited term counts at once, and a retired best match leads to its successor', async () => {
  const club = await searchable()
  expect((await numbers(club, 'potter')).sort()).toEqual([1, 3, 5])
  expect(await numbers(club, 'potter', '&section=basic-rules')).toHaveLength(2)
  expect(await numbers(club, 'potter', '&term=stand-stir')).toEqual([5])
  expect(await ask(club, 'potter', '&section=none')).toMatchObject({ status: 400 })
  expect(await numbers(club, 'gaffer')).toEqual([])
  await term(club, { name: 'Master Potter', searchWords: ['gaffer'] }, 'master-potter')
  expect((await numbers(club, 'gaffer'))[0]).toBe(5)

  await club.enact({ kind: 'supersede', ruling: club.id(3), by: { id: club.id(7) } })
  expect(await ask(club, 'swap clay')).toMatchObject({
    results: { 0: { id: club.id(7) } },
    retired: { id: club.id(3), successor: club.id(7) },
  })
  expect(await numbers(club, 'potter', '&status=superseded')).toEqual([3])
})

test('unanswered queries are counted with their day alone, unless half typed, filtered or personal', async () => {
  const club = await searchable()
  const { ruleset, ada } = club
  for (const [query, more] of [
    ['Dragon  eggs'],
    ['dragon eggs'],
    ['what cracks when the kiln overheats'],
    ['kiln'],
    ['drag', '&typing=true'],
    ['unicorn', '&section=firing'],
    ['unicorn vera@mail.example'],
    ['unicorn 079 123 45 67'],
  ])
    await ask(club, query, more)
  await writeCounts()
  const where = { ruleset: { slug: ruleset } }
  const lastAsked = new Date().toISOString().slice(0, 10)
  expect(await db().unansweredQuery.findMany({ where, omit: { rulesetId: true }, orderBy: { words: 'asc' } })).toEqual([
    { words: 'dragon eggs', count: 2, unsure: 0, lastAsked },
    { words: 'kiln', count: 1, unsure: 1, lastAsked },
  ])
  await forgetUnanswered(ada, { ruleset, words: 'kiln' })
  await club.adopt('Q: Can dragon eggs be fired?\nA: No.')
  expect((await listUnanswered(ada, { ruleset })).items).toMatchObject([
    { isAnswered: true, nearest: { id: club.id(8) } },
  ])
  await forgetUnanswered(ada, { ruleset, words: 'dragon eggs' })
  expect((await listUnanswered(ada, { ruleset })).total).toBe(0)
})

test('a ruleset that lacks its preset’s terms can take them, and keeps its own', async () => {
  const ruleset = 'older'
  await importFiles(OPERATOR, { ruleset, prefix: 'WHFB6', files: [file('Q: Is it Stubborn?\nA: Yes.')], adopt: true })
  await term({ ruleset }, { name: 'Our standard', aliases: ['BSB'] })
  await addPresetTerms(OPERATOR, { ruleset })
  const view = await publishedRuleset(ruleset)
  expect(view.register.terms.get('battle-standard').aliases).toEqual(expect.not.arrayContaining(['BSB']))
  expect([await missingPresetTerms(view), (await ask({ ruleset }, 'unnachgiebig')).total]).toEqual([[], 1])
})

test('an index that follows edits of the register finds what a new one would', async () => {
  const { ruleset, view, enact, amend } = await reviewingClub()
  const save = (kind, id, fields) => saveItem(OPERATOR, { ruleset, kind, id, fields })
  const edits = [
    () => save('terms', null, { name: 'Market step', aliases: ['Bazaar'] }),
    () => save('terms', null, { name: 'Pot', aliases: ['Topf'] }),
    () => enact(amend(3, { terms: ['pot'] })),
    () => save('terms', 'pot', { name: 'Vessel', aliases: ['Topf'] }),
    () => save('terms', null, { name: 'Can a', aliases: ['Permission'] }),
    () => mergeItems(OPERATOR, { ruleset, kind: 'terms', id: 'pot', into: 'market-step' }),
    () => save('sections', 'firing', { name: 'Baking' }),
  ]
  const queries = ['bazaar', 'Topf', 'vessel', 'permission', 'baking', 'firing', 'market step pot']
  const followed = new SearchIndex()
  const found = async (index) => {
    const latest = await view()
    return queries.map((query) => index.find(latest, query).subjects.map(({ id }) => id))
  }
  const seen = new Set([String(await found(followed))])
  for (const edit of edits) {
    await edit()
    expect(await found(followed)).toEqual(await found(new SearchIndex()))
    seen.add(String(await found(followed)))
  }
  expect(seen.size).toBeGreaterThan(5)
})

test('the terms of a ruling that was read before an edit of the terms are those that a fresh reading finds', async () => {
  const { ruleset, view } = await reviewingClub()
  const save = (id, fields) => saveItem(OPERATOR, { ruleset, kind: 'terms', id, fields })
  const seen = new Set()
  for (const edit of [
    () => save(null, { name: 'Market' }),
    () => save(null, { name: 'Market step' }),
    () => save(null, { name: 'During market' }),
    () => save(null, { name: 'Potter' }),
    () => save('potter', { name: 'Nobody' }),
    () => mergeItems(OPERATOR, { ruleset, kind: 'terms', id: 'during-market', into: 'potter' }),
  ]) {
    await edit()
    const { register, rulings } = await view()
    const read = (copy) => [...rulings.values()].map(({ content }) => termsOf(register, copy(content)))
    expect(read((content) => content)).toEqual(read(structuredClone))
    seen.add(JSON.stringify(read(structuredClone)))
  }
  expect(seen.size).toBe(5)
})
