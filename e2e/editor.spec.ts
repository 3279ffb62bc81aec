import { expect } from '@playwright/test'
import { appendToAnswer, approve, button, errorSummary, link, submit, test } from './support/site'

test('an author who types after a colleague has submitted is told so, and a late voter is led to the new version', async ({
  club,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const di = await club.member('Di', 'archivist')
  const bo = await club.member('Bo', 'council')
  const cy = await club.member('Cy', 'council')
  await ada.goto(`${club.desk}/rulings/${club.id(3)}`)
  await button(ada, 'Amend').click()
  await ada.waitForURL('**/edit')
  await di.goto(ada.url())
  await appendToAnswer(ada, ' Glaze too.')
  const proposal = await submit(ada, 'Asked twice.')
  await expect(di.getByText('What you type now is not part of it.')).toBeVisible()
  await expect(di.getByText(/Someone else added/)).toBeHidden()

  await bo.goto(proposal)
  await appendToAnswer(di, ' And lids.')
  await submit(di, 'Asked three times.')
  await button(bo, 'Approve').click()
  await expect(link(errorSummary(bo), 'Open this page again in a new tab')).toHaveAttribute(
    'href',
    new URL(proposal).pathname,
  )

  await di.goto(`${proposal}/edit`)
  await appendToAnswer(di, ' Too late.')
  await expect(di.getByText('Draft saved')).toBeVisible()
  await button(di, 'See the diff').click()
  await di.waitForURL(/version=draft/)
  for (const voter of [bo, cy]) await approve(voter, proposal)
  await di.goto('/desk/inbox')
  await di.getByRole('link', { name: /Some edits were not in the version/ }).click()
  await expect(di.locator('ins')).toContainText('Too late.')
})

test('a member’s second window is not shown as a colleague, and voters see a source that matches nothing', async ({
  club,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const bo = await club.member('Bo', 'council')
  await ada.goto(`${club.desk}/rulings/${club.id(3)}`)
  await button(ada, 'Amend').click()
  await ada.waitForURL('**/edit')
  const second = await ada.context().newPage()
  await second.goto(ada.url())
  await expect(ada.getByRole('list', { name: 'Also editing' })).toHaveText('Your other window')
  await second.close()

  await ada.getByLabel('Add a source').fill('Potters’ Almanac 12')
  await bo.goto(await submit(ada, 'One more source.'))
  await expect(bo.getByText(/Potters’ Almanac 12.* no publication in the register/)).toBeVisible()
})

test('an open editor shows that the proposal was returned, and why', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  const bo = await club.member('Bo', 'council')
  const cy = await club.member('Cy', 'council')
  await ada.goto(`${club.desk}/rulings/${club.id(3)}`)
  await button(ada, 'Amend').click()
  await appendToAnswer(ada, ' Glaze too.')
  const proposal = await submit(ada, 'Asked twice.')
  await ada.goto(`${proposal}/edit`)
  await expect(ada.getByText('The council is voting')).toBeVisible()

  for (const voter of [bo, cy]) {
    await voter.goto(proposal)
    await voter.getByText('Object…').click()
    await voter.getByLabel('Why do you object?').fill('Glaze is too dear.')
    await button(voter, 'Object').click()
  }
  await expect(ada.getByText('Glaze is too dear.').first()).toBeVisible()
  await expect(ada.getByText('The council is voting')).toBeHidden()
})

test('links that are kept in a draft are listed, and gather in one proposal', async ({ club }) => {
  await club.member('Bo', 'council')
  await club.member('Cy', 'council')
  const ada = await club.member('Ada', 'archivist')
  for (const [from, to] of [
    [1, 2],
    [1, 3],
  ]) {
    await ada.goto(`${club.desk}/rulings/${club.id(from)}/links?q=${club.id(to)}`)
    await ada.getByRole('list', { name: 'Rulings to link' }).getByRole('combobox').selectOption({ index: 1 })
    await button(ada, 'Keep in a draft, and link more').click()
    await ada.waitForURL(/drafted=1/)
  }
  await expect(ada.getByRole('status').getByRole('listitem')).toContainText([club.id(2), club.id(3)])

  await ada.goto(`${club.desk}/rulings/${club.id(2)}/links?q=${club.id(3)}`)
  await expect(ada.getByRole('status')).toContainText('You have links of other rulings in a draft')
  await button(ada, 'Send to the council').click()
  await ada.waitForURL(/proposals\/1$/)
  await expect(ada.getByText('Before the council').first()).toBeVisible()
  await ada.goto(`${club.desk}/rulings/${club.id(1)}/links?drafted=1`)
  await expect(ada.getByText('are in your draft')).toBeHidden()
})
