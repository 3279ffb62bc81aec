import Ajv from 'ajv/dist/2020'
import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { addComment } from '@/lib/server/discussion/add-comment'
import { importFiles } from '@/lib/server/imports/import-files'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { createToken } from '@/lib/server/members/tokens'
import { saveItem } from '@/lib/server/register/save-item'
import { dismissFlag } from '@/lib/server/review/settle-flag'
import { catalogueFiles } from '../support/builder'
import { newClub, OPERATOR } from '../support/club'

const api = createApi('operator-token')
const get = (path, headers = {}) => api.request(`/api/v1${path}`, { headers })
const read = async (path) => (await get(path)).json()

/** Calls the API as a member, below their ruleset. */
async function client(club, person) {
  const { token } = await createToken(person, { name: 'test' })
  return async (method, path, body, type = 'application/json') => {
    const isForm = body instanceof FormData
    const response = await api.request(`/api/v1/rulesets/${club.ruleset}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(!isForm && { 'content-type': type }) },
      body: isForm || typeof body === 'string' ? body : JSON.stringify(body),
    })
    return { http: response.status, type: response.headers.get('content-type'), ...(await response.json()) }
  }
}

test('a program imports, proposes, edits and votes, and reads the result', async () => {
  const club = await newClub()
  const [ada, bo, cy] = [await client(club, club.ada), await client(club, club.bo), await client(club, club.cy)]
  const form = new FormData()
  form.set('file', new File(['Q: Is blue rare?\nRuling: Yes.'], 'more.txt'))
  expect(await ada('POST', '/imports', form)).toMatchObject({ http: 200, changes: { created: 1 }, proposal: 1 })
  form.set('adopt', 'true')
  expect(await ada('POST', '/imports', form)).toMatchObject({ http: 403 })

  expect(await ada('POST', '/proposals', { changes: [{ ...club.amend(3, 'Draft.'), key: 'a' }] })).toMatchObject({
    proposal: 2,
  })
  const { keys } = await ada('POST', '/proposals/2/draft/changes', { changes: [{ kind: 'create' }] })
  await ada('DELETE', `/proposals/2/draft/changes/${keys[0]}`)
  await ada('PATCH', '/proposals/2/draft', { reason: 'Clearer.' })
  const [{ change, saves }] = (await ada('GET', '/proposals/2/draft')).changes
  await ada('PUT', '/proposals/2/draft/changes/a', {
    saves,
    change: { ...change, wording: { answer: 'Yes, **always**.' } },
  })
  expect(await ada('POST', '/proposals/2/versions')).toMatchObject({ version: 1, isNew: true })

  const approval = { version: 1, choice: 'approve' }
  expect(await ada('POST', '/proposals/2/votes', approval)).toMatchObject({ http: 403, code: 'forbidden' })
  const whyNoVote = async (member) => (await member('GET', '/proposals/2')).vote.whyNoVote
  expect([await whyNoVote(ada), await whyNoVote(bo)]).toEqual([expect.stringContaining('You wrote some'), null])
  expect(await bo('POST', '/proposals/2/votes', { ...approval, version: 2 })).toMatchObject({ http: 409 })
  expect(await bo('POST', '/proposals/2/votes', approval)).toMatchObject({ state: 'voting' })
  expect(await cy('POST', '/proposals/2/votes', approval)).toMatchObject({ state: 'enacted' })

  expect(await bo('GET', '/proposals/2')).toMatchObject({ outcome: { a: club.id(3) } })
  expect((await bo('GET', '/proposals?state=voting')).proposals).toMatchObject([{ number: 1 }])
  const ruling = await read(`/rulings/${club.id(3).toLowerCase()}`)
  expect(ruling).toEqual((await read(`/rulesets/${club.ruleset}/dataset`)).rulings[2])
  expect(ruling.answer).toEqual({
    text: 'Yes, always.',
    markdown: 'Yes, **always**.',
    html: '<p>Yes, <strong>always</strong>.</p>',
  })
  expect((await read(`/rulings/${club.id(3)}/history`)).events).toMatchObject([
    { votes: null },
    { reason: 'Clearer.', votes: [{ name: 'Bo' }, { name: 'Cy' }] },
  ])
  expect(await read(`/rulesets/${club.ruleset}/search?q=potter&limit=1`)).toMatchObject({
    total: 2,
    results: { length: 1 },
  })
})

test('the dataset fits its JSON Schema, which refuses a wrong one', async () => {
  const club = await newClub()
  await club.enact([
    {
      kind: 'erratum',
      key: 'e',
      erratum: { publication: 'rulebook', pages: [12], title: 'Fix', text: 'Fixed.', date: '2004-10' },
    },
    { kind: 'supersede', ruling: club.id(1), by: { change: 'e' } },
    { kind: 'obsolete', ruling: club.id(2), reason: 'Gone.' },
    {
      kind: 'create',
      wording: { answer: 'A statement.', note: 'A note.', links: [{ type: 'clarifies', ruling: club.id(3) }] },
    },
  ])
  const validate = new Ajv({ strict: true }).compile(await read('/schema/dataset.json'))
  const dataset = await read(`/rulesets/${club.ruleset}/dataset`)
  expect(validate(dataset), JSON.stringify(validate.errors)).toBe(true)
  dataset.rulings[0].verdict = 'perhaps'
  expect(validate(dataset)).toBe(false)
})

const { paths } = await read('/openapi.json')
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { security }]) => ({ path, method, security })),
)
const fill = (path, club) =>
  path
    .replace('{ruleset}', club.ruleset)
    .replace('errata/{id}', `errata/${club.id('E1')}`)
    .replace('entries/{id}', 'entries/potter')
    .replace('terms/{id}', 'terms/potter')
    .replace('{id}', club.id(3))
    .replace('{proposal}', '1')
    .replace('{key}', 'a')

test('the OpenAPI document has every route, and all but the public reads refuse a caller with no token', async () => {
  const club = await newClub()
  const served = api.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`)
  const documented = operations.map(({ method, path }) => `${method.toUpperCase()} ${path}`)
  expect(new Set(served)).toEqual(new Set([...documented, 'GET /healthz', 'GET /api/v1/openapi.json']))

  for (const { path, method } of operations.filter(
    ({ method, path }) =>
      (method !== 'get' && !path.endsWith('/briefing')) || /proposals|flags|site|implementation/.test(path),
  )) {
    for (const headers of [{}, { authorization: 'Bearer lsk_wrong' }]) {
      expect(
        (await api.request(fill(path, club), { method: method.toUpperCase(), headers })).status,
        `${method} ${path}`,
      ).toBe(401)
    }
  }
})

