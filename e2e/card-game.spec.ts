import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import sharp from 'sharp'
import { CARD_RULINGS, CARDS, NEWER_CARDS, NEWER_RULES, RULES } from '../tests/support/card-game'
import { scratchFolder } from '../tests/support/program'
import { appendToAnswer, approve, button, hydrated, link, submit, test, violations } from './support/site'

const PHONE = { viewport: { width: 360, height: 740 } }
const upload = (name, content) => ({
  name,
  mimeType: name.endsWith('png') ? 'image/png' : 'text/plain',
  buffer: Buffer.from(content),
})
const png = (background) =>
  sharp({ create: { width: 90, height: 60, channels: 3, background } })
    .png()
    .toBuffer()
const expectLoaded = (picture) => expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)

async function preview(page, desk, file, kind = '') {
  await page.goto(`${desk}/import`)
  await expect(button(page, 'Preview')).toBeEnabled()
  await page.locator('input[type=file]').setInputFiles(file)
  await page.getByLabel('What do they hold?').selectOption(kind)
  await button(page, 'Preview').click()
}

async function confirm(page, action = 'Save to the register') {
  await button(page, action).click()
  await link(page, 'Import more').waitFor()
}

async function searchFor(page, words) {
  await page.getByRole('searchbox').fill(words)
  await page.keyboard.press('Enter')
}

test('a card game moves in privately, and a player goes from a card’s name to its text and answers', async ({
  club,
  visit,
}) => {
  const admin = await club.member('Root', 'admin')
  const player = await visit(PHONE)
  const desk = '/desk/rulesets/harbour'
  await link(admin, 'New ruleset').click()
  await admin.getByLabel('Title', { exact: true }).fill('Harbour')
  await button(admin, 'Create the ruleset').click()
  await admin.waitForURL('**/import')

  await preview(admin, desk, upload('cards.json', JSON.stringify(CARDS)))
  await expect(admin.getByLabel('[coin] (2)')).toBeChecked()
  await confirm(admin)
  await preview(admin, desk, upload('rulings.json', JSON.stringify(CARD_RULINGS)))
  await confirm(admin, 'Adopt and publish now')
  await preview(admin, desk, upload('cards.json', JSON.stringify(NEWER_CARDS)))
  await expect(admin.getByText(/^1 new term, 1 reworded/)).toBeVisible()
  await confirm(admin)
  await admin.goto(`${desk}/review/triage`)
  await expect(admin.locator('ins').first()).toContainText('2 crates')

  await admin.goto(`${desk}/register/symbols/coin`)
  await hydrated(admin)
  await admin.getByLabel('Upload a picture').setInputFiles(upload('coin.png', await png('#c90')))
  await button(admin, 'Remove the picture').waitFor()
  await button(admin, 'Save the symbol').click()
  await admin.waitForURL(/saved=/)

  expect((await player.goto('/faq/harbour')).status()).toBe(404)
  await admin.goto(`${desk}/settings`)
  await button(admin, 'Publish the ruleset').click()
  await expect(button(admin, 'Delete the ruleset')).toBeHidden()

  await player.goto('/faq/harbour')
  await player.getByRole('searchbox').pressSequentially('ferry')
  await expect(player.locator('#results')).toContainText('Ferry')
  await player.keyboard.press('Enter')
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('Ferry')
  await expect(player.getByRole('main')).toContainText(/Move 2 crates.*No\. In the wake of a move/s)
  await expect(player.locator('body')).not.toContainText(/\b(pages?|army|armies)\b/i)
  await expectLoaded(player.getByRole('img', { name: 'coin' }).first())
  expect(await violations(player)).toEqual([])
  await link(player, 'The Wake').first().click()
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('The Wake')

  await admin.goto(`${desk}/register/terms/the-wake`)
  await button(admin, 'Exclude HARBOUR-1').click()
  await button(admin, 'Include HARBOUR-1 again').waitFor()
  await player.reload()
  await expect(player.getByRole('main')).not.toContainText('HARBOUR-1')
})

