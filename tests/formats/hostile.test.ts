import { deflateSync } from 'node:zlib'
import * as docx from 'docx'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { SEEDED } from '../support/arbitraries'
import { FAQ } from '../support/faq'
import { typeset, workbook, zip } from '../support/office'
import { readBytes } from '../support/reading'

const word = (lines) =>
  docx.Packer.toBuffer(new docx.Document({ sections: [{ children: lines.map((line) => new docx.Paragraph(line)) }] }))
const zeros = Buffer.alloc(101 * 1024 * 1024)

function lyingBomb() {
  const bytes = Buffer.from(zip({ 'word/document.xml': zeros }))
  bytes.writeUInt32LE(10, 22)
  return bytes
}

test.each([
  ['a Word file that is cut short', async () => (await word(['Q: A?'])).subarray(0, 3000), 'damaged or incomplete zip'],
  ['a Word file with broken XML', () => zip({ 'word/document.xml': '<a><b></a>' }), 'its part word/document.xml'],
  ['a PDF that is cut short', async () => (await typeset([FAQ])).subarray(0, 300), 'damaged or incomplete PDF'],
  [
    'Markdown with an endless line',
    () => `**Q:** A? ${'*Yes* '.repeat(200_000)}`,
    'line of more than 1,000,000 characters',
  ],
  ['an OpenDocument file', () => zip({ 'content.xml': '' }), 'OpenDocument'],
  ['another zip', () => zip({ 'faq.txt': FAQ }), 'Unpack it'],
  ['an old Word file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Word or Excel file'],
  ['a picture', () => Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), 'an image'],
  ['mail', () => 'From: a@a.example\nMessage-ID: <1@a.example>\n\nQ: A?\nA: No.', 'It is mail'],
  ['XML', () => '<?xml version="1.0"?><catalogue/>', 'XML file'],
  [
    'errata',
    () => 'Page 1 - One\nReplace it.\n\nPage 2 - Two\nDelete it.\n\nPage 3 - Three\nAdd it.',
    'list of errata',
  ],
  ['JSON that is cut short', () => '[\n{"question": "A?",\n"answer": "N', 'JSON, but damaged or cut short at line 3'],
  ['a damaged line of JSON Lines', () => '{"q":"A?","a":"No."}\n{"q":"B?","a":}\n', 'at line 2'],
  [
    'damaged YAML',
    () => '- question: A?\n  answer: Yes: always\n- question: B?\n  answer: "No',
    'YAML, but damaged at line 2',
    'f.yaml',
  ],
  ['CSV with an open quote', () => 'Question,Answer\nA?,No.\nB?,"Yes\nC?,No.', 'line 3 is never closed', 'f.csv'],
  ['CSV with a stray separator', () => 'Question,Answer\nA?,No.\nB?,Yes, always.\nC?,No.', 'Line 3 has more cells'],
  ['a dataset from the future', () => '{"schemaVersion":2,"ruleset":{},"rulings":[]}', 'later Lawspeaker'],
  ['a zip bomb that lies about its size', lyingBomb, 'more than 100 MB'],
  [
    'a PDF bomb',
    () => Buffer.concat([Buffer.from('%PDF-1.4\n1 0 obj<<>>stream\n'), deflateSync(zeros), Buffer.from('endstream')]),
    'more than 100 MB',
  ],
  ['too many lines', () => 'a\n'.repeat(500_001), 'more than 500,000 lines'],
  ['too many entries', () => JSON.stringify(Array(20_001).fill({ answer: 'x' })), 'more than 20,000 entries'],
  [
    'a cell far to the right',
    () =>
      zip({
        'xl/workbook.xml': '<w><sheets><sheet id="a"/></sheets></w>',
        'xl/_rels/workbook.xml.rels': '<r><Relationship Id="a" Target="s.xml"/></r>',
        'xl/s.xml': '<w><sheetData><row><c r="XFD1"><v>1</v></c></row></sheetData></w>',
      }),
    'more than 200 columns',
  ],
  ['deep HTML', () => `<html>${'<div>'.repeat(50_000)}`, '200 levels'],
  ['deep Markdown', () => `# T\n\n${'> '.repeat(50_000)}x`, '200 levels'],
  ['deep JSON', () => '['.repeat(50_000), '200 levels'],
  ['deep YAML', () => `a: ${'[b, '.repeat(50_000)}`, '200 levels', 'f.yaml'],
  ['deep XML', () => zip({ 'word/document.xml': '<a>'.repeat(50_000) }), '200 levels'],
  [
    'YAML whose aliases multiply',
    () =>
      ['a0: &a0 [x, x]', ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)].join('\n'),
    '2,000,000',
    'f.yaml',
  ],
])('%s is refused with the cause', async (_, make, cause, name) => {
  await expect(readBytes(await make(), name)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining(cause),
  })
})

test('many blocks on one line do not each repeat that line', async () => {
  const text = `# T\n\n**A?** No.\n\n---\n\n${'<p>Some words.'.repeat(2000)}`
  expect(JSON.stringify((await readBytes(text)).skipped).length).toBeLessThan(10 * text.length)
})

/** Null where the file is refused, which is allowed. Any other error fails the test. */
const tryReading = (bytes, name) =>
  readBytes(bytes, name).catch((error) => (error.name === 'Refusal' ? null : Promise.reject(error)))

