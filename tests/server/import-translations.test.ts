import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { inLocale } from '@/lib/domain/messages/locale'
import { writeCsv } from '@/lib/formats/write-csv'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText, translatedDatasetText } from '@/lib/server/published/dataset'
import { exportForTranslator, exportRulings } from '@/lib/server/published/export'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { file, OPERATOR, refusal } from '../support/club'
import { BRIDGE, GERMAN_FAQ, translatingClub } from '../support/translating'

const NOTHING = { created: 0, amended: 0, unchanged: 0 }
const codes = ({ files }) => files[0].warnings.map(({ code }) => code)
const originals = ({ rulings }) => rulings.map(({ translations: _all, ...ruling }) => ruling)
const questions = ({ rulings }, language = 'de') =>
  rulings.slice(3).map(({ translations }) => translations[language]?.question.split(' ')[0])

describe('a translated FAQ', () => {
  test.each([
    ['German', GERMAN_FAQ],
    [
      'Spanish',
      'Pregunta: ¿Puede un carro dar la vuelta sobre un puente?\nRespuesta: No. Primero tiene que salir del puente, y después puede dar la vuelta.',
    ],
  ])('in %s asks for its language first', async (name, text) => {
    const club = await translatingClub()
    await expect(club.bring(text)).rejects.toMatchObject(refusal('invalid', `seems to be in ${name}`))
    const preview = await club.bring(text, undefined, { dryRun: true })
    expect([codes(preview), preview.changes.amended]).toEqual([['import.seemsOtherLanguage'], 0])
  })

  test('is matched by subject and order, changes no original, and adds nothing the second time', async () => {
    const club = await translatingClub()
    const before = await club.dataset()
    const report = await club.bring(GERMAN_FAQ, 'de')
    expect(report).toMatchObject({ changes: NOTHING, translations: { created: 4 }, missing: [] })
    expect(codes(report)).toEqual(['translation.matchedByOrder'])
    const after = await club.dataset()
    expect(originals(after)).toEqual(originals(before))
    expect(questions(after)).toEqual(['Wie', 'Darf', 'Darf', 'Wer'])
    expect(after.sections.slice(-2).map(({ path, translations }) => [path, translations.de.name])).toEqual([
      [['Movement'], 'Bewegung'],
      [['Loading'], 'Beladen der Karren'],
    ])
    for (const language of ['de', undefined])
      expect((await club.bring(GERMAN_FAQ, language)).translations).toEqual({ ...NOTHING, unchanged: 4 })
    expect((await club.dataset()).sequence).toBe(after.sequence)
  })

  test('goes to the council as one proposal that needs one approval', async () => {
    const club = await translatingClub()
    const { proposal } = await club.bring(GERMAN_FAQ, 'de', { adopt: false })
    expect((await club.bring(GERMAN_FAQ, 'de', { adopt: false })).proposal).toBeNull()
    expect(await club.vote(club.bo, { ruleset: club.ruleset, proposal })).toBe('enacted')
  })

  test('makes a German ruling of an entry that matches none, in the section that its heading means', async () => {
    const club = await translatingClub()
    const extra = 'Frage: Darf ein Karren rückwärts fahren?\nAntwort: Ja, mit 5" pro Spielzug.\n\n## Beladen'
    const text = GERMAN_FAQ.replace('## Beladen', extra)
    const report = await club.bring(text, 'de')
    expect(report).toMatchObject({ changes: { ...NOTHING, created: 1 }, translations: { created: 4 } })
    expect(codes(report)).toContain('import.becomeRulingsIn')
    expect(await club.ruling(8)).toMatchObject({ language: 'de', sections: [['Movement']], verdict: 'yes' })
    expect((await club.bring(text, 'de')).changes).toEqual({ ...NOTHING, unchanged: 1 })
  })

  test('pairs nothing where the order is in doubt, or the entries say something else', async () => {
    const club = await translatingClub()
    const others =
      '## Bewegung\n\nFrage: Dürfen Esel fliegen?\nAntwort: Ja, bis zu 20".\n\nFrage: Dürfen Esel schwimmen?\nAntwort: Ja, aber nur 3".'
    expect(await club.bring(others, 'de')).toMatchObject({ changes: { created: 2, amended: 0 } })
    expect(questions(await club.dataset()).filter(Boolean)).toEqual([])
  })

  test('by id warns of a Yes for a No, and an old file does not bring an outdated translation up to date', async () => {
    const club = await translatingClub()
    const table = file(`ID,Frage,Antwort\n${club.id(5)},${BRIDGE.question},Ja. Er muss die Brücke verlassen.`, 'de.csv')
    expect((await club.bring(table, 'de')).files[0].warnings[0].message).toContain(
      'opens with No, and the translation with Yes',
    )
    await club.enact(club.amend(5, 'No. It has to back off the bridge.'))
    expect(await club.bring(table, 'de', { adopt: false })).toMatchObject({ proposal: null })
    expect((await club.ruling(5)).translations.de.outdated).toBe(true)
  })

  test('translates errata by their page, and corrects none', async () => {
    const club = await translatingClub()
    const sheet = (text) => file(`Rulebook\n\n${text}`, 'errata.txt')
    await club.bring(sheet('Page 3 - Carts\nA cart has 4 wheels.'), undefined, { kind: 'errata' })
    await club.bring(sheet('Seite 3 - Karren\nEin Karren hat 4 Räder.'), 'de', { kind: 'errata' })
    expect((await club.dataset()).errata).toMatchObject([{ title: 'Carts', translations: { de: { title: 'Karren' } } }])
  })
})

