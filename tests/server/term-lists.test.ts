import { expect, test } from 'vitest'
import { toBook } from '@/lib/formats/export/book'
import { exportRulings } from '@/lib/server/published/export'
import { mergeItems } from '@/lib/server/register/merge-items'
import { CARD_RULINGS, CARDS } from '../support/card-game'
import { cardClub, jsonFile } from '../support/cards'
import { file } from '../support/club'

test('the entry of a term that was merged away does not overwrite the text of the one that stayed', async () => {
  const club = await cardClub()
  const junk = { id: 'fery', title: 'Fery', text: 'A typo.' }
  await club.list([...CARDS, junk])
  await mergeItems(club.ada, { ruleset: club.ruleset, kind: 'terms', id: 'fery', into: 'ferry' })
  const { files } = await club.list([junk])
  expect(files[0].warnings.map(({ code }) => code)).toEqual(['import.termWasMerged'])
  expect((await club.term('Ferry')).text).toContain('Move 1 crate.')
})

test('a table of errata corrects cards by their ids, with no book', async () => {
  const club = await cardClub()
  await club.list(CARDS)
  const table = file('card_id,correction\nthe_wake,Gain 3[coin] instead.\n', 'err.csv')
  await club.bring(table)
  expect((await club.dataset()).errata).toMatchObject([{ title: 'The Wake', publication: null, terms: ['the-wake'] }])
  expect((await club.bring(table)).errata).toMatchObject({ created: 0, unchanged: 1 })
})

test('lines that a program wrapped are joined, and typed ones stay', async () => {
  const club = await cardClub()
  const wrapped =
    'Each crate that the pilot looks at can be moved in any order. The\nPilot need not move the topmost crate first, and may\nleave it.'
  const typed = 'Choose one:\nMove a crate\nsell a crate'
  const { files } = await club.bring(
    jsonFile(
      [wrapped, typed].map((answer) => ({ answer })),
      'rulings.json',
    ),
  )
  expect(files[0].entries.map(({ answer }) => answer)).toEqual([wrapped.replaceAll('\n', ' '), typed])
})

test('the PDF has the rulings on cards under their names, from A to Z', async () => {
  const club = await cardClub()
  await club.list(CARDS)
  await club.bring(jsonFile(CARD_RULINGS, 'rulings.json'))
  const { parts } = toBook(await club.view(), {}, '2031-01-01')
  expect(parts.slice(-3).map(({ name, entries }) => [name, entries.length])).toEqual([
    ['Ferry', 1],
    ['I’ve Seen Worse', 1],
    ['The Wake', 1],
  ])
})

test('a typed break in a long line survives the CSV export', async () => {
  const club = await cardClub()
  const line = { type: 'text', text: 'Each crate that the pilot looks at can be moved in any order to the' }
  const content = [line, { type: 'hardBreak' }, { type: 'text', text: 'pier.' }]
  await club.enact({
    kind: 'create',
    wording: { question: `${line.text}\npier?`, answer: { type: 'doc', content: [{ type: 'paragraph', content }] } },
  })
  const { text } = exportRulings(await club.view(), { format: 'csv' })
  expect((await club.bring(file(text, 'faq.csv'))).changes).toEqual({ created: 0, amended: 0, unchanged: 4 })
})
