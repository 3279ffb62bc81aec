import { afterAll, beforeAll, expect, test } from 'vitest'
import { DATABASE, equippedClub, newInstallation } from '../support/installation'

const cleanUps = []
let server
let club

beforeAll(async () => {
  const site = await newInstallation(DATABASE, { atEnd: (work) => cleanUps.unshift(work) })
  club = await site.within(equippedClub)
  server = await site.serve()
})
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp()
})

const get = (path) => fetch(server.url + path, { redirect: 'manual' })

test('a ruling’s page has its link preview, may be cached and framed, and runs one script', async () => {
  const path = `/rulings/${club.id(1)}`
  const response = await get(path.toLowerCase())
  const html = await response.text()
  expect(response.headers.get('cache-control')).toBe('public, max-age=0, stale-if-error=86400')
  expect(response.headers.get('cdn-cache-control')).toBe('max-age=10, stale-if-error=86400')
  expect(response.headers.get('content-security-policy')).not.toMatch(/frame-ancestors|nonce/)
  expect(html).toContain(`<link rel="canonical" href="${server.url}${path}"/>`)
  expect(html).toMatch(/<title>\w+-1: [^<]+ · Lawspeaker<\/title>.*<meta property="og:title" content="Can a potter/)
  expect([...html.matchAll(/<script src="([^"]+)"/g)].map(([, source]) => source)).toEqual(['/assets/page.js'])
})

test.each([
  ['gzip, deflate, br', 'gzip'],
  ['br;q=1.0, GZIP;q=0.5', 'gzip'],
  ['*', 'gzip'],
  ['gzip;q=0', null],
  ['gzip; q=0.000, *', null],
  ['identity', null],
])('a client that accepts “%s” gets the encoding %s', async (accepted, encoding) => {
  for (const path of [`/rulings/${club.id(1)}`, '/assets/page.js']) {
    const response = await fetch(server.url + path, { headers: { 'accept-encoding': accepted } })
    expect(response.headers.get('content-encoding')).toBe(encoding)
  }
})

test('a CDN is told to keep only what is the same for everyone', async () => {
  const api = `/api/v1/rulesets/${club.ruleset}`
  const isKept = async (path) => (await get(path)).headers.has('cdn-cache-control')
  for (const path of [api, `${api}/dataset`, `/faq/${club.ruleset}`]) expect(await isKept(path), path).toBe(true)
  for (const path of [
    `${api}/search?q=pot`,
    `/faq/${club.ruleset}/search?q=pot`,
    `${api}/proposals`,
    `${api}x`,
    '/sign-in',
  ])
    expect(await isKept(path), path).toBe(false)
})

test('the style sheet has every class that the server’s pages use, and is cached for good', async () => {
  const paths = ['/', `/faq/${club.ruleset}`, `/rulings/${club.id(1)}/history`, `/embed/rulings/${club.id(1)}`]
  const pages = await Promise.all(paths.map(async (path) => (await get(path)).text()))
  const sheet = await get(/rel="stylesheet" href="([^"]+)"/.exec(pages[0])[1])
  const css = await sheet.text()
  const classes = [...pages.join('').matchAll(/ class="([^"]+)"/g)].flatMap(([, names]) => names.split(' '))
  expect(classes.length).toBeGreaterThan(50)
  expect(classes.filter((name) => !name.startsWith('lucide') && !css.includes(`.${name}`))).toEqual([])
  expect(sheet.headers.get('cache-control')).toContain('immutable')
})

test('an address is tidied, leads on, or is not found', async () => {
  const faq = `/faq/${club.ruleset}`
  for (const [path, status, location] of [
    [`${faq}/?page=2`, 308, `${faq}?page=2`],
    [`${faq}//terms`, 308, `${faq}/terms`],
    [`${faq}/search?q=${club.id(1)}`, 307, `/rulings/${club.id(1)}`],
    [`${faq}?date=soon`, 404, null],
    [`${faq}/terms/a/b`, 404, null],
    ['/rulings/%ZZ', 404, null],
    [`${faq}/ask`, 200, null],
  ]) {
    const response = await get(path)
    expect([response.status, response.headers.get('location')], path).toEqual([status, location])
  }
})

test('a search that is answered ahead of the API’s router is the same as the router’s answer', async () => {
  // An escaped letter in the ruleset's name sends the same search through the router.
  const escaped = `%${club.ruleset.charCodeAt(0).toString(16)}${club.ruleset.slice(1)}`
  const ask = async (slug, query, headers = {}) => {
    const response = await fetch(`${server.url}/api/v1/rulesets/${slug}/search?${query}`, { headers })
    const kept = [...response.headers].filter(
      ([name]) => !['date', 'content-length', 'transfer-encoding'].includes(name),
    )
    return { status: response.status, headers: Object.fromEntries(kept), body: await response.text() }
  }
  for (const query of [
    'q=swap+clay',
    'q=%C3%BC&limit=1',
    'q=kiln&limit=0',
    'q=kiln&section=none',
    'q=a&q=b',
    'limit=1',
  ])
    expect(await ask(club.ruleset, query), query).toEqual(await ask(escaped, query))
  const { headers } = await ask(club.ruleset, 'q=kiln')
  expect(await ask(club.ruleset, 'q=kiln', { 'if-none-match': headers.etag })).toMatchObject({ status: 304, body: '' })
})
