import { beforeAll, expect, test } from 'vitest'
import { CHANCE_WEIGHTS, MERIT_WEIGHTS } from '@/lib/domain/search/weights'
import { searchRulings } from '@/lib/server/published/search'
import { loadDisputes } from '../support/disputes'
import { fitChance, fitMerit } from '../support/fitting'

let disputes
beforeAll(async () => {
  disputes = await loadDisputes()
})

/** Searches for a set's disputes, prints its counts, and gives each as a share. */
function measure(set) {
  const all = disputes
    .filter((dispute) => dispute.set === set)
    .map(({ view, text, right, language }) => {
      const { rulings, confidence } = searchRulings(view, { text, size: 3 })
      const place = rulings.slice(0, 3).findIndex(({ id }) => right.includes(id))
      return { language, isAnswerable: right.length > 0, isAnswered: confidence === 'answered', place }
    })
  const answerable = all.filter(({ isAnswerable }) => isAnswerable)
  const isFirst = ({ place }) => place === 0
  const counts = {
    firstInEnglish: [answerable.filter(({ language }) => language === 'en'), isFirst],
    firstInGerman: [answerable.filter(({ language }) => language === 'de'), isFirst],
    topThree: [answerable, ({ place }) => place >= 0],
    unanswerableDoubted: [all.filter(({ isAnswerable }) => !isAnswerable), ({ isAnswered }) => !isAnswered],
    answersRight: [all.filter(({ isAnswered }) => isAnswered), isFirst],
    answerableAnswered: [answerable, ({ isAnswered }) => isAnswered],
  }
  return Object.fromEntries(
    Object.entries(counts).map(([name, [among, holds]]) => {
      process.stdout.write(`${set}, ${name}: ${among.filter(holds).length} of ${among.length}\n`)
      return [name, among.filter(holds).length / among.length]
    }),
  )
}

function expectAtLeast(shares, least) {
  for (const [name, share] of Object.entries(least)) expect(shares[name], name).toBeGreaterThanOrEqual(share)
}

const AIMS = {
  firstInEnglish: 0.8,
  firstInGerman: 0.7,
  topThree: 0.95,
  unanswerableDoubted: 0.9,
  answersRight: 0.9,
  answerableAnswered: 0.5,
}

test('the disputes that were set aside meet every aim', () => {
  expectAtLeast(measure('held-out'), AIMS)
})

test('the club’s disputes meet three aims, and do no worse than docs/reference/accuracy.md says on the three that they miss', () => {
  expectAtLeast(measure('club'), { ...AIMS, firstInEnglish: 27 / 38, topThree: 50 / 53, answersRight: 24 / 30 })
})

test('the weights are those that the disputes for development give', () => {
  const training = disputes.filter(({ set }) => set === 'development')
  const fitted = {
    merit: fitMerit(Object.keys(MERIT_WEIGHTS), training),
    chance: fitChance(Object.keys(CHANCE_WEIGHTS), training),
  }
  const near = (weights) =>
    Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, expect.closeTo(weight, 0)]))
  process.stdout.write(`${JSON.stringify(fitted)}\n`)
  expect(fitted).toEqual({ merit: near(MERIT_WEIGHTS), chance: near(CHANCE_WEIGHTS) })
})
