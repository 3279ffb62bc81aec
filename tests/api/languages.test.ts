import { strFromU8, unzipSync } from 'fflate'
import { extractText } from 'unpdf'
import { expect, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { inLocale } from '@/lib/domain/messages/locale'
import { db } from '@/lib/server/db/installation'
import { chooseLocale } from '@/lib/server/members/choose-locale'
import { announceMail } from '@/lib/server/notifications/outbox'
import { saveItem } from '@/lib/server/register/save-item'
import { exportSite } from '@/lib/server/releases/export-site'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { OPERATOR } from '../support/club'
import { BRIDGE, translatingClub } from '../support/translating'

const api = createApi('operator-token')

async function translated() {
  const club = await translatingClub()
  await club.translate(5, BRIDGE)
  const get = (path) => api.request(`/api/v1/rulesets/${club.ruleset}/${path}`)
  const pdf = async (query) => {
    const bytes = new Uint8Array(await (await get(`export?format=pdf&${query}`)).arrayBuffer())
    return (await extractText(bytes, { mergePages: true })).text.replace(/\s+/g, ' ')
  }
  return { ...club, get, pdf }
}

test('a pack’s PDF is in the language asked for, with the club’s spelling, and marks its translations', async () => {
  const { ruleset, bo, pdf } = await translated()
  await updateSettings(OPERATOR, { ruleset, country: 'CH' })
  await nameRelease(bo, { ruleset, name: 'Spring' })
  await savePack(bo, {
    ruleset,
    release: 'Spring',
    name: 'Cup',
    authorities: ['council'],
    houseRules: [{ text: 'Wear an apron.' }],
  })
  const [german, english] = await Promise.all([pdf('event=1&language=de'), pdf('event=1')])
  for (const words of [
    'Inhalt',
    'Hausregeln',
    'Release «Spring» vom',
    BRIDGE.question,
    'Verbindlich ist das Original',
    'Quelle: Rulebook',
  ])
    expect(german).toContain(words)
  expect(german).not.toMatch(/Contents|House rule|Source|Page \d/)
  for (const words of ['Contents', 'House rules', 'Can a cart turn around']) expect(english).toContain(words)
})

test('a PDF says where it lacks a font, and only then', async () => {
  const club = await translated()
  await club.enact(club.amend(4, 'Łódź, Ω and ≥ are fine.'))
  expect(await club.pdf('')).not.toContain('incomplete')
  // No font has this private character.
  await club.enact(club.amend(7, 'It says \u{10fff0}\u{10fff1} there.'))
  const text = await club.pdf('')
  expect(text).toContain(`the server has no font for some of its text, in ${club.id(7)}.`)
  expect(text).toContain('It says [no font for this text] there.')
})

test('the feed and a term’s answer follow the language, and stay as they were without one', async () => {
  const { ruleset, get, id, enact, amend } = await translated()
  await saveItem(OPERATOR, {
    ruleset,
    kind: 'terms',
    id: null,
    fields: { name: 'Bridge', translations: { de: { name: 'Brücke' } } },
  })
  await enact(amend(5, { terms: ['bridge'] }))
  const feed = await (await get('feed?language=de')).text()
  for (const words of [`Beschlossen: ${id(5)}: ${BRIDGE.question}`, `/de/rulings/${id(5)}`])
    expect(feed).toContain(words)
  expect(await (await get('feed')).text()).toContain(`Decided: ${id(5)}: Can a cart`)

  expect(await (await get('terms/bridge?language=de')).json()).toMatchObject({
    term: { name: 'Brücke' },
    rulings: [{ language: 'de', question: BRIDGE.question, verdict: 'no' }],
  })
  expect(await (await get('terms/bridge')).json()).toMatchObject({
    term: { name: 'Bridge' },
    rulings: [{ language: 'en' }],
  })
  expect((await get('export?format=xliff')).status).toBe(400)
})

test('a static site in German has only relative links', async () => {
  const { ruleset, ada, id } = await translated()
  const files = unzipSync((await exportSite(ada, { ruleset, language: 'de' })).bytes)
  const page = strFromU8(files[`rulings/${id(5)}.html`])
  for (const words of ['<html lang="de">', BRIDGE.question, 'Das verbindliche Original', 'src="../assets/page.de.js"'])
    expect(page).toContain(words)
  expect(page).not.toMatch(/(href|src)="\//)
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', 'search.html', 'assets/page.de.js']))
})

test('each member gets mail in their own language, whatever the sender’s is', async () => {
  const club = await translatingClub()
  await announceMail('https://rulings.example')
  await chooseLocale(club.bo, { locale: 'de-CH' })
  await inLocale('de', () => club.propose(club.amend(4, 'It stays.')))
  await announceMail(null)
  const letters = (await db().job.findMany({ where: { kind: 'mail' } })).map(({ letter }) => letter)
  const subjectFor = ({ email }) => letters.find(({ recipient }) => recipient === email).subject
  expect(subjectFor(club.bo)).toContain('Deine Stimme zu Antrag 1 ist gefragt')
  expect(subjectFor(club.cy)).toContain('Your vote is wanted on proposal 1')
})

test('a release has the same bytes whichever language its namer works in', async () => {
  const club = await translated()
  const { ruleset, bo } = club
  await club.enact(club.amend(4, 'See <https://kiln.example/carts>.'))
  const before = await club.dataset()
  await inLocale('de', () => nameRelease(bo, { ruleset, name: 'Eins' }))
  expect((await (await club.get('dataset?release=eins')).json()).rulings).toEqual(before.rulings)
})

test('the ledger and the feed say what was translated', async () => {
  const { get, id } = await translated()
  expect((await (await get('ledger')).json()).entries[0].translations).toEqual([{ id: id(5), language: 'de' }])
  expect(await (await get('feed?language=de')).text()).toMatch(/<title[^>]*>Beschlossen: 1 Übersetzung</)
})

test('renaming a section asks whether its translation still fits', async () => {
  const { ruleset, ada } = await translated()
  const save = (name, german) =>
    saveItem(ada, {
      ruleset,
      kind: 'sections',
      id: 'movement',
      fields: { name, translations: { de: { name: german } } },
      confirmed: '',
    })
  await save('Movement', 'Bewegung')
  await expect(save('Boats', 'Bewegung')).rejects.toThrow('but not the translation (German)')
  expect(await save('Boats', 'Boote')).toEqual({ id: 'movement' })
})
