import { expect, test } from 'vitest'
import { withHints } from '@/lib/cli/hints'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { openText } from '@/lib/formats/open-file'
import { readFile } from '@/lib/formats/read-file'
import { gist, readText } from '../support/reading'

const GUILD = [{ id: 'guild', name: 'Potters’ Guild', aliases: [] }]
const read = (text, options) => gist(readText(text, options))
const pairs = (text, options) => read(text, options).map(({ question, answer }) => [question, answer])
const answerOf = (text) => read(`Q: What?\n\nRuling: ${text}\n\nSource: Minutes`)[0].answer

test.each([
  ['dotted letters', 'Q. Can it crack?\n\nA. Yes, on a 5+.\n\n*****\n\nQ, Is blue rare?\n\nA.No.'],
  ['German words', 'Frage: Can it crack?\nAntwort: Yes, on a 5+.\n\nFrage: Is blue rare?\nAntwort: No.'],
  ['German letters', 'F: Can it crack?\nA: Yes, on a 5+.\n\nF: Is blue rare?\nA: No.'],
  ['small letters', 'q. Can it crack?\na. Yes, on a 5+.\n\nq. Is blue rare?\na. No.'],
  ['numbered markers', 'Q1. Can it crack?\nA1. Yes, on a 5+.\n\nQuestion 2 - Is blue rare?\nAnswer: No.'],
  ['one line each', 'Q: Can it crack? A: Yes, on a 5+.\nQ: Is blue rare? A: No.'],
  ['no answer marker', 'Q: Can it crack?\n\nYes, on a 5+.\n\nQ: Is blue rare? No.'],
  ['markers in a list', '1. **Q:** Can it crack?\n   - **A:** Yes, on a 5+.\n2. **Q:** Is blue rare?\n   - **A:** No.'],
  ['answers in quotes', '**Q: Can it crack?**\n\n> A: Yes, on a 5+.\n\n**Q: Is blue rare?** No.'],
  [
    'headings',
    '# FAQ\n\n### Can it crack?\n\nYes, on a 5+.\n\n### _Question:_ Is blue rare?\n<a name="1"></a>\n\n_Answer:_ No.',
  ],
  ['underlined headings', 'Can it crack?\n-------------\n\nYes, on a 5+.\n\n**Is blue rare?**\n\nNo.'],
  ['bold questions', '**Can it crack?** Yes, on a 5+.\n**Is blue rare**? - No.'],
  ['bare questions', 'Can it crack?\nYes, on a 5+.\n\nIs blue rare?\n\nNo.'],
  ['three layouts in one file', 'Q. Can it crack?\nA. Yes, on a 5+.\n\n**Is blue rare?** No.'],
  [
    'folding boxes',
    '<details><summary>Can it crack?</summary>Yes, on a 5+.</details><details><summary>Is blue rare?</summary><p>No.</details>',
  ],
  ['a list of definitions', '<dl><dt>Can it crack?<dd>Yes, on a 5+.<dt>Is blue rare?<dd>No.</dl>'],
  [
    'an old web page',
    '<html><table><tr><td><nav>Home</nav><td><font><b>Q.</b> Can it crack?<br><b>A.</b> Yes,\non a 5+.<br><br>Q. Is blue rare?<br>A. No.</table><script>Q: x</script>',
  ],
  [
    'bold by style sheet',
    '<html><style>.c1{font-weight:700}</style><b style="font-weight:normal"><p><span class=c1>Can it crack?</span> Yes, on a 5+.<p><span class=c1>Is blue rare?</span> No.',
  ],
  ['a preformatted page', '<html><pre>Q. Can it crack?\nA. Yes, on a 5+.\n\nQ. Is blue rare?\nA. No.</pre>'],
  [
    'a table of questions',
    '| Question | Answer |\n|---|---|\n| Can it crack? | Yes, on a 5+. |\n| Is blue rare? | No. |',
  ],
  [
    'a table for each question',
    '<table><tr><td>Can it crack?<td>Yes, on a 5+.</table><table><tr><td>Q<td>Is blue rare?<tr><td>A<td>No.</table>',
  ],
  ['markers with no sign', 'Q1 Can it crack?\nA1 Yes, on a 5+.\n\n2.3 Q: Is blue rare?\nA: No.'],
  ['a forum’s markup', '[b]Q: Can it crack?[/b]\nA: Yes, on a 5+.\n\n[size=9][b]Is blue rare?[/b][/size] No.'],
  [
    'a wiki page with comments',
    '<html><h3>Can it crack?<span class="mw-editsection">[edit]</span></h3>Yes, on a 5+.<h3>Is blue rare?</h3>No.<div id="comments"><p>Q: Me too?<p>A: Sure.</div>',
  ],
  ['a table with no header', '<table><tr><td>Can it crack?<td>Yes, on a 5+.<tr><td>Is blue rare?<td>No.</table>'],
])('%s', (_, text) => {
  expect(read(text)).toEqual([
    { section: [], question: 'Can it crack?', answer: 'Yes, on a 5+.', citations: [] },
    { section: [], question: 'Is blue rare?', answer: 'No.', citations: [] },
  ])
})

