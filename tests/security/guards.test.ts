import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { sha256 } from '@/lib/server/digest'
import { importFiles } from '@/lib/server/imports/import-files'
import { invite } from '@/lib/server/members/invite'
import { offerReset } from '@/lib/server/members/offer-reset'
import { file, OPERATOR } from '../support/club'
import { act, call, formOf } from '../support/http'
import { DATABASE, equippedClub, newInstallation } from '../support/installation'
import { withAttachment } from '../support/mail'

const PASSWORD = 'a long enough password'
const cleanUps = []
let [server, club, links, attachments] = []

beforeAll(async () => {
  const site = await newInstallation(DATABASE, { atEnd: (work) => cleanUps.unshift(work) })
  await site.within(async () => {
    club = await equippedClub()
    const tokenOf = ({ path }) => path.split('/').at(-1)
    links = {
      fresh: tokenOf(await invite(OPERATOR, { email: 'new@mail.example', admin: true })),
      invitation: tokenOf(await invite(OPERATOR, { email: 'late@mail.example', admin: true })),
      reset: tokenOf(await offerReset(OPERATOR, { email: club.cy.email })),
    }
    await db().accessLink.updateMany({
      where: { tokenHash: { in: [links.invitation, links.reset].map(sha256) } },
      data: { expiresAt: new Date() },
    })
    const page = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')
    const mails = [
      ['a.html', 'text/html'],
      ['b.svg', 'image/svg+xml'],
      ['c.jpg', 'image/jpeg'],
    ].map(([name, type]) => file(withAttachment({ id: name, subject: name }, name, page, type), `${name}.eml`))
    await importFiles(OPERATOR, { ruleset: club.ruleset, files: mails })
    attachments = await db().evidence.findMany({ where: { kind: 'attachment' } })
    // One short of the limit on costly reads.
    await db().throttle.create({
      data: { key: sha256('costly read from 127.0.0.1'), attempts: 599, expiresAt: new Date(Date.now() + 900_000) },
    })
  })
  server = await site.serve()
})
afterAll(async () => {
  for (const work of cleanUps) await work()
})

/** Sends the headers and no body, so an answer shows that none was waited for. */
async function announce(path, headers, method = 'POST') {
  const sent = request(server.url + path, { method, headers }).on('error', () => {})
  sent.flushHeaders()
  const [response] = await once(sent, 'response')
  const answer = { status: response.statusCode, headers: response.headers, text: await text(response) }
  sent.destroy()
  return answer
}
const get = (path, headers = {}) => announce(path, headers, 'GET')

async function signIn(email, password, headers = {}) {
  const csrf = await fetch(`${server.url}/api/auth/csrf`)
  const cookie = csrf.headers
    .getSetCookie()
    .map((own) => own.split(';')[0])
    .join('; ')
  const body = new URLSearchParams({ ...(await csrf.json()), email, password, json: 'true' })
  return fetch(`${server.url}/api/auth/callback/credentials`, { method: 'POST', body, headers: { cookie, ...headers } })
}

test('a link works once, even when used twice at once, and not after its time; the session’s cookie is closed to scripts', async () => {
  const use = async (token) =>
    (await act(server, null, '[token]/join', [token, formOf({ name: 'New', password: PASSWORD })])).ok
  expect((await Promise.all([use(links.fresh), use(links.fresh)])).sort()).toEqual([false, true])
  expect([await use(links.invitation), await use(links.reset)]).toEqual([false, false])
  expect((await signIn('new@mail.example', PASSWORD)).headers.getSetCookie().at(-1)).toMatch(
    /^next-auth\.session-token=.*; HttpOnly; SameSite=Lax$/,
  )
})

test.each([
  [{ origin: 'https://elsewhere.example' }],
  [{ origin: 'null' }],
  [{ 'sec-fetch-site': 'cross-site' }],
  [{ 'sec-fetch-site': 'same-site' }],
  [{ origin: 'https://elsewhere.example', 'x-forwarded-host': 'elsewhere.example' }],
])('a form from another site is refused: %j', async (headers) => {
  for (const path of [`/desk/rulesets/${club.ruleset}/notes`, '/desk', '/api/auth/signout', `/faq/${club.ruleset}/ask`])
    expect((await announce(path, { ...headers, cookie: club.ada.cookie, 'content-length': 9 })).status, path).toBe(403)
})

test('a link on another site starts no backup', async () => {
  expect((await get('/desk/upkeep/backup', { cookie: club.admin.cookie, 'sec-fetch-site': 'cross-site' })).status).toBe(
    403,
  )
})

test('a body past its limit is refused before it is read', async () => {
  const [{ ada, ruleset }, MB] = [club, 1024 * 1024]
  const multipart = { 'content-type': 'multipart/form-data; boundary=x' }
  for (const [path, size, headers, status] of [
    ['/sign-in', MB / 4 + 1, {}, 413],
    ['/api/auth/callback/credentials', MB, {}, 413],
    [`/desk/rulesets/${ruleset}/import`, MB, { cookie: 'next-auth.session-token=x' }, 413],
    [`/desk/rulesets/${ruleset}/import`, 40 * MB + 1, { cookie: ada.cookie }, 413],
    [`/faq/${ruleset}/briefing`, 11 * MB, multipart, 413],
    [`/api/v1/rulesets/${ruleset}/briefing`, 12 * MB, multipart, 413],
    [`/api/v1/rulesets/${ruleset}/imports`, 30 * MB, multipart, 401],
    [`/api/v1/rulesets/${ruleset}/imports`, 32 * MB, { ...multipart, authorization: `Bearer ${ada.token}` }, 413],
  ])
    expect((await announce(path, { ...headers, 'content-length': size })).status, path).toBe(status)
  expect((await announce('/sign-in', { 'transfer-encoding': 'chunked' })).text).toContain('must state its length')
})

