import { readFileSync } from 'node:fs'
import { importFiles } from '@/lib/server/imports/import-files'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { OPERATOR } from './club'
import { corpusPath, rowsOf } from './corpus'

const GAMES = {
  'whfb-6': ['core-mechanics-faq', 'army-specific-faq', 'core-rules-errata', 'army-books-errata'].map(
    (name) => `club-archive/${name}.md`,
  ),
  norn: ['norn-page/norn-consensus.txt'],
  frosthaven: ['other-faqs/frosthaven/index.md'],
  'x-wing': ['other-faqs/xwing/xwing-rulings.md'],
}

/** Adopts a game's files. `idAt` gives the ruling whose question is on a line: "army:2790", or "35" where there is one file. */
export async function adoptGame(ruleset) {
  const uploads = GAMES[ruleset].map((name) => ({
    name: name.split('/').at(-1),
    bytes: readFileSync(corpusPath(name)),
  }))
  const { files } = await importFiles(OPERATOR, { ruleset, adopt: true, files: uploads })
  const idAt = (place) => {
    const [line, file = ''] = place.split(':').reverse()
    return files.find(({ name }) => name.startsWith(file)).entries.find((entry) => entry.line === Number(line)).ruling
  }
  return { view: await publishedRuleset(ruleset), idAt }
}

/**
 * Adopts three games, and gives the disputes about them, each with its view and the ids of the rulings that answer it.
 * All are model-written and model-labelled. The sets are `development`, `held-out`, and the corpus's own, `club`.
 */
export async function loadDisputes() {
  const games = {}
  for (const name of ['whfb-6', 'frosthaven', 'x-wing']) games[name] = await adoptGame(name)
  const ofClub = rowsOf(corpusPath('search/disputes.tsv')).map(([kind, query, right]) => [
    'club',
    'whfb-6',
    kind === 'de' ? 'de' : 'en',
    query,
    right || 'none',
  ])
  const disputes = [...rowsOf('tests/corpus/disputes.tsv'), ...ofClub].map(([set, game, language, text, right]) => ({
    set,
    language,
    text,
    view: games[game].view,
    right: right === 'none' ? [] : right.split(/[ ,]+/).map(games[game].idAt),
  }))
  return [...disputes, ...(await keywordQueries(games['whfb-6'].view))]
}

/** The shorter queries for development, which are about the club's own page. That is a second ruleset with the same terms. */
async function keywordQueries({ register }) {
  const { view } = await adoptGame('norn')
  const withTerms = { ...view, register: { ...view.register, terms: register.terms } }
  return rowsOf('tests/corpus/paraphrases.tsv')
    .filter(([set]) => set === 'development')
    .map(([set, , text, right]) => ({
      set,
      language: 'en',
      text,
      view: withTerms,
      right: right.split(/[ ,]+/).map((number) => `NORN-${number}`),
    }))
}
