import { unzipSync } from 'fflate'
import { extractText } from 'unpdf'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApi } from '@/lib/api/app'
import { packChanges } from '@/lib/domain/events/pack-changes'
import { readCopy } from '@/lib/domain/ledger/copy'
import { fileNote } from '@/lib/server/evidence/file-note'
import { datasetText } from '@/lib/server/published/dataset'
import { asOf } from '@/lib/server/published/past'
import { saveItem } from '@/lib/server/register/save-item'
import { exportSite } from '@/lib/server/releases/export-site'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { checkChain, OPERATOR, refusal } from '../support/club'
import { ERRATA } from '../support/errata'
import { reviewingClub } from '../support/review'

const api = createApi('operator-token')

/** Rulings 1 to 3 are the council's, and 4 is the publisher's. */
async function hosting() {
  const club = await reviewingClub()
  const { ruleset, bo } = club
  await saveItem(OPERATOR, { ruleset, kind: 'authorities', id: null, fields: { name: 'Publisher' } })
  await club.adopt('Q: Is Łódź clay ≥ #set $x$ *fine* <b>?\nA: Yes.', { authority: 'publisher' })
  await club.adopt(ERRATA)
  await nameRelease(bo, { ruleset, name: 'Spring' })
  const houseRules = [
    { overrides: club.id(1), verdict: 'yes', text: 'Open it at will.' },
    { question: 'Aprons?', text: 'Wear one.' },
  ]
  return {
    ...club,
    get: (path) => api.request(`/api/v1/rulesets/${ruleset}${path}`),
    pack: (fields) =>
      savePack(bo, {
        ruleset,
        name: 'Open',
        release: 'Spring',
        authorities: ['publisher', 'council'],
        houseRules,
        ...fields,
      }),
  }
}

test('a pack is its release, with its authorities in its order and its house rules on top', async () => {
  const club = await hosting()
  expect(await club.pack()).toEqual({ number: 1, code: `${club.ruleset}-1` })
  await club.enact(club.amend(3, 'Never.'))
  const { authorities, rulings, release } = await (await club.get('/dataset?event=1')).json()
  expect([release, authorities.map(({ name }) => name)]).toEqual([
    'Spring',
    ['House rules', 'Publisher', 'Rules council'],
  ])
  expect(rulings).toMatchObject([
    { status: 'superseded', supersededBy: { id: club.id('H1') } },
    {},
    { answer: { text: 'Yes, during the market step only.' } },
    {},
    {
      id: club.id('H1'),
      question: 'Can a potter open the kiln twice in one round?',
      sections: [['House rules'], ['Basic Rules', 'Firing']],
    },
    { id: club.id('H2') },
  ])
  expect((await (await club.get('/search?q=door+cracks+once&event=1')).json()).results[0].id).toBe(club.id('H1'))
  await saveItem(OPERATOR, {
    ruleset: club.ruleset,
    kind: 'terms',
    id: null,
    fields: { name: 'Apron', aliases: ['pinny'] },
  })
  expect((await (await club.get('/search?q=pinny&event=1')).json()).results[0].id).toBe(club.id('H2'))
  expect((await club.dataset()).rulings.map(({ status }) => status)).toEqual(Array(4).fill('current'))
  await checkChain(club.ruleset)
})

