import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { chromium, expect } from '@playwright/test'
import jsQR from 'jsqr'
import sharp from 'sharp'
import { scratchFolder } from '../tests/support/program'
import { findChromium } from './support/chromium'
import { button, link, signIn, test, violations } from './support/site'

const viewport = { width: 360, height: 740 }
const results = (page) => page.locator('#results h2')

/** Only the whole browser knows: its headless shell finds every page installable. */
async function whyNotInstallable(url) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  try {
    const page = await browser.newPage()
    await page.goto(url)
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      'Page.getInstallabilityErrors',
    )
    return installabilityErrors.map(({ errorId }) => errorId)
  } finally {
    await browser.close()
  }
}

test('a referee saves a pack, loses the signal, searches, reads and files a note that arrives once', async ({
  site,
  club,
  visit,
}) => {
  const bo = await club.member('Bo', 'council')
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('Spring')
  await button(bo, 'Name the release').click()
  await link(bo, 'make an event pack').click()
  await bo.getByLabel('The event’s name').fill('Kiln Open')
  await button(bo, 'Add a house rule').click()
  await bo.getByLabel('Ruling to override').fill('swap clay')
  await bo.getByRole('button', { name: /May two potters swap clay/ }).click()
  await button(bo, 'Save and publish').click()
  await expect(bo.getByRole('main').getByRole('alert')).toContainText('Write the house rule')
  await bo.getByLabel('The rule', { exact: true }).fill('No swapping today.')
  await button(bo, 'Save and publish').click()
  await link(bo, 'Poster: Kiln Open').click()
  const { data, info } = await sharp(await bo.getByRole('img').screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  const address = jsQR(new Uint8ClampedArray(data), info.width, info.height).data
  expect(address).toBe(`${site.url}/e/${club.slug}-1`)

  const ref = await club.member('Ref', 'referee')
  await ref.setViewportSize(viewport)
  await ref.goto(address)
  await button(ref, 'Save for offline use').click()
  await expect(ref.getByText('Saved. It works with no signal')).toBeVisible()
  await ref.goto(`${club.desk}/cases`)
  await ref.goto(address)

  await site.restart(async () => {
    await ref.context().setOffline(true)
    await ref.reload()
    await expect(ref.getByText('Your saved copy, last updated just now')).toBeVisible()
    await ref.getByRole('searchbox').pressSequentially('kiln overhaets')
    await expect(results(ref).first()).toHaveText('What cracks when the kiln overheats?')
    expect(await violations(ref)).toEqual([])
    await results(ref).first().getByRole('link').click()
    await expect(ref.getByRole('article')).toContainText('Glazed pots.')
    await ref.goBack()
    await ref.getByRole('searchbox').fill('market step')
    await ref.keyboard.press('Enter')
    await expect(ref.getByText('has been overridden by a house rule')).toBeVisible()
    await expect(ref.locator('#results li').first()).toContainText(/House rule.*No swapping today/)
    await ref.goto(`${club.desk}/cases`)
    await expect(ref.getByRole('heading', { level: 1 })).toHaveText('This page needs a connection')

    await link(ref, 'Referee’s note').click()
    await expect(ref.getByLabel('Event', { exact: true })).toHaveValue('Kiln Open')
    await ref.getByLabel('What was in dispute?').fill('Two lids on one pot')
    await button(ref, 'File the note').click()
    await ref.reload()
    await expect(ref.getByText('“Two lids on one pot” is kept on this device')).toBeVisible()
  })

  // Until the page is opened again, each answer is lost on its way back, so the note is sent more than once.
  let [isLosing, lost, answered] = [true, 0, 0]
  await ref.route('**/notes', async (route) => {
    if (!isLosing) return route.continue().then(() => answered++)
    await route.fetch()
    lost++
    await route.abort().catch(() => {})
  })
  await bo.goto(`${club.desk}/events/1`)
  await bo.getByLabel('The rule', { exact: true }).fill('Swap once only.')
  await button(bo, 'Save and publish').click()
  await bo.waitForURL(/saved=/)
  await ref.context().setOffline(false)
  await expect(ref.getByText('You are back online.')).toBeVisible()
  await expect.poll(() => lost).toBeGreaterThan(0)
  await ref.goto('about:blank')
  isLosing = false
  await ref.goBack()
  await expect(ref.getByText('Your note was sent. It is case 1.')).toBeVisible()
  await bo.goto(`${club.desk}/cases`)
  await expect(bo.getByRole('link', { name: /Two lids on one pot/ })).toHaveCount(1)
  const kept = await ref.evaluate(async () => {
    const cached = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return [
      ...cached.flat().map(({ url }) => new URL(url).pathname),
      ...Object.keys(localStorage).filter((key) => key.startsWith('note')),
    ]
  })
  expect([answered, kept.filter((path) => !path.startsWith('/assets/')).sort()]).toEqual([
    1,
    [`/api/v1/rulesets/${club.slug}/copy`, '/last-seen'],
  ])

  await site.restart(async () => {
    await ref.goto(`/rulings/${club.id(3)}`)
    await ref
      .getByRole('link', { name: new RegExp(club.id('H1')) })
      .first()
      .click()
    await expect(ref.getByRole('article')).toContainText('Swap once only.')
  })

  const signedOut = await visit({ viewport })
  await signedOut.goto(`/faq/${club.slug}/note`)
  await signedOut.getByLabel('What was in dispute?').fill('A cracked lid')
  await button(signedOut, 'File the note').click()
  await link(signedOut, 'Sign in').click()
  await signIn(signedOut, club.emailOf('Ref'))
  await signedOut.waitForURL('**/desk')
  await expect(signedOut.getByText('Your note was sent. It is case 2.')).toBeVisible()
})

test('a ruling’s page is light, installs, previews and links its terms; an unanswered search reaches the desk', async ({
  site,
  visit,
}) => {
  const page = await visit({ viewport })
  const scripts = []
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response))
  const html = await (await page.goto('/rulings/salt-25', { waitUntil: 'networkidle' })).text()
  expect(scripts.map((script) => new URL(script.url()).pathname)).toEqual(['/assets/page.js'])
  expect(gzipSync(await scripts[0].body()).length + gzipSync(html).length).toBeLessThan(110_000)
  const meta = (property) => page.locator(`meta[property="${property}"]`)
  await expect(meta('og:title')).toHaveAttribute('content', /^Can a model open its lantern/)
  await expect(meta('og:description')).toHaveAttribute('content', /^No\. A lantern/)
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${site.url}/rulings/SALT-25`)
  expect(JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())).toMatchObject({
    '@type': 'FAQPage',
    mainEntity: { length: 1 },
  })
  expect(await whyNotInstallable(page.url())).toEqual(['in-incognito'])
  await link(page, 'lantern').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lantern')

  await page.goto('/faq/sample')
  await page.getByRole('searchbox').pressSequentially('dragon eggs')
  await expect(link(page.locator('#results'), 'Ask the council')).toHaveAttribute('href', /q=dragon\+eggs/)
  await page.waitForResponse((response) => response.url().endsWith('q=dragon+eggs'))
  await page.goto('/desk/rulesets/sample/review/unanswered')
  await signIn(page, site.signIns[0].email, site.signIns[0].password)
  await expect(page.getByRole('main').getByRole('region', { name: 'dragon eggs' })).toContainText('Asked 1 time')
})

test('the sitemap lists a ruleset, and its static copy is browsed and searched from a disk', async ({
  site,
  club,
  visit,
}) => {
  const page = await visit({ viewport })
  expect(await (await page.request.get('/sitemap.xml')).text()).toContain(
    `<loc>${site.url}/rulings/${club.id(2)}</loc>`,
  )
  const folder = scratchFolder()
  await site.cli.json(['export', '--ruleset', club.slug, '--format', 'site', '-o', join(folder, 'site')])
  await page.goto(pathToFileURL(join(folder, 'site', 'index.html')).href)
  await page.getByRole('searchbox').fill('overhaets')
  await page.keyboard.press('Enter')
  await expect(results(page)).toHaveText(['What cracks when the kiln overheats?'])
  await page.getByRole('searchbox').fill('swap cl')
  await link(page, 'May two potters swap clay?').click()
  await link(page, 'Trading').click()
  await expect(page.getByRole('article')).toHaveCount(1)
  await page.getByRole('searchbox').fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('What cracks when the kiln overheats?')
  rmSync(folder, { recursive: true })
})