const WRAPPED = `# The archive

## Part 1: Old answers

*All credit goes to the guild.*

### Potters’ Guild FAQ v2.1

Q = Question
A = Answer
S = Source

+++++

1. FIRING

+++++

These answers use the second printing of the
rules throughout.

CRACKS

Q. A potter has filled the kiln and asks this
question: does the Big \`Un crack when the door
of the other Big \`Un is opened by player
A. before the end of the round?

A. Yes. The door lets the cold in, as the
Q&A above says, and every pot takes a re-
roll, whoever owns it, to the last of them
- they are not spared by any glaze at all.
[Editor's note: Blue glaze was later exempted.]

_PPPPP_
KoooooK

Legend
P=Pot
o=open shelf
S. Rulebook page 12 / Kiln Monthly (US #7 /
UK #8) / Rulebook page 9
Club Minutes

*****

+++++

2. TRADING

+++++

Q. In which order?

A. In this one, which the designers gave us:

1) Offer, in the open and before any other
player has spoken.
4) Swap.
`

test('hard-wrapped text inside Markdown', () => {
  const reading = readText(WRAPPED, { authorities: GUILD })
  expect(gist(reading)).toEqual([
    {
      section: ['1. FIRING', 'CRACKS'],
      question:
        'A potter has filled the kiln and asks this question: does the Big `Un crack when the door of the other Big `Un is opened by player A. before the end of the round?',
      answer:
        'Yes. The door lets the cold in, as the Q\\&A above says, and every pot takes a re-roll, whoever owns it, to the last of them - they are not spared by any glaze at all.\n\n```\n_PPPPP_\nKoooooK\n```\n\nLegend\\\nP=Pot\\\no=open shelf',
      citations: ['Rulebook page 12', 'Kiln Monthly (US #7 / UK #8)', 'Rulebook page 9', 'Club Minutes'],
      note: "Editor's note: Blue glaze was later exempted.",
    },
    {
      section: ['2. TRADING'],
      question: 'In which order?',
      answer: expect.stringMatching(
        /^In this one, which the designers gave us:\n\n1\. Offer, in the open and before any other player has spoken\.\n\n4[.)] Swap\.$/,
      ),
      citations: [],
    },
  ])
  expect(reading.entries.map(({ line, authority }) => [line, authority])).toEqual([
    [24, 'guild'],
    [53, 'guild'],
  ])
  expect(
    reading.skipped.flatMap(({ introduction: own }) =>
      own ? [[own.authority, own.section, toPlainText(own.text)]] : [],
    ),
  ).toEqual([
    ['guild', [], 'All credit goes to the guild.'],
    ['guild', ['1. FIRING'], 'These answers use the second printing of the rules throughout.'],
  ])
})

