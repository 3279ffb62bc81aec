// Follows docs/tutorial.md step by step. With WRITE_IMAGES set, it also takes the manual's screenshots.
import { expect } from '@playwright/test'
import sharp from 'sharp'
import { button, link, signIn, test } from './support/site'

test.use({ siteName: 'tutorial' })

const LAPTOP = { width: 1280, height: 800 }

async function picture(page, name) {
  if (!process.env.WRITE_IMAGES) return
  await page.mouse.move(0, 0)
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(`docs/images/${name}.png`)
}

test('the tutorial leads from a thread, through a vote and an erratum, to a release', async ({ site, visit }) => {
  test.slow()
  async function signedIn(name) {
    const { email, password } = site.signIns.find((member) => member.email.startsWith(name))
    const page = await visit({ viewport: LAPTOP })
    await page.goto('/sign-in')
    await signIn(page, email, password)
    await page.waitForURL('**/desk')
    return page
  }
  const marit = await signedIn('marit')
  const odile = await signedIn('odile')
  const runa = await signedIn('runa')

  async function submitAs(reason) {
    await marit.getByLabel('Reason', { exact: true }).fill(reason)
    await expect(marit.getByText('Draft saved')).toBeVisible()
    return async () => {
      await button(marit, 'Submit').click()
      await marit.waitForURL(/submitted=/)
    }
  }
  async function vote(voter, heading, image = '') {
    await voter.goto('/desk')
    await link(voter, heading).click()
    await expect(button(voter, 'Approve')).toBeEnabled()
    if (image) await picture(voter, image)
    await button(voter, 'Approve').click()
    await expect(button(voter, 'Approve')).toBeHidden()
  }
  async function carry(heading, image = '') {
    await vote(odile, heading, image)
    await vote(runa, heading)
  }

  await picture(marit, 'desk')
  await link(marit, 'Evidence').click()
  await link(marit, 'Dropped lantern on a punt').click()
  await button(marit, 'Draft a ruling from this').click()
  await button(marit, 'Use the best suggestions').click()
  await expect(marit.getByLabel('Source 3', { exact: true })).toHaveValue(/^Mailing list/)
  await marit.getByLabel('Choose from all sections').selectOption('Core rules › Shooting')
  const submitRuling = await submitAs('The mailing list agreed on this.')
  for (const name of ['Question', 'Verdict', 'Source 1', 'Sections: add a section', 'Reason'])
    await expect(marit.getByLabel(name, { exact: true }), name).toBeInViewport({ ratio: 1 })
  for (const part of [marit.getByRole('textbox', { name: 'Answer' }), button(marit, 'Cite'), button(marit, 'Submit')])
    await expect(part).toBeInViewport({ ratio: 1 })
  await picture(marit, 'editor')
  await submitRuling()

  await carry('New ruling', 'vote')
  await link(runa, 'SALT-27').click()
  await expect(runa.getByText('The lantern stays lit').first()).toBeVisible()
  await picture(runa, 'ruling')

  await link(marit, 'Review').click()
  await link(marit, 'Errata').click()
  await button(marit, 'New erratum').click()
  await marit.getByLabel('Title of the erratum').fill('Lanterns in punts')
  await marit.getByLabel('Publication that it corrects').selectOption('Saltmarsh Rulebook')
  await marit.getByLabel('Pages', { exact: true }).fill('24')
  await marit.getByLabel('New wording').fill('A dropped lantern always goes out, also in a punt.')
  const submitErratum = await submitAs('The publisher corrected page 24.')
  await submitErratum()
  await carry('New erratum')

  await link(marit, 'Review').click()
  await marit.getByRole('link', { name: /^Triage/ }).click()
  await expect(marit.getByRole('heading', { name: /^1 of/ })).toBeFocused()
  await marit.getByRole('button', { name: /^Skip/ }).click()
  await expect(marit.getByRole('heading', { name: '2 of 3: SALT-27' })).toBeVisible()
  await picture(marit, 'triage')
  await button(marit, 'Reversed by the erratum').click()
  await marit.getByRole('button', { name: /^Finish/ }).click()
  await button(marit, 'Send to the council').click()
  await marit.waitForURL(/proposals\/11/)
  await carry(await marit.getByRole('heading', { level: 1 }).textContent())

  await link(runa, 'Publish').click()
  await runa.getByLabel('Name', { exact: true }).fill('Winter')
  await button(runa, 'Name the release').click()
  await runa.waitForURL(/named=/)
  await link(runa, 'Winter').click()
  await expect(runa.getByRole('main')).toContainText('Lanterns in punts')
  await picture(runa, 'release')
  await runa.goto('/rulings/SALT-27')
  await expect(runa.getByRole('main')).toContainText(/Superseded.*SALT-E3/)

  await runa.goto('/desk')
  await link(runa, 'Reeds and punts').click()
  await expect(button(runa, 'Approve')).toBeEnabled()
  await picture(runa, 'proposal')
})
