import { expect } from '@playwright/test'
import { button, hydrated, link, test, violations } from './support/site'

const viewport = { width: 360, height: 740 }
const answer = (page) => page.getByRole('region', { name: 'The answer' })
const results = (page) => page.locator('#results')

async function ask(page, text) {
  await page.getByRole('searchbox').fill(text)
  await page.keyboard.press('Enter')
}

test('search says how sure it is, a reader corrects it, and an archivist teaches it, for a saved copy too', async ({
  club,
  visit,
}) => {
  const reader = await visit({ viewport })
  await reader.goto(`/faq/${club.slug}`)
  await button(reader, 'Save for offline use').click()
  await expect(reader.getByText('Saved. It works with no signal')).toBeVisible()

  await ask(reader, 'can I open the kiln twice in a round')
  await expect(answer(reader)).toContainText(
    /Can a potter open the kiln twice in one round\?\s*No.*cracks 1 pot on a 5\+/,
  )
  expect(await violations(reader)).toEqual([])
  await button(answer(reader), 'This answered it').click()
  await expect(answer(reader).getByRole('status')).toContainText('Thank you')

  await ask(reader, 'potter')
  await expect(results(reader)).toContainText('These are related, but may not answer your question')
  await expect(results(reader).getByRole('listitem')).toHaveCount(2)
  await expect(results(reader).getByText(/^(Yes|No)$/)).toHaveCount(0)
  expect(await violations(reader)).toEqual([])
  await button(results(reader).getByRole('listitem').filter({ hasText: 'swap clay' }), 'It did not').click()
  await expect(link(results(reader), 'Ask the council')).toBeVisible()

  const words = 'is bartering mud okay'
  await ask(reader, words)
  await expect(results(reader)).toContainText(/Nothing matches|No ruling was found/)
  await expect(link(results(reader), 'Ask the council')).toHaveAttribute('href', /q=is\+bartering/)

  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/review/unanswered`)
  await expect(ada.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['potter', words])
  await expect(ada.getByRole('region', { name: 'potter' })).toContainText('1 reader said that it did not.')
  expect(await violations(ada)).toEqual([])
  await link(ada.getByRole('region', { name: words }), 'Another ruling answers it').click()
  await ask(ada, 'swap clay')
  await button(ada, `This answers it: ${club.id(3)}`).click()
  await expect(ada.getByText(`“${words}” now leads to ${club.id(3)}.`)).toBeVisible()

  await reader.reload()
  await expect(answer(reader)).toContainText('May two potters swap clay?')
  await expect
    .poll(() =>
      reader.evaluate(async (slug) => (await caches.match(`/api/v1/rulesets/${slug}/copy`)).text(), club.slug),
    )
    .toContain(words)
  await reader.context().setOffline(true)
  await ask(reader, 'Is bartering mud okay?')
  await expect(results(reader)).toContainText(/Your saved copy.*May two potters swap clay/)
})

test('with no signal, a search says so and catches up, and a question waits and arrives once', async ({
  club,
  visit,
}) => {
  const reader = await visit({ viewport })
  await reader.goto(`/faq/${club.slug}`)
  await reader.getByRole('searchbox').fill('may two potters swap clay')
  await expect(answer(reader)).toBeVisible()
  await reader.context().setOffline(true)
  await ask(reader, 'what cracks when the kiln overheats')
  await expect(results(reader).getByRole('alert')).toContainText('The site cannot be reached')
  await expect(results(reader)).not.toContainText('swap clay')
  await reader.context().setOffline(false)
  await expect(answer(reader)).toContainText('Glazed pots.')

  await reader.goto(`/faq/${club.slug}/ask?q=Can+a+lid+be+fired+alone`)
  await hydrated(reader)
  await reader.context().setOffline(true)
  await button(reader, 'Send the question').click()
  await expect(reader.getByText('“Can a lid be fired alone” has not been sent yet')).toBeVisible()
  await reader.context().setOffline(false)
  await expect(reader.getByText('Your question was sent to the council.')).toBeVisible()

  // A player who takes the referees' form by mistake can still be heard, or throw the note away.
  for (const [text, choice] of [
    ['Two lids on one pot', 'Ask the council instead'],
    ['Never mind', 'Discard it'],
  ]) {
    await reader.goto(`/faq/${club.slug}/note`)
    await reader.getByLabel('What was in dispute?').fill(text)
    await button(reader, 'File the note').click()
    await expect(link(reader, 'Sign in')).toBeVisible()
    const bar = await reader.getByRole('complementary').boundingBox()
    expect(bar.y + bar.height).toBeLessThanOrEqual((await reader.getByRole('banner').boundingBox()).y)
    await button(reader, choice).click()
    await expect(button(reader, 'Discard it')).toBeHidden()
  }
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/cases`)
  await expect(ada.getByRole('link', { name: /lid|Never mind/ })).toHaveCount(2)
})

