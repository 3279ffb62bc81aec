import { degrees, PDFDocument, PDFName, PDFString, StandardFonts } from 'pdf-lib'
import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { readBytes } from '../support/reading'

/** Draws lines in the order given. One is `[x, row, text, options]`. */
async function draw(lines, more = (_page, _pdf) => {}) {
  const pdf = await PDFDocument.create()
  const font = await pdf.embedFont(StandardFonts.Helvetica)
  const page = pdf.addPage([600, 800])
  for (const [x, row, text, options] of lines) page.drawText(text, { x, y: 650 - 13 * row, size: 10, font, ...options })
  more(page, pdf)
  return readBytes(await pdf.save())
}
const said = ({ entries }) => entries.map(({ question, answer }) => `${question} ${toPlainText(answer)}`)
const column = (x, name) =>
  [`Q: Can the ${name} crack when`, 'it is fired twice?', `A: Only a wet ${name} can, and`, 'then on a six.'].map(
    (text, row) => [x, row, text],
  )
const LEFT = column(40, 'urn')
const MIDDLE = column(220, 'jug')
const RIGHT = column(400, 'cup')
const ALL = [...LEFT, ...MIDDLE, ...RIGHT]
const SAID = ['urn', 'jug', 'cup'].map(
  (name) => `Can the ${name} crack when it is fired twice? Only a wet ${name} can, and then on a six.`,
)
const TITLE = [40, -3, 'Questions and answers on firing, glazing and selling pots', { size: 18 }]

test.each([
  ['column by column', [TITLE, ...ALL]],
  ['row by row', [TITLE, ...ALL.toSorted((a, b) => a[1] - b[1])]],
  ['from the right', [...RIGHT, ...MIDDLE, ...LEFT, TITLE]],
  ['from the bottom', [...ALL.toReversed(), TITLE]],
  ['questions first', [TITLE, ...ALL.filter(([, row]) => row < 2), ...ALL.filter(([, row]) => row >= 2)]],
  [
    'twice, line by line',
    ALL.flatMap(([x, ...rest]) => [
      [x, ...rest],
      [x + 0.3, ...rest],
    ]),
  ],
  ['twice, as a whole', [...ALL, ...ALL.map(([x, ...rest]) => [x + 0.3, ...rest])]],
  ['under a watermark', [...ALL, [100, 3, 'DRAFT', { size: 60, rotate: degrees(45) }]]],
])('columns that are drawn %s are read in order', async (_, lines) => {
  expect(said(await draw(lines))).toEqual(SAID)
})

test('an answer goes on at the top of the next column, level with a heading', async () => {
  const left = [
    [40, -7, 'FIRING'],
    [40, -4, 'Q: Can it crack when it is fired?'],
    [40, -3, 'A: Only when it is wet and the'],
  ]
  const right = [
    [320, -7, 'door is left open.'],
    [320, -4, 'Q: Can it be sold when it is wet?'],
    [320, -3, 'A: No.'],
  ]
  expect(said(await draw([...left, ...right]))[0]).toBe(
    'Can it crack when it is fired? Only when it is wet and the door is left open.',
  )
})

test('letters that are each drawn twice are read once', async () => {
  const letters = [...'Q:'].flatMap((letter, at) => [0, 0.3].map((shift) => [40 + 7.8 * at + shift, 0, letter]))
  expect(said(await draw([...letters, [54, 0, 'Will all fall?'], [40, 1, 'A: Yes.']]))).toEqual(['Will all fall? Yes.'])
})

const CELLS = [
  [40, 0, 'Can an urn crack when'],
  [40, 1, 'it is fired twice?'],
  [220, 0, 'Only a wet one can, and'],
  [220, 1, 'then on a six.'],
  [40, 2, 'Can a jug be sold when'],
  [40, 3, 'it is cracked?'],
  [220, 2, 'Yes, but for only half of'],
  [220, 3, 'its price.'],
]
test.each([
  ['cell by cell', CELLS],
  ['line by line', CELLS.toSorted((a, b) => a[1] - b[1])],
])('a table of questions that is drawn %s is read by its rows', async (_, cells) => {
  expect(said(await draw([[40, -1, 'Question'], [220, -1, 'Answer'], ...cells]))).toEqual([
    'Can an urn crack when it is fired twice? Only a wet one can, and then on a six.',
    'Can a jug be sold when it is cracked? Yes, but for only half of its price.',
  ])
})

