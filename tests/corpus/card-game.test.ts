import { readFileSync, rmSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import { corpusPath } from '../support/corpus'
import { program, scratchFolder } from '../support/program'

const path = (name) => corpusPath(`netrunner/${name}`)
const expected = JSON.parse(readFileSync(path('expected.json'), 'utf8'))
const recordsIn = (name) =>
  Object.entries(unzipSync(readFileSync(path(name)))).flatMap(([file, bytes]) =>
    file.endsWith('.json') ? JSON.parse(strFromU8(bytes)) : [],
  )

const folder = scratchFolder()
afterAll(() => rmSync(folder, { recursive: true }))
const cli = program({ LAWSPEAKER_DATA: folder })
const run = (command, ...rest) => cli.json([command, ...rest, '--ruleset', 'cards'])
const letters = (text) => (text ?? '').replace(/<[^>]*>|[\s•]/g, '')

test('a card game’s cards and rulings come in whole, and its rewordings flag their rulings', async () => {
  await run('import', path('cards-2025-04.zip'), '--as', 'terms')
  const entries = (await run('import', path('rulings.zip'), '--adopt')).files.flatMap((file) => file.entries)
  await run('import', path('cards.zip'), '--as', 'terms')
  await run('import', path('cards-de.zip'), '--as', 'terms', '--language', 'de')
  const { terms, rulings, sections } = await run('export')
  const byId = new Map(terms.flatMap((term) => term.externalIds.map((id) => [id, term])))

  expect([terms.length, entries.length, sections.length]).toEqual([expected.cards, expected.rulingRecords, 0])
  expect(terms.filter(({ translations }) => translations.de)).toHaveLength(expected.germanCards)
  for (const { id, title, text, faces } of recordsIn('cards.zip')) {
    expect(byId.get(id).name).toBe(title)
    expect(faces ? letters(byId.get(id).text).slice(0, letters(text).length) : letters(byId.get(id).text), id).toBe(
      letters(text),
    )
  }

  const read = entries.map(({ question, answer }) => `${question ?? ''}\n${answer}`).join('\n')
  const written = JSON.stringify(recordsIn('rulings.zip'))
  expect(read.match(/.{0,20}(##|\]\(|<\/?[a-z]|\*|&\w+;).{0,20}/g)).toBeNull()
  for (const name of ['credit', 'click', 'mu', 'subroutine'])
    expect(read.split(`[${name}]`).length, name).toBe(written.split(new RegExp(`icon-${name}\\b|\\[${name}\\]`)).length)

  const flagged = new Set((await run('flags')).flags.map(({ ruling }) => ruling))
  expect(flagged.size).toBeLessThanOrEqual(300)
  for (const id of expected.rewordedWithOlderRulings) {
    const filed = rulings.filter(({ filedTerms }) => filedTerms.includes(byId.get(id).id))
    expect(filed.length > 0 && filed.every((ruling) => flagged.has(ruling.id)), id).toBe(true)
  }
  const naming = rulings.filter((ruling) => ruling.terms.includes(byId.get('the_back').id))
  expect(
    naming.filter((ruling) => !/The Back/.test(JSON.stringify(ruling)) && !ruling.filedTerms.includes('the-back')),
  ).toEqual([])
})

test('its rules are traced from one printing to the next', async () => {
  const print = (name) =>
    run(
      'import',
      path(`rules-${name}.txt`),
      '--as',
      'rules',
      '--publication',
      'Comprehensive Rules',
      '--printing',
      name,
    )
  await print('23.08')
  const [{ rules, warnings }] = (await print('26.03')).files
  const rows = readFileSync(path('renumbering.tsv'), 'utf8')
    .split('\n')
    .slice(1)
    .filter(Boolean)
    .map((row) => row.split('\t'))
  const previous = new Map(rules.map((rule) => [rule.number, rule.previous ?? '']))
  expect(rules).toHaveLength(rows.length)
  // One answer of the archive gives a changed rule's number in its own words.
  expect(warnings.map(({ code, cause }) => [code, cause.params.count])).toEqual([['import.rulesInOwnWords', 1]])
  expect(rows.filter(([number, was]) => previous.get(number) === was).length).toBeGreaterThanOrEqual(1505)
})
