import { expect } from '@playwright/test'
import { AGREEING_LEAGUE, CLUB } from '../tests/support/overlaps'
import { approve, button, link, submit, test, violations } from './support/site'

/** Gives the club rulings 4 and 5, and a league below it 6 and 7. Rulings 4 and 6 answer one question. */
async function withLeague(site, club) {
  const ada = await club.member('Ada', 'archivist', 'admin')
  const add = async (kind, name) => {
    await ada.goto(`${club.desk}/register/${kind}/new`)
    await ada.getByLabel('Name', { exact: true }).fill(name)
    await ada.getByRole('button', { name: /^Save/ }).click()
    await ada.waitForURL(/saved=/)
  }
  await add('authorities', 'League')
  await add('terms', 'Kick Wheel')
  await site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt'], CLUB)
  await site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', '--authority', 'league'], AGREEING_LEAGUE)
  return ada
}

test('an overlap goes through triage and the vote, and a reader then sees one ruling with the other folded under it', async ({
  site,
  club,
  visit,
}) => {
  const ada = await withLeague(site, club)
  const council = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const reader = await visit({ javaScriptEnabled: false })
  const search = `/faq/${club.slug}/search?q=wet+pot+wheel+stops`
  const questions = reader.getByRole('heading', { name: /Kick Wheel stops/ })
  await reader.goto(search)
  await expect(questions).toHaveCount(2)
  const { pairs } = await site.cli.json(['overlaps', '--ruleset', club.slug, '--limit', '1'])
  expect(pairs).toMatchObject([
    { rulings: [club.id(4), club.id(6)], because: expect.arrayContaining(['Their numbers differ.']) },
  ])

  await ada.goto(`${club.desk}/review`)
  await expect(ada.getByRole('list', { name: 'Queue' }).getByRole('listitem').first()).toContainText('Numbers differ')
  await link(ada, 'Triage 1 item').click()
  await expect(ada.getByRole('heading', { name: `1 of 1: ${club.id(4)} and ${club.id(6)}` })).toBeFocused()
  const texts = ada.getByRole('article')
  await expect(texts.last().locator('mark').filter({ hasText: 'when the Kick Wheel stops' })).not.toHaveCount(0)
  await expect(texts.last().locator('mark').filter({ hasText: 'wobbles' })).toHaveCount(0)
  for (const part of [texts.first(), texts.last(), ada.getByRole('group', { name: 'Finding' })])
    await expect(part).toBeInViewport({ ratio: 1 })
  await expect(ada.getByRole('navigation', { name: 'Ruleset' })).toBeHidden()
  expect(await violations(ada)).toEqual([])
  await ada.keyboard.press('5')
  await expect(ada.getByRole('heading', { name: `${club.id(6)} is narrower` })).toBeVisible()
  await ada.keyboard.press('2')
  await expect(ada.getByText('1 pair: 1 the same.')).toBeVisible()
  await ada.getByLabel('Reason').fill('Both say so.')
  await ada.reload()
  await expect(ada.getByLabel('Reason')).toHaveValue('Both say so.')
  await button(ada, 'Send to the council').click()
  await ada.waitForURL(/proposals\/\d+/)
  await expect(ada.locator('ins')).toHaveText([`The same as ${club.id(4)}`])
  await expect(ada.getByText(`readers get ${club.id(4)}, with ${club.id(6)} folded under it`)).toBeVisible()
  await expect(ada.getByText('A wet pot collapses')).toBeVisible()
  for (const member of council) await approve(member, ada.url())

  for (const path of [search, `/faq/${club.slug}/terms/kick-wheel`]) {
    await reader.goto(path)
    await expect(questions).toHaveText([/^If an apprentice/])
    await expect(reader.getByText('The pot wobbles')).toBeHidden()
    await reader.getByText('1 more ruling says the same (League)').click()
    await expect(reader.getByText('The pot wobbles')).toBeVisible()
  }
  await ada.goto(`${club.desk}/review?kind=overlap`)
  await expect(ada.getByText('0 items')).toBeVisible()
})

test('a draft that overlaps a ruling shows its answer, and becomes its amendment with a short title', async ({
  site,
  club,
}) => {
  const ada = await withLeague(site, club)
  const council = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  await ada.goto(club.desk)
  await button(ada, 'New ruling').click()
  await ada.getByLabel('Question').fill('Can merchants haggle over porcelain in the harbour?')
  await expect(ada.getByText('Only on market days.')).toBeVisible()
  await expect(ada.getByText('Worked examples')).toHaveCount(0)
  await ada.getByRole('textbox', { name: 'Answer' }).fill('On any day.')
  // It would take the text away from under a colleague's hands.
  const eva = await club.member('Eva', 'archivist')
  await eva.goto(ada.url())
  await expect(button(ada, 'Amend that one instead')).toBeDisabled()
  await eva.goto(club.desk)
  await button(ada, 'Amend that one instead').click()
  await expect(ada.getByRole('heading', { name: `Amend ${club.id(5)}` })).toBeVisible()
  await expect(ada.getByRole('textbox', { name: 'Answer' })).toHaveText('On any day.')
  await ada.getByText(/^Authority, date/).click()
  await ada.getByLabel('Short title').fill('Haggling')
  const proposal = await submit(ada, 'Markets are daily now.')
  for (const member of council) await approve(member, proposal)
  await ada.goto(`/rulings/${club.id(5)}`)
  await expect(ada.getByRole('heading', { level: 1 })).toHaveText('Haggling')
  await expect(ada.getByRole('article')).toContainText('Can merchants haggle over porcelain in the harbour?')
  expect((await club.dataset()).rulings).toHaveLength(7)
})