test('a citation follows its rule into a new printing, whose text is public once it is marked as free', async ({
  club,
  site,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  const player = await visit(PHONE)
  const print = async (text, printing) => {
    await preview(ada, club.desk, upload('rules.txt', text), 'rules')
    await ada.getByLabel('Publication', { exact: true }).fill('Comprehensive Rules')
    await ada.getByLabel('Printing or version').fill(printing)
    await ada.keyboard.press('Enter')
    await button(ada, 'Save to the register').waitFor()
  }
  await print(RULES, '1.0')
  await confirm(ada)
  const faq = 'Q: What does a crate fetch?\nRuling: Two coins.\nSource: CR 2.1.3\n\nQ: Storms?\nRuling: See rule 7.7.1.'
  await site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt'], faq)
  await print(NEWER_RULES, '2.0')
  await expect(ada.getByText(/1 ruling will then be flagged/)).toBeVisible()
  await confirm(ada)
  await link(ada, 'What changed in 2.0').click()
  await expect(ada.locator('ins').filter({ hasText: '3' }).last()).toBeVisible()

  await player.goto(`/rulings/${club.id(4)}`)
  await link(player, 'CR 2.1.3').click()
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('Rule 2.1.4')
  await expect(player.getByRole('main')).toContainText('Two coins.')
  await expect(player.getByRole('main')).not.toContainText('sold at once')

  const other = await visit(PHONE)
  for (const [query, shown] of [
    ['CR 2.1.3 (printing 1.0)', 'You asked for 2.1.3 of printing 1.0. That rule is now 2.1.4.'],
    ['rule 7.7.1', 'Storms?'],
    ['rule 9.9.9', 'The latest printing, 2.0, has no rule 9.9.9.'],
  ]) {
    expect((await other.goto(`/faq/${club.slug}/search?q=${query}`)).status()).toBe(200)
    await expect(other.getByRole('main')).toContainText(shown)
  }

  await ada.goto(`${club.desk}/register/publications/comprehensive-rules`)
  await ada.getByLabel(/free to publish/).check()
  await button(ada, 'Save the publication').click()
  await ada.waitForURL(/saved=/)
  await player.reload()
  await expect(player.getByRole('main')).toContainText(/sold at once for 3.*Two coins\./s)
  for (const path of [player.url(), `/faq/${club.slug}/publications/comprehensive-rules/printings/2`]) {
    expect((await player.goto(path)).status()).toBe(200)
    expect(await violations(player)).toEqual([])
  }
})

test('a pasted diagram reaches a colleague, the council, and then readers, offline and on a disk too', async ({
  club,
  site,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const di = await club.member('Di', 'archivist')
  const voters = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const reader = await visit(PHONE)
  const diagramOn = (page) => page.getByRole('img', { name: 'Two pots on one shelf' }).first()
  await site.cli.json(
    ['import', '-', '--ruleset', club.slug, '--as', 'terms'],
    '[{"id":"c1","name":"Clay","text":"Soft."}]',
  )

  await ada.goto(`${club.desk}/rulings/${club.id(3)}`)
  await button(ada, 'Amend').click()
  await ada.waitForURL('**/edit')
  await di.goto(ada.url())
  await appendToAnswer(ada, ' Lay the Clay so:')
  await ada.getByRole('textbox', { name: 'Answer' }).evaluate(
    (editor, bytes) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }))
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    },
    [...(await png('#1d3f6b'))],
  )
  await button(ada, 'Insert the diagram').click()
  await expect(ada.getByText('Describe what the diagram shows.')).toBeVisible()
  await ada.getByLabel('What the diagram shows').fill('Two pots on one shelf')
  await button(ada, 'Insert the diagram').click()
  await expectLoaded(diagramOn(di))
  const address = await diagramOn(di).getAttribute('src')
  const proposal = await submit(ada, 'A picture says it better.')
  await voters[0].goto(proposal)
  await expectLoaded(voters[0].locator('ins img'))
  expect((await reader.request.get(address)).status()).toBe(404)
  for (const voter of voters) await approve(voter, proposal)

  await reader.goto(`/embed/${club.slug}/terms/clay`)
  await expect(reader.locator('body')).toContainText('Soft.')
  await expectLoaded(diagramOn(reader))
  await reader.goto(`/faq/${club.slug}`)
  await button(reader, 'Save for offline use').click()
  await expect(reader.getByText('Saved. It works with no signal')).toBeVisible()
  await site.restart(async () => {
    await (await reader.context().newCDPSession(reader)).send('Network.clearBrowserCache')
    await reader.reload()
    await searchFor(reader, 'clay')
    await expect(reader.getByRole('main')).toContainText('Soft.')
    await expectLoaded(diagramOn(reader))
  })

  const folder = scratchFolder()
  await site.cli.json(['export', '--ruleset', club.slug, '--format', 'site', '-o', join(folder, 'site')])
  await reader.goto(pathToFileURL(join(folder, 'site', 'index.html')).href)
  await searchFor(reader, 'clay')
  await expect(reader.getByRole('main')).toContainText('Soft.')
  await expectLoaded(diagramOn(reader))
  rmSync(folder, { recursive: true })
})
