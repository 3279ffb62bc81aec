import { expect, test } from 'vitest'
import { readDate } from '@/lib/domain/dates/read-date'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { openFile } from '@/lib/formats/open-file'
import { readFile } from '@/lib/formats/read-file'
import { zip } from '../support/office'
import { readBytes, readText } from '../support/reading'

const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`
const row = (cells, attributes = '') => `<row ${attributes}>${cells.join('')}</row>`
const HEADER = row([text('Question'), text('Answer'), text('Note')])
const answers = ({ entries }) => entries.map(({ answer }) => toPlainText(answer))

function book(sheets, format = '') {
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${sheets.map(({ state = 'visible' }, n) => `<sheet name="S${n}" state="${state}" id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<r>${sheets.map((_, n) => `<Relationship Id="r${n}" Target="s${n}.xml"/>`).join('')}</r>`,
    'xl/styles.xml': `<s><numFmts><numFmt numFmtId="164" formatCode="${format.replaceAll('"', '&quot;')}"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></s>`,
    ...Object.fromEntries(
      sheets.map(({ rows, columns = '', header = HEADER }, n) => [
        `xl/s${n}.xml`,
        `<w><cols>${columns}</cols><sheetData>${header}${rows.join('')}</sheetData></w>`,
      ]),
    ),
  })
}

test.each([
  ['+0;−0;0', -2, '−2'],
  ['0"+"', 4, '4+'],
  ['0\\"', 12, '12"'],
  ['0.0 "cm"', 7.25, '7.3 cm'],
  ['# ?/?', 1.5, '1 1/2'],
  ['mm:ss', 5 / 1440, '05:00'],
  ['0%', 0.25, '25%'],
  ['"D"0', 6, 'D6'],
  ['[$CHF-807] 0.00', 5, 'CHF 5.00'],
  ['General', 123456789012, '123456789012'],
])('a cell with the format %s reads as it is shown', async (format, value, shown) => {
  const read = await readBytes(book([{ rows: [row([text('How much?'), `<c s="1"><v>${value}</v></c>`])] }], format))
  expect([answers(read), read.warnings]).toEqual([[shown], []])
})

test.each([
  ['a date', '<c s="1"><v>45293</v></c>', 'makes a date of a typed'],
  ['a formula that failed', '<c t="e"><f>+1 to hit</f><v>#NAME?</v></c>', 'formula with no result'],
])('an answer that is %s is doubted', async (_, cell, words) => {
  const { warnings } = await readBytes(book([{ rows: [row([text('How much?'), cell])] }], 'd-mmm'))
  expect(warnings).toMatchObject([{ line: 2, message: expect.stringContaining(words) }])
})

test('hidden rows, columns and sheets are reported, and taken when they are asked for', async () => {
  const bytes = book([
    {
      columns: '<col min="3" max="3" hidden="1"/>',
      rows: [
        row([text('A?'), text('Yes.'), text('Bo is wrong.')]),
        row([text('B?'), text('Perhaps.')], 'hidden="true"'),
      ],
    },
    { state: 'hidden', rows: [row([text('C?'), text('Unvoted.')])] },
  ])
  const read = await readBytes(bytes)
  expect([answers(read), read.entries[0].note, read.entries[0].section]).toEqual([['Yes.'], undefined, []])
  expect(read.skipped.map(({ text }) => text).join()).toMatch(/(?=.*Bo is wrong)(?=.*Perhaps)(?=.*Unvoted)/s)
  expect(read.warnings).toMatchObject([{ message: expect.stringContaining('hides') }])
  const all = readFile(await openFile('a.xlsx', bytes, undefined, true), { authorities: [] })
  expect(answers(all)).toEqual(['Yes.', 'Perhaps.', 'Unvoted.'])
})

test.each([
  ['"Question";"Answer"\n"Far?";"3" or 6" a turn."', '3" or 6" a turn.'],
  ['"Question","Answer"\n"Far?","Up to 6""\n"Near?","No."', 'Up to 6"'],
  ['"Question","Answer"\n"Far?","Up to 6", or less."', 'Up to 6", or less.'],
  ['"Question","Answer"\n"Far?","If it is "wet", yes."', 'If it is "wet", yes.'],
  ['Question,Answer\nFar?,"Yes, 6" a turn."', 'Yes, 6" a turn.'],
  ['Question,Answer\nFar?,"Up to 6"",\nor 3"" wet."', 'Up to 6",\nor 3" wet.'],
  ['Question,Answer\nFar?,"Slow" means 3".', '"Slow" means 3".'],
])('quotes within a cell: %j', (csv, answer) => {
  expect(answers(readText(csv, {}, 'csv'))[0]).toBe(answer)
})