test('the table filters and sorts, and makes one proposal of a change to the ticked rulings or to all', async ({
  site,
  club,
}) => {
  const ada = await withLeague(site, club)
  const ids = ada.locator('tbody td:first-child')
  await ada.goto(`${club.desk}/rulings`)
  await ada.getByLabel('No page').check()
  await button(ada, 'Show').click()
  await expect(ids).toHaveText([club.id(5), club.id(7)])
  await link(ada, 'Ruling').click()
  await expect(ids).toHaveText([club.id(7), club.id(5)])

  await ada.getByLabel('Change', { exact: true }).selectOption('Set the date decided')
  await ada.getByLabel('Date decided').fill('October 2004')
  await button(ada, 'Draft one proposal').click()
  await expect(ada.getByRole('main').getByRole('alert')).toContainText('Tick at least one ruling')
  await ada.getByLabel(club.id(7)).check()
  await expect(button(ada, 'Draft a proposal for 1 ruling')).toBeVisible()
  await ada.getByLabel('Which rulings').selectOption('all')
  await button(ada, 'Draft one proposal for 2 rulings').click()
  await expect(ada.locator('ins')).toHaveText(['October 2004', 'October 2004'])
})

test('a ruling that a higher authority overrules says so in a search result', async ({ site, club, visit }) => {
  const ada = await withLeague(site, club)
  const council = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  await ada.goto(`${club.desk}/review/triage`)
  await button(ada, 'In conflict').click()
  await button(ada, 'Send to the council').click()
  await ada.waitForURL(/proposals\/\d+/)
  for (const member of council) await approve(member, ada.url())
  const reader = await visit()
  await reader.goto(`/faq/${club.slug}/search?q=kick+wheel+stops`)
  await expect(reader.getByRole('region', { name: 'The answer' })).toContainText(club.id(4))
  await reader.getByText(/other results?$/).click()
  await expect(reader.getByRole('listitem').filter({ hasText: `Overruled by ${club.id(4)}` })).toHaveText([/wobbles/])
})

test('the council sees both sides of a link as the whole proposal would leave them', async ({ site, club }) => {
  const ada = await withLeague(site, club)
  const amend = (number, wording) => ({ kind: 'amend', ruling: club.id(number), wording })
  const same = amend(6, { links: [{ type: 'same-as', ruling: club.id(4) }] })
  const open = async (...changes) => {
    const { proposal } = await site.post(`/rulesets/${club.slug}/proposals`, { reason: 'Tidy.', changes })
    await ada.goto(`${club.desk}/proposals/${proposal}`)
    return ada.getByRole('article').first()
  }
  const reworded = await open(same, amend(4, { answer: 'Yes. It shatters.' }))
  await expect(reworded).toContainText('Yes. It shatters.')
  await expect(reworded).not.toContainText('A wet pot collapses')
  const retired = await open(same, { kind: 'obsolete', ruling: club.id(4), reason: 'Gone.' })
  await expect(retired).toContainText(`${club.id(4)} will be retired`)
})

test('“still stands” on a reworded pair shows the council the new text, and that the two fold again', async ({
  site,
  club,
}) => {
  const ada = await withLeague(site, club)
  const council = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const enact = async (number, wording) => {
    const changes = [{ kind: 'amend', ruling: club.id(number), wording }]
    const { proposal } = await site.post(`/rulesets/${club.slug}/proposals`, { reason: 'Tidy.', changes, submit: true })
    for (const member of council) await approve(member, `${club.desk}/proposals/${proposal}`)
  }
  await enact(6, { links: [{ type: 'same-as', ruling: club.id(4) }] })
  await enact(4, { answer: 'Yes. It shatters.' })

  await ada.goto(`${club.desk}/review/triage`)
  await expect(ada.getByText('Do the two still say the same?')).toBeVisible()
  await button(ada, 'Still stands').click()
  await button(ada, 'Send to the council').click()
  await ada.waitForURL(/proposals\/\d+/)
  await expect(ada.getByText(`readers get ${club.id(4)}, with ${club.id(6)} folded under it`)).toBeVisible()
  await expect(ada.getByText('Yes. It shatters.')).toBeVisible()
})