test('every public read allows any origin, honours If-None-Match, and holds nothing private', async () => {
  const club = await newClub()
  const erratum = { publication: 'rulebook', pages: [12], title: 'Fix', text: 'Fixed.' }
  const ref = await club.propose([club.amend(3, 'Yes, always.'), { kind: 'erratum', erratum }])
  await addComment(club.bo, { ...ref, text: 'MARKER comment' })
  await club.vote(club.di, ref, 'object', 'MARKER objection')
  await club.edit(ref, { answer: 'MARKER unsubmitted' })
  const ballots = [club.bo, club.cy].map(({ id }) => ({ person: id, choice: 'approve' }))
  await confirmMeeting(club.cy, {
    ...ref,
    version: 1,
    ...(await recordMeeting(club.bo, {
      ...ref,
      version: 1,
      heldOn: '2020',
      sameText: true,
      minutes: 'MARKER minutes',
      ballots,
    })),
  })
  await club.propose(
    { kind: 'create', wording: { question: 'MARKER question', answer: 'MARKER always' } },
    { reason: 'MARKER reason' },
  )
  const flag = { ruleset: club.ruleset, ruling: club.id(1), flag: `erratum:${club.id('E1')}` }
  await dismissFlag(club.ada, { ...flag, reason: 'MARKER dismissal' })

  await saveItem(club.ada, { ruleset: club.ruleset, kind: 'terms', id: null, fields: { name: 'Potter' } })
  await importFiles(OPERATOR, { ruleset: club.ruleset, files: catalogueFiles() })
  const open = operations.filter(({ security, method }) => security.length === 0 && method === 'get')
  expect(open.length).toBeGreaterThan(5)
  for (const { path } of [...open, { path: '/api/v1/openapi.json' }]) {
    const url = `${fill(path, club)}?q=${path.endsWith('impact') ? 'rulebook' : 'marker+always'}&since=0`
    const response = await api.request(url, { headers: { origin: 'https://tool.example' } })
    expect([response.status, response.headers.get('access-control-allow-origin')], path).toEqual([200, '*'])
    expect(await response.text()).not.toMatch(/MARKER|mail\.example/)
    const again = await api.request(url, { headers: { 'if-none-match': response.headers.get('etag') } })
    expect([again.status, again.headers.get('access-control-allow-origin')], path).toEqual([304, '*'])
  }
})