test('a pack must fit its release, is edited under its address, and compares with an earlier one', async () => {
  const club = await hosting()
  const overriding = (...ids) => ids.map((id) => ({ overrides: club.id(id), text: 'No.' }))
  await expect(club.pack({ houseRules: overriding(9) })).rejects.toThrow('not in that release')
  await expect(club.pack({ houseRules: overriding(1, 1) })).rejects.toThrow('another house rule')
  await expect(club.pack({ authorities: ['publisher'] })).rejects.toThrow('does not apply')
  await expect(club.pack({ authorities: ['nobody'] })).rejects.toThrow('no authority')
  await club.pack()
  await expect(club.pack()).rejects.toMatchObject(refusal('invalid', 'already'))

  const [first] = (await club.view()).packs.get(1).houseRules
  const next = {
    name: 'Closed',
    authorities: ['council'],
    houseRules: [{ ...first, text: 'Open it twice.' }, { text: 'No food.' }],
  }
  await club.pack(next)
  const { sequence } = (await club.view()).packs.get(2)
  await club.pack({ ...next, number: 2, seen: sequence, houseRules: [next.houseRules[0], ...overriding(2)] })
  await expect(club.pack({ ...next, number: 2, seen: sequence })).rejects.toMatchObject(
    refusal('conflict', 'Someone else'),
  )
  const latest = await club.view()
  const { notes, authorities } = packChanges(await asOf(latest, { event: '1' }), await asOf(latest, { event: '2' }))
  expect(notes.map(({ kind, after }) => `${kind} ${after.id.split('-')[1]}`)).toEqual([
    'new H4',
    'changed H1',
    'dropped H2',
    'retired 2',
  ])
  expect(authorities).toMatchObject([{ authority: { id: 'publisher' }, count: 1, applies: false }])
})

test('a PDF has contents, ids, sources, page numbers and the release, and text stays text', async () => {
  const club = await hosting()
  await club.pack()
  const read = async (query) => {
    const { text } = await extractText(
      new Uint8Array(await (await club.get(`/export?format=pdf${query}`)).arrayBuffer()),
    )
    return text.join(' ').replace(/\s+/g, ' ')
  }
  const pack = await read('&event=1')
  for (const words of [
    'Contents',
    'Release “Spring”',
    'Page 1 of 1',
    `${club.id('H1')} HOUSE RULE`,
    `overrides ${club.id(1)}`,
    'Source: Rulebook page 20',
    'Is Łódź clay ≥ #set $x$',
    'Delete the last line.',
  ])
    expect(pack).toContain(words)
  expect(pack).not.toContain('The door opens once')
  const section = await read('&section=Firing')
  expect([/THE DOOR/.test(section), /swap clay|PRICES/.test(section)]).toEqual([true, false])
  expect((await club.get('/export?format=pdf&section=none')).status).toBe(400)
})

test('a PDF that would not fit the memory that the server may use is refused before it is set', async () => {
  const club = await hosting()
  const limit = vi.spyOn(process, 'constrainedMemory').mockReturnValue(256 * 2 ** 20)
  onTestFinished(() => limit.mockRestore())
  const response = await club.get('/export?format=pdf')
  expect([response.status, (await response.json()).detail]).toEqual([413, expect.stringContaining('too little memory')])
})

test('a saved copy gives the same dataset; a static site links only to its own files; neither has anything private', async () => {
  const club = await hosting()
  await fileNote(club.ada, { ruleset: club.ruleset, text: 'MARKER note' })
  await club.propose(club.amend(3, 'MARKER draft'))
  const copy = await (await club.get('/copy')).text()
  expect(datasetText(readCopy(copy))).toBe(datasetText(await club.view()))

  await club.pack()
  for (const when of [{}, { event: '1' }, { release: 'Spring' }]) {
    const files = unzipSync((await exportSite(OPERATOR, { ruleset: club.ruleset, ...when })).bytes)
    const texts = Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString()])
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        'index.html',
        'search.html',
        `rulings/${club.id(4)}.html`,
        `errata/${club.id('E1')}.html`,
      ]),
    )
    const broken = texts.flatMap(([path, text]) =>
      [...(path.endsWith('.html') ? text.matchAll(/ (?:href|src|action)="([^"#][^"]*)"/g) : [])]
        .map(([, address]) => new URL(address, `file:///site/${path}`).pathname)
        .filter((target) => !files[target.replace('/site/', '')]),
    )
    expect(broken).toEqual([])
    expect(texts.filter(([, text]) => /MARKER n|MARKER d|mail\.example/.test(text))).toEqual([])
  }
})
