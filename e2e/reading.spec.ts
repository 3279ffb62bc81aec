import { expect } from '@playwright/test'
import { button, link, test } from './support/site'

const PHONE = { width: 360, height: 740 }

test('a reader on a phone with no JavaScript searches, browses and compares revisions', async ({ visit }) => {
  const reader = await visit({ viewport: PHONE, javaScriptEnabled: false })
  const search = async (text) => {
    await reader.goto('/faq/sample')
    await reader.getByRole('searchbox').fill(text)
    await button(reader, 'Search').click()
  }

  await search('running on planks')
  await expect(reader.getByRole('region', { name: 'The answer' })).toContainText('SALT-7')
  await button(reader, 'This answered it').first().click()
  await expect(reader.getByText('Thank you. Nothing is kept')).toBeVisible()
  await search('running')
  await expect(reader.locator('mark').first()).toHaveText('run')
  await search('salt-12')
  await expect(reader).toHaveURL('/rulings/SALT-12')
  await search('rulebook p.23')
  await expect(link(reader, 'Does an empty punt drift?')).toBeVisible()
  await search('signal kite')
  await expect(reader.getByText('The best match, SALT-20, is obsolete')).toBeVisible()
  await expect(reader.getByText('0 rulings found')).toBeVisible()
  await link(reader, 'Include retired rulings').click()
  await expect(reader.locator('#results')).toContainText(/Obsolete.*SALT-20/)

  await reader.goto('/faq/sample')
  await link(reader, 'Tide 4').click()
  await link(reader, 'Lanternfish Games (2)').click()
  await expect(reader.getByRole('article')).toHaveCount(2)

  await reader.goto('/rulings/SALT-7/history')
  await reader.getByRole('combobox', { name: 'From' }).selectOption('Revision 1')
  await reader.getByRole('combobox', { name: 'Layout' }).selectOption('Side by side')
  await button(reader, 'Compare').click()
  await expect(reader.getByRole('heading', { name: 'From revision 1 to 3' })).toBeVisible()
  await expect(reader.locator('ins').first()).toContainText('5+ in Rain')
})

test('a reader downloads the dataset and copies a citation', async ({ site, visit }) => {
  const reader = await visit({ permissions: ['clipboard-read', 'clipboard-write'] })
  await reader.goto('/rulings/SALT-7')
  await link(reader, 'Downloads and data').click()
  const [download] = await Promise.all([reader.waitForEvent('download'), link(reader, 'Download the dataset').click()])
  const downloaded = Buffer.concat(await (await download.createReadStream()).toArray()).toString()
  expect(download.suggestedFilename()).toBe('sample.json')
  expect(downloaded).toBe((await site.cli.run(['export', '--ruleset', 'sample'])).stdout)

  await reader.goBack()
  await button(reader, 'Copy citation').click()
  await expect(button(reader, 'Copied')).toBeVisible()
  const copied = await reader.evaluate(() => navigator.clipboard.readText())
  expect(copied).toMatch(/^Harbour Moot, SALT-7, revision 3 \(.+\)\. http.+\/rulings\/SALT-7\/revisions\/3$/)
})

test('an address that names nothing answers 404', async ({ visit }) => {
  const { request } = await visit()
  const paths = [
    '/faq/none',
    '/faq/%00',
    '/faq/sample/sections/none',
    '/rulings/SALT-999',
    '/rulings/%00',
    '/errata/SALT-1',
    '/faq/sample?release=none',
    '/faq/sample?date=2020-02-30',
    '/faq/sample/releases/none',
    '/faq/sample/ledger/999',
    '/faq/sample/ledger/x',
    '/faq/sample/compare?from=none',
  ]
  for (const path of [...paths, '/rulings/SALT-7/revisions/9', '/rulings/SALT-7/revisions/x']) {
    expect((await request.get(path)).status(), path).toBe(404)
  }
})
