import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { toMarkdown } from '@/lib/domain/richtext/markdown'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { decodeText } from '@/lib/formats/decode-text'
import { openFile } from '@/lib/formats/open-file'
import { SEEDED } from '../support/arbitraries'
import { FAQ } from '../support/faq'
import { readText } from '../support/reading'

const AUTHORITIES = [{ id: 'guild', name: 'Potters’ Guild', aliases: [] }]

function read(text) {
  const { entries, skipped } = readText(text, { authorities: AUTHORITIES })
  return { entries: entries.map((entry) => ({ ...entry, answer: toMarkdown(entry.answer) })), skipped }
}
const content = (text) => read(text).entries.map(({ line, lastLine, original, ...entry }) => entry)

test('entries, sections, lists and sources are read, and the rest is reported', () => {
  const { entries, skipped } = read(FAQ)
  expect(entries).toMatchObject([
    { line: 9, section: ['BASIC RULES', 'FIRING'], citations: ['Rulebook page 12', 'Club Minutes'] },
    {
      line: 15,
      section: ['BASIC RULES', 'FIRING'],
      answer: 'These do, in order:\n\n- Wet pots.\n- Glazed pots.\n\nNothing else is harmed.',
    },
    { line: 28, section: ['BASIC RULES', 'TRADING'], question: 'May two potters swap clay?' },
  ])
  expect(skipped.map(({ line }) => line)).toEqual([1, 3, 34])
})

test.each([
  ['no empty lines', FAQ.replace(/\n+/g, '\n')],
  ['doubled empty lines', FAQ.replaceAll('\n\n', '\n\n\n')],
  ['trailing spaces', FAQ.replaceAll('\n', ' \t\n')],
  ['indented lines', FAQ.replace(/^(?=.)/gm, '    ')],
  ['no-break spaces', FAQ.replaceAll(' ', '\u00a0')],
  [
    'Markdown headings and no-break spaces',
    FAQ.replace(/^BASIC/m, '## $&')
      .replace(/^(FIRING|TRADING)/gm, '### $&')
      .replaceAll(' ', '\u00a0'),
  ],
  ['markers in capitals', FAQ.replace(/^(Ruling|Source):/gm, (marker) => marker.toUpperCase())],
  ['no space after a marker', FAQ.replace(/^(Q|Ruling|Source): /gm, '$1:')],
  ['markers on lines of their own', FAQ.replace(/^(Q|Ruling|Source): /gm, '$1:\n')],
  ['Question and Answer as markers', FAQ.replaceAll('Q:', 'Question:').replaceAll('Ruling:', 'Answer:')],
  ['numbered questions', FAQ.replace(/^Q:/gm, (_, at) => `Q${at}:`)],
  ['bold markers', FAQ.replace(/^(Q|Ruling|Source):/gm, '**$1:**')],
  ['a title just above the first heading', FAQ.replace(/We have played.*/, '')],
  ['a list of contents', FAQ.replace('BASIC RULES', 'CONTENTS\n\nBASIC RULES\nFIRING\nTRADING\n\nBASIC RULES')],
  ['bare sources', FAQ.replace(/`\[|\]`/g, '')],
  ['hyphens for bullets', FAQ.replaceAll('  •', '-')],
  ['hard-wrapped lines', FAQ.replace(/(.{24,}?) (?=\w)/g, '$1\n')],
  ['ruled lines between entries', FAQ.replace(/^Q:/gm, '-----\n\nQ:')],
])('the same FAQ with %s reads the same', (_, text) => {
  expect(content(text)).toEqual(content(FAQ))
})

test('Markdown gives nested sections, an authority, emphasis and links', () => {
  const text = `# Our FAQ\n\n## Part 2: The Potters' Guild\n\n### Glaze\n\n#### Blue\n\n**Q:** Is it *rare*?\n\n**Ruling:** **Yes.** See [this](https://a.example).\n\n## Clay\n\n**Ruling:** Clay is free.`
  expect(content(text)).toEqual([
    {
      section: ['Glaze', 'Blue'],
      authority: 'guild',
      question: 'Is it rare?',
      answer: '**Yes.** See [this](https://a.example).',
      citations: [],
    },
    { section: ['Clay'], authority: null, question: null, answer: 'Clay is free.', citations: [] },
  ])
})

