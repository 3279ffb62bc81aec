import { expect } from '@playwright/test'
import { archiveOf, mbox, message, reply } from '../tests/support/mail'
import { button, errorSummary, hydrated, link, test, violations } from './support/site'

/** Gives the page of an archivist who has just sent an archive that takes some seconds to import. */
async function startMailImport(club) {
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/evidence/new?kind=mail`)
  await ada
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.mbox', mimeType: 'text/plain', buffer: Buffer.from(archiveOf(1200)) })
  await button(ada, 'Import the mail').click()
  return ada
}

test('an archivist sees a mail import’s progress, and finds it among the jobs', async ({ club }) => {
  const ada = await startMailImport(club)
  const progress = ada.getByText(/^Import: /)
  await expect(progress).toHaveText(/storing, \d+%/, { timeout: 60_000 })
  await expect(progress).toBeHidden({ timeout: 60_000 })
  await ada.goto('/desk')
  await link(ada, 'See the jobs').click()
  await expect(ada.getByRole('main').getByRole('listitem')).toHaveText([/^Import: done.*Ada/])
  expect(await violations(ada)).toEqual([])
})

test('after a kill the archivist is told that the import may go through, and trying again says that it did', async ({
  site,
  club,
}) => {
  const ada = await startMailImport(club)
  await expect(ada.getByText(/^Import: storing/)).toBeVisible({ timeout: 60_000 })
  await site.restart(() => expect(ada.getByText('It may still go through')).toBeVisible())
  // A second try that is quicker than the resumed job is itself the one that is stored, and gets the usual report.
  await expect
    .poll(async () => (await site.cli.json(['jobs'])).jobs, { timeout: 90_000 })
    .toContainEqual(expect.objectContaining({ ruleset: club.slug, state: 'done', attempts: 2 }))
  await button(ada, 'Import the mail').click()
  await expect(errorSummary(ada)).toContainText('This was sent before, and is stored.', { timeout: 60_000 })
  await button(ada, 'Preview').click()
  await expect(errorSummary(ada)).toBeHidden({ timeout: 60_000 })
  await expect(button(ada, 'Preview')).toBeEnabled({ timeout: 60_000 })
  await ada.goto('/desk/jobs')
  await expect(ada.getByRole('main').getByRole('listitem')).toHaveText([
    /^Preview of an import: done/,
    /^Import: done.*attempt 2/,
  ])
})

test('a long thread comes in pages, and a message’s address opens its page', async ({ site, club }) => {
  const replies = Array.from({ length: 119 }, (_, n) =>
    reply(`m${n + 1}`, { id: `m${n + 2}`, day: n + 1, body: `Reply number ${n + 2}.` }),
  )
  const { files } = await site.cli.json(['import', '-', '--ruleset', club.slug], mbox(message({}), ...replies))
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/evidence/${files[0].messages[74].evidence}`)
  await expect(ada.getByText('Reply number 75.')).toBeVisible()
  await expect(ada.getByText(/^Reply number/)).toHaveCount(50)
  await link(ada, 'Next').first().click()
  await expect(ada.getByText(/^Reply number/)).toHaveCount(20)
})

test('a form that was open during an upgrade keeps its text and says to reload, or is sent another way', async ({
  club,
  visit,
}) => {
  const [ada, reader] = [await club.member('Ada', 'archivist'), await visit()]
  for (const [page, path, label, send] of [
    [ada, '/desk/account', 'Your name', 'Save'],
    [reader, `/faq/${club.slug}/ask`, 'Your question', 'Send the question'],
  ]) {
    await page.goto(path)
    await hydrated(page)
    // A new build knows none of the old one's actions.
    await page.route(`**${path}`, (route) =>
      route.continue({ headers: { ...route.request().headers(), 'next-action': '7f'.repeat(21) } }),
    )
    const field = page.getByLabel(label, { exact: true })
    await field.fill('Typed before the upgrade?')
    await page.locator('form', { has: field }).getByRole('button', { name: send }).click()
  }
  await expect(errorSummary(ada)).toContainText('reload the page')
  await expect(ada.getByLabel('Your name', { exact: true })).toHaveValue('Typed before the upgrade?')
  await expect(reader.getByText('Your question was sent to the council.')).toBeVisible()
  await ada.goto(`${club.desk}/cases`)
  await expect(ada.getByRole('link', { name: /Typed before the upgrade/ })).toHaveCount(1)
})
