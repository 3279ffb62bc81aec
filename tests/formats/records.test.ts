import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { typedDate } from '@/lib/domain/dates/read-date'
import { readDates } from '@/lib/domain/imports/dates'
import { say } from '@/lib/domain/messages/message'
import { openFile, openText } from '@/lib/formats/open-file'
import { readFile } from '@/lib/formats/read-file'
import { workbook } from '../support/office'
import { gist, readBytes, readText } from '../support/reading'

const EXPECTED = [
  {
    section: ['Brennen'],
    question: 'Darf die Tür 2" offen sein?',
    answer: 'Nein; nie.\\\nAuch später nicht.',
    citations: ['Regelbuch S. 4, 9'],
    decided: '2005-04-23',
  },
  { section: ['Brennen'], question: 'Was bringt Blau?', answer: '+1 – höchstens.', citations: [], decided: '2005' },
]
const ROWS = [
  ['Kategorie', 'Frage', 'Antwort', 'Quelle', 'Datum'],
  ['Brennen', 'Darf die Tür 2" offen sein?', 'Nein; nie.\nAuch später nicht.', 'Regelbuch S. 4, 9', '23.04.2005'],
  ['Brennen', 'Was bringt Blau?', '+1 – höchstens.', '', '2005'],
]
const csv = (rows, separator = ';') =>
  rows
    .map((row) => row.map((cell) => (/["\n;,]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator))
    .join('\n')
const records = ROWS.slice(1).map((row) =>
  Object.fromEntries(['category', 'question', 'answer', 'sources', 'date'].map((name, column) => [name, row[column]])),
)
const yaml = records
  .map((record) =>
    Object.entries(record)
      .map(([name, text], index) => `${index ? ' ' : '-'} ${name}: ${JSON.stringify(text)}`)
      .join('\n'),
  )
  .join('\n')

test.each([
  ['semicolons in Windows-1252', iconv.encode(csv(ROWS).replaceAll('\n', '\r\n'), 'windows-1252')],
  ['commas with a byte order mark', `\ufeff${csv(ROWS, ',')}`],
  ['tabs in UTF-16', iconv.encode(csv(ROWS, '\t'), 'utf-16le', { addBOM: true })],
  ['a declared separator', `sep=|\n${csv(ROWS, '|')}`],
  [
    'a title and empty rows',
    `Regelfragen 2005;;;;\n;;;;\n\n${csv(ROWS).replace('\nBrennen;Was', '\n;;;;\nBrennen;Was')}\n;;;;\n`,
  ],
  ['a header in capitals, twice', csv([ROWS[0].map((name) => ` ${name.toUpperCase()}`), ROWS[1], ROWS[0], ROWS[2]])],
  ['columns in another order', csv(ROWS.map((row) => row.toReversed()))],
  ['a row that heads the others', csv([ROWS[0].slice(1), ['Brennen'], ROWS[1].slice(1), ROWS[2].slice(1)])],
  ['an apostrophe before a formula', csv(ROWS).replace('+1', "'+1")],
  [
    'XLSX with a real date and a merged cell',
    workbook(
      {
        Blatt: [
          ['Regelfragen'],
          ROWS[0],
          ROWS[1].with(4, { days: 38465 }),
          ROWS[2].with(0, '').with(4, { xml: '><v>2005</v>' }),
        ],
      },
      'A3:A4',
    ),
  ],
  [
    'XLSX with a sheet for each section',
    workbook({ Brennen: [0, 1].map((row) => ROWS[row].slice(1)), BRENNEN: [0, 2].map((row) => ROWS[row].slice(1)) }),
  ],
  ['JSON', JSON.stringify(records, null, 2)],
  ['JSON in a wrapper', JSON.stringify({ title: 'Kiln', rulings: records })],
  ['JSON in a code fence', `\`\`\`json\n${JSON.stringify(records)}\n\`\`\`\n`],
  ['JSON rows', JSON.stringify(ROWS)],
  ['JSON Lines', records.map((record) => JSON.stringify(record)).join('\n')],
  ['JSON under a subject', JSON.stringify({ Brennen: records.map(({ category, ...rest }) => rest) })],
  [
    'JSON under a named parent',
    JSON.stringify([{ name: 'Brennen', text: 'A card.', rulings: records.map(({ category, ...rest }) => rest) }]),
  ],
  ['YAML', yaml],
])('%s', async (_, bytes) => {
  const found = gist(await readBytes(bytes))
  expect(
    found.map((entry) => ({ ...entry, section: entry.section.map((name) => name.replace('RENNEN', 'rennen')) })),
  ).toEqual(EXPECTED)
})

test('an explanation continues the answer, and rows that are not in force are left out', () => {
  const reading = readText(
    'Frage;Entscheidung;Begründung;Status\nA?;Nein;Zu hoch.;ok\nB?;Ja;;abgelehnt\nC?;Ja;;strittig',
  )
  expect(gist(reading).map(({ answer }) => answer)).toEqual(['Nein\n\nZu hoch.', 'Ja'])
  expect([reading.skipped, reading.warnings]).toMatchObject([
    [{ line: 3 }],
    [{ line: 4, message: expect.stringContaining('strittig') }],
  ])
})

test('text that is struck out in a cell gives no verdict', async () => {
  const xml = 't="inlineStr"><is><r><rPr><strike/></rPr><t>Yes. </t></r><r><t>No.</t></r></is>'
  expect(
    gist(
      await readBytes(
        workbook({
          a: [
            ['Question', 'Answer'],
            ['A?', { xml }],
          ],
        }),
      ),
    )[0].answer,
  ).toBe('\\[struck out: Yes.] No.')
})

test('a card with no rulings is not one itself', () => {
  const cards = [
    { name: 'Urn', text: 'Holds six.', rulings: ['Only pots.'] },
    { name: 'Jug', text: 'Holds two.' },
  ]
  expect(gist(readText(JSON.stringify(cards)))).toMatchObject([{ section: ['Urn'], answer: 'Only pots.' }])
})

test.each(['macintosh', 'cp850'])('text in %s is doubted, and read once it is named', async (encoding) => {
  for (const word of ['Würfel', 'Plänkler', 'höchstens']) {
    const bytes = iconv.encode(`Frage;Antwort\nWas?;${word}`, encoding)
    const isDoubted = await openFile('file', bytes).then(
      ({ isEncodingGuessed }) => isEncodingGuessed,
      (refusal) => refusal.message.includes('is not in Windows-1252'),
    )
    expect(isDoubted).toBe(true)
    const named = await openFile('file', bytes, encoding)
    expect(named.isEncodingGuessed).toBe(false)
    expect(gist(readFile(named, { authorities: [] }))).toMatchObject([{ answer: word }])
  }
})

test('lines are the file’s own', () => {
  expect(readText(`Title;;;;\n\n${csv(ROWS)}`).entries.map(({ line }) => line)).toEqual([4, 6])
  expect(readText(JSON.stringify(records, null, 2)).entries.map(({ line }) => line)).toEqual([2, 9])
})

test('statements under a subject cite in brackets, and the subject is a term', () => {
  const { entries, skipped } = readText(
    "# Notes\n7|Blue Glaze:\n  - '[KIL] No. Use {Urn}. [AB 20040608-2] [FLAG] [Rules timing].'\n  - text: Only once. [AB 20050101]\n    overrides:\n      9|Urn: Twice.\n",
  )
  expect(entries.map(({ subjects }) => subjects)).toEqual(Array(2).fill([{ id: '7', name: 'Blue Glaze' }]))
  expect(gist({ entries })).toEqual([
    {
      section: ['Blue Glaze'],
      question: null,
      answer: '[KIL] No. Use {Urn}. [FLAG]',
      citations: ['AB 20040608-2', 'Rules timing'],
    },
    { section: ['Blue Glaze'], question: null, answer: 'Only once.', citations: ['AB 20050101'], note: 'Urn: Twice.' },
  ])
  expect(skipped).toMatchObject([{ reason: 'A comment', text: 'Notes' }])
  expect(openText('AB 1: https://a.example/1\nAB 2: https://a.example/2\n').holds).toBe('references')
})

test('columns are guessed from their cells with a warning, or asked for, and can be corrected', () => {
  const odd = 'Wer;Was;Wie\nAda;Darf es?;Nein, gar nicht.\nBo;Und so?;Ja.'
  const guessed = readText(odd, {}, 'csv')
  expect(guessed.columns.map(({ field }) => field)).toEqual([null, 'question', 'answer'])
  expect([guessed.warnings.length, guessed.skipped]).toEqual([
    1,
    [{ line: 2, reason: 'The column “Wer” is not used', text: 'Ada\nBo' }],
  ])
  expect(gist(readText(odd, { columns: { wer: 'answer', 3: 'note' } }, 'csv'))[1]).toMatchObject({
    answer: 'Bo',
    note: 'Ja.',
  })
  expect(readText(odd.replaceAll('?', ''), {}, 'csv').problem).toContain('“Wer”, “Was” and “Wie”')
  expect(readText(odd, { columns: { Wo: 'note' } }, 'csv').problem).toContain('no column “Wo”')
})

test.each(
  [
    [
      '2005-04-23',
      '23.4.05',
      '23/04/2005',
      '4/23/05',
      '23 April 2005',
      'April 23rd, 2005',
      'Sa, 23. Apr. 2005',
      '23-Apr-05',
      '20050423',
      '38465',
      '2005/4/23',
      '2005-04-23T22:10:00Z',
      '23.04.2005 00:00',
    ].map((text) => [text, '2005-04-23']),
    [
      ['03.04.2005', '2005-04-03'],
      ['März 1999', '1999-03'],
      ['04/2005', '2005-04'],
      ['2005', '2005'],
      ['1.2.98', '1998-02-01'],
    ],
  ].flat(),
)('the date %s', (text, date) => {
  expect(readDates([{ line: 1, text: text.replace(/^Sa,/, 'Samstag,') }])).toEqual({ dates: [date] })
})

test('a typed date is taken in any spelling that has one meaning', () => {
  expect(['2004-10', '31.10.2004', '3.4.2005', '31/10/2004', '10/31/2004', 'October 2004'].map(typedDate)).toEqual([
    '2004-10',
    '2004-10-31',
    '2005-04-03',
    '2004-10-31',
    '2004-10-31',
    '2004-10',
  ])
  for (const text of ['03/04/2005', '31.02.2005', 'soon', '']) expect(typedDate(text)).toBeUndefined()
})

test('one date settles the order of a file’s others, and where none does it is asked', () => {
  const dates = (texts, order) =>
    readDates(
      texts.map((text, index) => ({ line: index + 2, text })),
      order,
    )
  expect(dates(['03/04/2005', '04/23/2005']).dates).toEqual(['2005-03-04', '2005-04-23'])
  expect(dates(['03/04/2005'], 'dmy').dates).toEqual(['2005-04-03'])
  expect(say(dates(['2005', '03/04/2005']).problem)).toContain('“03/04/2005” in line 3 is ambiguous')
  expect(say(dates(['23/04/2005', '04/23/2005']).problem)).toContain('line 3 cannot have the day first')
  for (const text of ['31.02.2005', 'soon', 'Oct 04']) expect(say(dates([text]).problem)).toContain('cannot be read')
})
