import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { button, link, signIn, test } from './support/site'

const PHONE = { width: 360, height: 740 }

test('a reader on a phone with no JavaScript searches, browses and compares revisions', async ({ visit }) => {
  const reader = await visit({ viewport: PHONE, javaScriptEnabled: false })
  const search = async (text) => {
    await reader.goto('/faq/sample')
    await reader.getByRole('searchbox').fill(text)
    await button(reader, 'Search').click()
  }

  await search('running on planks')
  await expect(reader.getByRole('listitem').first()).toContainText('SALT-7')
  await expect(reader.locator('mark').first()).toHaveText('run')
  await search('salt-12')
  await expect(reader).toHaveURL('/rulings/SALT-12')
  await search('rulebook p.23')
  await expect(link(reader, 'Does an empty punt drift?')).toBeVisible()
  await search('signal kite')
  await expect(reader.getByText('The best match, SALT-20, is obsolete')).toBeVisible()
  await expect(reader.getByText('0 rulings found')).toBeVisible()
  await link(reader, 'Include retired rulings').click()
  await expect(reader.getByRole('listitem')).toContainText('Obsolete')

  await reader.goto('/faq/sample')
  await reader.getByText('Browse by section').click()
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
  const [download] = await Promise.all([reader.waitForEvent('download'), link(reader, 'Download the dataset').click()])
  const downloaded = Buffer.concat(await (await download.createReadStream()).toArray()).toString()
  expect(download.suggestedFilename()).toBe('sample.json')
  expect(downloaded).toBe((await site.cli.run(['export', '--ruleset', 'sample'])).stdout)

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

const PUBLIC = [
  '/',
  '/faq/sample',
  '/faq/sample/search?q=punt',
  '/faq/sample/sections',
  '/faq/sample/publications',
  '/faq/sample/publications/rulebook',
  '/faq/sample/terms/lantern',
  '/rulings/SALT-9',
  '/rulings/SALT-25',
  '/rulings/SALT-7',
  '/rulings/SALT-26',
  '/faq/sample/briefing',
  '/rulings/SALT-7/history?layout=side-by-side',
  '/rulings/SALT-15?release=autumn-moot',
  '/rulings/SALT-25/beside/SALT-12',
  '/errata/SALT-E1',
  '/faq/sample/releases',
  '/faq/sample/releases/autumn-moot',
  '/faq/sample/ledger',
  '/faq/sample/terms',
  '/faq/sample/errata',
  '/faq/sample/ask',
  '/faq/sample/note',
  '/faq/sample/events',
  '/faq/sample/compare?from=spring-open',
  '/faq/sample/ledger/3',
  '/e/salt-1',
  '/e/salt-1/poster',
  '/e/salt-1/changes',
  '/rulings/SALT-H1',
  '/embed/rulings/SALT-15',
  '/embed/sample/terms/punt',
  '/sign-in',
]
const DESK = [
  '',
  '/proposals/8',
  '/proposals/3',
  '/proposals/8/edit',
  '/rulings/SALT-7',
  '/rulings/SALT-7/links',
  '/review',
  '/review/triage',
  '/review/due',
  '/review/errata/SALT-E1',
  '/review/health',
  '/builder',
  '/builder/bindings',
  '/builder/bindings/lantern?q=run',
  '/builder/implementation',
  '/import',
  '/export',
  '/register/sections',
  '/register/publications/rulebook',
]

for (const colorScheme of ['light', 'dark']) {
  test(`pages fit a phone and pass axe, in ${colorScheme}`, async ({ site, visit }) => {
    test.slow()
    const page = await visit({ viewport: PHONE, colorScheme })
    const check = async (path) => {
      await page.goto(path, { waitUntil: 'networkidle' })
      const { violations } = await new AxeBuilder({ page }).analyze()
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          path,
        )
        .toEqual([])
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.width)
    }
    for (const path of PUBLIC) await check(path)
    await signIn(page, site.signIns[0].email, site.signIns[0].password)
    await page.waitForURL('**/desk')
    for (const path of ['/desk', ...DESK.map((rest) => `/desk/rulesets/sample${rest}`)]) await check(path)
  })
}
