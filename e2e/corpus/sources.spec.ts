import { expect } from '@playwright/test'
import { corpusPath } from '../../tests/support/corpus'
import { acceptLink, button, selectWords, submit, test } from '../support/site'

const SOURCES = [
  ['lance-formation.txt', 'The Lance formation', null],
  ['moving-chargers.txt', 'Moving chargers', 'Warhammer, an earlier edition'],
  ['charging-forum-guide.txt', 'A forum guide to charging', 'A later game'],
  ['rebels-and-patriots-random-charges.txt', 'Random charges', 'Rebels and Patriots'],
]

test('four sources go in with their games; the Lance ruling cites its passage, and the forum guide gives a warning', async ({
  site,
  visit,
}) => {
  const ruleset = 'whfb-6'
  await site.cli.json(['import', corpusPath('norn-page/norn-consensus.txt'), '--ruleset', ruleset, '--adopt'])
  const ada = await visit()
  await acceptLink(
    ada,
    (await site.post('/invitations', { email: 'ada@sources.example', ruleset, roles: ['archivist'] })).url,
    'Ada',
  )
  for (const [name, title, game] of SOURCES) {
    await ada.goto(`/desk/rulesets/${ruleset}/library/new`)
    await expect(button(ada, 'Add it to the library')).toBeEnabled()
    await ada.getByLabel('Its name').fill(title)
    if (game) {
      await ada.getByLabel('Another game or edition').check()
      await ada.getByLabel('Which game and edition?').fill(game)
    }
    await ada.getByLabel('A file').setInputFiles(corpusPath(`charge-sources/${name}`))
    await button(ada, 'Add it to the library').click()
    await expect(ada.getByRole('heading', { name: title })).toBeVisible()
  }

  async function cite(number, query, title, words) {
    await ada.goto(`/desk/rulesets/${ruleset}/rulings/WHFB6-${number}`)
    await button(ada, 'Amend').click()
    await ada.getByLabel('Search the evidence').fill(query)
    await button(ada, 'Find').click()
    await button(ada, title).click()
    await expect(ada.getByRole('heading', { name: title })).toBeVisible()
    await selectWords(ada.getByRole('article'), words)
    await button(ada, 'Cite').click()
    await expect(button(ada, `“${words}”`)).toBeVisible()
    await submit(ada, 'Cites its source.')
    await expect(ada.getByRole('article')).toContainText(`${title}: “${words}”`)
  }
  await cite(104, 'peasants', 'The Lance formation', 'Make Way, Peasants!')
  await expect(ada.getByText('another game or edition')).toHaveCount(0)
  await cite(2, 'charge reaction', 'A forum guide to charging', 'charge reaction')
  await expect(ada.getByText('is about another game or edition: A later game')).toBeVisible()
})
