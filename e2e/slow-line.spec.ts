// On a slow line, a page is on the screen well before its script runs. Nothing that a person does meanwhile may be lost.
import { expect } from '@playwright/test'
import { button, hydrated, link, selectWords, test } from './support/site'

const MESSAGES = '**/assets/messages.*'

/** Goes to a page whose script waits, or with no path goes back. The function that it gives lets the script run. */
async function openSlowly(page, path = undefined) {
  let release
  const held = new Promise((resolve) => {
    release = resolve
  })
  await page.route(MESSAGES, (route) => held.then(() => route.continue()))
  await (path ? page.goto(path) : page.goBack())
  return async () => {
    release()
    await hydrated(page)
    await page.unroute(MESSAGES)
  }
}

test('the desk’s fields and buttons take no input until they work', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist', 'council', 'admin')
  const usable = ada.locator(':is(button, input, select, textarea):enabled')
  for (const path of ['settings', 'rulings', 'events', 'import', 'register/symbols/new']) {
    const finish = await openSlowly(ada, `${club.desk}/${path}`)
    expect(await usable.count(), path).toBe(0)
    await finish()
    await expect(usable.filter({ visible: true }).last()).toBeEnabled()
    await expect(button(ada, 'Sign out')).toBeEnabled()
  }
})

test('links work meanwhile, and a page’s first field then gets the caret', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  const finish = await openSlowly(ada, `${club.desk}/cases`)
  await ada.locator('main a[href$="/cases/new"]').first().click()
  await ada.waitForURL(/cases\/new$/)
  await finish()
  await expect(ada.getByLabel('What was in dispute?')).toBeFocused()
})

test('what Back puts into a form is what the form works with', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  async function leaveAndReturn(isRestored) {
    await link(ada, 'Inbox').click()
    await ada.waitForURL(/inbox$/)
    const finish = await openSlowly(ada)
    await isRestored()
    await finish()
    await isRestored()
  }
  await ada.goto(`${club.desk}/cases/new`)
  await ada.getByLabel('What was in dispute?').fill('Two lids on one pot')
  await leaveAndReturn(() => expect(ada.getByLabel('What was in dispute?')).toHaveValue('Two lids on one pot'))

  await ada.goto(`${club.desk}/rulings`)
  const change = ada.getByLabel('Change', { exact: true })
  await change.selectOption('Set the date decided')
  await leaveAndReturn(() => expect(change.locator(':checked')).toHaveText('Set the date decided'))
  await expect(ada.getByLabel('Date decided')).toBeVisible()

  await ada.goto(`${club.desk}/settings`)
  await ada.getByLabel('Club’s name').fill('Thursday Potters')
  await ada.getByLabel('Use the club’s own colour').check()
  await leaveAndReturn(() => expect(ada.getByLabel('Club’s name')).toHaveValue('Thursday Potters'))
  expect(await ada.getByLabel('Accent colour').isVisible()).toBe(
    await ada.getByLabel('Use the club’s own colour').isChecked(),
  )
})

test('words that are selected meanwhile are the passage of a comment', async ({ site, club }) => {
  const ada = await club.member('Ada', 'archivist', 'council')
  await club.member('Bo', 'council')
  const { proposal } = await site.post(`/rulesets/${club.slug}/proposals`, {
    reason: 'Clearer.',
    submit: true,
    changes: [{ kind: 'amend', ruling: club.id(3), wording: { answer: 'Only at dawn.' } }],
  })
  const finish = await openSlowly(ada, `${club.desk}/proposals/${proposal}`)
  await selectWords(ada.locator('ins', { hasText: 'dawn' }), 'dawn')
  await finish()
  await button(ada, 'Comment on a passage').click()
  await expect(ada.locator('[name="passage.quote"]')).toHaveValue('dawn')
})

test('a question that is being typed outlasts a signal that drops while the page loads', async ({ club, visit }) => {
  const reader = await visit()
  let failures = 0
  await reader.route(MESSAGES, (route) => {
    failures++
    return route.abort()
  })
  await reader.goto(`/faq/${club.slug}/ask?q=lid`)
  await reader.getByLabel('Your question', { exact: true }).fill('Can a lid be fired alone?')
  await expect.poll(() => failures).toBeGreaterThan(2)
  await reader.unroute(MESSAGES)
  await hydrated(reader)
  await expect(reader.getByLabel('Your question', { exact: true })).toHaveValue('Can a lid be fired alone?')
  await button(reader, 'Send the question').click()
  await expect(reader.getByRole('main').getByRole('status')).toContainText('Your question has been sent')
})
