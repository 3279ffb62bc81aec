import { afterAll, beforeAll, expect, test } from 'vitest'
import { ROUTES as READING_ROUTES } from '@/components/reader/routing/routes'
import { db } from '@/lib/server/db/installation'
import { importFiles } from '@/lib/server/imports/import-files'
import { setRoles } from '@/lib/server/members/set-roles'
import { CARD_RULINGS, CARDS, RULES } from '../support/card-game'
import { drawing, jsonFile } from '../support/cards'
import { file, newPerson, OPERATOR } from '../support/club'
import { act, call, formOf } from '../support/http'
import { DATABASE, equipped, equippedClub, newInstallation } from '../support/installation'
import { EVERYONE, ROUTES } from './doors'

const cleanUps = []
let [server, outsider, admin, referee] = []

async function prepare(ruleset) {
  const bring = (files, options) => importFiles(OPERATOR, { ruleset, files, adopt: true, isPrivate: true, ...options })
  const pictured = [jsonFile(CARDS), { name: 'ferry.png', bytes: await drawing(ruleset === 'hush' ? 'red' : 'blue') }]
  await bring(pictured, { kind: 'terms' })
  await bring([jsonFile(CARD_RULINGS)])
  await bring([file(RULES)], { kind: 'rules', printing: '1', free: true, evidence: { publication: 'Rules' } })
}

beforeAll(async () => {
  const site = await newInstallation(DATABASE, { atEnd: (work) => cleanUps.unshift(work) })
  await site.within(async () => {
    const club = await equippedClub()
    outsider = club.ada
    admin = club.admin
    for (const ruleset of ['hush', 'later', 'scrap']) await prepare(ruleset)
    referee = await equipped(await newPerson('Ref'))
    await setRoles(OPERATOR, { person: referee.id, roles: { hush: ['referee'] } })
    const hide = db().ruleset.update({ where: { slug: club.ruleset }, data: { isPrivate: true } })
    await expect(hide).rejects.toThrow('a public ruleset stays public')
  })
  server = await site.serve()
})
afterAll(async () => {
  for (const work of cleanUps) await work()
})

const get = (path, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' })

/** Every public address that names a ruleset or something in it. */
function addressesOf(ruleset) {
  const id = `${ruleset.toUpperCase()}-1`
  const api = Object.entries(ROUTES).flatMap(([door, [who]]) =>
    who === EVERYONE && /^GET .*\{/.test(door)
      ? `/api/v1${door.slice(4).replace(/\{(\w+)\}/g, ':$1')}?q=ferry&since=0`
      : [],
  )
  const pages = [...Object.keys(READING_ROUTES).slice(1), '/faq/:ruleset/ask', '/faq/:ruleset/briefing']
  return [...api, ...pages].map((pattern) =>
    pattern
      .replace(':ruleset', ruleset)
      .replace('terms/:id', 'terms/ferry')
      .replace('publications/:id', 'publications/rules')
      .replace(/:(number|sequence)/, '1')
      .replace(/:\w+/g, id),
  )
}

test('to a stranger, and to a member of another ruleset, a private one is exactly as one that does not exist', async () => {
  const missing = addressesOf('husk')
  for (const headers of [
    {},
    { cookie: outsider.cookie },
    { authorization: `Bearer ${outsider.token}` },
    { authorization: 'Bearer wrong' },
  ]) {
    for (const [index, path] of addressesOf('hush').entries()) {
      // A member's reading must leave nothing behind in the cache.
      await get(path, { cookie: referee.cookie })
      const answer = await get(path, headers)
      const other = await get(missing[index], headers)
      expect([answer.status, other.status], path).toEqual([404, 404])
      if (!/\/(ask|briefing)$/.test(path))
        expect((await answer.text()).replace(/hush/gi, 'x'), path).toBe((await other.text()).replace(/husk/gi, 'x'))
    }
    for (const path of ['/', '/sitemap.xml', '/api/v1/rulesets'])
      expect(await (await get(path, headers)).text(), path).not.toMatch(/hush/i)
  }
  const onDesk = async (slug) =>
    (await call(server, outsider, 'GET', `/rulesets/${slug}/proposals/1`)).detail.replace(slug, 'x')
  expect(await onDesk('hush')).toBe(await onDesk('husk'))
  const question = formOf({ ruleset: 'hush', question: 'Is there a ferry in this game?' })
  expect((await act(server, {}, 'ask/ask', [null, question])).result).toMatchObject({ code: 'not-found' })
})

test('its members read it at the public addresses, and nothing stores that', async () => {
  const { term } = await call(server, referee, 'GET', '/rulesets/hush/terms/ferry')
  const api = [
    '/api/v1/rulings/HUSH-1',
    '/api/v1/rulesets/hush',
    '/api/v1/rulesets/hush/dataset',
    '/api/v1/rulesets/hush/export?format=pdf',
  ]
  for (const path of [
    '/faq/hush',
    '/faq/hush/terms/ferry',
    '/faq/hush/publications/rules/rules/2.1.1',
    '/rulings/HUSH-1',
    term.picture,
    ...api,
  ]) {
    const { status, headers } = await get(path, { cookie: referee.cookie })
    expect([status, headers.get('cache-control'), headers.get('cdn-cache-control')], path).toEqual([
      200,
      expect.stringContaining('no-store'),
      null,
    ])
  }
  for (const headers of [{}, { cookie: outsider.cookie }]) expect((await get(term.picture, headers)).status).toBe(404)
})

/** Answers the action's question with yes. */
async function confirm(name, ruleset) {
  const asked = await act(server, admin, `[ruleset]/${name}`, [ruleset, formOf({})])
  return asked.problems?.[0]
    ? act(server, admin, `[ruleset]/${name}`, [ruleset, formOf({ confirmed: asked.message })])
    : asked
}

test('an admin deletes one that was never public, and its address and prefix are free again', async () => {
  expect(await confirm('deleteRuleset', 'scrap')).toMatchObject({ ok: true })
  expect((await call(server, admin, 'GET', '/rulesets/scrap')).http).toBe(404)
  const again = formOf({ file: new File(['Q: New?\nA: Yes.'], 'faq.txt'), adopt: 'true' })
  await call(server, admin, 'POST', '/rulesets/scrap/imports', again)
  expect(await call(server, null, 'GET', '/rulesets/scrap/dataset')).toMatchObject({
    terms: [],
    rulings: [{ id: 'SCRAP-1', question: 'New?' }],
  })
})

test('once published it is there for everyone, and can no longer be deleted', async () => {
  expect((await get('/faq/later')).status).toBe(404)
  expect(await confirm('publishRuleset', 'later')).toMatchObject({ ok: true })
  const { term, rulings } = await call(server, null, 'GET', '/rulesets/later/terms/ive_seen_worse')
  expect([term.name, rulings.map(({ id }) => id)]).toEqual(['I’ve Seen Worse', ['LATER-3']])
  const picture = await get((await call(server, null, 'GET', '/rulesets/later/terms/ferry')).term.picture)
  expect([picture.status, picture.headers.get('content-type'), picture.headers.get('cache-control')]).toEqual([
    200,
    'image/jpeg',
    expect.stringContaining('immutable'),
  ])
  expect(await (await get('/faq/later?sequence=2')).text()).not.toContain('Only the members')
  expect(await confirm('deleteRuleset', 'later')).toMatchObject({ ok: false, code: 'conflict' })
  expect((await call(server, admin, 'GET', '/verification')).damage).toEqual([])
})