const WORD = Symbol('a word that occurs once')
const soup = (...pieces) =>
  fc.array(fc.oneof(fc.constant(WORD), fc.constantFrom(...pieces), fc.constantFrom(...pieces)), {
    maxLength: 40,
    size: 'max',
  })
const MARKERS = ['Q: ', 'A: ', 'Q. ', 'A. ', 'S. ', 'Source: ', 'Ruling: ', '? ', '. ', '[Note: ', ']', '- ', '1. ']
const BREAKS = ['\n', '\n', '\n\n', '\n\n']
const HTML = 'p b i h2 li ol table tr td pre details summary blockquote dt nav s'
  .split(' ')
  .flatMap((tag) => [`<${tag}>`, `</${tag}>`])

test.each([
  ['text', soup(...MARKERS, ...BREAKS, '   ', '\n-----\n', '\nHEAD\n', '• '), (text) => text, 2000],
  [
    'Markdown',
    soup(
      ...MARKERS,
      ...BREAKS,
      '**',
      '*',
      '\n## ',
      '\n> ',
      '\n    ',
      '\n```\n',
      '`',
      '\n---\n',
      ' | ',
      '\n|--|--|\n',
      '<br>',
      '\\',
    ),
    (text) => `# T\n\n${text}`,
    2000,
  ],
  ['HTML', soup(...MARKERS, ...HTML, '<br>', '<hr>', '<hit>'), (text) => `<html>${text}`, 2000],
  [
    'CSV',
    soup(';', ';', '\n', '\n', '"', '? ', '[Note: ', ']', '**', '- '),
    (text) => `Section;Question;Answer;Source;Extra\n${text}`,
    1000,
  ],
  [
    'YAML',
    soup('\n- ', '\n  - ', ':\n', ': ', '\n  ', 'answer: ', 'question: ', ' #', '? ', ' [a 1]'),
    (text) => `Card:\n  - ${text}`,
    1000,
  ],
  ['DOCX', soup(...MARKERS, ...BREAKS, '\t'), (text) => word(text.split('\n')), 40],
  ['PDF', soup(...MARKERS, ...BREAKS), (text) => typeset(`Q: x\n\n${text}`.split('\n\n')), 40],
  [
    'XLSX',
    soup(';', ';', '\n', '? ', '- '),
    (text) => workbook({ a: `Question;Answer;Extra\n${text}`.split('\n').map((row) => row.split(';').slice(0, 8)) }),
    200,
  ],
])('no word of any %s file is dropped unreported', async (format, pieces, save, numRuns) => {
  let read = 0
  const property = async (parts) => {
    const words = parts.map((part, index) =>
      part === WORD ? `word${String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))}z ` : part,
    )
    const text = words.join('')
    if (format === 'XLSX' && /(;[^;\n]*){8}/.test(text)) return
    const reading = await tryReading(await save(text), `f.${format.toLowerCase()}`)
    if (!reading || reading.problem) return
    read++
    const { entries, skipped } = reading
    const kept = JSON.stringify([
      entries.map((own) => [
        own.section,
        own.otherSections,
        own.question,
        toPlainText(own.answer),
        own.citations,
        own.note,
      ]),
      skipped,
      reading.columns?.map(({ name }) => name),
    ])
    expect(
      words.filter((own, index) => parts[index] === WORD && !kept.includes(own.trim())),
      text,
    ).toEqual([])
  }
  await fc.assert(fc.asyncProperty(pieces, property), { ...SEEDED, numRuns })
  expect(read).toBeGreaterThan(numRuns / 20)
})

test('no value of any JSON file is dropped unreported', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constant('@'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(
        fc.constantFrom('question', 'answer', 'name', 'rulings', 'Card', 'Why?', 'note', 'n1'),
        tie('value'),
        { maxKeys: 4 },
      ),
    ),
  }))
  const property = async (data) => {
    let count = 0
    const reading = await tryReading(JSON.stringify([{ answer: 'x' }, data]).replaceAll('@', () => `word${++count}z`))
    const kept = JSON.stringify(reading && [reading.entries.map(({ original, ...own }) => own), reading.skipped])
    expect(
      Array.from({ length: count }, (_, index) => `word${index + 1}z`).filter((own) => !kept.includes(own)),
    ).toEqual([])
  }
  await fc.assert(fc.asyncProperty(value, property), { ...SEEDED, numRuns: 1000 })
})

test.each([
  ['DOCX', () => word(FAQ.split('\n'))],
  ['PDF', () => typeset(FAQ.split('\n\n'))],
  [
    'XLSX',
    () =>
      workbook({
        a: [
          ['Question', 'Answer', 'Date'],
          ['A?', 'No.', { days: 38465 }],
        ],
      }),
  ],
  ['text', () => Buffer.from(FAQ)],
])('a %s file with damaged bytes is read or refused, and never crashes', async (_, make) => {
  const whole = Buffer.from(await make())
  const property = async (damage) => {
    const bytes = Buffer.from(whole)
    for (const [at, byte] of damage) bytes[at % bytes.length] = byte
    const reading = await tryReading(bytes)
    expect(reading === null || Array.isArray(reading.entries)).toBe(true)
  }
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 }), property),
    { ...SEEDED, numRuns: 100 },
  )
})

test('a large picture that is written into Markdown is no endless line', async () => {
  const picture = `[image1]: <data:image/png;base64,${'A'.repeat(2_000_000)}>`
  expect((await readBytes(`**Q:** Can it?\n\n**A:** Yes.\n\n${picture}\n`)).entries).toHaveLength(1)
})
