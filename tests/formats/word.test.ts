import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { openFile } from '@/lib/formats/open-file'
import { readFile } from '@/lib/formats/read-file'
import { zip } from '../support/office'
import { readBytes } from '../support/reading'

const run = (text, properties = '') => `<r><rPr>${properties}</rPr><t>${text}</t></r>`
const paragraph = (content, properties = '') => `<p><pPr>${properties}</pPr>${content}</p>`
const deleted = (text) => `<del><r><delText>${text}</delText></r></del>`
const listed = (id, level = 0) => `<numPr><ilvl val="${level}"/><numId val="${id}"/></numPr>`
const item = (text, id, level) => paragraph(run(text), listed(id, level))
const level = (depth, format, text, more = '') =>
  `<lvl ilvl="${depth}"><start val="1"/><numFmt val="${format}"/><lvlText val="${text}"/>${more}</lvl>`
const term = (text) => `<r><t>${text}</t></r>`
const fraction = (above, below) => `<f><num>${term(above)}</num><den>${term(below)}</den></f>`

const NUMBERING = `<numbering>
  <abstractNum abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '(%2)')}${level(2, 'lowerRoman', '%3.')}</abstractNum>
  <abstractNum abstractNumId="1"><numStyleLink val="Steps"/></abstractNum>
  <abstractNum abstractNumId="2">${level(0, 'decimal', '%1.')}${level(1, 'decimal', '%1.%2', '<pStyle val="Substep"/>')}</abstractNum>
  <abstractNum abstractNumId="3">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)', '<lvlRestart val="0"/>')}</abstractNum>
  ${[0, 1, 2, 3].map((id) => `<num numId="${id + 1}"><abstractNumId val="${id}"/></num>`).join('')}</numbering>`
const STYLES = `<styles>
  <style styleId="Steps"><pPr><numPr><numId val="1"/></numPr></pPr></style>
  <style styleId="Substep"><pPr><numPr><numId val="3"/></numPr></pPr></style>
  <style styleId="Private"><rPr><vanish/></rPr></style></styles>`

/** One question, whose answer opens with these runs and goes on with those paragraphs. */
const word = (runs, paragraphs = '') =>
  zip({
    'word/document.xml': `<document><body>${paragraph(run('Q: How?'))}${paragraph(run('A: ') + runs)}${paragraphs}</body></document>`,
    'word/numbering.xml': NUMBERING,
    'word/styles.xml': STYLES,
    'word/footnotes.xml': `<footnotes><footnote id="1">${paragraph(`${run('Up to ')}${deleted('3')}<ins>${run('4')}</ins>${run(' ssh', '<vanish/>')}<oMath>${fraction('1', '2')}</oMath>`)}</footnote></footnotes>`,
  })