test('an old answer is never the answer', () => {
  expect(answers(readText('Question,Old answer,New answer\nCan it fly?,Yes.,No.'))).toEqual(['No.'])
  expect(readText('Card,Text,Changed to\nUrn,Run 5.,Run 4.')).toMatchObject({
    entries: [],
    errata: [{ text: 'Run 4.', oldText: 'Run 5.' }],
  })
})

test('a key that only has "text" in its name is not taken for the answer', () => {
  expect(answers(readText('[{"card":"Urn","text_ruling":"It runs."}]'))).toEqual(['It runs.'])
  expect(readText('[{"subject":"Urn","textHas":"It runs."}]').problem).toMatch(/which column holds the answers/)
})

test('a data file’s values stay as they are written, and a key that comes twice is warned of', () => {
  expect(answers(readText('[{"question":"Which rule?","answer":1.10}]'))).toEqual(['1.10'])
  expect(answers(readText('- question: When?\n  answer: !important never', {}, 'yaml'))).toEqual(['!important never'])
  expect(readText('[{"question":"Cost?","answer":"Two.","answer":"Three."}]').warnings[0].message).toMatch(/twice/)
})

test('a table of errata reports the columns that it does not use', () => {
  const { errata, skipped, warnings } = readText('Card,Errata,Notes,Set\nUrn,Run 4.,Only from May on.,Core', {}, 'csv')
  expect(errata.map(({ text }) => text)).toEqual(['Run 4.'])
  expect(skipped.map(({ text }) => text)).toEqual(['Only from May on.', 'Core'])
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('“Notes”')])
})

test('a cell that names no card, or says that there is no erratum, gives none', () => {
  const read = readText(
    'Card,Question,Answer,Errata\nUrn,Run?,Yes.,Run 4.\n,Burn?,Yes.,Pay two.\nJug,Fly?,No.,No errata',
  )
  expect(read.errata.map(({ title }) => title)).toEqual(['Urn'])
  expect(read.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('Card or Page')])
})

test('one table can hold questions and errata', () => {
  const read = readText(
    'Card,Question,Answer,Errata\nUrn,Can it run?,Yes.,\nJug,,,Fly 2.\nPot,Can it swim?,No.,Swim 4.',
  )
  expect(answers(read)).toEqual(['Yes.', 'No.'])
  expect(read.errata.map(({ title, text }) => `${title}: ${text}`)).toEqual(['Jug: Fly 2.', 'Pot: Swim 4.'])
  expect(read.warnings).toEqual([])
})

test('only a month’s name is a month', () => {
  const read = (words) => words.split('|').map((written) => readDate(written).dmy)
  expect(read('maybe 2004|Marc 2004|decided 2004|novel 2004|monthly 2004')).toEqual(Array(5).fill(null))
  expect(read('MAI 2004|Sept. 2004|März 2004|Sunday, 2 May 2004')).toEqual([
    '2004-05',
    '2004-09',
    '2004-03',
    '2004-05-02',
  ])
})

test('records of two shapes are all read, but a column that stands beside the answer is not part of it', () => {
  const two = readText(
    JSON.stringify([
      { question: 'A?', answer: 'Yes.' },
      { q: 'B?', rulingText: 'No.' },
    ]),
  )
  expect([two.entries.map(({ question }) => question), answers(two)]).toEqual([
    ['A?', 'B?'],
    ['Yes.', 'No.'],
  ])
  expect(answers(readText(JSON.stringify([{ question: 'A?', answer: 'Yes.', answer_fr: 'Oui.' }])))).toEqual(['Yes.'])
})

test('a map of names to texts gives a ruling for each bullet, and other records do on request', () => {
  const list = '<ul><li>It cracks.</li><li>It is dear.</li></ul>'
  const map = JSON.stringify({ title: 'Our rulings.', Urn: list, Jug: 'It holds water.' })
  expect(readText(map).entries.map(({ section, answer }) => [...section, toPlainText(answer)])).toEqual([
    ['Urn', 'It cracks.'],
    ['Urn', 'It is dear.'],
    ['Jug', 'It holds water.'],
  ])
  const records = JSON.stringify([{ card: 'Urn', ruling: list }])
  const counts = [readText(map, { bullets: false }), readText(records), readText(records, { bullets: true })]
  expect(counts.map(({ entries }) => entries.length)).toEqual([2, 1, 2])
})

test('a sheet beside the errata that gives no rulings is warned of', async () => {
  const sheet = (...rows) => ({ header: '', rows: rows.map((cells) => row(cells.map(text))) })
  const errata = sheet(['Page', 'Old wording', 'New wording'], ['12', 'Fire once.', 'Fire twice.'])
  const read = await readBytes(book([errata, sheet(['Nr', 'Kiln', 'Heat'], ['1', '3', '900'])]))
  expect([read.errata.length, read.warnings.map(({ message }) => message).join()]).toEqual([
    1,
    expect.stringContaining('Only the errata were read.'),
  ])
})
