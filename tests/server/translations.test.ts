import { expect, test } from 'vitest'
import { changesBetween } from '@/lib/domain/dataset/changes'
import { rewind } from '@/lib/domain/ledger/rewind'
import { renditionOf } from '@/lib/domain/ledger/translations'
import { inLocale } from '@/lib/domain/messages/locale'
import { choresOf } from '@/lib/domain/review/queue'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { fileNote } from '@/lib/server/evidence/file-note'
import { pinPassage } from '@/lib/server/evidence/pin-passage'
import { asOf } from '@/lib/server/published/past'
import { indexFor, searchRulings } from '@/lib/server/published/search'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { nameRelease } from '@/lib/server/releases/name-release'
import { savePack } from '@/lib/server/releases/save-pack'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { checkChain, OPERATOR, refusal } from '../support/club'
import { BRIDGE, translatingClub } from '../support/translating'

const stateIn = (view, id) => renditionOf(view, view.rulings.get(id), 'de').state

test('one approval publishes a translation, and the original stays as it was', async () => {
  const club = await translatingClub()
  const before = await club.ruling(5)
  expect(await club.translate(5, BRIDGE)).toBe('enacted')
  const after = await club.ruling(5)
  expect(after).toEqual({
    ...before,
    language: 'en',
    translations: {
      de: {
        question: BRIDGE.question,
        answer: { text: BRIDGE.answer, markdown: BRIDGE.answer, html: `<p>${BRIDGE.answer}</p>` },
        outdated: false,
      },
    },
  })
  expect((await club.dataset()).ruleset.language).toBe('en')
  await checkChain(club.ruleset)
})

test('an objection, the settings or a change beside it make it a full vote', async () => {
  const club = await translatingClub()
  const objected = await club.propose(club.change(5, BRIDGE))
  await club.vote(club.di, objected, 'object')
  expect(await club.vote(club.bo, objected)).toBe('voting')

  const mixed = await club.propose([club.change(7, BRIDGE), club.amend(4, 'It does not move at all.')])
  expect(await club.vote(club.bo, mixed)).toBe('voting')

  await updateSettings(OPERATOR, { ruleset: club.ruleset, translationsNeedFullVote: true })
  expect(await club.translate(6, BRIDGE)).toBe('voting')
  await expect(club.propose(club.change(4, BRIDGE), { editorial: true })).rejects.toMatchObject(
    refusal('invalid', 'settings'),
  )
})

test.each([
  [{ language: 'en' }, 'written in that language'],
  [{ words: { answer: 'Nein.' } }, 'question is not translated'],
  [{ words: { ...BRIDGE, answer: '' } }, 'answer is not translated'],
  [{ words: { ...BRIDGE, verdict: 'yes' } }, 'verdict'],
  [{ words: { ...BRIDGE, citations: [] } }, 'citations'],
  [{ words: null }, 'has no translation'],
  [{ original: BRIDGE }, 'original'],
])('a translation with %j is refused', async (fields, words) => {
  const club = await translatingClub()
  await expect(club.propose({ ...club.change(5, BRIDGE), ...fields })).rejects.toMatchObject(refusal('invalid', words))
})

test('it is outdated once the original’s words change, and not by anything else', async () => {
  const club = await translatingClub()
  await club.translate(5, BRIDGE)
  await club.enact(
    club.amend(5, { answer: 'No. It has to leave the bridge **first**.', citations: [{ text: 'Rulebook page 2' }] }),
  )
  expect(stateIn(await club.view(), club.id(5))).toBe('translated')

  const earlier = await club.view()
  await club.enact(club.amend(5, 'Yes, if the bridge is wide enough.'))
  const view = await club.view()
  expect(stateIn(view, club.id(5))).toBe('outdated')
  expect(stateIn(rewind(view, earlier.sequence), club.id(5))).toBe('translated')
  expect((await club.ruling(5)).translations.de.outdated).toBe(true)
  expect(choresOf(view).filter(({ kind }) => kind === 'translation')).toMatchObject([
    { language: 'de', original: { id: club.id(5) } },
  ])

  await club.translate(5, { ...BRIDGE, answer: 'Ja, wenn die Brücke breit genug ist.' })
  const latest = await club.view()
  expect(stateIn(latest, club.id(5))).toBe('translated')
  expect(choresOf(latest).map(({ kind }) => kind)).not.toContain('translation')
  const { upserts } = changesBetween(rewind(latest, view.sequence), latest, indexFor(latest))
  expect(upserts.rulings).toEqual([await club.ruling(5)])
})

test('a translator can say that the same words still fit, and can have them removed', async () => {
  const club = await translatingClub()
  await club.translate(5, BRIDGE)
  await expect(club.translate(5, BRIDGE)).rejects.toMatchObject(refusal('invalid', 'changes nothing'))
  await club.enact(club.amend(5, 'No. It must leave the bridge first.'))
  await club.translate(5, BRIDGE)
  expect((await club.ruling(5)).translations.de.outdated).toBe(false)
  await club.translate(5, null)
  expect((await club.ruling(5)).translations).toEqual({})
})

test('a translation of words that have changed meanwhile is never published as up to date', async () => {
  const club = await translatingClub()
  const save = await club.open(5)
  const waiting = await club.propose(club.change(7, BRIDGE))
  await club.enact([club.amend(5, 'Yes.'), club.amend(7, 'Nobody does.')])
  await expect(save(BRIDGE)).rejects.toMatchObject(refusal('invalid', 'have changed since'))
  expect(await club.read(waiting)).toMatchObject({
    state: 'returned',
    stateNote: expect.stringContaining('have changed since'),
  })
  expect((await inLocale('de', () => club.read(waiting))).stateNote).toContain('seit dem Übersetzen geändert')
  await expect(club.propose([club.change(6, BRIDGE), club.amend(6, 'No.')])).rejects.toMatchObject(
    refusal('invalid', 'also changes the wording'),
  )
})

