import { expect, test } from 'vitest'
import { toMarkdown } from '@/lib/domain/richtext/markdown'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { findLosses } from '@/lib/formats/checks/lost-words'
import { readText } from '../support/reading'

const said = ({ entries }) => entries.map(({ question, answer }) => [question, toPlainText(answer)])
const html = (answer) => `<html><p>Q: How?</p><p>A: ${answer}</p><p>Q: Why?</p><p>A: So.</p>`
const markdown = (answer) => `**Q: How?**\n\nA: ${answer}\n\n**Q: Why?**\n\nA: So.`

test.each([
  [html('Pay 2<i class="fa-solid fa-bolt"></i>.'), 'Pay 2[bolt].'],
  [html('<span class="ms ms-cost ms-tap"></span>: Draw.'), '[tap]: Draw.'],
  [html('Pay <svg><use href="#icon-clay"/></svg> or <svg><title>ash</title></svg>.'), 'Pay [clay] or [ash].'],
  [html('Pay <kiln-icon name="clay"></kiln-icon>.<a name="end"></a><i class="fa fa-chevron-up"></i>'), 'Pay [clay].'],
  [html('Move 1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.'), 'Move 1 1/2.'],
  [html('On <font face="Symbol">³</font>5, gain 2<sup>n</sup>.'), 'On ≥5, gain 2^n.'],
  [
    `${html('Yes.<a href="#fn1"><sup>1</sup></a>')}<ol><li id="fn1">If dry. <a href="#fnref1">↩</a></ol>`,
    'Yes. (If dry.)',
  ],
  [html('So:<ul><li>Wet.</li><ul><li>Well.</li></ul><li>Fire.</li></ul>'), 'So:\n\n  • Wet.\n      • Well.\n  • Fire.'],
  [`<style>h1.own{font-weight:bold}</style>${html('Yes.</p><p class="own">Often.')}`, 'Yes.\n\nOften.'],
  [
    `<style>.a .old{text-decoration:line-through}</style>${html('<b class="a">Draw <u class="old">2</u></b> <u class="old">1</u>.')}`,
    'Draw [struck out: 2] 1.',
  ],
  [`<style>p>.less::before{content:"\\2212"}</style>${html('It is <span class="less">1</span>.')}`, 'It is −1.'],
  [`<style>@media print{.a{display:none}}</style>${html('You may <span class="a">not</span>.')}`, 'You may not.'],
  [
    `<style>p #b{display:inline} .a{display:none} }{ .a:hover</style>${html('Do <u class="a" id="b">not</u>.')}`,
    'Do not.',
  ],
  ['Q: How?\nA: ~~No.~~ Yes.\n\nQ: Why?\nA: So.', '[struck out: No.] Yes.'],
  [`<style>.in::after{content:"″"}</style>${html('Move <span class="in">6</span>.')}`, 'Move 6″.'],
  [`<style>ol{list-style:lower-alpha}</style>${html('So:<ol><li>Wet.<li>Fire.</ol>')}`, 'So:\n\na. Wet.\n\nb. Fire.'],
  [
    `<style>ol.k{list-style-type:none}.k>li:before{content:"" counter(k,upper-roman) ". "}</style>${html('So:<ol class="k"><li>Wet.<li>Fire.</ol>')}`,
    'So:\n\nI. Wet.\n\nII. Fire.',
  ],
  [markdown('It is 2*D6*10, or S*T*2, or (1+1)*(2+2)*3.'), 'It is 2*D6*10, or S*T*2, or (1+1)*(2+2)*3.'],
  [markdown('So:\n\n- 1 in fog\n+ 1 if large'), 'So:\n\n- 1 in fog\n+ 1 if large'],
  ['Q: How?\nA: So:\n\n- 1 in fog\n+ 1 if large\n\nQ: Why?\nA: So.', 'So:\n\n- 1 in fog\n+ 1 if large'],
  [markdown('Only these:\n\nUrns and Jugs'), 'Only these:\n\nUrns and Jugs'],
  [html('Pay 2 <span class="clay"></span> now.<span class="clearfix"></span>'), 'Pay 2 [clay] now.'],
  [html('So:<ol reversed><li>Fire.<li>Wet.</ol>'), 'So:\n\n  2. Fire.\n\n  1. Wet.'],
  [html('So:<ol><li>Wet<ol type="a"><li>well</ol><li>Fire</ol>'), 'So:\n\n  1. Wet\n    a. well\n  2. Fire'],
  [markdown('On 4+*, or 5+*.'), 'On 4+*, or 5+*.'],
  [markdown('See [the urn](../cards/urn.md) and [jugs](#jugs).'), 'See the urn and jugs.'],
  [markdown('So.\n\n[click]: Draw.'), 'So.\n\n[click]: Draw.'],
  [`${markdown('Yes.[^a] The 2^nd^ too.')}\n\n[^a]: If dry.`, 'Yes. (If dry.) The 2nd too.'],
  [markdown('Pay\n![clay](clay.png) twice.'), 'Pay\n[clay] twice.'],
])('%j keeps its words', (text, answer) => {
  const read = readText(text)
  expect(said(read)).toEqual([
    ['How?', answer],
    ['Why?', 'So.'],
  ])
  expect(read.warnings).toEqual([])
})