test('an entry with no source ends at the next heading, and keeps a short last paragraph', () => {
  expect(
    content(
      'Firing\n\nQ: A?\n\nRuling: Yes.\n\nOnly once\n\nQ: B?\n\nRuling: No.\n\nMarket Days\n\nQ: C?\n\nRuling: No.',
    ),
  ).toMatchObject([
    { section: ['Firing'], answer: 'Yes.\n\nOnly once' },
    { section: ['Firing'], answer: 'No.' },
    { section: ['Market Days'] },
  ])
})

test('lists keep their numbers and nesting, and a wrapped number starts none', () => {
  const [list, wrapped, options] = content(
    'Q: A?\nRuling: So:\n1. one\n    - inner\n2. two\n\nQ: B?\nRuling: On at least\n5. Else not.\n\nQ: C?\nRuling: Pick:\n\nA: this',
  )
  expect(list.answer).toBe('So:\n\n1. one\n   - inner\n2. two')
  expect(wrapped.answer).toBe('On at least 5. Else not.')
  expect(options.answer).toBe('Pick:\n\nA: this')
})

test('a question with no ruling is skipped with its text, and does not take the next one’s', () => {
  const { entries, skipped } = read('Q: Open?\n\nSource: Minutes\n\nQ: Closed?\n\nRuling: Yes.')
  expect(entries).toMatchObject([{ question: 'Closed?', citations: [] }])
  expect(skipped).toEqual([{ line: 1, reason: 'An entry with no ruling', text: 'Q: Open?\n\nSource: Minutes' }])
})

test('every word of any file ends up in an entry, a section or the skipped list', () => {
  const starts = [
    'Q: ',
    'Ruling: ',
    'Source: ',
    'Source: [',
    '',
    '',
    '  • ',
    '1. ',
    '# ',
    '## ',
    '**Q:** ',
    'A: ',
    '> ',
    '    ',
    'Q. ',
    'A. ',
    'S. ',
    '**',
    '[Note: ',
    '<b>',
    '| ',
    '- ',
  ]
  const line = fc.tuple(
    fc.constantFrom(...starts),
    fc.constantFrom('word', 'WORD', 'Word'),
    fc.constantFrom('', '.', '?', ':', ' /', ']', '?**', ' |', '   x'),
    fc.constantFrom('\n', '\n\n', '\n---\n'),
  )
  const property = (lines) => {
    const words = lines.map(
      ([, word], index) => word + (word === 'WORD' ? 'ABCDEFGHIJKLMNOP' : 'abcdefghijklmnop')[index],
    )
    const { entries, skipped } = readText(
      `${lines.map(([start, , end, gap], index) => start + words[index] + end + gap).join('')}\n.`,
      {},
      'md',
    )
    const kept = JSON.stringify([
      entries.map((entry) => [entry.section, entry.question, toPlainText(entry.answer), entry.citations, entry.note]),
      skipped,
    ])
    expect(words.filter((word) => !kept.includes(word))).toEqual([])
  }
  fc.assert(fc.property(fc.array(line, { maxLength: 16 }), property), { ...SEEDED, numRuns: 3000 })
})

const TEXT = 'Q: Zürich’s 12″?\nRuling: Yes – “always”.\n'.replace('″', '"')

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
  ['UTF-16 BE', iconv.encode(TEXT, 'utf-16be', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(TEXT, 'utf-16le')],
  ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['decomposed accents', Buffer.from(TEXT.normalize('NFD'))],
])('%s decodes to the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT)
})

test.each([
  [Buffer.from('%PDF-1.7'), 'It is a PDF'],
  [Buffer.from('PK\x03\x04rest'), 'a Word or Excel file'],
  [Buffer.from([1, 2, 3, 0, 0, 9, 8, 7]), 'binary data'],
])('what is not text is named (%#)', (bytes, cause) => {
  expect(() => decodeText(bytes)).toThrow(cause)
})

test.each(['„zu Fuß“', 'é', '6½” for £5'])(
  '“%s” reads the same in Windows-1252 and UTF-8, alone and late in a file',
  (words) => {
    for (const text of [words, `${'Q: May a potter pass?\nA: No.\n'.repeat(10_000)}${words}`])
      for (const encoding of ['windows-1252', 'utf-8']) expect(decodeText(iconv.encode(text, encoding))).toBe(text)
  },
)

test('UTF-8 with a line in another encoding is doubted, and that line is named once UTF-8 is chosen', async () => {
  const bytes = Buffer.concat([Buffer.from('Zürich\n'), Buffer.from('Zürich', 'latin1')])
  expect((await openFile('faq.txt', bytes)).isEncodingGuessed).toBe(true)
  expect(() => decodeText(bytes, { encoding: 'UTF-8' })).toThrow('Line 2 is damaged')
})
