import { describe, expect, test } from 'vitest'
import { inLocale } from '@/lib/domain/messages/locale'
import { exportForTranslator, exportRulings } from '@/lib/server/published/export'
import { file, refusal } from '../support/club'
import { BRIDGE, GERMAN_FAQ, translatingClub } from '../support/translating'

const NOTHING = { created: 0, amended: 0, unchanged: 0 }
const PROPOSE = { adopt: false }
const warnings = ({ files }) => files[0].warnings.map(({ message }) => message)

describe.each(['csv', 'markdown'])('a German export as %s that comes back with no language', (format) => {
  async function exported() {
    const club = await translatingClub()
    await club.translate(5, BRIDGE)
    const view = await club.view()
    const { name, text } = inLocale('de', () => exportRulings(view, { format, language: 'de' }))
    return { club, edited: (from, to) => file(text.replaceAll(from, to), name) }
  }

  test.each([undefined, 'en'])('corrects the translation, and not its original (language: %s)', async (language) => {
    const { club, edited } = await exported()
    const report = await club.bring(edited('zuerst', 'erst einmal'), language, PROPOSE)
    expect(report).toMatchObject({ changes: { created: 0, amended: 0 }, translations: { amended: 1 }, missing: [] })
    await club.vote(club.bo, { ruleset: club.ruleset, proposal: report.proposal })
    expect(await club.ruling(5)).toMatchObject({
      revision: 1,
      translations: { de: { answer: { text: 'Nein. Er muss die Brücke erst einmal verlassen.' } } },
    })
  })

  test.each([
    [
      'Any baker who stands next to it may do so.',
      'Das darf jeder Bäcker direkt neben dem Karren tun und auch lassen.',
    ],
    [/Darf ein Karren auf einer Brücke wenden|Er muss die Brücke zuerst/g, 'Kann der Wagen nicht auf dem Steg drehen'],
  ])('asks before German words in place of “%s” go into a ruling', async (from, to) => {
    const { club, edited } = await exported()
    await expect(club.bring(edited(from, to), undefined, PROPOSE)).rejects.toMatchObject(
      refusal('invalid', 'seems to be in German'),
    )
  })

  test('still amends an English ruling in English', async () => {
    const { club, edited } = await exported()
    expect((await club.bring(edited('Any baker', 'Any miller'), undefined, PROPOSE)).changes.amended).toBe(1)
  })
})

test('an edit of an outdated translation is said to count as up to date', async () => {
  const club = await translatingClub()
  await club.bring(GERMAN_FAQ, 'de')
  await club.enact(club.amend(5, 'No. It has to back off the bridge.'))
  const report = await club.bring(GERMAN_FAQ.replace('zuerst', 'erst'), 'de', PROPOSE)
  expect(warnings(report)).toEqual([expect.stringContaining('would count as up to date')])
})

test('a translator’s file warns that it replaces what a colleague translated after its export', async () => {
  const club = await translatingClub()
  const { name, text } = exportForTranslator(await club.view(), { format: 'xliff', language: 'de' })
  await club.translate(5, BRIDGE)
  const filled = text
    .replace(/(on a bridge\?<\/source>\s*<target[^>]*>)/, '$1Wendet er auf Brücken?')
    .replace(/(bridge first.<\/source>\s*<target[^>]*>)/, '$1Nein. Erst danach.')
  expect(warnings(await club.bring(file(filled, name), undefined, PROPOSE))).toEqual([
    expect.stringContaining('may be newer than your file'),
  ])
})

test('a file that leaves one entry out and adds another is not paired one place off', async () => {
  const club = await translatingClub()
  const faq = (heading, questions, answer) =>
    `## ${heading}\n\n${questions.map((question) => `Q: ${question}\nA: ${answer}`).join('\n\n')}`
  const english = ['Can geese fly?', 'Do geese cause fear?', 'Can geese stand and shoot?']
  const german = ['Dürfen Gänse fliegen?', 'Dürfen Gänse stehen und schiessen?', 'Dürfen Gänse marschieren?']
  await club.bring(faq('Animals', english, 'Yes.'))
  const report = await club.bring(faq('Animals', german, 'Ja.'), 'de')
  expect(report.translations).toEqual({ ...NOTHING, created: 1 })
  expect((await club.ruling(8)).translations.de.question).toBe(german[0])
})
