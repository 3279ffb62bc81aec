import { expect } from '@playwright/test'
import { KIT, potter, rosterFile } from '../tests/support/builder'
import { furnishDesk, PHONE, PUBLIC, throughDesk } from './support/pages'
import { button, cutPlaceholders, link, PASSWORD, selectWords, test } from './support/site'

test.use({ siteName: 'languages' })

const THREAD = `From: Urs Brändli <urs@club.example>
Date: Tue, 09 Nov 2004 20:15:00 +0100
Subject: Glasur nach dem Brand
Message-ID: <glasur@club.example>
Content-Type: text/plain; charset=utf-8

Darf ein Töpfer einen Topf, der schon gebrannt ist, noch einmal glasieren? Wir haben gestern so gespielt: Ja, für 2 Münzen.
`

async function germanMember(site, visit, club, name, role) {
  const { url } = await site.post('/invitations', { email: club.emailOf(name), ruleset: club.slug, roles: [role] })
  const page = await visit({ locale: 'de-CH' })
  await page.goto(url)
  await page.getByLabel('Dein Name').fill(name)
  await page.getByLabel('Passwort').fill(PASSWORD)
  await button(page, 'Mein Konto erstellen').click()
  await page.waitForURL('**/desk')
  return page
}

async function typeAnswer(page, text) {
  await page.getByRole('textbox', { name: 'Antwort' }).click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type(text)
}

async function submit(page, reason) {
  await page.getByLabel('Begründung', { exact: true }).fill(reason)
  await button(page, 'Einreichen').click()
  await page.waitForURL(/submitted=/)
}

async function approve(author, ...voters) {
  for (const voter of voters) {
    await voter.goto(author.url().replace(/\?.*/, ''))
    await button(voter, 'Zustimmen').click()
    await expect(button(voter, 'Zustimmen')).toBeHidden()
  }
}

