import { beforeAll, describe, expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { readCopy, writeCopy } from '@/lib/domain/ledger/copy'
import { search } from '@/lib/domain/search/search'
import { SearchIndex } from '@/lib/domain/search/search-index'
import { giveFeedback } from '@/lib/server/anonymous/give-feedback'
import { db } from '@/lib/server/db/installation'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { saveItem } from '@/lib/server/register/save-item'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { addPhrasing, removePhrasing } from '@/lib/server/review/phrasings'
import { listUnanswered } from '@/lib/server/review/unanswered'
import { OPERATOR, refusal } from '../support/club'
import { reviewingClub } from '../support/review'

/** Rulings 4 to 9. */
const MORE = `GUILDS

Q: Can a potter who carries the Golden Ladle of Ur glaze a cracked pot at night?
A: Yes.

Q: Can a potter glaze a cracked pot?
A: No.

Q: Is a handcart harmed by frost?
A: Yes.

Q: May an apprentice leave the door open?
A: No.

Q: Dürfen Lehrlinge den Brennofen anheizen?
A: Nur der Meister darf das.

Q: Wer zählt die Scherben?
A: Der Zunftmeister sammelt sie.`

const api = createApi('operator-token')

async function searchingClub() {
  const club = await reviewingClub()
  const { ruleset, ada } = club
  await club.adopt(MORE, { evidence: { language: 'en' } })
  await saveItem(OPERATOR, {
    ruleset,
    kind: 'terms',
    id: null,
    fields: { name: 'Handcart', aliases: ['Kleiner Karren'] },
  })
  const ask = async (q, more = '') =>
    (await api.request(`/api/v1/rulesets/${ruleset}/search?q=${encodeURIComponent(q)}${more}`)).json()
  return {
    ...club,
    ask,
    /** The confidence, and the number of the first ruling. */
    async outcome(...query) {
      const { confidence, results } = await ask(...query)
      return [confidence, results[0] ? club.number(results[0].id) : null]
    },
    doubts: async () => (await listUnanswered(ada, { ruleset })).items,
    phrase: (words, number, actor = ada, revision = 1) =>
      addPhrasing(actor, { ruleset, words, ruling: club.id(number), revision }),
  }
}

describe('a search', () => {
  let club
  beforeAll(async () => {
    club = await searchingClub()
  })

  test.each([
    ['can I glaze a pot that is cracked', 'answered', 5],
    ['does the golden ladle let me glaze a cracked pot', 'answered', 4],
    ['can a handcart swim across the river', 'none', 6],
    ['my trolley froze overnight, is it broken', 'none', 4],
    ['potter', 'unsure', expect.any(Number)],
    ['dragon eggs', 'none', null],
    ['#3', 'answered', 3],
  ])('for “%s” is %s', async (text, confidence, first) => {
    expect(await club.outcome(text)).toEqual([confidence, first])
    expect((await club.ask(text)).unanswered).toBe(confidence === 'none')
  })

  test.each([
    ['darf man die Türen geöffnet lassen', 7],
    ['schadet Frost dem kleinen Karren', 6],
    ['darf ein Lehrling das', 8],
    ['wer darf den Ofen anheizen', 8],
    ['wer hat sie gezählt und gesammelt', 9],
    ['was ist mit der Scherbenzahl', 9],
  ])('in German for “%s” finds ruling %i', async (text, number) => {
    expect((await club.outcome(text))[1]).toBe(number)
  })

  test('is unsure between two rulings that answer one question differently, until the council says which prevails', async () => {
    const twins = await searchingClub()
    await saveItem(OPERATOR, { ruleset: twins.ruleset, kind: 'authorities', id: null, fields: { name: 'League' } })
    await twins.adopt('Q: Is a handcart ever harmed by frost?\nA: No.', { authority: 'league' })
    expect(await twins.outcome('is a handcart harmed by frost')).toEqual(['unsure', 6])
    await twins.enact(twins.amend(10, { links: [{ type: 'conflicts-with', ruling: twins.id(6) }] }))
    expect(await twins.outcome('is a handcart harmed by frost')).toEqual(['answered', 6])
    expect(await twins.outcome('is a handcart ever harmed by frost', '&authority=league')).toEqual(['unsure', 10])
  })

  test('says which of the query’s terms its answer does not mention', async () => {
    const { view } = club
    const found = search(await view(), new SearchIndex(), {
      text: 'may an apprentice on a Handcart leave the door open',
      size: 1,
    })
    expect([found.answer.id, found.unmentioned]).toEqual([club.id(7), ['Handcart']])
  })

  test('at an event is unsure of a ruling while a house rule matches too', async () => {
    const host = await searchingClub()
    const { ruleset, bo } = host
    await nameRelease(bo, { ruleset, name: 'Spring' })
    const houseRules = [{ text: 'Today a cracked pot leaves the game, whatever its glaze.' }]
    await savePack(bo, { ruleset, name: 'Open', release: 'Spring', authorities: ['council'], houseRules })
    expect(await host.outcome('can a potter glaze a cracked pot')).toEqual(['answered', 5])
    expect(await host.outcome('can a potter glaze a cracked pot', '&event=1')).toEqual(['unsure', 5])
  })

  test('leads to pages of a book by a part of its title, and lists those of two books that fit', async () => {
    const { ruleset, view, adopt } = await searchingClub()
    for (const name of ['Kiln Guilds: River Potters', 'Kiln Guilds: Hill Smiths', 'Kiln Guilds: Hill Miners'])
      await saveItem(OPERATOR, { ruleset, kind: 'publications', id: null, fields: { name } })
    await adopt('Q: How hot is a forge?\nA: Very.\nSource: Kiln Guilds: Hill Smiths page 9')
    const latest = await view()
    const found = (text) => search(latest, new SearchIndex(), { text, size: 5 })
    expect(found('river potter book p 17').jump).toEqual({
      kind: 'publication',
      id: 'kiln-guilds-river-potters',
      pages: [17],
    })
    expect([found('hill p 9').jump, found('hill p 9').rulings.length]).toEqual([null, 1])
    expect(found('is the forge on p 9 hot').isQuestion).toBe(true)
  })
})

describe('a reader’s feedback', () => {
  test('is counted by ruling, brings a rejected answer to the desk, and stores nothing of the reader', async () => {
    const club = await searchingClub()
    const say = (text, number, didAnswer) =>
      giveFeedback({ ruleset: club.ruleset, text, ruling: club.id(number), didAnswer })
    const traces = async () => [await db().auditEntry.count(), await db().throttle.count()]
    const before = await traces()
    await say('is a handcart harmed by frost', 6, true)
    expect(await club.doubts()).toEqual([])
    await Promise.all([
      say('Glaze a cracked pot', 5, false),
      say('glaze a cracked pot', 5, false),
      say('glaze a cracked pot', 4, true),
    ])
    expect(
      (await club.doubts()).map(({ words, count, suggestions }) => [words, count, suggestions[0], suggestions.at(-1)]),
    ).toMatchObject([
      ['glaze a cracked pot', 0, { ruling: { id: club.id(4) }, helped: 1 }, { ruling: { id: club.id(5) }, failed: 2 }],
    ])
    expect(await traces()).toEqual(before)
    await expect(say('glaze a cracked pot', 9, true)).rejects.toMatchObject(refusal('not-found'))
    await expect(say('glaze a cracked pot vera@mail.example', 5, true)).rejects.toMatchObject(refusal('not-found'))
  })
})

describe('a phrasing', () => {
  const WORDS = 'my trolley froze, is it broken'

  test('answers its query at once, online, at an event and in a copy, and helps one like it', async () => {
    const club = await searchingClub()
    const { ruleset, ada, bo } = club
    await nameRelease(bo, { ruleset, name: 'Spring' })
    await savePack(bo, { ruleset, name: 'Open', release: 'Spring', authorities: ['council'], houseRules: [] })
    expect([await club.outcome(WORDS), await club.outcome(WORDS, '&event=1')]).toEqual(Array(2).fill(['none', null]))
    await club.phrase(WORDS, 6)
    expect(await club.doubts()).toEqual([])
    expect(await club.outcome('My trolleys froze. Is it broken?')).toEqual(['answered', 6])
    expect(await club.outcome(WORDS, '&event=1')).toEqual(['answered', 6])
    expect((await club.outcome('broken trolley'))[1]).toBe(6)
    const copy = readCopy(writeCopy(await club.view()), { kind: 'saved', madeAt: '' })
    expect(search(copy, new SearchIndex(), { text: WORDS, size: 1 }).answer.id).toBe(club.id(6))

    await removePhrasing(ada, { ruleset, ruling: club.id(6), words: WORDS })
    expect(await club.outcome(WORDS)).toEqual(['none', null])
  })

  test('makes no answer of a query that is only like it', async () => {
    const club = await searchingClub()
    await club.ask('can a frozen trolley be pulled from a ditch')
    await club.phrase('can a frozen trolley be pulled from a ditch', 6)
    const [confidence, first] = await club.outcome('can a frozen trolley be pulled')
    expect([confidence, first]).toEqual(['unsure', 6])
  })

  test('is no answer once its ruling is reworded, until an archivist who has read the new text says so again', async () => {
    const club = await searchingClub()
    await club.ask(WORDS)
    await club.phrase(WORDS, 6)
    await club.enact(club.amend(6, { question: 'Is a handcart harmed by hail?' }))
    expect(await club.outcome(WORDS)).toEqual(['unsure', 6])
    await expect(club.phrase(WORDS, 6)).rejects.toMatchObject(refusal('conflict', 'has changed'))
    await club.phrase(WORDS, 6, club.ada, 2)
    expect(await club.outcome(WORDS)).toEqual(['answered', 6])
  })

  test('that two archivists give to different rulings goes to the first, and the second is told', async () => {
    const club = await searchingClub()
    await club.ask(WORDS)
    await club.phrase(WORDS, 6)
    await expect(club.phrase(WORDS, 7, OPERATOR)).rejects.toMatchObject(refusal('conflict', club.id(6)))
    await club.phrase(WORDS, 6, OPERATOR)
    expect((await club.view()).phrasings.get(club.id(6))).toHaveLength(1)

    await giveFeedback({ ruleset: club.ruleset, text: WORDS, ruling: club.id(6), didAnswer: false })
    await club.phrase(WORDS, 7, OPERATOR)
    expect([await club.outcome(WORDS), (await club.view()).phrasings.get(club.id(6))]).toEqual([['answered', 7], []])
  })

  test('loses a name that is redacted', async () => {
    const club = await searchingClub()
    const words = 'vera quist says my trolley froze'
    await club.ask(words)
    await club.phrase(words, 6)
    await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Vera Quist' })
    expect(writeCopy(await club.view())).toContain('my trolley froze')
    expect(writeCopy(await club.view())).not.toMatch(/quist/i)
  })
})