describe('a translator’s file', () => {
  const exported = async (club, format, section = 'Movement') =>
    exportForTranslator(await club.view(), { format, section, language: 'de' })
  const filled = (csv, targets) =>
    file(
      writeCsv(
        parse(csv.text, { bom: true }).map((row) => row.with(2, targets[row[0].replace(/^K\d+-/, '')] ?? row[2])),
        ';',
      ),
      csv.name,
    )

  test('as CSV comes back with what was filled in, and nothing else', async () => {
    const club = await translatingClub()
    const csv = await exported(club, 'translation-csv', '')
    const report = await club.bring(
      filled(csv, {
        '5/question': BRIDGE.question,
        '5/answer': 'Nein. Er muss die Brücke *zuerst* verlassen.',
        '4/question': 'Wie weit?',
        'section:loading/name': 'Beladen',
      }),
    )
    expect(report.translations).toEqual({ ...NOTHING, created: 1 })
    expect(codes(report)).toEqual(['translation.incomplete'])
    const { rulings, sections } = await club.dataset()
    expect(rulings[4].translations.de.answer.html).toBe('<p>Nein. Er muss die Brücke <em>zuerst</em> verlassen.</p>')
    expect(sections.at(-1).translations.de.name).toBe('Beladen')
    expect((await exported(club, 'translation-csv', '')).text).not.toMatch(/-5\/|section:loading/)
  })

  test('as CSV is known by its header in any letter case', async () => {
    const club = await translatingClub()
    const { name, text } = await exported(club, 'translation-csv')
    const shouted = { name, text: text.replace(/^.*/, (header) => header.toUpperCase()) }
    await club.bring(filled(shouted, { '5/question': BRIDGE.question, '5/answer': BRIDGE.answer }))
    expect((await club.ruling(5)).translations.de.question).toBe(BRIDGE.question)
  })

  test('as XLIFF has an outdated translation only as a hint, so that sending it back untouched changes nothing', async () => {
    const club = await translatingClub()
    await club.translate(5, BRIDGE)
    await club.enact(club.amend(5, 'No. It has to back off, if <nothing> & nobody is behind it.'))
    const { name, text } = await exported(club, 'xliff')
    expect(text).toMatch(
      /<alt-trans[^>]*>\s*<source>No. It has to leave the bridge first.<\/source>\s*<target>Nein. Er muss/,
    )
    expect(await club.bring(file(text, name), undefined, { adopt: false })).toMatchObject({
      translations: NOTHING,
      proposal: null,
    })

    const done = text.replace(/(behind it.<\/source>\s*<target[^>]*>)/, '$1Nein. Er muss zurücksetzen.')
    const { proposal } = await club.bring(file(done, name), undefined, { adopt: false })
    await club.vote(club.bo, { ruleset: club.ruleset, proposal })
    expect((await club.ruling(5)).translations.de).toMatchObject({
      question: BRIDGE.question,
      answer: { text: 'Nein. Er muss zurücksetzen.' },
      outdated: false,
    })
  })

  test('is not taken for an original that changed after the export', async () => {
    const club = await translatingClub()
    const csv = await exported(club, 'translation-csv')
    await club.enact(club.amend(5, 'Yes.'))
    const report = await club.bring(
      filled(csv, { '5/question': BRIDGE.question, '5/answer': BRIDGE.answer }),
      undefined,
      { adopt: false },
    )
    expect([codes(report), report.proposal]).toEqual([['translation.sourceDiffers'], null])
  })
})

describe('an export in a language', () => {
  test.each(['csv', 'markdown'])(
    'as %s has the translations that are up to date, and imports again with no change',
    async (format) => {
      const club = await translatingClub()
      await club.bring(GERMAN_FAQ, 'de')
      await club.enact(club.amend(7, 'Nobody does.'))
      const view = await club.view()
      const { name, text } = inLocale('de', () => exportRulings(view, { format, language: 'de' }))
      for (const words of [BRIDGE.question, 'Bewegung', 'Nobody does.']) expect(text).toContain(words)
      expect(text).not.toContain('Bäcker')
      for (const language of [undefined, 'de'])
        expect(await club.bring(file(text, name), language, { adopt: false })).toMatchObject({
          proposal: null,
          register: { sections: 0 },
        })
    },
  )

  test('of the dataset keeps each original, and is refused as an import', async () => {
    const club = await translatingClub()
    await club.translate(5, BRIDGE)
    const text = translatedDatasetText(await club.view(), 'de')
    expect(JSON.parse(text).rulings[4]).toMatchObject({
      language: 'de',
      question: BRIDGE.question,
      original: { language: 'en', question: 'Can a cart turn around on a bridge?' },
    })
    await expect(club.bring(file(text, 'de.json'), undefined, { adopt: false })).rejects.toMatchObject(
      refusal('invalid', 'in place of their originals'),
    )
  })
})

test('a dataset brings its languages and translations into a new ruleset, an outdated one as outdated', async () => {
  const club = await translatingClub()
  await club.bring(`${GERMAN_FAQ}\n## Esel\n\nFrage: Dürfen Esel fliegen?\nAntwort: Ja, bis zu 20".`, 'de')
  await club.enact(club.amend(7, 'Nobody does.'))
  const before = await club.dataset()
  await importFiles(OPERATOR, {
    ruleset: 'copy',
    prefix: 'COPY',
    files: [file(JSON.stringify(before), 'all.json')],
    adopt: true,
  })
  const after = JSON.parse(datasetText(await publishedRuleset('copy')))
  const languages = ({ rulings, sections }) => [
    rulings.map(({ language, translations }) => [language, translations]),
    sections.map(({ translations }) => translations),
  ]
  expect(languages(after)).toEqual(languages(before))
  expect([after.rulings[6].translations.de.outdated, after.rulings[7].language]).toEqual([true, 'de'])
})