test('in German: a thread becomes an English ruling, which is translated, amended and translated again', async ({
  site,
  club,
  visit,
}) => {
  test.slow()
  const ada = await germanMember(site, visit, club, 'Ada', 'archivist')
  const bo = await germanMember(site, visit, club, 'Bo', 'council')
  const cy = await germanMember(site, visit, club, 'Cy', 'council')
  const reader = await visit({ viewport: PHONE, locale: 'de-CH' })
  const id = club.id(4)

  await site.cli.json(['import', '-', '--ruleset', club.slug, '--as', 'mail'], THREAD)
  await ada.goto(`${club.desk}/evidence`)
  await link(ada, 'Glasur nach dem Brand').click()
  await button(ada, 'Daraus einen Entscheid entwerfen').click()
  const question = ada.getByLabel('Frage', { exact: true })
  await question.fill('Darf ein Töpfer einen Topf, der schon gebrannt ist, noch einmal glasieren?')
  await typeAnswer(ada, 'Yes. It costs 2 coins, and the pot has to cool for a round first.')
  await expect(ada.getByText('Die Frage scheint auf Deutsch zu sein')).toBeVisible()
  await question.fill('May a potter glaze a pot that has been fired already?')
  await expect(ada.getByText('scheint auf Deutsch')).toBeHidden()
  await selectWords(ada.getByRole('region', { name: 'Belege zum Zitieren' }), 'Ja, für 2 Münzen.')
  await button(ada, 'Zitieren').click()
  await expect(ada.getByText('Zitiert.')).toBeVisible()
  await submit(ada, 'Auf der Liste gefragt.')
  await approve(ada, bo, cy)

  await reader.goto(`/rulings/${id}`)
  await link(reader, 'Diese Seite auf Deutsch lesen').click()
  await expect(reader).toHaveURL(`/de/rulings/${id}`)
  await expect(reader.locator('h1 [lang=en]')).toHaveText('May a potter glaze a pot that has been fired already?')

  await ada.goto(`${club.desk}/translations`)
  await ada.getByRole('link', { name: 'May a potter glaze' }).click()
  await question.fill('Darf ein Töpfer einen gebrannten Topf glasieren?')
  await typeAnswer(ada, 'Nein. Das kostet 3 Münzen.')
  await expect(ada.getByText('Das Original beginnt mit Ja, die Übersetzung mit Nein.')).toBeVisible()
  await expect(ada.getByText('fehlen diese Zahlen des Originals: 2')).toBeVisible()
  await typeAnswer(ada, 'Ja. Das kostet 2 Münzen, und der Topf muss zuerst eine Runde abkühlen.')
  await expect(ada.getByText(/Das Original beginnt|fehlen diese Zahlen/)).toHaveCount(0)
  await button(ada, 'Speichern und einreichen').click()
  await ada.waitForURL(/proposals\/\d+$/)
  await approve(ada, bo)

  await reader.reload()
  await expect(reader.locator('h1')).toHaveText('Darf ein Töpfer einen gebrannten Topf glasieren?')
  await expect(reader.getByText('Übersetzung', { exact: true })).toBeVisible()
  await reader.getByText('Das verbindliche Original (Englisch)').click()
  await expect(reader.locator('[lang=en]').getByText('It costs 2 coins')).toBeVisible()
  await reader.goto(`/de/faq/${club.slug}/search?q=gebrannten Topf glasieren`)
  await expect(reader.getByRole('link', { name: 'Darf ein Töpfer einen gebrannten' })).toHaveCount(1)

  await ada.goto(`${club.desk}/rulings/${id}`)
  await button(ada, 'Ändern').click()
  await typeAnswer(ada, 'Yes. It costs 5 coins, and the pot has to cool for a round first.')
  await submit(ada, 'Zu billig.')
  await approve(ada, bo, cy)

  await reader.goto(`/de/rulings/${id}`)
  await expect(reader.getByText('Die Übersetzung ist veraltet')).toBeVisible()
  await expect(reader.getByText('It costs 5 coins')).toBeVisible()
  await expect(reader.getByText('Das kostet 2 Münzen')).toBeHidden()

  await ada.goto(`${club.desk}/review`)
  await expect(ada.locator('ins')).toContainText('5')
  await link(ada, 'Übersetzung nachführen').click()
  await expect(ada.locator('del')).toContainText('2')
  await typeAnswer(ada, 'Ja. Das kostet 5 Münzen, und der Topf muss zuerst eine Runde abkühlen.')
  await button(ada, 'Speichern und einreichen').click()
  await ada.waitForURL(/proposals\/\d+$/)
  await expect(ada.getByText('Damit gilt eine veraltete Übersetzung wieder als aktuell')).toBeVisible()
  await approve(ada, cy)

  await reader.reload()
  await expect(reader.getByText('Das kostet 5 Münzen')).toBeVisible()
  await expect(reader.getByText('veraltet')).toHaveCount(0)
  await reader.goto(`/de/rulings/${id}/history`)
  await expect(reader.getByRole('heading', { name: 'Übersetzt (Deutsch)' })).toHaveCount(2)

  await ada.goto(`${club.desk}/translations/de/${id}`)
  await button(ada, 'Entfernen beantragen').click()
  await ada.waitForURL(/proposals\/\d+$/)
  await approve(ada, bo)
  await reader.reload()
  await expect(reader.getByRole('heading', { name: 'Übersetzung entfernt (Deutsch)' })).toBeVisible()
})

test('a German briefing gives a ruling in translation, and says so', async ({ site, club, visit }) => {
  const bring = (text, ...flags) => site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', ...flags], text)
  await bring(JSON.stringify([{ id: 'w', name: 'The Golden Wheel', text: 'It spins.' }]), '--as', 'terms')
  await bring('Q: Does The Golden Wheel ever stop?\nA: No. It spins for ever.')
  await bring(
    `ID,Frage,Antwort\n${club.id(4)},Hält die Goldene Scheibe je an?,Nein. Sie dreht ewig.`,
    '--language',
    'de',
  )
  const { name, bytes } = rosterFile('Potters', potter(KIT.wheel))
  const reader = await visit()
  await reader.goto(`/de/faq/${club.slug}/briefing`)
  await reader
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(bytes) })
  await reader.getByRole('main').getByRole('button').last().click()
  const entry = reader.getByRole('article').filter({ hasText: 'Hält die Goldene Scheibe je an?' })
  await expect(entry).toContainText('Verbindlich ist das Original')
})

