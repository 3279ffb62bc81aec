import { expect } from '@playwright/test'
import { DISCORD_CLIENT, discordStandIn } from '../tests/support/discord'
import { OPENID_CLIENT, openIdProvider } from './support/openid'
import { PHONE } from './support/pages'
import { test as base, button, errorSummary, link, PASSWORD, signIn, violations } from './support/site'

const test = base.extend({
  providers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const providers = { openId: await openIdProvider(), discord: await discordStandIn() }
      await use(providers)
      for (const provider of Object.values(providers)) provider.close()
    },
    { scope: 'worker' },
  ],
  settings: [
    ({ providers: { openId, discord } }, use) =>
      use({
        OIDC_ISSUER: openId.url,
        OIDC_CLIENT_ID: OPENID_CLIENT.id,
        OIDC_CLIENT_SECRET: OPENID_CLIENT.secret,
        OIDC_NAME: 'Club ID',
        DISCORD_URL: discord.url,
        DISCORD_CLIENT_ID: DISCORD_CLIENT.id,
        DISCORD_CLIENT_SECRET: DISCORD_CLIENT.secret,
      }),
    { scope: 'worker' },
  ],
})
test.beforeAll(({ providers, site }) => providers.openId.register(site.url))

/** Presses a provider's button, and signs in there. With no account, it cancels. */
async function through(page, label, account) {
  await page.context().clearCookies({ name: /^_session/ })
  await button(page, label).click()
  await page.getByLabel('Account', { exact: true }).fill(account)
  await button(page, 'Go on').click()
}
const isSignedIn = async (page) => {
  await page.goto('/desk')
  return page.url().endsWith('/desk')
}

test('an invited member joins with OpenID Connect, and ended sessions and removal lock them out', async ({
  site,
  club,
  visit,
}) => {
  const { url } = await site.post('/invitations', {
    email: club.emailOf('Eva'),
    ruleset: club.slug,
    roles: ['council'],
  })
  const phone = await visit({ viewport: PHONE })
  await phone.goto(url)
  await button(phone, 'Join with Club ID').click()
  await expect(errorSummary(phone)).toContainText('Your name')
  await phone.getByLabel('Your name').fill('Eva')
  await through(phone, 'Join with Club ID', '')
  await expect(errorSummary(phone)).toContainText('was cancelled')
  expect([phone.url().startsWith(url), await violations(phone)]).toEqual([true, []])
  await phone.getByLabel('Your name').fill('Eva')
  await through(phone, 'Join with Club ID', 'eva')
  await expect(phone.getByRole('region', { name: club.slug })).toContainText('council')

  const laptop = await visit()
  await laptop.goto('/desk/account')
  await through(laptop, 'Sign in with Club ID', 'eva')
  await expect(laptop.getByRole('region', { name: 'Other ways to sign in' })).toContainText('Club ID: eva')
  expect(await violations(laptop)).toEqual([])
  await button(laptop, 'End this session').click()
  await expect(button(laptop, 'End this session')).toBeHidden()
  expect([await isSignedIn(phone), await isSignedIn(laptop)]).toEqual([false, true])

  const admin = await club.member('Root', 'admin')
  await admin.goto('/desk/members')
  await link(admin, 'Eva').click()
  await admin.getByRole('button', { name: /^Remove/ }).click()
  await expect.poll(() => isSignedIn(laptop)).toBe(false)
  await through(laptop, 'Sign in with Club ID', 'eva')
  await expect(errorSummary(laptop)).toContainText('No member has linked')
})

test('a matching address links nothing, and a member links Discord with their password', async ({
  providers,
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  providers.openId.email = club.emailOf('Ada')
  providers.discord.seen.user = { id: '200', username: 'ada', email: club.emailOf('Ada'), verified: true }
  const other = await visit()
  await other.goto('/sign-in')
  await through(other, 'Sign in with Club ID', 'impostor')
  await expect(errorSummary(other)).toContainText('No member has linked')
  await other.goto('/sign-in')
  await button(other, 'Sign in with Discord').click()
  await expect(errorSummary(other)).toContainText('No member has linked')

  await ada.goto('/desk/account')
  const ways = ada.getByRole('region', { name: 'Other ways to sign in' })
  await button(ada, 'Link Discord').click()
  await expect(errorSummary(ada)).toContainText('password')
  await ways.getByLabel('Your password').fill(PASSWORD)
  await button(ada, 'Link Discord').click()
  await expect(ways).toContainText('Discord: ada')
  await button(other, 'Sign in with Discord').click()
  await other.waitForURL('**/desk')

  await button(ada, 'Unlink: Discord: ada').click()
  await expect(ways).not.toContainText('Discord: ada')
  expect([await isSignedIn(other), await isSignedIn(ada)]).toEqual([false, true])
  await signIn(other, club.emailOf('Ada'))
  await other.waitForURL('**/desk')
})

test('a link that its member left undone is not finished for the next person at that browser', async ({ club }) => {
  const page = await club.member('Bo', 'council')
  await page.goto('/desk/account')
  await page.getByLabel('Your password, to link').fill(PASSWORD)
  await button(page, 'Link Club ID').click()
  await page.getByLabel('Account', { exact: true }).fill('next-person')
  const tab = await page.context().newPage()
  await tab.goto('/desk')
  await button(tab, 'Sign out').click()
  await expect(button(tab, 'Sign out')).toBeHidden()
  await button(page, 'Go on').click()
  await page.waitForURL(/sign-in/)
  await through(page, 'Sign in with Club ID', 'next-person')
  await expect(errorSummary(page)).toContainText('No member has linked')
})
