import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { isWithheld } from '@/lib/domain/releases/release'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { editCase } from '@/lib/server/cases/edit-case'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { db } from '@/lib/server/db/installation'
import { addComment } from '@/lib/server/discussion/add-comment'
import { editNote } from '@/lib/server/evidence/edit-note'
import { fileNote } from '@/lib/server/evidence/file-note'
import { rulingHistory } from '@/lib/server/published/history'
import { asOf } from '@/lib/server/published/past'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { saveItem } from '@/lib/server/register/save-item'
import { listReleasesNaming } from '@/lib/server/releases/list-naming'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { withholdRelease } from '@/lib/server/releases/withhold-release'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { verify } from '@/lib/server/verify/verify'
import { readDiff } from '@/lib/server/voting/read-diff'
import { checkChain, OPERATOR, refusal } from '../support/club'
import { newArchive } from '../support/evidence'

const api = createApi('operator token')
const get = (path) => api.request(`/api/v1${path}`)
const name = 'Anna Beispiel'

/** A club whose readers see the name in every kind of free text, and in a release. */
async function naming() {
  const club = await newArchive()
  const { ruleset, ada, bo } = club
  const [note] = (await fileNote(ada, { ruleset, text: `Swap freely, says ${name}.` })).evidence
  const { citation } = await club.pin(note, `says ${name}`)
  await club.carry(
    await club.propose(club.amend(3, { citations: [citation] }), { reason: `As ${name} and Otto Brenner asked.` }),
  )
  await club.enact({ kind: 'obsolete', ruling: club.id(1), reason: 'Beispiel withdrew it.' })
  await updateSettings(OPERATOR, { ruleset, description: `Kept by ${name}.` })
  const fields = { name: 'Guild', credit: name, introduction: paragraphs([`Thanks to ${name}.`]) }
  const { id: authority } = await saveItem(ada, { ruleset, kind: 'authorities', id: null, fields })
  await nameRelease(bo, { ruleset, name: 'One', preface: `For ${name}.` })
  await savePack(bo, {
    ruleset,
    name: 'Open',
    release: 'one',
    authorities: [authority],
    houseRules: [{ question: 'Who judges?', text: `${name} does.` }],
  })

  const root = `/rulesets/${ruleset}`
  const { sequence } = await club.view()
  const paths = [
    ...[
      'dataset',
      `dataset?sequence=${sequence - 2}`,
      'dataset?event=1',
      'ledger',
      'feed',
      'releases',
      'events',
      'copy',
    ].map((part) => `${root}/${part}`),
    `${root}/export?format=markdown&release=one`,
    `/rulings/${club.id(1)}`,
    `/rulings/${club.id(3)}/history`,
  ]
  const pathsWith = async (words) => {
    const texts = await Promise.all(paths.map(async (path) => (await get(path)).text()))
    return paths.filter((_, index) => texts[index].includes(words))
  }
  return { ...club, root, sequence, paths, pathsWith }
}

test('a name leaves every reason and other free text that readers see, and the ledger still verifies', async () => {
  const { ruleset, ada, root, sequence, paths, pathsWith, view, id } = await naming()
  expect(await pathsWith('Beispiel')).toEqual(paths)
  const before = await checkChain(ruleset)

  await redactPerson(ada, { ruleset, name })
  expect(await pathsWith('Beispiel')).toEqual([])
  expect(await pathsWith('As [redacted] and Otto Brenner asked.')).toHaveLength(3)
  const history = await rulingHistory(await view(), (await view()).rulings.get(id(1)))
  expect(history.at(-1).revision.content.status.reason).toBe('[redacted] withdrew it.')
  expect((await checkChain(ruleset)).slice(0, -1)).toEqual(before)
  expect((await verify(OPERATOR, {})).damage).toEqual([])
  const { upserts } = await (await get(`${root}/changes?since=${sequence}`)).json()
  expect([upserts.authorities.map(({ credit }) => credit), upserts.rulings.length]).toEqual([['[redacted]'], 2])

  await redactPerson(ada, { ruleset, name: 'Otto Brenner' })
  expect(await pathsWith('As [redacted] and [redacted] asked.')).toHaveLength(3)
})

