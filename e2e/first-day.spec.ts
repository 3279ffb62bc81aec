import { expect } from '@playwright/test'
import { FAQ } from '../tests/support/faq'
import { program, removeFolder, scratchFolder } from '../tests/support/program'
import { appendToAnswer, approve, button, errorSummary, link, PASSWORD, signIn, submit, test } from './support/site'

test('a newcomer tries the sample, sets up a one-person club in the browser, and removes the sample', async ({
  visit,
}) => {
  test.slow()
  const folder = scratchFolder()
  const { output, stop } = await program({ LAWSPEAKER_DATA: folder }).serveRaw([], (line) => line.includes('/join/'))
  try {
    const [baseURL] = /http:\S+/.exec(output)
    const signIns = [...output.matchAll(/(archivist|council) +(\S+@\S+) +(\S+)/g)]
    expect(output).toContain(folder)
    expect(signIns.map(([, role]) => role)).toEqual(['archivist', 'council', 'council', 'council'])

    const voter = await visit({ baseURL })
    await voter.goto('/sign-in')
    await signIn(voter, signIns[3][2], signIns[3][3])
    await link(voter, 'Reeds and punts').click()
    await button(voter, 'Approve').click()
    await link(voter, 'SALT-13').click()
    await expect(voter.getByText('Only tall reeds do.')).toBeVisible()

    const admin = await visit({ baseURL })
    await admin.goto(/\S+\/join\/\S+/.exec(output)[0])
    await admin.getByLabel('Your name').fill('Ursula')
    await admin.getByLabel('E-mail address').fill('ursula@kiln.example')
    await admin.getByLabel('Password').fill('short')
    await button(admin, 'Create my account').click()
    await expect(errorSummary(admin)).toContainText('at least 10 characters')
    await admin.getByLabel('Password').fill(PASSWORD)
    await button(admin, 'Create my account').click()

    await link(admin, 'creating a ruleset').click()
    await admin.getByLabel('Title', { exact: true }).fill('Kiln, 2nd edition')
    await admin.getByLabel('Id prefix (optional)').fill('salt')
    await button(admin, 'Create the ruleset').click()
    await expect(errorSummary(admin)).toContainText('The id prefix SALT is taken')
    await admin.getByLabel('Id prefix (optional)').fill('kiln')
    await button(admin, 'Create the ruleset').click()

    await admin.waitForURL('**/import')
    await admin.getByLabel('Or paste the text').fill('Nothing but prose.')
    await button(admin, 'Preview').click()
    await expect(errorSummary(admin)).toContainText('It has no entries')
    await expect(admin.getByLabel('Or paste the text')).toHaveValue('Nothing but prose.')
    await admin.getByLabel('Or paste the text').fill(FAQ)
    await button(admin, 'Preview').click()
    await expect(
      admin.getByText('3 entries in 2 sections, 0 of 4 citations resolved, 3 passages skipped.'),
    ).toBeVisible()
    await button(admin, 'Skipped (3)').click()
    await expect(admin.locator('pre').last()).toHaveText('Thanks for reading.')
    await button(admin, 'Adopt and publish now').click()
    await expect(admin.getByText(/3 new rulings, 0 amended, 0 unchanged\..* Adopted and published\.$/)).toBeVisible()

    await link(admin, 'Desk').click()
    await link(admin, 'Invite the council').click()
    await admin.getByLabel('Their e-mail address').fill('bo@kiln.example')
    await admin.getByRole('checkbox', { name: /^Council/ }).check()
    await button(admin, 'Create the invitation link').click()
    await expect(admin.getByText(/^council in Kiln, 2nd edition/)).toBeVisible()
    await expect(admin.getByRole('checkbox', { checked: true })).toHaveCount(0)

    await link(admin, 'Desk').click()
    await link(admin, 'Kiln, 2nd edition').click()
    await link(admin, 'Register').click()
    await button(admin, 'Up: Trading').click()
    await expect(button(admin, 'Down: Trading')).toBeVisible()
    await link(admin, 'Trading').click()
    await admin.getByLabel('Name', { exact: true }).fill('Market')
    await admin.getByRole('textbox', { name: 'Introduction' }).fill('Read this before you haggle.')
    await button(admin, 'Save the section').click()
    await expect(admin.getByText('“Market” is saved.')).toBeVisible()
    await link(admin, 'Authorities').click()
    await link(admin, 'Rules council').click()
    await admin.getByLabel('Name').fill('Thursday Potters')
    await button(admin, 'Save the authority').click()
    await expect(admin.getByText('“Thursday Potters” is saved.')).toBeVisible()

    await link(admin, 'Settings').click()
    await admin.getByLabel('Quorum', { exact: true }).fill('1')
    await admin.getByLabel('Authors may vote').check()
    await button(admin, 'Save the settings').click()
    await expect(admin.getByText('The settings are saved.')).toBeVisible()
    await link(admin, 'Members').click()
    await link(admin, 'Ursula').click()
    await admin
      .getByRole('group', { name: 'Kiln, 2nd edition' })
      .getByLabel(/^Council/)
      .check()
    await button(admin, 'Save the roles').click()
    await expect(admin.getByText('The roles are saved.')).toBeVisible()

    await admin.goto('/rulings/KILN-3')
    await link(admin, 'Members: propose a change').click()
    await button(admin, 'Amend').click()
    await appendToAnswer(admin, ' Glaze too.')
    await approve(admin, await submit(admin, 'Decided alone.'))
    await link(admin, 'Private').click()
    await button(admin, 'Publish the ruleset').click()
    await admin.getByRole('link', { name: /^Read all/ }).click()
    await expect(admin.getByRole('heading', { level: 2 })).toHaveText(['Market', 'Firing'])
    await expect(admin.getByText('Read this before you haggle.')).toBeVisible()
    await expect(admin.getByRole('article').first()).toContainText(/Thursday Potters.*Glaze too/)

    await admin.goto('/desk')
    await button(admin, 'Remove the sample').click()
    await expect(admin.getByText('Saltmarsh')).toHaveCount(0)
    expect((await admin.request.get('/rulings/SALT-1')).status()).toBe(404)
    await voter.goto('/desk')
    await expect(voter).toHaveURL(/sign-in/)
  } finally {
    await stop()
    await removeFolder(folder)
  }
})
