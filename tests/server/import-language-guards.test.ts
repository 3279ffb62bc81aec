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
    ['Any baker who stands next to it may do so.', 'Nein. Maximal 1.'],
    [/Darf ein Karren auf einer Brücke wenden|Er muss die Brücke zuerst/g, 'Kann der Wagen nicht auf dem Steg drehen'],
  ])('asks before German words in place of “%s” go into a ruling', async (from, to) => {
    const { club, edited } = await exported()
    await expect(club.bring(edited(from, to), undefined, PROPOSE)).rejects.toMatchObject(
      refusal('invalid', 'seems to be in German'),
    )
  })

  test('does not bring back a translation that was since replaced, unless that is asked for', async () => {
    const { club, edited } = await exported()
    await club.translate(5, { ...BRIDGE, answer: 'Nein. Erst am anderen Ufer.' })
    const old = edited('Bewegung', 'Bewegung')
    const report = await club.bring(old, undefined, PROPOSE)
    expect([report.proposal, warnings(report)]).toEqual([null, [expect.stringContaining('since replaced or removed')]])
    expect((await club.bring(old, undefined, { ...PROPOSE, stale: true })).translations.amended).toBe(1)
  })

  test('still amends an English ruling in English', async () => {
    const { club, edited } = await exported()
    expect((await club.bring(edited('Any baker', 'Any miller'), undefined, PROPOSE)).changes.amended).toBe(1)
  })
})

describe.each(['csv', 'markdown'])('an export as %s that is translated in place', (format) => {
  const QUESTION = 'Who unloads a cart when its driver has run away?'
  const ANSWER = 'Any baker who stands next to it may do so.'
  const GERMAN = ['Wer entlädt den Karren, wenn der Fahrer weg ist?', 'Das darf jeder Bäcker neben dem Karren tun.']
  async function translatedInPlace([question, answer], meanwhile = async (_club) => {}) {
    const club = await translatingClub()
    const { name, text } = exportRulings(await club.view(), { format, language: 'de' })
    await meanwhile(club)
    const edited = text.replace(QUESTION, question.replace(',', '')).replaceAll(ANSWER, answer)
    const report = await club.bring(file(edited, name), 'de', PROPOSE)
    return { ...report, said: warnings(report).join(' ') }
  }

  test('translates that ruling, and makes no new one', async () => {
    expect(await translatedInPlace(GERMAN)).toMatchObject({ changes: NOTHING, translations: { created: 1 } })
  })

  test('warns if the original has been reworded', async () => {
    const { said } = await translatedInPlace(GERMAN, (club) => club.enact(club.amend(7, 'Nobody does.')))
    expect(said).toContain('Its original has been reworded')
  })

  test('says that an answer alone is left out', async () => {
    const { said, proposal } = await translatedInPlace([QUESTION, GERMAN[1]])
    expect([said, proposal]).toEqual([expect.stringContaining('with another answer, so it is left out'), null])
  })

  test('warns of English words that would become a German translation', async () => {
    const { said } = await translatedInPlace(['Who is allowed to unload the cart that has no driver any more?', ANSWER])
    expect(said).toContain('seems to be still in English')
  })
})

test('a German file that keeps the last of the original’s headings makes no second section', async () => {
  const club = await translatingClub()
  await club.bring('# Farm\n\n## Animals\n\n### Geese\n\nQ: Can geese fly?\nA: Yes.\n\n# Town\n\nQ: Is it far?\nA: No.')
  const german = ['Beissen Gänse auch den Bäcker?', 'Schwimmen Gänse über den Fluss?'].map(
    (ask) => `F: ${ask}\nA: Nein.`,
  )
  const report = await club.bring(`## Animals\n\n### Geese\n\n${german.join('\n\n')}`, 'de')
  expect(report).toMatchObject({ changes: { created: 2 }, register: { sections: 0 } })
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
  const english = ['Can geese fly?', 'Can geese hurt fire immune units?', 'Can geese stand and shoot?']
  const german = ['Dürfen Gänse fliegen?', 'Dürfen Gänse stehen und schiessen?', 'Dürfen Gänse marschieren?']
  await club.bring(faq('Animals', english, 'Yes.'))
  const report = await club.bring(faq('Animals', german, 'Ja.'), 'de')
  expect(report.translations).toEqual({ ...NOTHING, created: 1 })
  expect((await club.ruling(8)).translations.de.question).toBe(german[0])
})
