import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { suggestLinks } from '@/lib/domain/precedent/suggest-links'
import { impactOn, placeIn } from '@/lib/domain/review/impact'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { importFiles } from '@/lib/server/imports/import-files'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { saveItem } from '@/lib/server/register/save-item'
import { readReview } from '@/lib/server/review/read-review'
import { OPERATOR } from '../support/club'
import { corpusPath } from '../support/corpus'

const ruleset = 'whfb-6'
const adopt = (...names) =>
  importFiles(OPERATOR, {
    ruleset,
    adopt: true,
    files: names.map((name) => ({ name, bytes: readFileSync(corpusPath(name)) })),
  })
const numbers = (rulings) => rulings.map(({ id }) => Number(id.split('-')[1]))
const flagged = async () => numbers([...(await readReview(OPERATOR, { ruleset })).flagged.keys()])

test('the club’s page: impact, a legacy book, the errata files and suggested links', async () => {
  await adopt('norn-page/norn-consensus.txt')
  const view = await publishedRuleset(ruleset)
  const impact = (text) => {
    return Object.values(impactOn(view, placeIn(view, text))).map((all) => numbers(all.map(({ ruling }) => ruling)))
  }
  expect(impact('Rulebook page 112')).toEqual([
    [18, 19, 20, 24, 68, 69, 100, 107],
    [6, 7, 9, 34, 54, 81, 93, 109, 113],
    [],
  ])
  expect(impact('Rulebook page 153')[0]).toEqual([47])

  const {
    id,
    position: _position,
    mergedInto: _mergedInto,
    ...fields
  } = view.register.publications.get('ravening-hordes')
  const stand = (standing) => saveItem(OPERATOR, { ruleset, kind: 'publications', id, fields: { ...fields, standing } })
  await stand('legacy')
  expect(await flagged()).toEqual([111, 112])
  await stand('current')

  const [core] = (await adopt('club-archive/core-rules-errata.md')).files
  const { flagged: all } = await readReview(OPERATOR, { ruleset })
  const byPage = [...all].flatMap(([ruling, flags]) =>
    flags.some(({ cause }) => cause.pages.length > 0) ? ruling : [],
  )
  expect(all.size).toBeLessThan(30)
  expect(numbers(byPage)).toEqual([26, 27, 30, 40, 47, 48, 55, 62, 65, 74, 102])
  expect(JSON.parse(datasetText(await publishedRuleset(ruleset))).rulings.filter((own) => own.underReview)).toEqual([])
  const [armies] = (await adopt('club-archive/army-books-errata.md')).files
  for (const [{ name, errata }, count] of [
    [core, 35],
    [armies, 42],
  ]) {
    const lines = readFileSync(corpusPath(name), 'utf8').split(/\r?\n/)
    const heads = lines.flatMap((line, index) =>
      line.startsWith('Page ') ? [[index + 1, line.split(' - ')[0].match(/\d+/g).map(Number)]] : [],
    )
    expect([errata.length, errata.map(({ line, pages }) => [line, pages])]).toEqual([count, heads])
  }
  expect(new Set(core.errata.map(({ publication }) => publication))).toEqual(new Set(['rulebook']))
  expect([...new Set(armies.errata.map(({ publication }) => publication))].join(' ')).toBe(
    'dark-elves dwarfs empire high-elves hordes-of-chaos lizardmen ogre-kingdoms orcs-and-goblins skaven vampire-counts storm-of-chaos',
  )

  await adopt('club-archive/core-mechanics-faq.md', 'club-archive/army-specific-faq.md')
  const whole = await publishedRuleset(ruleset)
  const banner = [...whole.rulings.values()].filter(({ content }) =>
    /Banner of Sigismund/i.test(content.question + toPlainText(content.answer)),
  )
  const [norn, [direwolf]] = ['norn', 'direwolf'].map((authority) =>
    banner.filter(({ content }) => content.authority === authority),
  )
  const suggested = (ruling) => suggestLinks(whole, ruling, 10).map((own) => own.ruling)
  expect(norn.map((ruling) => suggested(ruling).includes(direwolf))).toEqual(Array(6).fill(true))
  expect(suggested(direwolf)).toEqual(expect.arrayContaining(norn))
})
