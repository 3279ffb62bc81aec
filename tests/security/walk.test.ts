import { readdirSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ROUTES as READING_ROUTES } from '@/components/reader/routing/routes'
import { createApi } from '@/lib/api/app'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { fileNote } from '@/lib/server/evidence/file-note'
import { holdText } from '@/lib/server/library/hold-text'
import { removeMember } from '@/lib/server/members/remove-member'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { newClub, OPERATOR } from '../support/club'
import { act, builtActions, call, formOf, joinDraft } from '../support/http'
import { DATABASE, equipped, equippedClub, newInstallation } from '../support/installation'
import { actionsOf, EVERYONE, PAGES, ROUTES } from './doors'

/** It stands in a draft, a note, a case and held text, and every member's address has the other word. */
const PRIVATE = /Hushword|@mail\.example/
const cleanUps = []
let [server, club, people, held] = []

beforeAll(async () => {
  const site = await newInstallation(DATABASE, { atEnd: (work) => cleanUps.unshift(work) })
  await site.within(async () => {
    club = await equippedClub()
    const { ruleset, ada, bo, admin } = club
    const [referee, removed] = [
      await equipped(await club.member('Ref', 'referee')),
      await equipped(await club.member('Gone', 'archivist', 'council')),
    ]
    await removeMember(OPERATOR, { person: removed.id })
    const outsider = await equipped(await (await newClub()).member('Out', 'referee', 'archivist', 'council'))
    people = { referee, archivist: ada, council: bo, admin, outsider, removed, nobody: {} }

    await club.propose({ ...club.amend(1, { question: 'Hushword?' }), key: 'a' })
    await logDispute(referee, { ruleset, question: 'Hushword?' })
    const release = await nameRelease(bo, { ruleset, name: 'One' })
    await savePack(bo, {
      ruleset,
      name: 'Open',
      release: release.id,
      authorities: [(await club.view()).settings.authority],
    })
    held = {
      evidence: (await fileNote(ada, { ruleset, text: 'Hushword.' })).evidence[0],
      printing: (await holdText(ada, { ruleset, publication: 'rulebook', page: 1, text: 'Hushword.' })).printing,
    }
  })
  server = await site.serve()
})
afterAll(async () => {
  for (const work of cleanUps) await work()
})

/** Gives, for each door, the roles that got past its guard. */
async function walk(doors, isAdmitted) {
  const admitted = {}
  for (const door of Object.keys(doors)) {
    admitted[door] = []
    for (const role of EVERYONE) if (await isAdmitted(door, people[role], role)) admitted[door].push(role)
  }
  return admitted
}
const allowedIn = (doors) => Object.fromEntries(Object.entries(doors).map(([door, [who]]) => [door, who]))

test('every route, page and action is classified', () => {
  const routes = createApi('x').routes.filter(({ method, path }) => method !== 'ALL' && path !== '/healthz')
  const named = routes.map(({ method, path }) => `${method} ${path.replace('/api/v1', '').replace(/:(\w+)/g, '{$1}')}`)
  expect([...new Set(named)].sort()).toEqual(Object.keys(ROUTES).sort())

  const files = readdirSync('app', { recursive: true }).filter((path) => /(^|\/)(page\.tsx|route\.ts)$/.test(path))
  const pages = files.map((path) => `/${path}`.replace(/\/\(\w+\)|\/\w+\.tsx?$/g, '') || '/')
  const aheadOfNext = ['original', 'picture'].map((form) => `/desk/rulesets/[ruleset]/evidence/[id]/${form}`)
  const reading = Object.keys(READING_ROUTES).map((path) => path.replace(/:(\w+)/g, '[$1]'))
  // The form for asking is Next's on the server, and a reading page in a saved copy.
  expect([...new Set([...pages, ...reading, ...aheadOfNext])].sort()).toEqual(Object.keys(PAGES).sort())

  expect([...builtActions().keys()].sort()).toEqual(Object.keys(actionsOf('')).sort())
})

