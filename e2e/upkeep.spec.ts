import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { button, errorSummary, hydrated, link, test, violations } from './support/site'

test('an admin on a phone takes a backup, checks the archive and reads the audit log', async ({ club }) => {
  const root = await club.member('Root', 'admin')
  await root.setViewportSize({ width: 360, height: 740 })
  const isSound = async () => {
    expect(await violations(root)).toEqual([])
    expect(await root.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  }
  await link(root, 'Upkeep').click()
  await hydrated(root)
  const [download] = await Promise.all([root.waitForEvent('download'), link(root, 'Download a backup').click()])
  expect(String(gunzipSync(readFileSync(await download.path())))).toContain(club.id(3))
  await expect(root.getByText('None has been taken yet')).toBeHidden()
  await isSound()

  await link(root, 'Check the archive').click()
  await expect(root.getByText('Nothing is damaged.')).toBeVisible()
  await isSound()

  await link(root, 'Back to upkeep').click()
  await link(root, 'Read the audit log').click()
  await root.getByLabel('What').selectOption('Backups')
  await button(root, 'Show').click()
  await expect(root.getByRole('main').getByRole('listitem')).toHaveText([/^Root took a backup/])
  await isSound()
})

test('a double click, and a second try after a lost answer, each store a comment once', async ({ site, club }) => {
  const bo = await club.member('Bo', 'council')
  const changes = [{ kind: 'amend', ruling: club.id(3), wording: { answer: 'Yes, always.' } }]
  await site.post(`/rulesets/${club.slug}/proposals`, { reason: 'Tidying up.', changes, submit: true })
  await bo.goto(`${club.desk}/proposals/1`)
  const [field, send] = [bo.getByLabel('Add a comment'), button(bo, 'Comment')]

  await field.fill('Clicked twice.')
  await send.dblclick()
  await expect(field).toHaveValue('')

  await bo.route('**/proposals/1', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await field.fill('Sent twice.')
  await send.click()
  await expect(errorSummary(bo)).toContainText('The server did not answer')
  await send.click()
  await expect(field).toHaveValue('')

  await field.fill('Sent twice.')
  await send.click()
  await expect(field).toHaveValue('')
  await bo.reload()
  await expect(bo.getByText('Clicked twice.')).toHaveCount(1)
  // The third time it was meant.
  await expect(bo.getByText('Sent twice.')).toHaveCount(2)
})

test('a script that got into a page does not run', async ({ site, browser }) => {
  const page = await browser.newPage()
  for (const path of ['/rulings/SALT-1', '/sign-in']) {
    await page.route(site.url + path, async (route) => {
      const response = await route.fetch()
      const planted =
        '<script>document.body.dataset.ran = 1</script><img src="/none" onerror="document.body.dataset.ran = 1"></body>'
      await route.fulfill({ response, body: (await response.text()).replace('</body>', planted) })
    })
    await page.goto(site.url + path)
    expect(await page.evaluate(() => document.body.dataset.ran), path).toBeUndefined()
  }
  await page.close()
})
