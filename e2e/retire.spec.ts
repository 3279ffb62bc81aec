import { expect } from '@playwright/test'
import { appendToAnswer, approve, button, errorSummary, submit, test } from './support/site'

async function council(club) {
  const ada = await club.member('Ada', 'archivist')
  const voters = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const start = async (number, action) => {
    await ada.goto(`${club.desk}/rulings/${club.id(number)}`)
    await button(ada, action).click()
    await ada.waitForURL('**/edit')
  }
  const enact = async (reason) => {
    const proposal = await submit(ada, reason)
    for (const voter of voters) await approve(voter, proposal)
  }
  return { ada, start, enact }
}

test('a superseded ruling leaves the FAQ, and its banner leads to what applies now', async ({ club, visit }) => {
  const { ada, start, enact } = await council(club)
  const reader = await visit()

  await start(3, 'Supersede with a new ruling')
  await ada.getByLabel('Question').fill('May two potters trade clay at any time?')
  await appendToAnswer(ada, 'Yes, even out of turn.')
  await enact('The market step is gone.')

  await reader.goto(`/faq/${club.slug}?all=1`)
  await expect(reader.getByText('Yes, even out of turn.')).toBeVisible()
  await expect(reader.getByText('during the market step only')).toHaveCount(0)
  await reader.goto(`/rulings/${club.id(3)}`)
  await expect(reader.getByText(`The ruling ${club.id(4)} reverses this one.`)).toBeVisible()
  await reader.getByRole('link', { name: /May two potters trade clay at any time/ }).click()
  await expect(reader).toHaveURL(`/rulings/${club.id(4)}`)
  await expect(reader.getByText('Yes, even out of turn.')).toBeVisible()
  await expect(reader.getByRole('link', { name: 'May two potters swap clay?' })).toBeVisible()

  await ada.goto(`${club.desk}/register/publications/new`)
  await ada.getByLabel('Name', { exact: true }).fill('Rulebook')
  await button(ada, 'Save the publication').click()
  await ada.waitForURL(/saved=/)
  await start(4, 'Supersede with a new erratum')
  await ada.getByLabel('Confirms it').check()
  await ada.getByLabel('Title of the erratum').fill('Free trade')
  await ada.getByLabel('Publication that it corrects').selectOption('Rulebook')
  await ada.getByLabel('Pages', { exact: true }).fill('p. 20')
  await ada.getByLabel('New wording').fill('Potters trade whenever they like.')
  await enact('The publisher agrees.')

  for (const path of ['search?q=trade+clay', 'publications/rulebook?pages=20']) {
    await reader.goto(`/faq/${club.slug}/${path}`)
    await expect(reader.getByRole('listitem').getByRole('link', { name: /Free trade/ })).toBeVisible()
  }
  await reader.goto(`/rulings/${club.id(3)}`)
  await expect(reader.getByText('and has since been superseded too')).toBeVisible()
  await reader.getByRole('link', { name: `${club.id('E1')}, Free trade` }).click()
  await expect(reader.getByText('Potters trade whenever they like.')).toBeVisible()
  expect((await club.dataset()).rulings.slice(2).map((ruling) => ruling.supersededBy)).toEqual([
    { kind: 'ruling', id: club.id(4), effect: 'reverses' },
    { kind: 'erratum', id: club.id('E1'), effect: 'confirms' },
  ])
})

test('a ruling is made obsolete, reinstated, and superseded by a published one, each by a vote', async ({
  club,
  visit,
}) => {
  const { ada, start, enact } = await council(club)
  const reader = await visit()

  await start(2, 'Make obsolete')
  await ada.getByLabel('Reason', { exact: true }).fill('Overheating was a trial rule.')
  await button(ada, 'Submit').click()
  await expect(errorSummary(ada)).toBeFocused()
  await errorSummary(ada)
    .getByRole('link', { name: /Say why/ })
    .click()
  await ada.keyboard.type('The trial rule was withdrawn.')
  await enact('Overheating was a trial rule.')
  await reader.goto(`/rulings/${club.id(2)}`)
  await expect(reader.getByText('The trial rule was withdrawn.')).toBeVisible()

  await start(2, 'Reinstate')
  await enact('It is back.')
  await reader.goto(`/faq/${club.slug}?all=1`)
  await expect(reader.getByText('Glazed pots.')).toBeVisible()

  await start(2, 'Supersede with a published one')
  await ada.getByLabel('Choose a ruling').fill('open twice')
  await ada.getByRole('button', { name: /Can a potter open the kiln twice/ }).click()
  await enact('The first ruling covers it.')
  expect((await club.dataset()).rulings[1]).toMatchObject({ revision: 4, supersededBy: { id: club.id(1) } })
})
