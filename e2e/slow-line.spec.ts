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

/** Follows a link and goes back. `isAsExpected` must hold both before the script runs and after. */
async function leaveAndReturn(page, isAsExpected) {
  await link(page, 'Desk').click()
  await page.waitForURL(/desk$/)
  // Next replaces the history entry as it starts, which `goBack` would take for the navigation that it awaits.
  await hydrated(page)
  const finish = await openSlowly(page)
  await isAsExpected()
  await finish()
  await isAsExpected()
}

test('what Back puts into a form is what the form works with', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  await ada.goto(`${club.desk}/cases/new`)
  await ada.getByLabel('What was in dispute?').fill('Two lids on one pot')
  await leaveAndReturn(ada, () => expect(ada.getByLabel('What was in dispute?')).toHaveValue('Two lids on one pot'))

  await ada.goto(`${club.desk}/rulings`)
  const change = ada.getByLabel('Change', { exact: true })
  await change.selectOption('Set the date decided')
  await leaveAndReturn(ada, () => expect(change.locator(':checked')).toHaveText('Set the date decided'))
  await expect(ada.getByLabel('Date decided')).toBeVisible()

  await ada.goto(`${club.desk}/import`)
  await ada.getByLabel('Or paste the text').fill('Q. May a lid be fired alone?\nA. Yes.')
  await ada.getByLabel('What do they hold?').selectOption('faq')
  await ada.getByLabel('When were they decided?').fill('2004')
  await leaveAndReturn(ada, async () => {
    await expect(ada.getByLabel('What do they hold?')).toHaveValue('faq')
    await expect(ada.getByLabel('When were they decided?')).toHaveValue('2004')
  })
  await button(ada, 'Preview').click()
  await expect(ada.getByRole('group', { name: /Preview/ })).toContainText('pasted text: 1 entry')

  await ada.goto(`${club.desk}/settings`)
  await expect(ada.getByLabel('Accent colour')).toBeHidden()
  await ada.getByLabel('Use the club’s own colour').check()
  await ada.getByLabel('Accent colour').fill('#ffd700')
  await leaveAndReturn(ada, () => expect(ada.getByLabel('Accent colour')).toHaveValue('#ffd700'))
  await expect(ada.getByLabel('Accent colour')).toBeVisible()
})

test('an event pack warns of unsaved edits, and Back never gives one house rule another’s verdict', async ({
  club,
}) => {
  const bo = await club.member('Bo', 'council')
  const verdicts = () => bo.getByLabel('Verdict').evaluateAll((lists) => lists.map(({ value }) => value))
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('Spring')
  await button(bo, 'Name the release').click()
  await link(bo, 'make an event pack').click()
  const dialogs = []
  bo.on('dialog', (dialog) => dialogs.push(dialog.type()))
  await bo.getByLabel('The event’s name').fill('Kiln Open')
  for (const text of ['Bring your own clay.', 'No swapping today.']) {
    await button(bo, 'Add a house rule').click()
    await bo.getByLabel('The rule', { exact: true }).last().fill(text)
  }
  await bo.getByLabel('Verdict').last().selectOption('no')
  await button(bo, 'Save and publish').click()
  await link(bo, 'Poster: Kiln Open').waitFor()
  expect(dialogs).toEqual([])

  await bo.goto(`${club.desk}/events/1`)
  await button(bo, 'Remove house rule 1').click()
  await button(bo, 'Add a house rule').click()
  await bo.getByLabel('The rule', { exact: true }).last().fill('Lids count as pots.')
  await leaveAndReturn(bo, async () => expect(await verdicts()).toEqual(['', 'no']))
  await expect(bo.getByLabel('The rule', { exact: true }).first()).toHaveValue('Bring your own clay.')
  expect(dialogs).toEqual(['beforeunload'])
})

test('a form that Back cannot restore whole asks before typing is left, also in rich text', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  let warnings = 0
  ada.on('dialog', () => warnings++)
  for (const [path, field] of [
    ['register/terms/new', ada.locator('[contenteditable=true]').first()],
    ['library/new', ada.getByLabel('Or paste the text')],
    ['destinations/new?kind=webhook', ada.locator('[name=name]')],
  ]) {
    warnings = 0
    await ada.goto(`${club.desk}/${path}`)
    await field.click()
    await ada.keyboard.type('Lids')
    await link(ada, 'Desk').click()
    await ada.waitForURL(/desk$/)
    expect(warnings, path).toBe(1)
  }
})

test('a page whose script is late says why its buttons do not work', async ({ club, visit }) => {
  for (const [page, path] of [
    [await club.member('Ada', 'archivist'), club.desk],
    [await visit(), '/sign-in'],
  ]) {
    const finish = await openSlowly(page, path)
    await expect(page.getByText('This page is still loading')).toBeVisible()
    await finish()
    await expect(page.getByText('This page is still loading')).toHaveCount(0)
  }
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

test('a question comes back after a reload, until it is sent', async ({ club, visit }) => {
  const reader = await visit()
  const question = reader.getByLabel('Your question', { exact: true })
  const finish = await openSlowly(reader, `/faq/${club.slug}/ask?q=lid`)
  // React is waiting to hydrate, which is when it keeps events from the field.
  await reader.waitForFunction(() => Object.keys(document).some((key) => key.startsWith('__reactContainer')))
  await question.fill('Can a lid be fired alone?')
  await finish()
  await reader.reload()
  await hydrated(reader)
  await expect(question).toHaveValue('Can a lid be fired alone?')
  await button(reader, 'Send the question').click()
  await expect(reader.getByText('Your question has been sent')).toBeVisible()
  await reader.reload()
  await hydrated(reader)
  await expect(question).toHaveValue('lid')
})
