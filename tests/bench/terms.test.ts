// Prints how work on terms grows with their number, on the embedded database. It asserts the results, never the times.
import { afterAll, expect, test } from 'vitest'
import { act, call, formOf } from '../support/http'
import { equippedClub, newInstallation } from '../support/installation'
import { corpusOf } from './corpus'
import { download, median, timed } from './measure'

const SMALL = 3000
const LARGE = 30_000
const RULINGS = 1000
const ROUNDS = 9

const figures = {}
afterAll(() => {
  for (const row of Object.values(figures)) row.growth = Number((row[LARGE] / row[SMALL]).toFixed(1))
  console.table(figures)
})

const capitalised = (word) => word[0].toUpperCase() + word.slice(1)
const jsonFile = (value) => new File([JSON.stringify(value)], 'list.json')

test.each([SMALL, LARGE])('%i terms', async (count) => {
  const texts = corpusOf(count).rulings
  const cards = texts.map(({ answer }, n) => {
    const words = answer.match(/\p{L}+/gu).slice(1, 31)
    return { id: `c_${n}`, name: `${words.slice(0, 2).map(capitalised).join(' ')} ${n}`, text: words.join(' ') }
  })
  const rulings = texts.slice(0, RULINGS).map(({ question, answer }, n) => ({ card_id: `c_${n}`, question, answer }))
  const site = await newInstallation('embedded')
  const { ruleset, ada, admin } = await site.within(equippedClub)
  const server = await site.serve()
  const note = (name, value) => {
    figures[name] = { ...figures[name], [count]: Math.round(value) }
  }
  const bring = async (person, fields) => {
    const report = await call(server, person, 'POST', `/rulesets/${ruleset}/imports`, formOf(fields))
    expect(report.http, report.detail).toBe(200)
    return report
  }
  const list = async (all, expected) =>
    expect((await bring(ada, { file: jsonFile(all), kind: 'terms' })).terms).toMatchObject(expected)

  note('Importing the list, ms', await timed(() => list(cards, { created: count })))
  await bring(admin, { file: jsonFile(rulings), adopt: 'true' })
  const newer = cards.map((card, n) => (n % 10 ? card : { ...card, text: `${card.text} twice` }))
  note('Importing it with a tenth reworded, ms', await timed(() => list(newer, { reworded: count / 10 })))

  const timings = {}
  const time = async (name, work) => {
    timings[name] = [...(timings[name] ?? []), await timed(work)]
  }
  const headers = { cookie: ada.cookie }
  const get = (path) => download(server.url + path, headers)
  for (let round = 0; round < ROUNDS; round++) {
    const { term } = await call(server, null, 'GET', `/rulesets/${ruleset}/terms/c_${round}`)
    const text = JSON.stringify({
      type: 'doc',
      content: [{ type: 'paragraph', content: [{ type: 'text', text: 'New.' }] }],
    })
    const fields = formOf({
      name: term.name,
      aliases: `Nick${round}`,
      externalIds: `c_${round}`,
      recognition: 'capitals',
      text,
    })
    await time('Its form, ms', async () => {
      const form = await fetch(`${server.url}/desk/rulesets/${ruleset}/register/terms/${term.id}`, { headers })
      fields.set('shown', /shown\\":\\"([^\\]+)/.exec(await form.text())[1])
    })
    await time('Saving a term, ms', async () =>
      expect(await act(server, ada, '[kind]/saveItem', [ruleset, 'terms', term.id, fields])).toMatchObject({
        ok: true,
      }),
    )
    await time('Its page after that, ms', () => get(`/faq/${ruleset}/terms/${term.id}`))
    await time('A search after that, ms', () => get(`/api/v1/rulesets/${ruleset}/search?q=Nick${round}`))
    await time('The list of terms after that, ms', () => get(`/desk/rulesets/${ruleset}/register/terms`))
  }
  for (const [name, all] of Object.entries(timings)) note(name, median(all))
})
