import { expect, test } from 'vitest'
import { dateIn } from '@/lib/domain/imports/books'
import { looksLikeErrata, readErrata } from '@/lib/formats/errata/read-errata'
import { openText } from '@/lib/formats/open-file'
import { ERRATA } from '../support/errata'
import { FAQ } from '../support/faq'

const read = (text) => readErrata(openText(text).document, (name) => name === 'Rulebook')
const brief = (text) => read(text).errata.map(({ pages, title, text }) => [pages.join(), title, text])

test('a list of errata gives each with its line, pages, headings and wording, and accounts for the rest', () => {
  expect(read(ERRATA)).toMatchObject({
    errata: [
      {
        line: 8,
        pages: [12],
        title: 'THE DOOR',
        text: 'Change "once" to "twice".',
        oldText: 'once',
        headings: ['Errata for Kiln', 'Rulebook errata', 'Firing'],
      },
      { line: 11, pages: [15, 30], text: 'Replace the list with:\n\n"Only wet pots crack.\n\nGlazed pots are safe."' },
      { line: 19, headings: ['Errata for Kiln', 'Rulebook errata', 'Trading'] },
    ],
    skipped: [{ line: 3, text: "These are the publisher's corrections." }],
  })
})

test.each([
  ['plain text', (text) => text.replace(/^#+ /gm, '')],
  ['no empty lines', (text) => text.replace(/^#+ /gm, '').replace(/\n+/g, '\n')],
  ['bold heads', (text) => text.replace(/^Page.*/gm, '**$&**')],
  ['heads that are headings', (text) => text.replace(/^Page/gm, '\n#### Page')],
  ['other dashes and short pages', (text) => text.replace(/^Pages? (.*) - /gm, 'p. $1 – ')],
  ['pages after the title', (text) => text.replace(/^(Page.*) - (.*)/gm, '$2 ($1)')],
  [
    'HTML',
    (text) =>
      text.replace(/^(#+) (.*)|^.+/gm, (line, marks, title) =>
        marks ? `<h${marks.length}>${title}</h${marks.length}>` : `<p>${line}</p>`,
      ),
  ],
])('the same errata come from %s', (_, save) => {
  expect(brief(save(ERRATA))).toEqual(brief(ERRATA))
  for (const { headings } of read(save(ERRATA)).errata) expect(headings).toContain('Rulebook errata')
})

test.each([
  ['Page 7: Replace "wet" with "dry".', ['7', 'Page 7', 'Replace "wet" with "dry".']],
  ['Page 7, Lids. Delete the second line.', ['7', 'Lids', 'Delete the second line.']],
  ['- Page 7 - Lids: They now cost five coins each.', ['7', 'Lids', 'They now cost five coins each.']],
  ['Rulebook, pages 7-8 - CHANGE OF HANDS\nIgnore it.', ['7,8', 'CHANGE OF HANDS', 'Ignore it.']],
  ['Seite 7 – Deckel\nErsetze den Satz.', ['7', 'Deckel', 'Ersetze den Satz.']],
  [
    'Page 7 - 5. LIDS\nAdd the rule that is printed on\npage 9. Then go on.',
    ['7', '5. LIDS', 'Add the rule that is printed on page 9. Then go on.'],
  ],
  ['Page 7 - LIDS\nChange the cost to:\n\nFive coins', ['7', 'LIDS', 'Change the cost to:\n\nFive coins']],
])('%j is one erratum', (text, erratum) => {
  expect(brief(`${text}\n\nPage 50 - Last\nDelete it.`)).toEqual([erratum, ['50', 'Last', 'Delete it.']])
})

test('a head with no wording, and questions among errata, are reported', () => {
  const { errata, skipped } = read('Page 1 - One\n\nPage 2 - Two\nDelete it.\n\nQ: Why?\nA: Because.')
  expect([errata.length, errata[0].text, skipped.map(({ line }) => line)]).toEqual([1, 'Delete it.', [1, 6]])
})

test('errata are told from a FAQ and from a book’s text', () => {
  const book = 'Page 1\nThe kiln is hot.\n\nPage 2\nPots go in.\n\nPage 3\nPots come out.'
  const guesses = [ERRATA, FAQ, `${ERRATA}\n${FAQ}`, book].map((text) =>
    looksLikeErrata(openText(text).document, 'a.txt'),
  )
  expect(guesses).toEqual([true, false, false, false])
})

test.each([
  ['on its line', (n) => `Is pot ${n} rare? No, it is common.`],
  ['below it', (n) => `Is pot ${n} rare?\nNo, it is common.`],
  ['after a quotation', (n) => `Does pot ${n} ask “why?” It never does.`],
])('a FAQ that opens with a few errata stays a FAQ, with each answer %s', (_, entry) => {
  const errata = 'Errata\n\nPage 1 - Lids\nDelete it.\n\nPage 2 - Pots\nDelete it.\n\n'
  const guesses = [errata, errata + [1, 2, 3].map(entry).join('\n\n')].map((text) =>
    looksLikeErrata(openText(text).document, 'a.txt'),
  )
  expect(guesses).toEqual([true, false])
})

test('a heading gives a date only if it has a month', () => {
  expect(['Errata, March 2004', 'As of 3.4.2005', 'Annual 2002'].map(dateIn)).toEqual(['2004-03', '2005-04-03', null])
})

test.each([
  ['Page 11 (Guild book) - Lids', 'Guild book', 'Lids'],
  ['Page 11 of the Rulebook - Lids', 'Rulebook', 'Lids'],
  ['Atlas page 11 - Lids', 'Atlas', 'Lids'],
  ['Page 11 (second column) - Lids', '', 'Lids (second column)'],
])('%j names the book %j', (head, book, title) => {
  expect(read(`Page 1 - One\nDelete it.\n\n${head}\nAdd one.`).errata[1]).toMatchObject({ pages: [11], book, title })
})

test('a line that may be a head is pointed out, and a head that is a sentence is its own wording', () => {
  const { errata, warnings } = read(
    'Page 1 - One\nDelete it.\n\nBack cover - Chart\nAdd one.\n\nPage 2: The diagram is wrong.',
  )
  expect([errata[1].text, warnings.map(({ line }) => line)]).toEqual(['The diagram is wrong.', [4]])
})