test('each page admits its roles alone, and shows nobody else anything private', async () => {
  const values = [
    [/(?<=rulings\/)\[id\]|\[other\]/g, club.id(1)],
    [/(?<=evidence\/)\[id\]/, held.evidence],
    [/(?<=library\/)\[id\]/, held.printing],
    [/(?<=members\/)\[id\]/, club.ada.id],
    [/(?<=releases\/)\[id\]/, 'one'],
    [/\[ruleset\]/, club.ruleset],
    [/\[code\]/, `${club.ruleset}-1`],
    [/\[kind\]/, 'publications'],
    [/\[\.\.\.nextauth\]/, 'session'],
    [/\[(number|sequence)\]/, '1'],
    [/\[\w+\]/, 'rulebook'],
  ]
  const admitted = await walk(PAGES, async (door, { cookie = '' }, role) => {
    const path = values.reduce((rest, [segment, value]) => rest.replace(segment, value), door)
    const post = /\/(notes|feedback|questions)$/.test(door) && { method: 'POST', body: formOf({ question: 'Why?' }) }
    const response = await fetch(server.url + path, { headers: { cookie }, redirect: 'manual', ...post })
    const [text, { status, headers }] = [await response.text(), response]
    const isRefused =
      [401, 403].includes(status) ||
      headers.get('location')?.startsWith('/sign-in') ||
      text.includes('This page is not open to you')
    expect(status, `${path} as ${role}`).toBeLessThan(500)
    // A member's own address is not private to them.
    if (isRefused || PAGES[door] === EVERYONE)
      expect(text.replaceAll(people[role].email ?? '\0', ''), `${path} as ${role}`).not.toMatch(PRIVATE)
    if (door.startsWith('/desk')) expect(headers.get('cache-control'), path).toContain('no-store')
    if (headers.get('content-type')?.includes('html'))
      expect(headers.get('content-security-policy'), path).toContain("default-src 'self'")
    return !isRefused
  })
  expect(admitted).toEqual(PAGES)
})

test('each route of the API admits its roles alone, by token and never by cookie', async () => {
  const request = (door, person, headers = {}) => {
    const [method, pattern] = door.split(' ')
    const path = pattern
      .replace('{ruleset}', club.ruleset)
      .replace('{id}', club.id(1))
      .replace(/\{\w+\}/g, '999')
    return call(
      server,
      person,
      method,
      `${path}?q=rulebook&since=0`.replace(/(?<=\/site\?).*/, 'release=none'),
      ROUTES[door][1],
      headers,
    )
  }
  const admitted = await walk(ROUTES, async (door, person, role) => {
    const answer = await request(door, person)
    expect(answer.http, `${door} as ${role}`).toBeLessThan(500)
    if (ROUTES[door][0] === EVERYONE) expect(JSON.stringify(answer), door).not.toMatch(/Hushword|p\d+@mail/)
    return ![401, 403].includes(answer.http)
  })
  expect(admitted).toEqual(allowedIn(ROUTES))
  for (const [door, [who]] of Object.entries(ROUTES))
    if (who !== EVERYONE)
      expect((await request(door, null, { cookie: people[who[0] ?? 'admin'].cookie })).http, door).toBe(401)
})

test('the socket admits the ruleset’s archivists alone', async () => {
  const admitted = await walk({ socket: [] }, async (_, person) => {
    const { outcome, question, leave } = await joinDraft(server, person, {
      ruleset: club.ruleset,
      proposal: 1,
      key: 'a',
    })
    const seen = String(question)
    leave()
    expect(seen).toBe(outcome === 'synced' ? 'Hushword?' : '')
    return outcome === 'synced'
  })
  expect(admitted).toEqual({ socket: ['archivist'] })
})

test('each action admits its roles alone, and nobody from another site', async () => {
  const actions = actionsOf(club.ruleset)
  const admitted = await walk(actions, async (door, person, role) => {
    const answer = await act(server, person, door, actions[door].slice(1))
    const { ok, code } = answer.result ?? answer
    expect([typeof ok, code === 'failed'], `${door} as ${role}`).toEqual(['boolean', false])
    return !['forbidden', 'unauthenticated'].includes(code)
  })
  expect(admitted).toEqual(allowedIn(actions))
  for (const [door, [who, ...args]] of Object.entries(actions))
    expect(await act(server, people[who[0]], door, args, { origin: 'https://elsewhere.example' }), door).toEqual({
      http: 403,
    })
})
