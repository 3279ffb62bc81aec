import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { discordStandIn } from '../tests/support/discord'
import { GIT_TOKEN, gitServer, webhookReceiver } from '../tests/support/peers'
import { PHONE } from './support/pages'
import { approve, button, errorSummary, link, signIn, test, violations } from './support/site'

test.use({ settings: { LAWSPEAKER_ALLOW_ADDRESSES: '127.0.0.1' } })

const SLOWLY = { timeout: 60_000 }
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth)

test('a release arrives at a repository, a webhook and a channel, and an edit there comes back as a proposal', async ({
  club,
  started,
}) => {
  test.slow()
  const repo = await started(gitServer())
  const hook = await started(webhookReceiver())
  const discord = await started(discordStandIn())
  const admin = await club.member('Root', 'admin', 'archivist')
  const bo = await club.member('Bo', 'council')
  const cy = await club.member('Cy', 'council')
  const begin = async (kind, name) => {
    await admin.goto(`${club.desk}/destinations`)
    await link(admin, kind).first().click()
    await admin.getByLabel('Name', { exact: true }).fill(name)
  }
  const save = () => button(admin, 'Save the destination').click()

  await begin('Git repository', 'Club repository')
  await admin.getByLabel('Address of the repository').fill('git@git.example:club/faq.git')
  await admin.getByLabel('Access token').fill(GIT_TOKEN)
  await admin.getByLabel('Layout').selectOption('sections')
  await save()
  await expect(errorSummary(admin)).toContainText('SSH')
  await admin.getByLabel('Address of the repository').fill(repo.address)
  await save()
  await expect(admin.getByText('Waits for a release')).toBeVisible()
  expect(await admin.content()).not.toContain(GIT_TOKEN)
  await begin('Webhook', 'League site')
  await admin.getByLabel('Address of the webhook').fill(hook.address)
  await save()
  hook.secret = await admin.getByRole('status').getByRole('textbox').inputValue()
  await link(admin, 'I have copied it').click()
  await begin('Discord channel', 'Rules channel')
  await admin.getByLabel('The channel’s webhook address').fill(discord.channel)
  await save()
  await expect(admin.getByRole('heading', { name: 'Rules channel' })).toBeVisible()

  hook.mode = 503
  await bo.setViewportSize(PHONE)
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('Spring')
  await button(bo, 'Name the release').click()
  const row = (name) => bo.getByRole('listitem', { name })
  await expect(row('Club repository')).toContainText('Up to date', SLOWLY)
  await expect(row('Rules channel')).toContainText('Up to date')
  await expect(row('League site')).toContainText(/Nothing sent yet.*status 503/)
  expect([await violations(bo), await isTooWide(bo)]).toEqual([[], false])
  await button(bo, 'Send now: League site').click()
  hook.mode = 'work'
  await expect(row('League site')).toContainText('Up to date', SLOWLY)

  const path = 'sections/basic-rules.md'
  expect([repo.log(), repo.read(path).includes(club.id(1))]).toEqual([['Release: Spring'], true])
  expect(hook.mirror()).toEqual((await club.dataset()).rulings)
  expect(discord.seen.messages).toMatchObject([
    { content: expect.stringContaining('Release: Spring'), embeds: { length: 3 } },
  ])
  await link(bo, 'Preview: Rules channel').click()
  await expect(bo.getByRole('region', { name: 'Preview' })).toContainText('Can a potter open the kiln')

  repo.commit('A better word', { [path]: repo.read(path).replace('The door', 'The hatch') })
  await admin.setViewportSize(PHONE)
  await admin.goto(`${club.desk}/destinations`)
  await button(admin, 'Send now: Club repository').click()
  await link(admin, 'See why').click(SLOWLY)
  await expect(admin.locator('ins')).toHaveText('hatch')
  expect([await violations(admin), await isTooWide(admin)]).toEqual([[], false])
  await button(admin, 'Import as a proposal').click()
  await admin.waitForURL(/proposals\/1$/)
  for (const voter of [bo, cy]) await approve(voter, admin.url())
  expect((await club.dataset()).rulings[0].answer.text).toContain('The hatch')
})

test('the desk gives HTML for the blog, and the builder’s files back as a zip', async ({ site, visit }) => {
  const { email, password } = site.signIns[0]
  const page = await visit({ permissions: ['clipboard-read', 'clipboard-write'] })
  await page.goto('/desk/rulesets/sample/export')
  await signIn(page, email, password)
  await button(page, 'Copy for the blog: Everything').click()
  await expect(page.getByText('Copied.')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `<a href="${site.url}/rulings/SALT-7">SALT-7</a>`,
  )

  await page.goto('/desk/rulesets/sample/builder')
  await page.getByLabel('The builder’s files').setInputFiles('presets/sample/smugglers.cat')
  await button(page, 'Add the rulings').click()
  await expect(page.getByRole('main')).toContainText(/2 files changed.*not been loaded in New Recruit/)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Download the catalogues (zip)').click(),
  ])
  const files = unzipSync(readFileSync(await download.path()))
  expect([Object.keys(files).length, String(Buffer.from(files['smugglers.cat']))]).toEqual([
    2,
    expect.stringContaining('name="FAQ ('),
  ])
})

test('the API reference is readable on a phone', async ({ visit }) => {
  const page = await visit({ viewport: PHONE })
  await page.goto('/faq/sample/data')
  await link(page, 'API reference').click()
  const route = page.locator('#get-rulesets-ruleset-search')
  await route.getByText('Answer 200').click()
  await expect(route).toContainText('confidence: "answered" | "unsure" | "none"')
  expect([await violations(page), await isTooWide(page)]).toEqual([[], false])
})
