import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { SaxesParser } from 'saxes'
import { afterEach, expect, test, vi } from 'vitest'
import { createApi } from '@/lib/api/app'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { Refusal } from '@/lib/domain/refusal'
import { releaseNotes } from '@/lib/domain/releases/notes'
import { db } from '@/lib/server/db/installation'
import { fileNote } from '@/lib/server/evidence/file-note'
import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { viewAtRelease } from '@/lib/server/published/releases'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { mergeItems } from '@/lib/server/register/merge-items'
import { moveItem } from '@/lib/server/register/move-item'
import { saveItem } from '@/lib/server/register/save-item'
import { nameRelease } from '@/lib/server/releases/name-release'
import { readReview } from '@/lib/server/review/read-review'
import { confirmFlag } from '@/lib/server/review/settle-flag'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { castVote } from '@/lib/server/voting/cast-vote'
import { SEEDED } from '../support/arbitraries'
import { checkChain, OPERATOR, refusal } from '../support/club'
import { reviewingClub } from '../support/review'

afterEach(() => vi.useRealTimers())

const api = createApi('operator-token')
const get = (club, path) => api.request(`/api/v1/rulesets/${club.ruleset}${path}`)
const text = async (club, path) => (await get(club, path)).text()
const read = async (club, path) => (await get(club, path)).json()

/** What the API's documentation tells a follower to do. */
function follow(dataset, { upserts, removals, order, ...top }) {
  const next = { ...dataset, ...top }
  for (const list of Object.keys(upserts)) {
    const items = new Map([...dataset[list], ...upserts[list]].map((item) => [item.id, item]))
    for (const id of removals[list]) items.delete(id)
    next[list] = (order[list] ?? [...items.keys()]).map((id) => items.get(id))
  }
  return next
}

/** Each takes the club and two small numbers. One that is refused leaves the history as it was. */
const STEPS = {
  create: (club, a, b) =>
    club.enact({
      kind: 'create',
      wording: { question: `New ${a}?`, answer: `Yes ${b}.`, citations: [{ text: `Book ${a} page 12` }] },
    }),
  amend: (club, a, b) =>
    club.enact(club.amend(a, { answer: `No ${b}.`, verdict: b % 2 ? 'no' : 'yes', sections: ['trading'] })),
  link: (club, a, b) => club.enact(club.relies(a, b)),
  supersede: (club, a, b) =>
    club.enact({ kind: 'supersede', ruling: club.id(a), by: { id: club.id(b > 2 ? 'E1' : b) } }),
  obsolete: (club, a) => club.enact({ kind: 'obsolete', ruling: club.id(a), reason: 'Gone.' }),
  reinstate: (club, a) => club.enact({ kind: 'reinstate', ruling: club.id(a) }),
  reaffirm: (club, a) => club.enact({ kind: 'reaffirm', ruling: club.id(a) }),
  erratum: (club, a, b) => club.enact(club.erratum([[12, 14, 20, 99][a - 1]], { text: `Read ${b}.` })),
  correct: (club, a) =>
    club.enact({ kind: 'correct-erratum', corrects: club.id('E1'), erratum: { pages: [10 + 2 * a] } }),
  standing: (club, a, b) =>
    club.stand({ standing: a > 2 ? 'legacy' : 'current', pageStandings: [{ pages: [10 + b], standing: 'trial' }] }),
  book: ({ ruleset }, a) =>
    saveItem(OPERATOR, { ruleset, kind: 'publications', id: null, fields: { name: `Book ${a}` } }),
  term: ({ ruleset }, a) => saveItem(OPERATOR, { ruleset, kind: 'terms', id: null, fields: { name: `Term ${a}` } }),
  namedTerm: ({ ruleset }, a, b) =>
    saveItem(OPERATOR, {
      ruleset,
      kind: 'terms',
      id: null,
      fields: { name: ['Pot', 'Kiln door', 'Market step', 'New 1'][a - 1], aliases: b > 3 ? ['Can it'] : [] },
    }),
  async renameTerm({ ruleset, view }, a) {
    const id = [...(await view()).register.terms.keys()].at(-1) ?? 'none'
    await saveItem(OPERATOR, {
      ruleset,
      kind: 'terms',
      id,
      fields: { name: ['Potter', 'Clay', 'Glaze', 'Nothing'][a - 1] },
    })
  },
  async fileUnderTerm(club, a) {
    await club.enact(club.amend(a, { terms: [...(await club.view()).register.terms.keys()].slice(0, 1) }))
  },
  async mergeTerm({ ruleset, view }) {
    const [id = 'none', into = 'none'] = (await view()).register.terms.keys()
    await mergeItems(OPERATOR, { ruleset, kind: 'terms', id, into })
  },
  mergeBook: ({ ruleset }, a) =>
    mergeItems(OPERATOR, { ruleset, kind: 'publications', id: 'rulebook', into: `book-${a}` }),
  mergeSection: ({ ruleset }) => mergeItems(OPERATOR, { ruleset, kind: 'sections', id: 'firing', into: 'trading' }),
  move: ({ ruleset }, a) => moveItem(OPERATOR, { ruleset, kind: 'sections', id: 'trading', step: a % 2 ? 1 : -1 }),
  retitle: ({ ruleset }, a) => updateSettings(OPERATOR, { ruleset, title: `Kiln ${a}` }),
  release: ({ ruleset, bo }, a) => nameRelease(bo, { ruleset, name: `R${a}` }),
  async confirm({ ruleset, ada }) {
    const flags = [...(await readReview(ada, { ruleset })).flagged.values()].flat()
    for (const { ruling, cause } of flags.slice(-1))
      await confirmFlag(ada, { ruleset, ruling: ruling.id, flag: causeKey(cause) })
  },
}

