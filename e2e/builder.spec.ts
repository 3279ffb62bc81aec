import { gzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { catalogueFiles, KIT, POTTERS, potter, rosterFile } from '../tests/support/builder'
import { approve, button, link, test, violations } from './support/site'

const upload = (...files) =>
  files.map(({ name, bytes }) => ({ name, mimeType: 'application/octet-stream', buffer: bytes }))

/** Has an admin switch on these extras, which a new ruleset has off. */
async function switchOn(club, ...extras) {
  const admin = await club.member('Root', 'admin')
  await admin.goto(`${club.desk}/settings`)
  await expect(link(admin, 'Builder')).toHaveCount(0)
  for (const extra of extras) await admin.getByRole('checkbox', { name: extra }).check()
  await button(admin, 'Save the settings').click()
  await expect(admin.getByRole('status')).toContainText('saved')
}

/** Gives what carries the proposal once it is submitted. */
async function amend(page, club, number) {
  const council = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  await page.goto(`${club.desk}/rulings/${club.id(number)}`)
  await button(page, 'Amend').click()
  await page.getByLabel('Reason').fill('So that programs can act on it.')
  return async () => {
    await page.waitForURL(/submitted=/)
    for (const member of council) await approve(member, page.url())
  }
}

test('an archivist binds catalogues and builds a list check, and a player’s briefing reports the breach', async ({
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  await switchOn(club, /^The army builder/, /^List checks/)
  for (const name of ['Relic', 'Slip Jar', 'Steady Hands', 'Potters']) {
    await ada.goto(`${club.desk}/register/terms/new`)
    await ada.getByLabel('Name', { exact: true }).fill(name)
    await button(ada, 'Save the term').click()
    await ada.waitForURL((url) => !url.pathname.endsWith('/new'))
  }
  const bring = async (files) => {
    await link(ada, 'Builder').click()
    await ada.getByLabel('Catalogue files').setInputFiles(upload(...files))
    await button(ada, 'Import the catalogues').click()
  }
  await bring(catalogueFiles())
  await link(ada, 'Confirm the near matches').click()
  await button(ada, 'Confirm: Steady Hnads').click()
  await link(ada, 'Steady Hands').click()
  await expect(button(ada, 'Refuse: Steady Hnads')).toBeVisible()
  await bring(catalogueFiles(POTTERS.replace('name="Potters"', 'name="The Clay Guild"')))
  await expect(ada.getByText('1 renamed and 0 vanished')).toBeVisible()
  await link(ada, 'Drift').click()
  await expect(ada.getByRole('listitem')).toContainText('Potters is now The Clay Guild')
  await link(ada, 'To implement').click()
  await expect(ada.getByText('Choose a section')).toBeVisible()
  await ada.getByRole('searchbox').fill('swap clay')
  await ada.keyboard.press('Enter')
  await ada.getByLabel(`${club.id(3)}, revision 1`).check()
  await button(ada, 'Mark the ticked as implemented').click()
  await expect(link(ada, 'Implemented (1)')).toBeVisible()

  const carry = await amend(ada, club, 3)
  await ada.getByText('List checks', { exact: true }).click()
  await button(ada, 'Add a list check').click()
  await button(ada, 'Submit').click()
  await expect(ada.getByRole('main').getByRole('alert')).toContainText('List check 1: Choose the terms')
  await ada.getByLabel('Of any of these: add a term').fill('rel')
  await ada.keyboard.press('Enter')
  await ada.getByLabel('Count each different one').check()
  await ada.getByLabel('Except: add a term').fill('slip')
  await button(ada, 'Slip Jar').click()
  await ada.getByLabel('For', { exact: true }).selectOption('Potters')
  expect(await violations(ada)).toEqual([])
  await button(ada, 'Submit').click()
  const sentence = 'For Potters: an army may have at most 1 of each Relic, except Slip Jar.'
  await expect(ada.getByRole('insertion').filter({ hasText: sentence })).toBeVisible()
  await carry()
  await ada.goto(`${club.desk}/builder/implementation`)
  await expect(ada.getByRole('listitem')).toContainText('Revision 1 was implemented')

  for (const javaScriptEnabled of [false, true]) {
    const player = await visit({ viewport: { width: 360, height: 740 }, javaScriptEnabled })
    await player.goto(`/faq/${club.slug}`)
    await link(player, 'Army list briefing').click()
    await player.getByLabel('Your army list').setInputFiles(upload(catalogueFiles()[1]))
    await button(player, 'Get the briefing').click()
    await expect(player.getByText('It is a catalogue, not an army list')).toBeVisible()
    await player
      .getByLabel('Your army list')
      .setInputFiles(upload(rosterFile('Potters', potter(KIT.wheel, KIT.slip), potter(KIT.wheel, KIT.slip))))
    await button(player, 'Get the briefing').click()
    await expect(player.getByText(`${club.id(3)} ${sentence} The list has 2: The Golden Wheel`)).toBeVisible()
    await expect(player.getByText('General rulings apply too')).toBeVisible()
    await expect(player.getByRole('article').first()).toContainText('For Master Potters')
    if (javaScriptEnabled) expect(await violations(player)).toEqual([])
  }
})

test('a decision whose example fails cannot be submitted; once it passes, readers get a calculator', async ({
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  await switchOn(club, /^Worked examples/)
  const carry = await amend(ada, club, 1)
  await ada.getByText('Worked examples', { exact: true }).click()
  const part = (name) => ada.getByRole('group', { name, exact: true })
  for (const [noun, label, name] of [
    ['input', 'Heat', 'heat'],
    ['output', 'Pots that crack', 'cracks'],
  ]) {
    await button(ada, `Add an ${noun}`).click()
    await ada.getByLabel('What readers see').last().pressSequentially(label)
    await ada.getByLabel('Name in expressions').last().fill(name)
  }
  await part('Input 1').getByLabel('Type').selectOption('Decimal number')
  await ada.getByLabel('Expression', { exact: true }).pressSequentially('math.ceil(heat / 2)')
  await expect(part('Output 1')).toContainText('do not mix')
  await ada.getByLabel('Expression', { exact: true }).fill('math.ceil(heat / 2.0)')
  await button(ada, 'Add an example').click()
  await part('Example 1').getByLabel('Heat').pressSequentially('10.05')
  await part('Example 1').getByLabel('Pots that crack').fill('5')
  await button(ada, 'Submit').click()
  await expect(ada.getByRole('main').getByRole('alert')).toContainText(
    'Example 1 fails: “Pots that crack” is 6, not 5.',
  )
  await part('Example 1').getByLabel('Pots that crack').fill('6')
  await expect(part('Example 1')).toContainText('It passes.')
  expect(await violations(ada)).toEqual([])
  await button(ada, 'Submit').click()
  await expect(ada.getByText('Example: heat = 10.05 gives cracks = 6')).toBeVisible()
  await carry()

  for (const javaScriptEnabled of [true, false]) {
    const reader = await visit({ javaScriptEnabled })
    const scripts = []
    reader.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()))
    await reader.goto(`/rulings/${club.id(1)}`)
    await expect(reader.getByLabel('Pots that crack')).toHaveText('6')
    await reader.getByLabel('Heat').fill('3')
    if (!javaScriptEnabled) await button(reader, 'Work it out').click()
    await expect(reader.getByLabel('Pots that crack')).toHaveText('2')
    expect(gzipSync(Buffer.concat(await Promise.all(scripts))).length).toBeLessThan(110_000)
  }
})
