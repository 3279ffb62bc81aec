import { expect } from '@playwright/test'
import { approve, button, errorSummary, link, signIn, test } from './support/site'

async function secondTab(page) {
  const tab = await page.context().newPage()
  await tab.goto(page.url())
  return tab
}

test('a register or roles form in an old tab overwrites nothing, and a form can be saved twice', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  await club.member('Stale', 'referee')
  await ada.goto(`${club.desk}/register/sections/firing`)
  const oldSection = await secondTab(ada)
  await ada.getByLabel('Name', { exact: true }).fill('Firing the kiln')
  await button(ada, 'Save the section').click()
  await ada.waitForURL(/saved=/)
  await oldSection.getByRole('textbox', { name: 'Introduction' }).fill('Hot.')
  await button(oldSection, 'Save the section').click()
  await expect(errorSummary(oldSection)).toContainText('Someone changed this section')
  await expect(oldSection.getByRole('textbox', { name: 'Introduction' })).toHaveText('Hot.')

  await ada.goto('/desk/members')
  await link(ada, 'Stale').click()
  await ada.waitForURL('**/members/*')
  const oldRoles = await secondTab(ada)
  const role = (page, name) =>
    page.getByRole('group', { name: club.slug, exact: true }).getByLabel(new RegExp(`^${name}`))
  for (const name of ['Archivist', 'Council']) {
    const stamp = await role(ada, name).elementHandle()
    await role(ada, name).check()
    await button(ada, 'Save the roles').click()
    await stamp.waitForElementState('hidden')
    await expect(ada.getByText('The roles are saved.')).toBeVisible()
  }
  await button(oldRoles, 'Save the roles').click()
  await expect(errorSummary(oldRoles)).toContainText('Someone changed the roles of Stale')
  await oldRoles.reload()
  await expect(role(oldRoles, 'Council')).toBeChecked()
})

test('removing an objector first says that it publishes the proposal', async ({ site, club }) => {
  const ada = await club.member('Ada', 'admin', 'council')
  const [bo, objector] = [await club.member('Bo', 'council'), await club.member('Objector', 'council')]
  await club.member('Di', 'council')
  const changes = [{ kind: 'amend', ruling: club.id(3), wording: { answer: 'Yes, always.' } }]
  await site.post(`/rulesets/${club.slug}/proposals`, { reason: 'So.', changes, submit: true })
  await objector.goto(`${club.desk}/proposals/1`)
  await objector.getByText('Object…').click()
  await objector.getByLabel('Why do you object?').fill('No.')
  await button(objector, 'Object').click()
  await expect(objector.getByText('Your vote is in')).toBeVisible()
  for (const voter of [ada, bo]) await approve(voter, `${club.desk}/proposals/1`)

  await ada.goto('/desk/members')
  await link(ada, 'Objector').click()
  const asked = ada.context().waitForEvent('dialog')
  await button(ada, 'Remove this member').click()
  expect((await asked).message()).toContain(`Proposal 1 of ${club.slug} is published at once`)
  await ada.waitForURL('**/desk/members')
  expect((await club.dataset()).rulings[2].answer.text).toBe('Yes, always.')
})

test('signing out voids a copied cookie, and a member ends another session and corrects their name', async ({
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const isSignedIn = async (page) => (await page.goto('/desk')).url().endsWith('/desk')
  const phone = await visit()
  await phone.goto('/sign-in')
  await signIn(phone, club.emailOf('Ada'))
  await phone.waitForURL('**/desk')

  await ada.goto('/desk/account')
  await ada.getByLabel('Your name').fill('Ada Roth')
  await button(ada, 'Save the name and address').click()
  await expect(ada.getByText(`Ada Roth, ${club.emailOf('Ada')}`)).toBeVisible()
  await button(ada, 'End this session').click()
  await expect(button(ada, 'End this session')).toHaveCount(0)
  expect(await isSignedIn(phone)).toBe(false)

  const thief = await visit({ storageState: await ada.context().storageState() })
  expect(await isSignedIn(thief)).toBe(true)
  await button(ada, 'Sign out').click()
  await ada.waitForURL((url) => url.pathname === '/')
  expect(await isSignedIn(thief)).toBe(false)
})
