import { expect } from '@playwright/test'
import { acceptLink, button, errorSummary, link, PASSWORD, signIn, test } from './support/site'

const secretOn = (page) => page.getByLabel('Shown only once').inputValue()

test('an invited member makes a token, and loses everything at their next request when removed', async ({
  club,
  visit,
}) => {
  const admin = await club.member('Root', 'admin')
  await link(admin, 'Members').click()
  await admin.getByLabel('Their e-mail address').fill(club.emailOf('Eve'))
  await admin.getByLabel('Ruleset', { exact: true }).selectOption(club.slug)
  await button(admin, 'Create the invitation link').click()
  await expect(errorSummary(admin)).toContainText('Choose at least one role')
  await admin.getByLabel(/^Archivist/).check()
  await button(admin, 'Create the invitation link').click()
  const invitation = await secretOn(admin)

  const [eve, stranger] = [await visit(), await visit()]
  await acceptLink(eve, invitation, 'Eve')
  await stranger.goto(invitation)
  await expect(stranger.getByText('This link has been used')).toBeVisible()
  await eve.goto('/desk/members')
  await expect(eve.getByText('Only an admin can manage members and rulesets.')).toBeVisible()
  await eve.goto('/desk/rulesets/sample/proposals/1')
  await expect(eve.getByRole('heading', { name: 'This page is not open to you' })).toBeVisible()

  await eve.goto('/desk/account')
  await eve.getByLabel('What is the new token for?').fill('my script')
  await button(eve, 'Create a token').click()
  const headers = { authorization: `Bearer ${await secretOn(eve)}` }
  const status = async () =>
    (await stranger.request.get(`/api/v1/rulesets/${club.slug}/proposals`, { headers })).status()
  expect(await status()).toBe(200)
  await eve.goto(club.desk)

  await admin.reload()
  await link(admin, 'Eve').click()
  await button(admin, 'Remove this member').click()
  await admin.waitForURL('**/members')

  expect(await status()).toBe(401)
  await button(eve, 'New ruling').click()
  await expect(errorSummary(eve)).toContainText('You are signed out.')
  await eve.reload()
  await signIn(eve, club.emailOf('Eve'))
  await expect(errorSummary(eve)).toContainText('The e-mail address or the password is wrong.')
})

test('a password is changed, guessed at until sign-in is throttled, and reset from the command line', async ({
  site,
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const email = club.emailOf('Ada')
  const laptop = await visit()
  await laptop.goto(`${club.desk}/import`)
  await signIn(laptop, email.toUpperCase())
  await laptop.waitForURL(`**${club.desk}/import`)

  await ada.goto('/desk/account')
  await ada.getByLabel('Current password').fill(PASSWORD)
  await ada.getByLabel('New password').fill('quite another password')
  await button(ada, 'Change the password').click()
  await expect(ada.getByText('Your password is changed')).toBeVisible()
  await ada.reload()
  await expect(ada.getByRole('heading', { name: 'Your account' })).toBeVisible()

  await laptop.reload()
  for (let guess = 0; guess < 5; guess++) {
    await Promise.all([laptop.waitForResponse(/callback/), signIn(laptop, email)])
    await expect(errorSummary(laptop)).toContainText('is wrong')
  }
  await signIn(laptop, email, 'quite another password')
  await expect(errorSummary(laptop)).toContainText('Too many wrong passwords. Try again in')

  await laptop.goto((await site.cli.json(['reset-password', email])).url)
  await laptop.getByLabel('Password').fill('a third password')
  await button(laptop, 'Set the password').click()
  await expect(laptop.getByRole('heading', { name: 'Your desk' })).toBeVisible()
  await button(laptop, 'Sign out').click()
  await laptop.waitForURL(`${site.url}/`)
  await laptop.goto('/desk')
  await expect(laptop).toHaveURL(/sign-in/)
})