test.each([
  ['a mixed number', `${run('1')}<oMath>${fraction('1', '2')}</oMath>`, '', '1 1/2'],
  ['a fraction of sums', `<oMath>${fraction('D6+1', '2')}${term('x')}</oMath>`, '', '(D6+1)/2 x'],
  [
    'powers, roots and brackets',
    `<oMath><sSup><e>${term('2')}</e><sup>${term('n+1')}</sup></sSup>${term('−')}<rad><deg/><e>${term('9')}</e></rad><d><dPr><begChr val="⌈"/><endChr val="⌉"/></dPr><e>${term('x')}</e></d></oMath>`,
    '',
    '2^(n+1)−√9⌈x⌉',
  ],
  [
    'signs of the Symbol font',
    `<r><sym font="Symbol" char="F0A3"/></r>${run('\uf0b4', '<rFonts ascii="Symbol"/>')}${run('±D', '<rFonts ascii="Symbol"/>')}`,
    '',
    '≤×±Δ',
  ],
  ['a division by a fraction', `<oMath>${term('6÷')}${fraction('1', '2')}</oMath>`, '', '6÷(1/2)'],
  [
    'a factor after a power',
    `<oMath><sSup><e>${term('2')}</e><sup>${term('n')}</sup></sSup>${term('k')}</oMath>`,
    '',
    '2^n k',
  ],
  ['a digit that is raised by hand', run('10') + run('2', '<position val="6"/>'), '', '10²'],
  ['a product below a bar', `<oMath>${fraction('W', '2n')}</oMath>`, '', 'W/(2n)'],
  [
    'an equation field',
    `${run('1')}<r><fldChar fldCharType="begin"/><instrText>EQ \\f(1,</instrText><instrText>2)</instrText><fldChar fldCharType="end"/></r>`,
    '',
    '1 1/2',
  ],
  ['a sign of Wingdings', '<r><sym font="Wingdings" char="F0FC"/></r>', '', '✓'],
  ['a picture with a name', `${run('Pay 2')}<r><drawing><docPr descr="clay"/><blip/></drawing></r>`, '', 'Pay 2[clay]'],
  ['changes in a footnote', `${run('Far.')}<r><footnoteReference id="1"/></r>`, '', 'Far. (Up to 4 1/2)'],
  [
    'a hidden style',
    run('Yes.') + run(' ssh', '<rStyle val="Private"/>'),
    paragraph(run('ssh'), '<pStyle val="Private"/>'),
    'Yes.',
  ],
  [
    'a deleted step',
    run('So:'),
    item('Wet.', 1) + paragraph(deleted('Dry.'), `${listed(1)}<rPr><del/></rPr>`) + item('Fire.', 1),
    'So:\n\n  1. Wet.\n  2. Fire.',
  ],
  [
    'two steps whose break is deleted',
    run('So:'),
    paragraph(run('Wet '), `${listed(1)}<rPr><del/></rPr>`) + item('it.', 1) + item('Fire.', 1),
    'So:\n\n  1. Wet it.\n  2. Fire.',
  ],
  [
    'a deleted row',
    run('So:'),
    `<tbl>${['', '<del/>'].map((mark) => `<tr><trPr>${mark}</trPr><tc>${paragraph(run(mark ? 'ssh' : '6'))}</tc><tc>${paragraph(run('all'))}</tc></tr>`).join('')}</tbl>`,
    'So:\n\n6 | all',
  ],
  ['a list style', run('So:'), item('Wet.', 2) + item('Fire.', 2), 'So:\n\n  1. Wet.\n  2. Fire.'],
  [
    'a style’s level',
    run('So:'),
    item('Wet.', 3) + paragraph(run('Well.'), '<pStyle val="Substep"/>'),
    'So:\n\n  1. Wet.\n    1.1 Well.',
  ],
  [
    'three levels',
    run('So:'),
    [0, 1, 2, 2, 1, 0].map((depth) => item('Do.', 1, depth)).join(''),
    'So:\n\n  1. Do.\n    (a) Do.\n      i. Do.\n      ii. Do.\n    (b) Do.\n  2. Do.',
  ],
  [
    'letters that never restart',
    run('So:'),
    [0, 1, 0, 1].map((depth) => item('Do.', 4, depth)).join(''),
    'So:\n\n  1. Do.\n    a) Do.\n  2. Do.\n    b) Do.',
  ],
])('a Word file with %s', async (_, runs, paragraphs, answer) => {
  const { entries, warnings } = await readBytes(word(runs, paragraphs))
  expect(entries.map((entry) => toPlainText(entry.answer))).toEqual([answer])
  expect(warnings.filter(({ message }) => !message.includes('hides'))).toEqual([])
})

test('hidden text is reported, and taken when it is asked for', async () => {
  const bytes = word(run('Yes.') + run(' Ask Bo.', '<vanish/>'))
  expect(await readBytes(bytes)).toMatchObject({
    skipped: [{ line: 2, reason: 'Hidden text', text: 'Ask Bo.' }],
    warnings: [{ line: 2, message: expect.stringContaining('hides 1 passage') }],
  })
  const { entries } = readFile(await openFile('a.docx', bytes, undefined, true), { authorities: [] })
  expect(toPlainText(entries[0].answer)).toBe('Yes. Ask Bo.')
})

test.each([
  ['a matrix', `<oMath><m><mr><e>${term('1')}</e><e>${term('2')}</e></mr></m></oMath>`, 'as “1 2”'],
  ['a sign of an unknown font', '<r><sym font="Kiln Dice" char="F041"/></r>', 'own font'],
  ['a letter of an icon font', run('f', '<rFonts ascii="Kiln Icons"/>'), 'may stand for a symbol'],
  ['an old equation', '<r><object><imagedata/></object></r>', 'embedded object'],
  ['a picture', '<r><drawing><blip/></drawing></r>', 'An image'],
  [
    'an element that the reader does not know',
    `<stack><top>${run('1')}</top><bottom>${run('2')}</bottom></stack>`,
    'has “1 2”',
  ],
])('a Word file with %s in an answer is doubted', async (_, runs, words) => {
  const { warnings } = await readBytes(word(run('It is ') + runs + run(' a turn.')))
  expect(warnings).toMatchObject([{ message: expect.stringContaining(words) }])
})

test('a lone letter in a font of its own may be a symbol', async () => {
  const { warnings } = await readBytes(word(run('Roll') + run(' h', '<rFonts ascii="Kilnhand"/>')))
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('Kilnhand')])
})
