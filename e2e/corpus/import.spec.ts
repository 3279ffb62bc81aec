import { expect } from '@playwright/test'
import { corpusPath } from '../../tests/support/corpus'
import { button, link, test } from '../support/site'

test('the club’s FAQ page is uploaded, previewed and adopted in the browser', async ({ club }) => {
  const admin = await club.member('Root', 'admin')
  const upload = async () => {
    await expect(button(admin, 'Preview')).toBeEnabled()
    await admin.locator('input[type=file]').setInputFiles(corpusPath('norn-page/norn-consensus.txt'))
    await button(admin, 'Preview').click()
  }

  await link(admin, 'New ruleset').click()
  await admin.getByLabel(/Warhammer Fantasy Battles/).check()
  await button(admin, 'Create the ruleset').click()
  await admin.waitForURL('**/whfb-6/import')
  await upload()
  await expect(admin.getByText('113 entries in 26 sections, 307 of 307 citations resolved')).toBeVisible()
  await button(admin, 'Adopt and publish now').click()
  await expect(admin.getByText(/113 new rulings, 0 amended, 0 unchanged\..* Adopted and published\.$/)).toBeVisible()

  const dataset = async () => (await admin.request.get('/api/v1/rulesets/whfb-6/dataset')).json()
  const first = await dataset()
  expect(first.rulings.filter((ruling) => ruling.authority === 'norn')).toHaveLength(113)

  await link(admin, 'Import more').click()
  await upload()
  await expect(admin.getByText('0 new rulings, 0 amended, 113 unchanged.')).toBeVisible()
  await expect(button(admin, 'Adopt and publish now')).toHaveCount(0)
  expect(await dataset()).toEqual(first)
})