test('a table within an answer keeps its rows', async () => {
  const rows = [
    ['Roll of the dice', 'What then happens'],
    ['One, two or three', 'Nothing at all'],
    ['Four, five or six', 'Every pot cracks'],
  ]
  const lines = rows.flatMap(([roll, result], row) => [
    [40, row + 2, roll],
    [220, row + 2, result],
  ])
  expect(said(await draw([[40, 0, 'Q: What cracks?'], [40, 1, 'A: See the table.'], ...lines]))[0]).toMatch(
    /three +Nothing at all\n.*six +Every/,
  )
})

test('numbered headings in body type give sections', async () => {
  const entry = (row, heading) => [
    [40, row, heading],
    [40, row + 1, 'Q: Can it?'],
    [40, row + 2, 'A: Yes, it can do that at any time.'],
  ]
  const { entries } = await draw([...entry(0, '2.1 Wet pots'), ...entry(3, '2.2 Dry pots')])
  expect(entries.map(({ section, answer }) => [...section, toPlainText(answer).slice(-5)])).toEqual([
    ['2.1 Wet pots', 'time.'],
    ['2.2 Dry pots', 'time.'],
  ])
})

test('words with a line through them are marked and doubted, and underlined ones are not', async () => {
  const line = (page, from, to, y) => page.drawLine({ start: { x: from, y }, end: { x: to, y }, thickness: 0.5 })
  const read = await draw(
    [
      [40, 0, 'Q: How many?'],
      [40, 1, 'A: Draw three two cards.'],
    ],
    (page) => {
      line(page, 78, 101, 640)
      line(page, 40, 140, 648)
    },
  )
  expect([said(read), read.warnings]).toMatchObject([['How many? Draw [struck out: three] two cards.'], [{ line: 2 }]])
})

test('a footnote goes where it is marked, and a guessed hyphen is doubted', async () => {
  const read = await draw([
    [40, 0, 'Q: Can it?'],
    [40, 1, 'A: Yes.'],
    [73, 0.7, '1', { size: 6 }],
    [80, 1, 'Any wet earth-'],
    [40, 2, 'enware can.'],
    [40, 30, '1 Not in winter.', { size: 8 }],
  ])
  expect(said(read)).toEqual(['Can it? Yes. (Not in winter.) Any wet earth-enware can.'])
  expect(read.warnings).toMatchObject([{ message: expect.stringContaining('“earth-enware”') }])
})

const inFont =
  (encoding, ordering, hex) =>
  (page, { context }) => {
    const FontDescriptor = context.obj({ Type: 'FontDescriptor', FontName: 'Far', Flags: 6 })
    const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of(ordering), Supplement: 2 }
    const DescendantFonts = [{ Type: 'Font', Subtype: 'CIDFontType0', BaseFont: 'Far', FontDescriptor, CIDSystemInfo }]
    page.node.setFontDictionary(
      PDFName.of('Far'),
      context.register(
        context.obj({ Type: 'Font', Subtype: 'Type0', BaseFont: 'Far', Encoding: encoding, DescendantFonts }),
      ),
    )
    page.node.addContentStream(context.register(context.stream(`BT /Far 10 Tf 80 637 Td <${hex}> Tj ET`)))
  }
const ASKED = [
  [40, 0, 'Q: Which?'],
  [40, 1, 'A: Only'],
]

test.each([
  ['90ms-RKSJ-H', 'Japan1', '89CE', '火'],
  ['GBK-EUC-H', 'GB1', 'BBF0', '火'],
  ['UniKS-UCS2-H', 'Korea1', 'BD88', '불'],
])('text in the encoding %s is read', async (encoding, ordering, hex, word) => {
  expect(said(await draw(ASKED, inFont(encoding, ordering, hex)))).toEqual([`Which? Only ${word}`])
})

test('text in an unknown encoding is reported as missing', async () => {
  const { warnings } = await draw(ASKED, inFont('Kiln-H', 'Japan1', '89CE'))
  expect(warnings).toMatchObject([{ message: expect.stringContaining('font that cannot be read') }])
})