test('over random histories, any old dataset plus its changes is today’s, and any sequence reads as it did then', async () => {
  const small = fc.integer({ min: 1, max: 4 })
  const history = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), small, small), {
    minLength: 24,
    maxLength: 24,
  })
  const taken = new Set()
  await fc.assert(
    fc.asyncProperty(history, async (steps) => {
      const club = await reviewingClub()
      const seen = new Set([await text(club, '/dataset')])
      for (const [name, a, b] of steps) {
        await STEPS[name](club, a, b).catch((error) => error instanceof Refusal || Promise.reject(error))
        if (seen.size < seen.add(await text(club, '/dataset')).size) taken.add(name)
      }
      const today = [...seen].at(-1)
      for (const then of seen) {
        const old = JSON.parse(then)
        const changes = await read(club, `/changes?since=${old.sequence}&head=${old.head}`)
        expect(`${JSON.stringify(follow(old, changes), null, 2)}\n`).toBe(today)
        expect(
          changes.upserts.rulings.filter((own) =>
            old.rulings.some((other) => JSON.stringify(other) === JSON.stringify(own)),
          ),
        ).toEqual([])
        expect(await text(club, `/dataset?sequence=${old.sequence}`)).toBe(then)
      }
      const nothing = Object.fromEntries(
        Object.entries(JSON.parse(today)).map(([key, value]) => [key, Array.isArray(value) ? [] : value]),
      )
      expect(follow(nothing, await read(club, '/changes?since=0'))).toEqual(JSON.parse(today))
    }),
    { ...SEEDED, numRuns: 8, endOnFailure: true },
  )
  expect([...taken].sort()).toEqual(Object.keys(STEPS).sort())
})

test('a follower of another history gets 409, and a bad question 400', async () => {
  const club = await reviewingClub()
  const { sequence, head } = await club.dataset()
  const statuses = []
  for (const query of [
    `since=${sequence}&head=${head}`,
    `since=1&head=${head}`,
    `since=${sequence + 1}`,
    'since=-1',
    'since=',
    '',
  ])
    statuses.push((await get(club, `/changes?${query}`)).status)
  expect(statuses).toEqual([200, 409, 409, 400, 400, 400])
})

test('a release keeps its bytes, its text and its search, and has notes', async () => {
  const club = await reviewingClub()
  const { ruleset, bo } = club
  const { sequence } = await club.dataset()
  const first = await nameRelease(bo, { ruleset, name: 'Spring 1.0', sequence })
  const bytes = await text(club, '/dataset?release=spring%201.0')
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(first.sha256)
  expect(JSON.parse(bytes)).toMatchObject({ release: 'Spring 1.0', sequence })
  for (const name of ['SPRING 1.0', 'spring-1-0'])
    await expect(nameRelease(bo, { ruleset, name })).rejects.toMatchObject(refusal('invalid', 'has that name'))

  await club.enact([
    club.amend(1, 'Yes, with tongs.'),
    { kind: 'obsolete', ruling: club.id(2), reason: 'Gone.' },
    { kind: 'reaffirm', ruling: club.id(3) },
    { kind: 'create', wording: { answer: 'Wash up.' } },
    club.erratum([12]),
  ])
  await expect(nameRelease(bo, { ruleset, name: 'Late', sequence })).rejects.toMatchObject(
    refusal('conflict', 'Reload'),
  )
  expect(await nameRelease(bo, { ruleset, name: 'Spring 1-0' })).toMatchObject({ id: 'spring-1-0-2' })
  const latest = await club.view()
  const [from, to] = [await viewAtRelease(latest, latest.releases[0]), await viewAtRelease(latest, latest.releases[1])]
  expect(releaseNotes(from, to).map(({ kind, after }) => `${kind} ${after.id.split('-')[1]}`)).toEqual([
    'new 4',
    'changed 1',
    'retired 2',
    'reaffirmed 3',
    'erratum E1',
  ])

  expect(await text(club, '/dataset?release=spring-1-0')).toBe(bytes)
  expect((await read(club, '/search?q=tongs&release=spring-1-0')).results).toEqual([])
  expect((await read(club, '/search?q=overheats&release=spring-1-0')).results).toMatchObject([{ id: club.id(2) }])
  expect((await read(club, '/search?q=tongs')).results).toMatchObject([{ id: club.id(1) }])
  expect(await text(club, '/export?format=markdown&release=spring-1-0')).toMatch(
    /Release “Spring 1.0” of .*The door opens once/s,
  )
  expect(await read(club, '/dataset?release=none')).toMatchObject({
    status: 404,
    detail: expect.stringContaining('Spring 1.0'),
  })
  const where = { ruleset: { slug: ruleset } }
  await expect(db().release.updateMany({ where, data: { dataset: Buffer.from('') } })).rejects.toThrow('never changed')
  await expect(db().release.deleteMany({ where })).rejects.toThrow('never changed')
  await checkChain(ruleset)
})