test('forwarding headers change neither a limit nor an address', async () => {
  const spoofed = (n) =>
    Object.fromEntries(['x-forwarded-for', 'x-real-ip', 'x-lawspeaker-client'].map((name) => [name, `192.0.2.${n}`]))
  const guesses = []
  for (let n = 0; n < 6; n++)
    guesses.push((await (await signIn(club.bo.email, 'wrong', spoofed(n))).text()).includes('Too%20many'))
  expect(guesses).toEqual([false, false, false, false, false, true])

  const hosts = { host: 'elsewhere.example', 'x-forwarded-host': 'elsewhere.example', 'x-forwarded-proto': 'https' }
  for (const path of [`/rulings/${club.id(2)}`, '/sitemap.xml', '/desk', '/api/auth/providers'])
    expect(JSON.stringify(await get(path, hosts)), path).not.toContain('elsewhere')
})

test('costly reads are limited, and plain ones go on', async () => {
  const api = `/api/v1/rulesets/${club.ruleset}`
  const paths = [
    `${api}/export`,
    `${api}/%65xport`,
    `${api}/changes?since=1`,
    `/faq/${club.ruleset}?sequence=1`,
    `${api}/dataset`,
    `/faq/${club.ruleset}`,
  ]
  const statuses = []
  for (const path of paths) statuses.push((await get(path)).status)
  expect(statuses).toEqual([200, 429, 429, 429, 200, 200])
})

test('the cache holds no member’s page, and a member’s request leaves nothing in it', async () => {
  const { cookie, token, email } = club.ada
  const member = { cookie, authorization: `Bearer ${token}` }
  for (const path of [
    '/desk/account',
    '/faq/../desk/account',
    '/faq/%2e%2e/desk/account',
    '/rulings/..%2Fdesk%2Faccount',
    '/api/auth/session',
    `/api/v1/rulesets/${club.ruleset}/proposals`,
    `/api/v1/rulings/../rulesets/${club.ruleset}/proposals`,
  ]) {
    // As it is written: a URL would tidy the dots away.
    const raw = async (headers) => {
      const [response] = await once(request(server.url, { path, headers }).end(), 'response')
      return { cache: response.headers['cache-control'] ?? '', text: await text(response) }
    }
    expect((await raw(member)).cache, path).not.toContain('public')
    expect((await raw({})).text, path).not.toMatch(new RegExp(`${email}|${club.ada.id}|"proposals"`))
  }
  const path = `/rulings/${club.id(1)}`
  const first = await get(path, { ...member, rsc: '1' })
  const second = await get(path)
  expect([second.text, second.text.startsWith('<!DOCTYPE html>'), second.headers['set-cookie']]).toEqual([
    first.text,
    true,
    undefined,
  ])
  expect(second.headers['cache-control']).toMatch(/^public, max-age=0, stale-if-error=/)
  expect((await get(path, { 'if-none-match': second.headers.etag })).status).toBe(304)
})

test('no page runs an inline script without a nonce that is new each time, and the desk cannot be framed', async () => {
  const reading = await get(`/faq/${club.ruleset}`)
  expect(reading.headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*script-src)/)
  expect(reading.text).not.toMatch(/<script(?! src="\/assets| type="application\/ld\+json")/)
  const [one, two] = [
    await get('/sign-in', { 'content-security-policy': "script-src 'nonce-mine'" }),
    await get('/sign-in'),
  ]
  const [policy, nonce] = /.*script-src 'self' 'nonce-(\w+)'; frame-ancestors 'none'$/.exec(
    one.headers['content-security-policy'],
  )
  expect([
    one.text.includes(`nonce="${nonce}"`),
    one.text.includes('mine'),
    policy === two.headers['content-security-policy'],
  ]).toEqual([true, false, false])
})

test('an upload is never served as the type that it claims, and one that cannot be read is refused by name', async () => {
  const { ruleset, ada } = club
  expect(attachments).toHaveLength(3)
  for (const { id } of attachments) {
    const [original, picture] = [
      await get(`/desk/rulesets/${ruleset}/evidence/${id}/original`, { cookie: ada.cookie }),
      await get(`/desk/rulesets/${ruleset}/evidence/${id}/picture`, { cookie: ada.cookie }),
    ]
    expect(original.headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringContaining('sandbox'),
    })
    expect([picture.status >= 400, picture.text.includes('script')]).toEqual([true, false])
  }
  const program = new File([Buffer.from('MZ\x90\0\x03\0\0\0\x04\0\0\0', 'latin1')], 'photo.jpg', { type: 'image/jpeg' })
  expect(
    await act(server, ada, 'evidence/fileNote', [ruleset, 'note', false, formOf({ files: program })]),
  ).toMatchObject({ code: 'invalid', message: expect.stringContaining('photo.jpg') })
})

test('an admin reads who did what, and the log is JSON with no secret or address in it', async () => {
  const { entries } = await call(server, club.admin, 'GET', '/audit?action=member')
  expect(entries.slice(0, 2)).toMatchObject([
    { name: 'New', action: 'member.sign-in' },
    { name: 'New', action: 'member.invitation', detail: { linkBy: expect.any(String) } },
  ])

  await announce(`/join/${links.fresh}`, { 'next-action': 'f'.repeat(42), 'content-length': 0 })
  await get('/desk', { cookie: 'next-auth.session-token=a.b.c.d.e' })
  const lines = server.errors().split('\n').filter(Boolean)
  expect(lines.map((line) => JSON.parse(line).event)).toEqual(expect.arrayContaining(['sign-in.refused', 'library']))
  for (const secret of [PASSWORD, ...Object.values(links), club.ada.token, '@mail.example'])
    expect(server.errors()).not.toContain(secret)
})