test('of two translators, the second overwrites nothing', async () => {
  const club = await translatingClub()
  const eve = await club.member('Eve', 'archivist')
  const [first, second, third] = [await club.open(5), await club.open(5, eve), await club.open(5, eve)]
  const other = { ...BRIDGE, answer: 'Nein, nie.' }
  const proposal = await first(BRIDGE)
  expect(await first(BRIDGE)).toEqual(proposal)
  await expect(second(other)).rejects.toMatchObject(refusal('conflict', 'not saved over it'))

  const rival = await club.propose(club.change(5, other), { by: eve })
  await submitProposal(club.ada, proposal)
  await club.vote(club.bo, proposal)
  expect((await club.read(rival)).state).toBe('returned')
  await expect(third(other)).rejects.toMatchObject({ name: 'Refusal' })
  expect((await club.ruling(5)).translations.de.answer.text).toBe(BRIDGE.answer)
})

test('a translator’s work collects in one draft', async () => {
  const club = await translatingClub()
  const proposal = await (await club.open(5))(BRIDGE)
  expect(await (await club.open(7))({ question: 'Wer entlädt?', answer: 'Jeder Bäcker.' }, true)).toEqual(proposal)
  await club.vote(club.bo, proposal)
  expect((await club.dataset()).rulings.filter(({ translations }) => translations.de)).toHaveLength(2)
})

test('a query in either language finds the ruling once, and a retired one in neither', async () => {
  const club = await translatingClub()
  await club.translate(7, {
    question: 'Wer entlädt einen Karren, wenn sein Fuhrmann davongelaufen ist?',
    answer: 'Das darf jeder Bäcker tun.',
  })
  const search = async (text) => searchRulings(await club.view(), { text, size: 10, language: 'de' })
  for (const text of [
    'Fuhrmann davongelaufen, wer entlädt den Karren?',
    'who unloads the cart when the driver has run away',
  ]) {
    const { rulings, hits } = await search(text)
    expect(rulings.filter(({ id }) => id === club.id(7))).toEqual([rulings[0]])
    expect(hits.items[0]).toMatchObject({
      language: 'de',
      snippet: [{ text: expect.stringContaining('Das darf jeder') }],
    })
  }
  await club.enact({ kind: 'obsolete', ruling: club.id(7), reason: 'No more drivers.' })
  expect((await search('Fuhrmann')).rulings).toEqual([])
})

test('an event gets a later translation only if that is of its release’s words', async () => {
  const club = await translatingClub()
  const { ruleset, bo } = club
  await nameRelease(bo, { ruleset, name: 'Spring' })
  await savePack(bo, { ruleset, release: 'Spring', name: 'Cup', authorities: ['council'], houseRules: [] })
  const atEvent = async () => asOf(await club.view(), { event: '1' })
  expect(stateIn(await atEvent(), club.id(5))).toBe('original')
  await club.translate(5, BRIDGE)
  await club.enact(club.amend(7, 'Nobody does.'))
  await club.translate(7, { question: 'Wer entlädt?', answer: 'Niemand.' })
  const view = await atEvent()
  expect([stateIn(view, club.id(5)), stateIn(view, club.id(7))]).toEqual(['translated', 'original'])
})

test('an erratum is translated and outdated in the same way', async () => {
  const club = await translatingClub()
  const id = club.id('E1')
  await club.enact({
    kind: 'erratum',
    erratum: { publication: 'rulebook', pages: [3], title: 'Carts', text: 'A cart has 4 wheels.' },
  })
  await club.vote(
    club.bo,
    await club.propose(club.change('E1', { question: 'Karren', answer: 'Ein Karren hat 4 Räder.' })),
  )
  const translations = async () => (await club.dataset()).errata[0].translations
  expect(await translations()).toEqual({ de: { title: 'Karren', text: 'Ein Karren hat 4 Räder.', outdated: false } })
  await club.enact({ kind: 'correct-erratum', corrects: id, erratum: { text: 'A cart has 2 wheels.' } })
  expect((await translations()).de.outdated).toBe(true)
})

test('a redaction hides a name that only a translation has', async () => {
  const club = await translatingClub()
  await club.translate(5, { ...BRIDGE, answer: 'Nein, sagt Ottokar Zwicky.' })
  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Ottokar Zwicky' })
  expect(JSON.stringify(await club.dataset())).not.toContain('Zwicky')
  await expect(club.translate(5, { ...BRIDGE, answer: 'Nein, so Ottokar Zwicky.' })).rejects.toMatchObject(
    refusal('invalid', 'redacted'),
  )
})

test('the ruleset’s language is fixed once something is translated from it', async () => {
  const club = await translatingClub()
  const { ruleset } = club
  await updateSettings(OPERATOR, { ruleset, language: 'fr' })
  expect((await club.ruling(5)).language).toBe('fr')
  await club.translate(5, BRIDGE)
  await expect(updateSettings(OPERATOR, { ruleset, language: 'de' })).rejects.toMatchObject(
    refusal('invalid', 'cannot be changed'),
  )
})

test('a pinned passage is cited in the ruleset’s language, whatever the member’s', async () => {
  const { ruleset, ada } = await translatingClub()
  const [evidence] = (await fileNote(ada, { ruleset, text: 'It cracked.', date: '2004-10-17' })).evidence
  const { citation } = await inLocale('de', () => pinPassage(ada, { ruleset, evidence, text: 'It cracked.' }))
  expect(citation.text).toBe('Field note, 17 October 2004')
})