test('the dataset’s tag changes with the ledger and with the filter', async () => {
  const club = await newClub()
  const tag = async (query = '') => (await get(`/rulesets/${club.ruleset}/dataset${query}`)).headers.get('etag')
  const tags = [await tag(), await tag('?authority=council')]
  await club.enact(club.amend(3, 'Yes, always.'))
  expect(new Set([...tags, await tag()]).size).toBe(3)
})

test('bad input is a problem document that names the cause', async () => {
  const club = await newClub()
  const ada = await client(club, club.ada)
  const start = (change) => ['POST', '/proposals', { changes: [change] }]
  const script = {
    type: 'doc',
    content: [
      {
        type: 'paragraph',
        content: [{ type: 'text', text: 'x', marks: [{ type: 'link', attrs: { href: 'javascript:x' } }] }],
      },
    ],
  }
  const cases = [
    [['POST', '/proposals', '{ not json'], 400, 'Malformed JSON'],
    [['POST', '/proposals', 'a=b', 'text/plain'], 415, 'Content-Type: application/json'],
    [['POST', '/proposals', { changes: [] }], 400, 'at least one change'],
    [['POST', '/proposals', { changes: [{ kind: 'create' }], reson: 'x' }], 400, 'reson'],
    [['POST', '/proposals', JSON.stringify({ reason: 'x'.repeat(32 * 1024 * 1024) })], 413, 'too large'],
    [start({ kind: 'explode' }), 400, 'changes.0.kind'],
    [start(club.amend(99, 'x')), 404, `no ruling ${club.id(99)}`],
    [start({ ...club.amend(3, 'x'), base: 7 }), 404, 'no revision 7'],
    [start(club.amend(3, { answer: script })), 400, 'must start with https://'],
    [start(club.amend(3, { decided: 'yesterday' })), 400, 'must be a year'],
    [['POST', '/imports', new FormData()], 400, 'part named “file”'],
    [['POST', '/imports', 'junk', 'multipart/form-data; boundary=x'], 400, 'Malformed'],
    [['GET', '/proposals/99999999999999'], 400, 'whole number'],
    [['DELETE', '/proposals/1/draft/changes/%00'], 400, 'key'],
    [['GET', '/search'], 400, 'The field “q” is missing'],
    [['GET', '/dataset?release=spring'], 404, 'no release “spring”'],
    [['GET', '/dataset?authority=x'], 400, 'no authority “x”'],
    [['GET', '/nothing'], 404, 'openapi.json'],
  ]
  for (const [request, http, cause] of cases) {
    expect
      .soft(await ada(...request))
      .toMatchObject({ http, type: 'application/problem+json', detail: expect.stringContaining(cause) })
  }
  expect((await ada('GET', '/proposals')).proposals).toEqual([])
})

test('characters that a database cannot hold do not break a write', async () => {
  const club = await newClub()
  const ada = await client(club, club.ada)
  await ada('POST', '/proposals', {
    reason: 'a\0b',
    changes: [club.amend(3, { question: 'c\0\ud800d', answer: 'e\0\ud800' })],
  })
  expect(await ada('GET', '/proposals/1/draft')).toMatchObject({
    reason: 'ab',
    changes: [{ change: { wording: { question: 'c\ufffdd' } } }],
  })
})

test('no pattern of the OpenAPI document keeps a regular expression’s flags', async () => {
  const patterns = []
  JSON.stringify(await read('/openapi.json'), (key, value) => {
    if (key === 'pattern') patterns.push(value)
    return value
  })
  expect(patterns.filter((pattern) => /\/[a-z]+$/.test(pattern))).toEqual([])
  expect(
    patterns
      .filter((pattern) => pattern.includes('@'))
      .map((pattern) => new RegExp(pattern, 'u').test('ida@kiln.example')),
  ).toContain(true)
})
