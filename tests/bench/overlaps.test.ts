// Prints how the search for overlaps grows with the archive, on the embedded database. It asserts the results, never the times.
import { afterAll, expect, test } from 'vitest'
import { call, formOf } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { corpusOf } from './corpus'
import { timed } from './measure'

const SMALL = 1000
const LARGE = 10_000

const figures = {}
afterAll(() => {
  for (const row of Object.values(figures)) row.growth = Number((row[LARGE] / row[SMALL]).toFixed(1))
  console.table(figures)
})

test.each([SMALL, LARGE])('%i rulings', async (count) => {
  const rulings = corpusOf(count).rulings.map(({ question, answer }) => ({ question, answer }))
  const site = await newInstallation('embedded')
  const { ruleset, ada, admin } = await site.within(equippedClub)
  const server = await site.serve()
  const adopt = async (all) => {
    const file = new File([JSON.stringify(all)], 'list.json')
    const report = await call(server, admin, 'POST', `/rulesets/${ruleset}/imports`, formOf({ file, adopt: 'true' }))
    expect(report.http, report.detail).toBe(200)
    return report.files[0].entries.map(({ ruling }) => ruling)
  }
  const measure = async (name, path) => {
    let answer
    const time = await timed(async () => {
      answer = await call(server, ada, 'GET', `/rulesets/${ruleset}/${path}`)
    })
    expect(answer.http, answer.detail).toBe(200)
    figures[name] = { ...figures[name], [count]: Math.round(time) }
    return answer
  }

  await adopt(rulings)
  await measure('all pairs, as a job (ms)', 'overlaps?limit=50')
  await measure('the same again (ms)', 'overlaps?limit=50')
  const [added] = await adopt([
    { question: `${rulings[7].question} Even then?`, answer: `Indeed. ${rulings[7].answer}`, section: 'Late' },
  ])
  await measure('after one new ruling (ms)', 'overlaps?limit=50')
  const { pairs } = await call(server, ada, 'GET', `/rulesets/${ruleset}/overlaps`)
  expect(pairs.flatMap((pair) => pair.rulings)).toContain(added)
})