test('the preview and the result list each place where the name stays', async () => {
  const club = await naming()
  const { ruleset, ada, id } = club
  await club.enact(club.amend(2, `Ask **Anna** Beispiel.`))
  await club.enact(club.amend(2, 'Ask anyone.'))
  await saveItem(ada, { ruleset, kind: 'publications', id: null, fields: { name: `${name} letters` } })
  await db().person.update({ where: { id: club.bo.id }, data: { name } })

  const { stays } = await redactPerson(ada, { ruleset, name, dryRun: true })
  expect(stays.map(({ place, isPublic }) => [place, isPublic])).toEqual([
    ['The release “One”', true],
    [`${id(2)}, revision 2`, true],
    ['The id “anna-beispiel-letters”', true],
    [`The account of ${name}`, true],
    ...[1, 2, 3].map((number) => [`Proposal ${number}, on the desk`, false]),
    ['The stored form of 7 ledger entries', false],
  ])
  expect((await redactPerson(ada, { ruleset, name })).stays).toEqual(stays)
  await db().person.update({ where: { id: club.bo.id }, data: { name: 'Bo' } })
})

test('the council withholds the download of a release that holds a redacted name, and of no other', async () => {
  const { ruleset, ada, bo, root, view } = await naming()
  const hidesLinks = async () => isWithheld(await asOf(await view(), { release: 'one' }))
  const download = () => get(`${root}/dataset?release=one`)
  const bytes = await (await download()).text()
  await expect(withholdRelease(bo, { ruleset, release: 'one' })).rejects.toMatchObject(
    refusal('conflict', 'no redacted name'),
  )
  await redactPerson(ada, { ruleset, name })
  await nameRelease(bo, { ruleset, name: 'Two' })
  expect(await listReleasesNaming(bo, { ruleset })).toMatchObject([{ id: 'one' }])

  expect(await hidesLinks()).toBe(false)
  await withholdRelease(bo, { ruleset, release: 'one' })
  expect(await hidesLinks()).toBe(true)
  expect(await (await download()).json()).toMatchObject({
    status: 403,
    detail: expect.stringContaining('has been redacted'),
  })
  for (const file of ['dataset?authority=guild', 'export?format=csv', 'export?format=markdown', 'export?format=pdf'])
    expect([file, (await get(`${root}/${file}&release=one`)).status]).toEqual([file, 403])
  expect((await get(`${root}/export?format=csv&release=two`)).status).toBe(200)
  expect((await (await get(`${root}/releases`)).json()).releases[0]).toMatchObject({
    sha256: expect.any(String),
    withheldAt: expect.any(String),
  })
  expect((await verify(OPERATOR, {})).damage).toEqual([])
  await withholdRelease(bo, { ruleset, release: 'one', withheld: false })
  expect(await (await download()).text()).toBe(bytes)
})

test.each([name, 'Beispiel'])(
  'redacting “%s” shows each hit in context, and a spared one stays, now and later',
  async (redacted) => {
    const { ruleset, ada, thread } = await newArchive()
    const file = async (text) => (await fileNote(ada, { ruleset, text })).evidence[0]
    const textOf = async (id) => (await thread(id)).items[0].text
    const unrelated = await file('Zum Beispiel bei Regen.')
    const both = await file('Frau Beispiel fragt. Zum Beispiel so.')

    const { hits, stamp } = await redactPerson(ada, { ruleset, name: redacted, dryRun: true })
    expect(hits.map(({ contexts: [{ before, text }] }) => before.slice(-5) + text)).toEqual([
      'Zum Beispiel',
      'Frau Beispiel',
      ' Zum Beispiel',
    ])
    const untouched = await db().evidence.findUnique({ where: { id: unrelated } })
    const { stays } = await redactPerson(ada, {
      ruleset,
      name: redacted,
      previewed: stamp,
      spare: [hits[0].id, hits[2].id],
    })

    expect(await db().evidence.findUnique({ where: { id: unrelated } })).toEqual(untouched)
    const { original, text } = await db().evidence.findUnique({ where: { id: both } })
    expect([text, Buffer.from(original).toString()]).toEqual(Array(2).fill('Frau [redacted] fragt. Zum Beispiel so.'))
    expect(stays.map(({ why }) => why)).toEqual(Array(2).fill('You spared it there.'))
    expect(await textOf(await file('Zum Beispiel morgen.'))).toBe('Zum Beispiel morgen.')
  },
)