test('a date reads what the ledger had recorded by the end of it', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2020-02-29T23:59:59Z') })
  const club = await reviewingClub()
  vi.setSystemTime(new Date('2020-03-01T00:00:00Z'))
  await club.enact({ kind: 'create', wording: { answer: 'Wash up.', decided: '2004' } })
  const counts = []
  for (const date of ['2020-02-28', '2020-02-29', '2020-02', '2020-03-01', '2020'])
    counts.push((await read(club, `/dataset?date=${date}`)).rulings.length)
  expect(counts).toEqual([0, 3, 3, 4, 4])
  for (const query of ['date=2020-02-30', 'date=2020&sequence=1'])
    expect((await get(club, `/dataset?${query}`)).status).toBe(400)
})

test('the ledger and the feed show decisions; a reason for objecting is public only as a dissent', async () => {
  const club = await reviewingClub()
  const object = async (ref, reason, dissent) =>
    castVote(club.di, { ...ref, version: 1, choice: 'object', reason, dissent })
  const quiet = await club.propose(club.amend(1, 'Yes.'), { reason: 'Tongs & <b>gloves</b> \uffff' })
  await object(quiet, 'Between us.')
  await club.carry(quiet)
  const open = await club.propose(club.amend(2, 'None.'))
  await expect(object(open, 'Ask vera@mail.example.', true)).rejects.toMatchObject(refusal('invalid', 'mail addresses'))
  await object(open, 'Vera Moll saw pots crack.', true)
  expect(await text(club, '/ledger')).not.toMatch(/Between us|pots crack/)
  await club.carry(open)
  await nameRelease(club.bo, { ruleset: club.ruleset, name: 'One' })

  const { entries } = await read(club, '/ledger')
  expect(entries.slice(1, 3).map(({ rulings, decision }) => [rulings, decision.votes[0]])).toEqual([
    [[club.id(2)], { name: 'Di', choice: 'object', dissent: 'Vera Moll saw pots crack.' }],
    [[club.id(1)], { name: 'Di', choice: 'object' }],
  ])
  const texts = []
  const parser = new SaxesParser({ xmlns: true })
  parser.on('text', (own) => texts.push(own))
  parser.write(await text(club, '/feed')).close()
  expect(texts).toEqual(
    expect.arrayContaining([
      'Release: One',
      'Adopted: 3 rulings',
      `Decided: ${club.id(2)}: What cracks when the kiln overheats?`,
    ]),
  )
  expect(texts.join()).toContain('<p>Tongs &amp; &lt;b&gt;gloves')

  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Vera Moll' })
  expect(await text(club, '/ledger')).not.toContain('Vera')
  expect((await read(club, '/ledger')).entries[0].kind).toBe('redaction')
})

test('a redaction reaches followers and the past, but not the bytes of a release', async () => {
  const club = await reviewingClub()
  const { ruleset, ada } = club
  const {
    evidence: [evidence],
  } = await fileNote(ada, { ruleset, text: 'Vera Moll opened it twice.' })
  const { citation } = await pinPassage(ada, { ruleset, evidence, text: 'Vera Moll opened it' })
  await club.enact(club.amend(1, { citations: [citation] }))
  const old = await club.dataset()
  await nameRelease(club.bo, { ruleset, name: 'One' })
  expect(await text(club, `/dataset?sequence=${old.sequence}`)).toContain('Vera')

  await redactPerson(ada, { ruleset, name: 'Vera Moll' })
  expect(follow(old, await read(club, `/changes?since=${old.sequence}`))).toEqual(await club.dataset())
  expect(await text(club, `/dataset?sequence=${old.sequence}`)).not.toContain('Vera')
  expect(await text(club, '/dataset?release=One')).toContain('Vera')
})