test('the German lists of errata and terms show translations, in German order', async ({ site, club, visit }) => {
  const bring = (text, ...flags) => site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', ...flags], text)
  await bring('Rulebook\n\nPage 3 - Carts\nA cart has 4 wheels.', '--as', 'errata', '--publication', 'Rulebook')
  await bring(
    'Rulebook\n\nSeite 3 - Karren\nEin Karren hat 4 Räder.',
    '--as',
    'errata',
    '--publication',
    'Rulebook',
    '--language',
    'de',
  )
  const cards = (...names) => JSON.stringify(names.map((name, id) => ({ id: `c${id}`, name, text: 'x' })))
  await bring(cards('Brick', 'Oil'), '--as', 'terms')
  await bring(cards('Ziegel', 'Öl'), '--as', 'terms', '--language', 'de')
  const reader = await visit()
  await reader.goto(`/de/faq/${club.slug}/errata`)
  await expect(reader.getByText('Ein Karren hat 4 Räder.')).toBeVisible()
  await reader.goto(`/de/faq/${club.slug}/terms`)
  await expect(reader.getByRole('link', { name: /^(Ziegel|Öl)$/ })).toHaveText(['Öl', 'Ziegel'])
})

test('a language is offered and never forced, and the offer can be declined for good', async ({ visit }) => {
  const reader = await visit({ locale: 'de-DE' })
  const response = await reader.goto('/rulings/SALT-1')
  expect([response.url().endsWith('/rulings/SALT-1'), response.headers().vary]).toEqual([true, 'accept-encoding'])
  await expect(reader.locator('link[hreflang=de]')).toHaveAttribute('href', /\/de\/rulings\/SALT-1$/)
  await button(reader, 'Nein, danke').click()
  await reader.goto('/faq/sample')
  await expect(link(reader, 'Diese Seite auf Deutsch lesen')).toHaveCount(0)
  await link(reader, 'Deutsch').click()
  await link(reader, 'Den Rat fragen').last().click()
  await expect(reader).toHaveURL('/de/faq/sample/ask')
  await button(reader, 'Frage senden').click()
  await expect(reader.getByRole('main').getByRole('alert')).toContainText('Schreibe deine Frage aus')
})

test('a saved copy is read and searched in German with no signal', async ({ visit }) => {
  const reader = await visit({ viewport: PHONE })
  await reader.goto('/de/faq/sample')
  await button(reader, 'Offline speichern').click()
  await expect(reader.getByText('Die Kopie funktioniert ohne Empfang')).toBeVisible()
  await reader.context().setOffline(true)
  await reader.goto('/de/faq/sample/search?q=Pistole abfeuern')
  await expect(reader.getByText('Deine gespeicherte Kopie')).toBeVisible()
  await reader.getByRole('link', { name: 'Darf ein watendes Modell' }).click()
  await link(reader, 'English').click()
  await expect(reader.locator('h1')).toHaveText('Can a Wading model fire a pistol?')
})

test('every page fits a phone in German', async ({ site, visit }) => {
  test.slow()
  const page = await visit({ viewport: PHONE })
  const check = async (_page, path) => {
    await page.goto(path)
    const facts = await page.evaluate(() => [
      document.documentElement.lang.slice(0, 2),
      document.documentElement.scrollWidth,
    ])
    expect.soft([...facts, await cutPlaceholders(page)], path).toEqual(['de', PHONE.width, []])
  }
  await furnishDesk(site, page, 'Gerda')
  await page.goto('/desk/account')
  await page.getByLabel('Language').selectOption('Deutsch (Schweiz)')
  await button(page, 'Save the language').click()
  await page.locator('html[lang=de-CH]').waitFor()
  await throughDesk(page, check)
  for (const path of PUBLIC) await check(page, /^\/(sign-in|forgot)/.test(path) ? path : `/de${path}`)
})

test('changing the language keeps a query that was just typed', async ({ visit }) => {
  const reader = await visit()
  await reader.goto('/faq/sample')
  await reader.getByRole('searchbox').fill('wading')
  await reader.waitForURL(/q=wading/)
  await link(reader, 'Deutsch').click()
  await expect(reader).toHaveURL(/\/de\/faq\/sample\/search/)
  await expect(reader.getByRole('searchbox')).toHaveValue('wading')
})
