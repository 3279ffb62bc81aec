import * as docx from 'docx'
import { PDFDocument } from 'pdf-lib'
import { expect, test } from 'vitest'
import { FAQ } from '../support/faq'
import { typeset } from '../support/office'
import { gist, readBytes, readText } from '../support/reading'

const { Paragraph, TextRun } = docx
const LONG =
  'It does, because the door lets cold air in, and every pot that stands on the upper shelf is still too hot to bear it, whoever owns that pot and however it was glazed.'
const TEXT = FAQ.replace(
  'Thanks for reading.',
  `Q: ${LONG.replace('It does', 'Does it')} Why?\n\nRuling: ${LONG}\n\n${LONG}\n\n1. ${LONG}\n2. Then stop.\n\nSource: Minutes`,
)
const EXPECTED = gist(readText(TEXT))

const numbering = {
  config: [
    {
      reference: 'steps',
      levels: [
        { level: 0, format: 'decimal', text: '%1.' },
        { level: 1, format: 'lowerLetter', text: '%2)' },
      ],
    },
    { reference: 'dots', levels: [{ level: 0, format: 'bullet', text: '•' }] },
    { reference: 'asked', levels: [{ level: 0, format: 'decimal', text: 'Q%1.' }] },
  ],
}
const word = (children, extra = {}) =>
  docx.Packer.toBuffer(new docx.Document({ numbering, sections: [{ children }], ...extra }))
const item = (text, reference, level = 0) => new Paragraph({ text, numbering: { reference, level } })

test('the text that the other formats are held against', () => {
  expect(EXPECTED.map(({ answer }) => answer).at(-1)).toBe(`${LONG}\n\n${LONG}\n\n1. ${LONG}\n2. Then stop.`)
})

test.each([
  ['a paragraph for each line', TEXT.split('\n')],
  ['no empty paragraphs', TEXT.split(/\n+/)],
  ['hard-wrapped lines', TEXT.replace(/(.{55,}?) (?=[a-z])/g, '$1\n').split('\n')],
])('a Word file with %s gives what its text gives', async (_, lines) => {
  expect(gist(await readBytes(await word(lines.map((line) => new Paragraph(line)))))).toEqual(EXPECTED)
})

test('a Word file keeps its headings, emphasis, links, numbering, tables and footnotes', async () => {
  const cells = (...texts) =>
    new docx.TableRow({ children: texts.map((text) => new docx.TableCell({ children: [new Paragraph(text)] })) })
  const change = { id: 1, author: 'Ada', date: '2020-01-01T00:00:00Z' }
  const bytes = await word(
    [
      new Paragraph({ text: 'Our FAQ', heading: 'Title' }),
      new Paragraph({ text: 'Firing', heading: 'Heading1' }),
      new Paragraph({ children: [new TextRun({ text: 'Can it crack?', bold: true })] }),
      new Paragraph({
        children: [
          new TextRun({ text: 'Yes', italics: true }),
          new docx.DeletedTextRun({ text: ' never', ...change }),
          new docx.InsertedTextRun({ text: ', see ', ...change }),
          new docx.ExternalHyperlink({ link: 'https://a.example/', children: [new TextRun('this')] }),
          new docx.FootnoteReferenceRun(1),
        ],
      }),
      item('Open.', 'steps'),
      item('Slowly.', 'steps', 1),
      new Paragraph('Wait a round.'),
      item('Close.', 'steps'),
      item('Any pot.', 'dots'),
      new docx.Table({ rows: [cells('Roll', 'Pots'), cells('6', 'all')] }),
      item('Is blue rare?', 'asked'),
      new Paragraph('No.'),
    ],
    { footnotes: { 1: { children: [new Paragraph('Since 2011.')] } } },
  )
  const reading = await readBytes(bytes)
  expect(gist(reading)).toMatchObject([
    {
      section: ['Firing'],
      question: 'Can it crack?',
      answer:
        '*Yes*, see [this](https://a.example/) (Since 2011.)\n\n1. Open.\n\n   a) Slowly.\n\nWait a round.\n\n2. Close.\n\n- Any pot.\n\n```\nRoll | Pots\n6    | all\n```',
    },
    { section: ['Firing'], question: 'Is blue rare?', answer: 'No.' },
  ])
  expect(reading.skipped.map(({ text }) => text)).toEqual(['Our FAQ', 'never'])
})

test.each([200, 260, 330, 420])(
  'a PDF %i points wide gives what its text gives, without its running heads',
  async (width) => {
    const reading = await readBytes(await typeset(TEXT.trim().replaceAll('  •', '•').split('\n\n'), { width }))
    expect(gist(reading)).toEqual(EXPECTED)
    expect(reading.skipped.filter(({ text }) => text === 'Kiln rulings').length).toBeGreaterThan(1)
  },
)

test('a PDF’s large type gives sections, its bold type questions, and its typewriter a diagram', async () => {
  const bytes = await typeset([
    { text: 'Our FAQ', size: 18 },
    { text: 'Firing', size: 14 },
    { text: 'Can a pot that stands on the upper shelf crack when the door of the kiln is opened?', font: 'bold' },
    LONG,
    { text: 'door  shelf\n  K    pot', font: 'mono' },
    { text: 'Trading', size: 14 },
    { text: 'Is blue rare?', font: 'bold' },
    'No.',
  ])
  expect(gist(await readBytes(bytes))).toMatchObject([
    {
      section: ['Firing'],
      question: expect.stringMatching(/^Can a pot [^\n]* opened\?$/),
      answer: `${LONG}\n\n\`\`\`\ndoor  shelf\n  K    pot\n\`\`\``,
    },
    { section: ['Trading'], question: 'Is blue rare?', answer: 'No.' },
  ])
})

test('a scanned PDF says so, and a scanned page among others is reported', async () => {
  const scan = await PDFDocument.create()
  scan.addPage().drawRectangle({ x: 10, y: 10, width: 100, height: 100 })
  await expect(readBytes(await scan.save())).rejects.toThrow('It is a scanned PDF')
  const mixed = await PDFDocument.load(await typeset(['Q: A?', 'Ruling: No.']))
  mixed.addPage()
  expect((await readBytes(await mixed.save())).skipped).toContainEqual(expect.objectContaining({ text: 'Page 2' }))
})
