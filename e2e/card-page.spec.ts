import { expect } from '@playwright/test'
import { CARD_RULINGS, CARDS } from '../tests/support/card-game'
import { button, link, test } from './support/site'

test('a card is found by a mistyped name, warns of its erratum, and has an event’s house rule first', async ({
  club,
  site,
  visit,
}) => {
  const adopt = (text, ...flags) => site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', ...flags], text)
  await adopt(
    JSON.stringify([...CARDS, { id: 'ada', title: 'Ada: Harbour Pilot', text: 'Draw 1 card.' }]),
    '--as',
    'terms',
  )
  await adopt(JSON.stringify(CARD_RULINGS))
  await adopt('## Errata\n\n### The Wake\nOld text: Gain 2.\nNew text: Gain 1.', '--as', 'errata')

  const player = await visit()
  await player.goto(`/faq/${club.slug}/search?q=ive+seen+wrose`)
  await expect(player.getByText('Did you mean')).toBeVisible()
  await expect(player.getByText(/No ruling was found|Nothing matches/)).toBeHidden()
  await link(player, 'I’ve Seen Worse').first().click()
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('I’ve Seen Worse')
  await expect(link(player, 'its erratum')).toBeHidden()
  await player.goto(`/faq/${club.slug}/terms/the-wake`)
  await expect(link(player, 'its erratum')).toHaveAttribute('href', /#errata$/)
  await expect(player.locator('svg:empty')).toHaveCount(0)

  const bo = await club.member('Bo', 'council')
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('One')
  await button(bo, 'Name the release').click()
  await bo.waitForURL(/named=/)
  await link(bo, 'make an event pack').click()
  await bo.getByLabel('The event’s name').fill('Open')
  await button(bo, 'Add a house rule').click()
  await bo.getByLabel('The rule', { exact: true }).fill('Ferry is banned. So are Ada and The Wake.')
  await button(bo, 'Save and publish').click()
  await link(bo, 'Poster: Open').waitFor()
  for (const card of ['ferry', 'ada', 'the-wake']) {
    await player.goto(`/faq/${club.slug}/terms/${card}?event=1`)
    await expect(player.getByRole('article').first()).toContainText('Ferry is banned')
    await expect(player.getByRole('main')).not.toContainText(/Gain \d.*Ferry is banned/s)
  }
  for (const query of ['can I use The Wake twice', 'the wakke']) {
    await player.goto(`/faq/${club.slug}/search?q=${query}&event=1`)
    await expect(player.getByRole('article').first()).toContainText('Ferry is banned')
  }
})