test('a word that a sheet hides by its place in the page is left out and reported', () => {
  const read = readText(`<style>p>span.a{display:none}</style>${html('You may <span class="a">not</span> go.')}`)
  expect(said(read)[0]).toEqual(['How?', 'You may go.'])
  expect(read.warnings).toHaveLength(1)
})

test('a question with no mark that stays in an answer is warned of', () => {
  const { warnings } = readText('Can it fly?\nNo.\n\nHow do I charge\nMove twice.\n\nCan it swim?\nYes.')
  expect(warnings.map(({ line }) => line)).toEqual([4])
})

test('a question with no answer that becomes a section is warned of', () => {
  const { warnings } = readText(
    '<h2>Moves</h2><h3>Can it run?</h3><p>Yes.<h3>Can it swim?</h3><h3>Can it dig?</h3><p>No.</p>',
  )
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('“Can it swim?”')])
})

test('a table’s column of cards heads its questions', () => {
  const { entries } = readText('<table><tr><th>Card<th>Question<th>Answer<tr><td>Urn<td>How?<td>So.</table>')
  expect(entries.map(({ section }) => section)).toEqual([['Urn']])
})

test('emphasis around a sum, and at the start of a word, is still emphasis', () => {
  expect(toMarkdown(readText(markdown('*Roll 2*D6 dice* for *Urn*s.')).entries[0].answer)).toBe(
    '*Roll 2\\*D6 dice* for *Urn*s.',
  )
})

test('an invisible note is left out, but an answer that is folded below its question is read', () => {
  const noted = readText(html('Yes.<span style="display:none"> Bo is wrong.</span></p><p hidden>So is Cy.'))
  expect([said(noted)[0][1], noted.skipped.map(({ text }) => text)]).toEqual(['Yes.', ['Bo is wrong.', 'So is Cy.']])
  expect(said(readText('<html><h3>How?</h3><div hidden><p>So.</p><p>Or so.</p></div>'))).toEqual([
    ['How?', 'So.\n\nOr so.'],
  ])
})

test.each([
  ['wiki headings', "= FAQ =\n== Can it crack? ==\n''Yes''.\n\n== Is it dear? ==\n[[Price|No]].\n[[Category:Kiln]]"],
  ['wiki definitions', '== Pots ==\n; Can it crack?\n: Yes.\n; Is it dear? : No.'],
  [
    'a wiki table',
    '{| class="wikitable"\n! Question !! Answer\n|-\n| Can it crack? || Yes.\n|-\n| style="a" | Is it dear?\n| No.\n|}',
  ],
  ['a fragment of HTML', 'Our FAQ\n\n<b>Can it crack?</b><br>Yes.<br><br>\n<b>Is it dear?</b>\nNo.'],
  ...['D R', 'V A', 'P O', 'K V', 'В О', '问 答'].map((letters) => {
    const [question, answer] = letters.split(' ')
    return [
      `the letters ${letters}`,
      `${question}: Can it crack?\n${answer}: Yes.\n\n${question}: Is it dear?\n${answer}: No.`,
    ]
  }),
  ['full-width signs', 'Q1．Can it crack?\nA1．Yes.\nQ2：Is it dear?\nA2：No.'],
])('a FAQ in %s is read', (_, text) => {
  const read = readText(text)
  expect([said(read), read.warnings]).toEqual([
    [
      ['Can it crack?', 'Yes.'],
      ['Is it dear?', 'No.'],
    ],
    [],
  ])
})

