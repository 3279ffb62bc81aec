import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'

/**
 * Rulings and queries: those in the folder BENCH_CORPUS (rulings.jsonl and queries.txt), or else invented ones of the
 * same length, whose words are as unevenly frequent as a language's.
 */
export function corpusOf(count) {
  const folder = process.env.BENCH_CORPUS
  if (folder) {
    const lines = (name) => readFileSync(join(folder, name), 'utf8').trim().split('\n')
    if (lines('rulings.jsonl').length < count) throw new Error(`BENCH_CORPUS must have ${count} rulings.`)
    return {
      rulings: lines('rulings.jsonl')
        .slice(0, count)
        .map((line) => JSON.parse(line)),
      queries: lines('queries.txt'),
    }
  }
  const seeds = fc.sample(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })), { seed: 1, numRuns: count })
  const rulings = seeds.map((seed) => {
    let state = seed
    const random = () => {
      state = (state * 48_271) % (2 ** 31 - 1)
      return state / 2 ** 31
    }
    const words = (length) => Array.from({ length }, () => wordOf(Math.floor(5000 ** random()))).join(' ')
    return {
      section: `PART ${wordOf(100 + Math.floor(random() * 26)).toUpperCase()}`,
      question: `Can ${words(30)}?`,
      answer: `${random() < 0.5 ? 'Yes' : 'No'}. ${words(70)}.`,
      source: `Rulebook page ${1 + Math.floor(random() * 200)} / Annual page ${1 + Math.floor(random() * 50)}`,
    }
  })
  const queries = rulings.slice(0, 50).map(({ question }, n) =>
    question
      .split(' ')
      .filter((word) => word.length > 4)
      .slice(0, 2 + (n % 2))
      .join(' '),
  )
  return { rulings, queries }
}

function wordOf(rank) {
  const syllable = (n) => 'bdfgklmnprst'[n % 12] + 'aiou'[Math.floor(n / 12) % 4]
  return `${syllable(rank)}${rank > 47 ? syllable(Math.floor(rank / 48) + 7) : ''}${rank > 2303 ? 'ra' : ''}n`
}
