import { readdirSync } from 'node:fs'
import { expect } from '@playwright/test'
import { furnishDesk, PHONE, PUBLIC, throughDesk } from './support/pages'
import { button, cutPlaceholders, link, signIn, test, violations } from './support/site'

/** Only colours differ in the dark. */
async function check(page, path) {
  await page.emulateMedia({ colorScheme: 'light' })
  expect((await page.goto(path)).status(), path).toBe(200)
  await expect(page.getByRole('heading', { name: /not open to you|nothing at this address/ }), path).toHaveCount(0)
  if (path.endsWith('/8/edit')) {
    await button(page, 'Edit anyway').click()
    await page.getByRole('textbox', { name: 'Answer' }).first().waitFor()
  }
  expect.soft(await violations(page), path).toEqual([])
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.width)
  expect.soft(await cutPlaceholders(page), path).toEqual([])
  await page.emulateMedia({ colorScheme: 'dark' })
  expect.soft(await violations(page, ['color-contrast', 'link-in-text-block']), `${path}, dark`).toEqual([])
}

test('public pages fit a phone and pass axe, in light and dark', async ({ visit }) => {
  test.slow()
  const page = await visit({ viewport: PHONE })
  for (const path of PUBLIC) await check(page, path)
})

test('every page of the desk fits a phone and passes axe, in light and dark', async ({ site, visit }) => {
  test.slow()
  const page = await visit({ viewport: PHONE })
  await furnishDesk(site, page)
  const seen = await throughDesk(page, check)

  const routes = readdirSync('app/desk', { recursive: true }).filter((file) => file.endsWith('page.tsx'))
  const unseen = routes
    .filter((file) => file !== 'desk-page.tsx')
    .map((file) => `/desk/${file}`.replace('/page.tsx', ''))
    .filter((route) => {
      const pattern = new RegExp(`^${route.replace(/\[\w+\]/g, '[^/]+')}$`)
      return !seen.some((path) => pattern.test(new URL(path, site.url).pathname))
    })
  expect(unseen).toEqual([])
})

test('a ruling is drafted, submitted and approved by keyboard alone', async ({ club, visit }) => {
  /** Tabs on until it has the focus, so one that the keyboard cannot reach fails. */
  const tabTo = async (target) => {
    await expect(target).toBeEnabled()
    for (let step = 0; !(await target.evaluate((own) => own === document.activeElement)); step++) {
      expect(step).toBeLessThan(80)
      await target.page().keyboard.press('Tab')
    }
    return target.page().keyboard
  }
  const bo = await club.member('Bo', 'council')
  await club.member('Cy', 'council')
  await club.member('Ada', 'archivist')

  const ada = await visit()
  await ada.goto('/sign-in')
  await signIn(ada, club.emailOf('Ada'))
  await (await tabTo(button(ada, 'New ruling'))).press('Enter')
  await (await tabTo(ada.getByLabel('Question', { exact: true }))).type('May a pot be fired twice?')
  await (await tabTo(ada.getByRole('textbox', { name: 'Answer' }))).type('Yes.')
  await (await tabTo(ada.getByLabel('Reason', { exact: true }))).type('Asked.')
  await (await tabTo(button(ada, 'Submit'))).press('Enter')
  await ada.waitForURL(/submitted=/)

  await bo.reload()
  await (await tabTo(link(bo, 'New ruling'))).press('Enter')
  await expect(bo.getByRole('region', { name: 'Similar rulings' })).toContainText(club.slug.toUpperCase())
  await (await tabTo(button(bo, 'Approve'))).press('Enter')
  await expect(bo.getByText('Yet to vote: Cy.')).toBeVisible()
})