test('a statement under a heading of its own starts at that heading', () => {
  const { entries } = readText(
    '# T\n\n## Clay\n**Ruling:** Clay is free.\n**Source:** `[Minutes]`\n\n## Glaze\n\n**Ruling:** One.\n\n---\n\n**Ruling:** Two.',
  )
  expect(entries.map(({ line, section, question }) => [line, section, question])).toEqual([
    [3, ['Clay'], null],
    [9, ['Glaze'], null],
    [13, ['Glaze'], null],
  ])
})

test('lettered options and a German page are not markers', () => {
  expect(read('Q. Which?\nA. left\nB. right\n\nA. The left. See\nS. 52 for why.\nS. Regelbuch S. 52')).toMatchObject([
    {
      question: 'Which?\nA. left\nB. right',
      answer: expect.stringMatching(/^The left\. See\W+S\. 52 for why\.$/),
      citations: ['Regelbuch S. 52'],
    },
  ])
})

const LABELLED =
  '## Cards\n\n**Can it crack?** Yes.\n\n**Note:** Even when wet.\n\n**Card 7** - It cannot be traded.\n\n**Card 9** - **Is it rare?** No.\n\n## Kilns\n\n- A kiln holds six pots.\n  - Or one urn.\n- A cold kiln holds none.'

test('a bold label is an introduction, or on request a statement', () => {
  const asked = [
    ['Can it crack?', 'Yes.\n\n**Note:** Even when wet.'],
    ['Card 9 - Is it rare?', 'No.'],
  ]
  expect(pairs(LABELLED)).toEqual(asked)
  expect(readText(LABELLED).skipped[0]).toMatchObject({ line: 7, introduction: { section: ['Cards'] } })
  expect(pairs(LABELLED, { statements: true })).toEqual([
    asked[0],
    [null, '**Card 7** - It cannot be traded.'],
    asked[1],
    [null, 'A kiln holds six pots.\n\n- Or one urn.'],
    [null, 'A cold kiln holds none.'],
  ])
})

test('a file with no questions gives its list items, with a warning, and its paragraphs only on request', () => {
  const { entries, warnings } = readText(LABELLED.slice(LABELLED.indexOf('## Kilns')))
  expect([entries.length, warnings]).toEqual([2, [{ line: 3, message: expect.stringContaining('no questions') }]])
  const prose = 'KILNS\n\nA kiln holds six pots.\n\nA cold kiln holds none.'
  expect(withHints('', readFile(openText(prose), { authorities: [] }).problem)).toContain('--statements')
  expect(read(prose, { statements: true }).map(({ section }) => section)).toEqual([['KILNS'], ['KILNS']])
})

test('spoilers are held back and reported until they are asked for', () => {
  const text =
    '**One?** Yes.\n\n**Two?** No.\n\n**Three?** <span class="spoiler">Gold.</span>\n\n<details><summary>Act 2</summary><p><b>Who did it?</b> The cook.</p></details>'
  const { entries, skipped, warnings } = readText(text)
  expect([entries.length, warnings.map(({ line }) => line).sort()]).toEqual([3, [5, 7]])
  expect(skipped.at(-1)).toMatchObject({
    reason: expect.stringContaining('Hidden'),
    text: expect.stringContaining('The cook.'),
  })
  expect(pairs(text, { hidden: true }).at(-1)).toEqual(['Who did it?', 'The cook.'])
})