test('a hit that came after the preview stops the redaction', async () => {
  const { ruleset, ada } = await newArchive()
  await logDispute(ada, { ruleset, question: `${name} asks.` })
  const { stamp } = await redactPerson(ada, { ruleset, name, dryRun: true })
  await fileNote(ada, { ruleset, text: 'Zum Beispiel.' })
  await expect(redactPerson(ada, { ruleset, name, previewed: stamp })).rejects.toMatchObject(
    refusal('conflict', 'Preview it again'),
  )
  expect((await db().case.findFirst({ where: { ruleset: { slug: ruleset } } })).question).toContain(name)
})

test('a redacted name that is typed in later is caught, wherever that is', async () => {
  const club = await newArchive()
  const { ruleset, ada, bo } = club
  await club.enact(club.amend(2, `Ask ${name}.`))
  const early = await club.propose(club.amend(1, 'Never.'), { reason: `From ${name}.` })
  const [evidence] = (await fileNote(ada, { ruleset, text: 'A note.' })).evidence
  await logDispute(ada, { ruleset, question: 'Why?' })
  await redactPerson(ada, { ruleset, name })

  const attempts = [
    () => club.propose(club.amend(3, 'Yes.'), { reason: name }),
    () => club.propose(club.amend(3, 'Ask *Anna* Beispiel.')),
    () => club.propose({ kind: 'obsolete', ruling: club.id(3), reason: 'BEISPIEL, Anna said so' }),
    () => addComment(bo, { ...early, text: name }),
    () => club.vote(bo, early, 'object', name),
    () => saveItem(ada, { ruleset, kind: 'terms', id: null, fields: { name: 'Clay', aliases: [name] } }),
    () => updateSettings(OPERATOR, { ruleset, description: name }),
    () => nameRelease(bo, { ruleset, name: 'One', preface: name }),
    () => editNote(ada, { ruleset, evidence, edits: 0, text: 'A note.', translation: name }),
    () => editCase(ada, { ruleset, case: 1, question: name }),
  ]
  for (const attempt of attempts)
    await expect(attempt(), String(attempt)).rejects.toMatchObject(refusal('invalid', 'has been redacted'))

  const hinting = await club.propose(club.amend(3, 'Yes.'), { reason: 'As Frau Beispiel asked.' })
  expect((await readDiff(bo, { ...hinting, version: 1 })).redactedWords).toEqual([
    expect.stringContaining('The reason has “Beispiel”'),
  ])

  await club.vote(bo, early)
  expect(await club.vote(club.cy, early)).toBe('returned')
  await club.enact(club.amend(2, { verdict: 'mixed' }))
})

test('a redacted name that stayed in an erratum may stand in its translation', async () => {
  const club = await newArchive()
  const erratum = { publication: 'rulebook', pages: [12], title: 'Firing', text: `Ask ${name}.` }
  await club.enact({ kind: 'erratum', erratum })
  await redactPerson(club.ada, { ruleset: club.ruleset, name })
  const words = { question: 'Brennen', answer: `Frag ${name}.` }
  await club.vote(club.bo, await club.propose({ kind: 'translate', id: club.id('E1'), language: 'de', words }))
  expect((await club.view()).errata.get(club.id('E1')).translations.de.words.question).toBe('Brennen')
})