test('a saved event stands in for today only when the site is away, and a copy says when it may be behind', async ({
  site,
  club,
  visit,
}) => {
  const bo = await club.member('Bo', 'council')
  const name = 'The Grand Open of the Potters of the Upper and Lower Valleys, with their Guests'
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('Spring')
  await button(bo, 'Name the release').click()
  await link(bo, 'make an event pack').click()
  await bo.getByLabel('The event’s name').fill(name)
  await button(bo, 'Save and publish').click()
  await bo.getByRole('link', { name: /^Poster/ }).click()
  for (const format of ['A4', 'Letter'])
    expect((await bo.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)

  const reader = await visit({ viewport })
  await reader.goto(`/e/${club.slug}-1`)
  await button(reader, 'Save for offline use').click()
  await expect(reader.getByText('Safari does after seven days')).toBeVisible()
  await reader.getByRole('searchbox').fill('swap clay')
  await expect(answer(reader)).toBeVisible()
  await expect(link(reader.getByRole('banner'), name)).toBeInViewport()

  const ruling = `/rulings/${club.id(3)}`
  await reader.context().route(`**${ruling}`, (route) => setTimeout(() => route.continue(), 3500))
  await reader.context().route('**/copy*', (route) => route.abort())
  await reader.goto(ruling)
  await expect(reader).toHaveURL(ruling)
  await expect(reader.getByText('Your saved copy')).toBeHidden()

  await reader.context().unroute(`**${ruling}`)
  await site.restart(async () => {
    await reader.goto(ruling)
    await expect(reader.getByText('It may be older than what you last saw with a signal.')).toBeVisible()
    await expect(reader.getByText('Today’s rulings may differ.')).toBeVisible()
  })
  await reader.context().unroute('**/copy*')
  await expect(reader.getByText('This page is still from your saved copy')).toBeVisible()
  await expect(link(reader, 'Leave the event')).toBeVisible()
  await link(reader, 'Reload this page').click()
  await expect(reader.getByText('As it applies at')).toBeHidden()
  await expect(reader).toHaveURL(ruling)
})

test('the front page has the club’s look, what is new and the sections, and leads to each ruling and the CSV', async ({
  club,
  visit,
}) => {
  const root = await club.member('Root', 'admin')
  await root.goto(`${club.desk}/settings`)
  await root.getByLabel('Club’s name').fill('Thursday Potters')
  const logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
  await root
    .getByLabel('Logo')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(logo) })
  await root.getByLabel('Use the club’s own colour').check()
  await root.getByLabel('Accent colour').fill('#ffd700')
  await button(root, 'Save the settings').click()
  await expect(root.getByAltText('The present logo')).toBeVisible()

  for (const colorScheme of ['dark', 'light']) {
    const reader = await visit({ colorScheme })
    await reader.goto(`/faq/${club.slug}`)
    await expect(link(reader, 'Thursday Potters').locator('img')).toHaveJSProperty('naturalWidth', 240)
    await expect(button(reader, 'Search')).toHaveCSS('background-color', /^rgb\(\d+, \d+, 0\)$/)
    expect(await violations(reader)).toEqual([])
  }
  const reader = await visit({ viewport })
  await reader.goto(`/faq/${club.slug}`)
  await expect(reader.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['What is new', 'Sections'])
  const csv = await reader.request.get(await link(reader, 'CSV').getAttribute('href'))
  expect(await csv.text()).toContain('May two potters swap clay?')
  await link(reader, 'Firing 2').click()
  await link(reader, 'What cracks when the kiln overheats?').click()
  await reader.getByRole('link', { name: /^Next/ }).click()
  await expect(reader).toHaveURL(`/rulings/${club.id(3)}`)
  await expect(reader.getByRole('link', { name: /^(Previous|Next)/ })).toHaveText([/Previous\s*What cracks/])
})

test('too large an army list is refused on a page of the site, with a script or without', async ({ visit }) => {
  for (const javaScriptEnabled of [true, false]) {
    const reader = await visit({ javaScriptEnabled })
    await reader.goto('/faq/sample/briefing')
    if (javaScriptEnabled) await hydrated(reader)
    const file = { name: 'list.ros', mimeType: 'text/xml', buffer: Buffer.alloc(11 * 1024 * 1024) }
    await reader.getByLabel('Your army list').setInputFiles(file)
    await button(reader, 'Get the briefing').click()
    await expect(reader.getByRole('main')).toContainText('at most 5 MB')
  }
})