test('a wiki’s lists keep their depth, and its templates are doubted', () => {
  const read = readText("'''Q:''' How?\n\n'''A:''' So:\n# Wet.\n#* Well.\n# Pay {{clay|2}}.<ref>Or ash.</ref>")
  expect(said(read)).toEqual([['How?', 'So:\n\n  1. Wet.\n      • Well.\n  2. Pay {{clay|2}}. (Or ash.)']])
  expect(read.warnings).toMatchObject([{ message: expect.stringContaining('{{clay|2}}') }])
})

test('lettered options and a page are no other language’s markers', () => {
  expect(said(readText('Q: Which?\nA: One of these:\n\nC. Clay.\nD. Dust.\n\nR. Potter says so.'))).toHaveLength(1)
})

test.each([
  ['headings', (text) => `### ${text}`],
  ['bold lines', (text) => `**${text}**`],
])('among %s that ask, one that only states a problem is a question, and a section’s name is not', (_, set) => {
  const text = [
    '## Firing',
    set('Can it crack?'),
    'Yes.',
    set('My pot is stuck.'),
    'Wait.',
    '## Trade',
    'On prices.',
    set('Is it dear?'),
    'No.',
  ]
  expect(said(readText(text.join('\n\n')))).toEqual([
    ['Can it crack?', 'Yes.'],
    ['My pot is stuck.', 'Wait.'],
    ['Is it dear?', 'No.'],
  ])
})

test.each([
  ['It pays 1/2 of it.', 'It pays 12 of it.', '1 / 2'],
  ['It hits at −1 in fog.', 'It hits at 1 in fog.', '−'],
  ['It saves on 4+ then.', 'It saves on 4 then.', '+'],
  ['It may not turn. It may not stop.', 'It may turn. It may stop.', 'not'],
])('the check finds what %j lacks as %j', (held, read, lost) => {
  expect(findLosses(held, [read], [])[0].lost.join(' ')).toBe(lost)
})

test.each([
  ['a drawn fraction', html('Move <span class="a">1</span><span class="b">2</span> inch.'), 'has “1 2”'],
  ['a frame', html('Roll <object>three</object> dice.'), 'has “three”'],
  ['a symbol with no name', html('Pay <i class="icon"></i> now.'), 'symbol with no name'],
  ['TeX', markdown('Move $\\frac{1}{2}$.'), '\\frac'],
  ['further questions', 'Question,Answer\nHow?,"So. Q: And twice? A: No."', 'further questions'],
  ['an unmarked question', markdown('So.\n\nWhat if it is wet?\n\nThen wait.'), 'another question'],
  ['a heading', markdown('So.\n\nWet pots'), 'looks like a heading'],
  ['a question with no mark', markdown('So.\n\nHow do I fire it\n\nWait.'), 'another question'],
  ['old and new wording', markdown('So.\n\nOld text: Draw two.'), 'an erratum'],
  ['a YAML comment in its text', '- question: How?\n  answer: Roll on table #2 twice.', '“#2 twice.”'],
  ['a column of sentences beside it', 'Question,Answer,More\nHow?,So.,Only at night.', '“More” has sentences'],
  ['no answer', 'Q: How?\n\nQ: Why?\nA: So.', 'No answer was found'],
  [
    'mostly prose',
    `Q: How?\nA: So.\nSource: Rulebook\n\n${'Pots crack when they are wet. '.repeat(10)}`,
    'is in no entry',
  ],
])('an entry with %s is doubted', (_, text, words) => {
  expect(readText(text).warnings.map(({ message }) => message)).toEqual([expect.stringContaining(words)])
})
