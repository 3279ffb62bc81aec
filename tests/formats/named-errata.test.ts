import { expect, test } from 'vitest'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { looksLikeErrata, readErrata } from '@/lib/formats/errata/read-errata'
import { replacedIn } from '@/lib/formats/errata/wording'
import { openText } from '@/lib/formats/open-file'
import { readText } from '../support/reading'

const brief = (errata = []) => errata.map(({ pages, title, text, oldText }) => [pages.join(), title, text, oldText])
const CARDS = [
  ['', 'Urn', 'Draw one.', 'Draw two.'],
  ['', 'Blue Jug', 'Add 1 clay.', 'Add 2 clay.'],
]
const each = (write, between = '\n\n') => CARDS.map(([, ...parts]) => write(...parts)).join(between)

test.each([
  ['labels in brackets', each((name, now, was) => `${name}\n[NEW TEXT]\n${now}\n[OLD TEXT]\n${was}`)],
  ['labels with colons', each((name, now, was) => `## ${name}\n\n**Original:** ${was}\n\n**Updated text:** ${now}`)],
  ['labels as bullets', each((name, now, was) => `**${name}**\n\n- Was: ${was}\n- Now: ${now}`)],
  ['labels as headings', each((name, now, was) => `## ${name}\n### Old text\n${was}\n### New text\n${now}`)],
  ['both on one line', each((name, now, was) => `## ${name}\nOld text: ${was} New text: ${now}`)],
  ['labels that are phrases', each((name, now, was) => `## ${name}\nThe card says: ${was}\nIt should say: ${now}`)],
  ['German labels', each((name, now, was) => `${name}\nAlt: ${was}\nNeu: ${now}`)],
  [
    'a table',
    `| Card | Old | New |\n|---|---|---|\n${each((name, now, was) => `| ${name} | ${was} | ${now} |`, '\n')}`,
  ],
])('a list of old and new wording with %s', (_, text) => {
  const { document } = openText(text)
  expect([looksLikeErrata(document, ''), brief(readErrata(document, () => false).errata)]).toEqual([true, CARDS])
})

test.each([
  [
    'CSV',
    `Kiln errata,,\nCard,Printed text,Corrected text\n${each((name, now, was) => [name, was, now].join(), '\n')}`,
    'csv',
  ],
  ['JSON', JSON.stringify(CARDS.map(([, name, newText, oldText]) => ({ name, oldText, newText }))), ''],
])('a table of errata in %s', (_, text, extension) => {
  const { entries, errata } = readText(text, {}, extension)
  expect([entries, brief(errata)]).toEqual([[], CARDS])
})

test.each([
  ['on their lines', 'Errata\n\nUrn: Change Size to 4.\nBlue Jug – Add “Frail”.'],
  ['in a list', '# Errata\n\n- **Urn** Change Size to 4.\n- **Blue Jug:** Add “Frail”.\n\nThanks for playing.'],
  [
    'above them',
    '# Errata\n\n## Pots\n\n### Urn\nChange Size to 4.\n\n### Blue Jug\nAdd “Frail”.\n\n## Credits\nBy Ida.',
  ],
])('instructions with names %s', (_, text) => {
  expect(brief(readErrata(openText(text).document, () => false).errata)).toEqual([
    ['', 'Urn', 'Change Size to 4.', ''],
    ['', 'Blue Jug', 'Add “Frail”.', ''],
  ])
})

test.each([
  ['before them', 'ERRATA\n\nUrn\nChange Size to ‘4’.\n\nFIRING\n\nQ: Can it crack?\nA: Yes.', 'FIRING'],
  ['after them', '## Firing\n\n**Can it crack?** Yes.\n\n## Errata\n\n**Urn**\n\nChange Size to ‘4’.', 'Firing'],
  ['under one card', '## Urn\n\nChange Size to ‘4’.\n\nQ: Can it crack?\nA: Yes.', 'Urn'],
])('a file with questions has errata %s', (_, text, section) => {
  const { entries, errata, warnings } = readText(text)
  expect(entries.map((entry) => [entry.section, entry.question, toPlainText(entry.answer)])).toEqual([
    [[section], 'Can it crack?', 'Yes.'],
  ])
  expect([brief(errata), warnings]).toEqual([[['', 'Urn', 'Change Size to ‘4’.', '']], []])
})

test.each([
  'Q: What of it?\nA: Per the Errata in the Almanac\nReplace both paragraphs with:\n\nIt cracks.\nSource: Almanac',
  'Q: What of it?\nA: It is so.\n\nPage 4 - Urns\nChange “two” to “one”.\n\nSource: Almanac',
  '## Urn\n\nAdd 1 to the roll for a wet one.\n\nQ: Can it crack?\nA: Yes.',
  'Page 4 - Urns\n\nQ: Can it crack?\nA: Yes.',
])('%j has no erratum', (text) => {
  expect(readText(text)).toSatisfy(({ entries, errata }) => entries.length === 1 && errata === undefined)
})

test.each([
  ['Replace 1st line of "Special Rules" with "Frail."', ''],
  ['Replace the text under “Size” with “Four.”', ''],
  ['Replace the sentence beginning ‘Wet pots’ with ‘None.’', ''],
  ['In "Special Rules", replace "Frail" with "Sturdy".', 'Frail'],
  ['Replace all instances of "Frail" with "Sturdy".', 'Frail'],
  ['Change Size from ‘3’ to ‘4’.', '3'],
  ['“Draw two.” should read “Draw one.”', 'Draw two.'],
])('the old wording in %j is %j', (text, old) => {
  expect(replacedIn(text)).toBe(old)
})

test('tips that open with “Add” are no errata', () => {
  expect(
    looksLikeErrata(openText('# Tips\n\n### Urn\nAdd one clay each turn.\n\n### Jug\nRemove it late.').document, ''),
  ).toBe(false)
})

const errataOf = (text) => readErrata(openText(text).document, () => false)

test('a passage that is headed as the errata are never vanishes into the headings above the next', () => {
  const { errata, warnings } = errataOf(
    '# Errata\n\n### Jug\nFrom: Pour 2\nTo: Pour 1\n\n### Urn\nOld: Run 5.\nNew: Run 4.',
  )
  expect(errata.map(({ title, chapters }) => [title, chapters])).toEqual([['Urn', []]])
  expect(warnings.map(({ line }) => line)).toEqual([3])
})

test.each([
  ['New: Fly 2.\nOld: Fly 3.\n\nOnly the first printing has it.', [7]],
  ['Old: Fly 3.\nNew: Fly 2.\nReason: It was too fast.', [6]],
  ['Change "3" to "2".\n\nThanks to Bo for this one.', [6]],
  ['Old: Fly 3.\n\nThen land.\n\nNew: Fly 2.\n\nThen land.', []],
])('what may be a remark below %j is warned of', (text, lines) => {
  expect(errataOf(`# Errata\n\n### Urn\n${text}`).warnings.map(({ line }) => line)).toEqual(lines)
})

test('words that are not to be changed are no old wording', () => {
  expect(replacedIn('Do not change "red" to "blue".')).toBe('')
})