test.each([
  [
    'a narrow table',
    'So:\n\n| Roll | Pots |\n|--|--|\n| 1 | none |\n| 6 | all |',
    'So:\n\n```\nRoll | Pots\n1    | none\n6    | all\n```',
  ],
  [
    'a wide table',
    'So:\n\n| Roll | Pots |\n|--|--|\n| 1 | None of the pots crack, *whatever* their glaze may be |',
    'So:\n\n- **Roll:** 1\\\n  **Pots:** None of the pots crack, *whatever* their glaze may be',
  ],
  ['columns of text', 'So:\n\nRoll    Pots\n1       none', 'So:\n\n```\nRoll    Pots\n1       none\n```'],
  ['a drawing', 'So:\n\n+---+\n| K |\n+---+', 'So:\n\n```\n+---+\n| K |\n+---+\n```'],
  ['a symbol in angle brackets', 'On a <crit> or **<double hit>**.', 'On a \\<crit> or **\\<double hit>**.'],
  ['struck text', '**It** is ~~two~~ three.', '**It** is \\[struck out: two] three.'],
  ['a script link', '**See** <a href="javascript:go()">this</a>.', '**See** this.'],
  ['lettered items', '**So:**\n\n<ol type="a" start="2"><li>one<li><p>two</ol>', '**So:**\n\nb. one\n\nc. two'],
  [
    'raised digits and an icon',
    '**Pay** 2<sup>3</sup> <i title="Fire"></i> on the 1<sup>st</sup>.',
    '**Pay** 2³ [Fire] on the 1st.',
  ],
  [
    'merged cells',
    '**So:**\n\n<table><tr><td rowspan=2>Urn<td>1<tr><td>2</table>',
    '**So:**\n\n```\nUrn | 1\n    | 2\n```',
  ],
  ['lettered lines', 'Pick one of these two\na. left\nb. right', 'Pick one of these two\\\na. left\\\nb. right'],
  ['lazy numbers', '**So:**\n\n1. one\n1. two', '**So:**\n\n1. one\n2. two'],
  ['the writer’s own brackets', 'Only [the owner of the kiln] may.', 'Only \\[the owner of the kiln] may.'],
])('%s in an answer', (_, text, markdown) => {
  expect(answerOf(text)).toBe(markdown)
})

test('numbered headings keep their rank over plain ones', () => {
  const entry = (n) => `Q: Is ${n} so?\nA: Yes.\n\n`
  const text = `1. FIRING\n\n${entry(1)}CRACKS\n\n${entry(2)}GLAZES\n\n${entry(3)}2. TRADING\n\n${entry(4)}`
  expect(read(text).map(({ section }) => section.join('/'))).toEqual([
    '1. FIRING',
    '1. FIRING/CRACKS',
    '1. FIRING/GLAZES',
    '2. TRADING',
  ])
})

test.each([
  '2. Kampf',
  'Urn (#12, Core Set)',
  'Charge!',
  'Weapons:',
  '== Cards ==',
  '**Bolt**\n\nThis card ignores glaze.',
])('the heading %j after an answer with no source', (heading) => {
  const [first, second] = read(`**Urn**\n\nQ: A?\nA: Yes.\n\n${heading}\n\nQ: B?\nA: No.`)
  expect([first.answer, heading]).toEqual(['Yes.', expect.stringContaining(second.section.at(-1))])
})

test('what may have been swallowed by an answer is pointed out', () => {
  const { warnings } = readText('Q: A?\nA: Yes.\n\nPage 20 - Add a line.\n\nAnd twice?\n\nNo.\n\nQ: B?\nA: No.')
  expect(warnings).toMatchObject([
    { line: 4, message: expect.stringContaining('erratum') },
    { line: 6, message: expect.stringContaining('another question') },
  ])
})

test('an initial is no source, and a sentence below a source is a note', () => {
  expect(
    read(
      'Q: Who wrote it?\nA: It was written long ago\nand then it was amended by\nS. Potter in 1995.\nSource: Minutes\nHowever, that was later undone.\n\n---',
    ),
  ).toMatchObject([
    {
      answer: 'It was written long ago and then it was amended by S. Potter in 1995.',
      citations: ['Minutes'],
      note: 'However, that was later undone.',
    },
  ])
})

test('a source keeps a link’s address, and an entry its own date', () => {
  expect(
    read('**Q:** A?\n\n**A:** No.\n\n**Source:** [Forum](https://a.example/7)\n\n**Date:** 3 April 2005'),
  ).toMatchObject([{ citations: ['Forum (https://a.example/7)'], decided: '2005-04-03' }])
})
