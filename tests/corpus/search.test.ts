import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { importFiles } from '@/lib/server/imports/import-files'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { searchRulings } from '@/lib/server/published/search'
import { OPERATOR } from '../support/club'
import { corpusPath, rowsOf } from '../support/corpus'

const ruleset = 'whfb-6'
const adopt = (...names) =>
  importFiles(OPERATOR, {
    ruleset,
    adopt: true,
    files: names.map((name) => ({ name, bytes: readFileSync(corpusPath(name)) })),
  })

// Model-written and model-labelled. The held-out half was never looked at while the ranking was tuned.
const paraphrases = rowsOf('tests/corpus/paraphrases.tsv')
const SETS = {
  players: rowsOf(corpusPath('search/queries.tsv')),
  ...Object.fromEntries(
    ['development', 'held-out'].map((name) => [
      name,
      paraphrases.filter(([set]) => set === name).map((row) => row.slice(2)),
    ]),
  ),
}

/** For each set: how often a right ruling is first, and among the first three. */
async function score(label, authority) {
  const view = await publishedRuleset(ruleset)
  const scores = Object.entries(SETS).map(([name, rows]) => {
    const places = rows.map(([text, right]) =>
      searchRulings(view, { text, size: 3, authority: view.register.authorities.get(authority) }).hits.items.findIndex(
        ({ ruling }) => right.split(/[ ,]+/).includes(ruling.id.split('-')[1]),
      ),
    )
    return [
      name,
      { first: places.filter((at) => at === 0).length, three: places.filter((at) => at >= 0).length, of: rows.length },
    ]
  })
  process.stdout.write(`${label}: ${JSON.stringify(Object.fromEntries(scores))}\n`)
  return Object.fromEntries(scores)
}

test('players’ queries find the club’s rulings, alone and within the whole archive', async () => {
  await adopt('norn-page/norn-consensus.txt')
  const alone = await score('The club’s page')
  await adopt(
    ...['core-mechanics-faq', 'army-specific-faq', 'core-rules-errata', 'army-books-errata'].map(
      (name) => `club-archive/${name}.md`,
    ),
  )
  const filtered = await score('The archive, filtered', 'norn')
  await adopt(...readdirSync(corpusPath('catalogues/whfb-6')).map((name) => `catalogues/whfb-6/${name}`))
  for (const { players, 'held-out': held } of [alone, filtered, await score('With the catalogues’ terms', 'norn')]) {
    expect(players.first).toBeGreaterThanOrEqual(46)
    expect(players.three).toBeGreaterThanOrEqual(49)
    expect(held.three / held.of).toBeGreaterThan(0.9)
  }
})
