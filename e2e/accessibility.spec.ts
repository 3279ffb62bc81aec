import { readdirSync } from 'node:fs'
import { expect } from '@playwright/test'
import { RULES } from '../tests/support/card-game'
import { acceptLink, button, link, signIn, test, violations } from './support/site'

const PHONE = { width: 360, height: 740 }
const words = (text) => text.trim().split(/\s+/)

const PUBLIC = words(`
  / /faq/sample /faq/sample/search?q=punt /faq/sample/sections /faq/sample/publications /faq/sample/publications/rulebook
  /faq/sample/terms/lantern /rulings/SALT-9 /rulings/SALT-25 /rulings/SALT-7 /rulings/SALT-26 /faq/sample/briefing
  /rulings/SALT-7/history?layout=side-by-side /rulings/SALT-7/revisions/1 /rulings/SALT-15?release=autumn-moot
  /rulings/SALT-25/beside/SALT-12 /errata/SALT-E1 /faq/sample/releases /faq/sample/releases/autumn-moot /faq/sample/ledger
  /faq/sample?all=1 /faq/sample/data /faq/sample/terms /faq/sample/errata /faq/sample/ask /faq/sample/note /faq/sample/events
  /faq/sample/compare?from=spring-open /faq/sample/ledger/3 /e/salt-1 /e/salt-1/poster /e/salt-1/changes /rulings/SALT-H1
  /embed/rulings/SALT-15 /embed/sample/terms/punt /sign-in /forgot-password`)

const RULESET = '/desk/rulesets/sample'
const DESK = [
  ...words('/desk /desk/account /desk/inbox /desk/jobs /desk/members /desk/new-ruleset'),
  ...words('/desk/upkeep /desk/upkeep/audit /desk/upkeep/check'),
  RULESET,
  ...words(`
    proposals/8 proposals/3 proposals/8/edit proposals/8/meeting rulings rulings/SALT-7 rulings/SALT-7/links review
    review?byErratum=1 review?dismissed=1 review/triage?kind=overlap review/triage review/due review/errata review/errata/SALT-E1 review/unanswered review/unanswered/phrasings review/health builder builder/bindings
    builder/bindings/lantern?q=run builder/drift builder/implementation import import/mentions export releases events
    events/1 register register/publications/rulebook register/terms/lantern register/symbols/new settings cases cases/new cases/1 evidence evidence/new
    evidence/redact library library/new library/compare`).map((rest) => `${RULESET}/${rest}`),
]
/** Pages with an id that differs each time: where to find a link to one. */
const LINKED = [
  ['/desk/members', /\/members\/[\w-]+$/],
  [`${RULESET}/evidence`, /\/evidence\/[0-9a-f-]{20,}/],
  [null, /\/evidence\/[\w-]+\/edit$/],
  [`${RULESET}/library`, /\/library\/[0-9a-f-]{20,}/],
  [`${RULESET}/library`, /\/library\/rules\//],
]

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
  const roles = ['archivist', 'council']
  const { url } = await site.post('/invitations', { email: 'all@kiln.example', ruleset: 'sample', roles, admin: true })
  await acceptLink(page, url, 'Al')
  await page.goto(`${RULESET}/cases/new`)
  await page.getByLabel('What was in dispute?').fill('Two punts on one plank')
  await button(page, 'Log it').click()
  await page.waitForURL(/cases\/1/)
  await page.goto(`${RULESET}/library/new`)
  await page.getByLabel('Its name').fill('Tide tables')
  await page.getByLabel('Or paste the text').fill('The tide turns twice.')
  await button(page, 'Add it to the library').click()
  await page.waitForURL(/library\/(?!new)/)

  const printing = ['--as', 'rules', '--publication', 'Harbour Rules', '--printing', '1.0']
  await site.cli.json(['import', '-', '--ruleset', 'sample', ...printing], RULES)

  const seen = []
  for (const path of DESK) {
    await check(page, path)
    seen.push(path, page.url())
  }
  for (const [from, pattern] of LINKED) {
    if (from) await page.goto(from)
    const hrefs = await page.locator('main a').evaluateAll((links) => links.map(({ href }) => href))
    seen.push(hrefs.find((href) => pattern.test(href)))
    await check(page, seen.at(-1))
  }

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
