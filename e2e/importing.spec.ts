import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import iconv from 'iconv-lite'
import { BUILT_FAQ, catalogueFiles } from '../tests/support/builder'
import { FAQ } from '../tests/support/faq'
import { typeset } from '../tests/support/office'
import { button, errorSummary, link, test } from './support/site'

test('an archivist corrects a table, brings a changed PDF in step, and exports the result', async ({ club }) => {
  const admin = await club.member('Root', 'admin', 'archivist')
  const upload = async (name, content) => {
    await admin.goto(`${club.desk}/import`)
    await expect(button(admin, 'Preview')).toBeEnabled()
    await admin
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
    await button(admin, 'Preview').click()
  }
  const adopt = async () => {
    await button(admin, 'Adopt and publish now').click()
    await expect(admin.getByText(/Adopted and published/)).toBeVisible()
  }

  await upload(
    'glaze.csv',
    'Thema;Frage;Antwort;Wo;Datum\nGlasur;Ist Blau selten?;Ja.;Regelheft S. 4;03/04/2005\nGlasur;Und Rot?;Nein, siehe die Frage oben.;Regelheft S. 5;\n',
  )
  await expect(errorSummary(admin)).toContainText('“03/04/2005” in line 2 is ambiguous')
  await admin.getByLabel('03/04/2005 is').selectOption('dmy')
  await admin.getByLabel('Wo', { exact: true }).selectOption('Source')
  await expect(errorSummary(admin)).toContainText('It seems to be in German')
  await admin.getByLabel('Language of the files').selectOption('de')
  await admin.getByText('Resolve citations (1 unknown spelling)').click()
  await admin.getByLabel('“Regelheft”, cited 2 times').selectOption('A new publication of that name')
  await expect(admin.getByText('2 of 2 citations resolved')).toBeVisible()
  await admin.getByText('Change a heading’s section or authority').click()
  await admin.getByLabel('Go into the section').fill('Basic Rules > Glazing')
  await button(admin, 'Apply to 2 entries').click()
  await expect(admin.getByText('Basic Rules › Glazing · 3 April 2005')).toBeVisible()
  expect((await new AxeBuilder({ page: admin }).analyze()).violations).toEqual([])
  await adopt()

  await admin.getByRole('link', { name: /link the answers/ }).click()
  await admin.getByLabel('“Frage oben” means').selectOption(club.id(4))
  await button(admin, 'Link and publish now').click()
  await expect(admin.getByText('1 mention linked')).toBeVisible()

  await upload(
    'faq.pdf',
    await typeset(
      FAQ.slice(0, FAQ.indexOf('TRADING')).replace('on a 5+', 'on a 4+').replaceAll('  •', '•').trim().split('\n\n'),
    ),
  )
  await button(admin, 'Reworded (1)').click()
  await expect(admin.locator('ins')).toContainText('4+')
  await admin.getByText('Not in these files (1 ruling)').click()
  await admin.getByLabel('May two potters swap clay?').check()
  await expect(admin.getByText('1 of them to be made obsolete')).toBeVisible()
  await adopt()

  await admin.getByRole('link', { name: /resolve 2 spellings/ }).click()
  await admin.getByLabel('“Rulebook” means').selectOption('Regelheft')
  await button(admin, 'Resolve: Rulebook').click()
  await expect(admin.getByLabel('“Rulebook” means')).toHaveCount(0)
  expect((await club.dataset()).rulings).toMatchObject([
    { revision: 2, citations: [{ publication: 'regelheft' }, { publication: null }] },
    { revision: 1 },
    { status: 'obsolete' },
    { decided: '2005-04-03', verdict: 'yes', sections: [['Basic Rules', 'Glazing']] },
    { answer: { text: `Nein, siehe die Frage oben (${club.id(4)}).` } },
  ])

  await link(admin, 'Publish').click()
  await link(admin, 'Export').click()
  const [download] = await Promise.all([admin.waitForEvent('download'), link(admin, 'Markdown: Everything').click()])
  await upload(download.suggestedFilename(), readFileSync(await download.path()))
  await expect(admin.getByText('0 new rulings, 0 amended, 4 unchanged.')).toBeVisible()
  await expect(button(admin, 'Adopt and publish now')).toHaveCount(0)
})

test('rulings and catalogues go in together, and a release is exported from the desk', async ({ club, visit }) => {
  const admin = await club.member('Root', 'admin', 'archivist', 'council')
  await admin.goto(`${club.desk}/releases`)
  await admin.getByLabel('Name', { exact: true }).fill('Spring')
  await button(admin, 'Name the release').click()
  await admin.waitForURL(/named=/)

  await admin.goto(`${club.desk}/import`)
  const files = [{ name: 'faq.txt', bytes: BUILT_FAQ }, ...catalogueFiles()]
  await expect(button(admin, 'Preview')).toBeEnabled()
  await admin
    .locator('input[type=file]')
    .setInputFiles(files.map(({ name, bytes }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) })))
  await button(admin, 'Preview').click()
  await expect(admin.getByText(`${files.length - 1} catalogues of a list builder`)).toBeVisible()
  await button(admin, 'Adopt and publish now').click()
  await expect(admin.getByText(/Adopted and published/)).toContainText('29 selection entries')
  expect((await club.dataset()).terms.find(({ name }) => name === 'Iron Ox').catalogueIds).toEqual(['ox'])

  await admin.goto(`${club.desk}/export`)
  await admin.getByText('Export a release').click()
  await admin.getByLabel('Release or pack').selectOption('The release “Spring”')
  await button(admin, 'Show those files').click()
  await expect(admin.getByText('3 current rulings, at “Spring”', { exact: true })).toBeVisible()
  const [download] = await Promise.all([admin.waitForEvent('download'), link(admin, 'Static site (zip)').click()])
  expect(download.suggestedFilename()).toContain('spring')
  const address = await link(admin, 'Dataset (JSON): Everything').getAttribute('href')
  const dataset = await (await (await visit()).request.get(address)).json()
  expect([dataset.release, dataset.rulings.length]).toEqual(['Spring', 3])
})

test('a file in an old encoding is shown as it was read, and the archivist chooses the right one', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  const preview = async (encoding) => {
    await ada.goto(`${club.desk}/import`)
    await expect(button(ada, 'Preview')).toBeEnabled()
    const buffer = iconv.encode('Q: Zählt ein gekippter Würfel?\nA: Nein, höchstens auf Wunsch.', encoding)
    await ada.locator('input[type=file]').setInputFiles({ name: 'faq.txt', mimeType: 'text/plain', buffer })
    await button(ada, 'Preview').click()
  }

  await preview('macintosh')
  await expect(ada.getByText(/does not say its encoding/).first()).toBeVisible()
  await expect(ada.getByRole('main')).not.toContainText('--encoding')
  await ada.getByLabel('Encoding', { exact: true }).selectOption('MacRoman')
  await expect(ada.getByText('Zählt ein gekippter Würfel?').first()).toBeVisible()
  await expect(ada.getByText(/does not say its encoding/)).toHaveCount(0)

  // This one cannot be read at all until its encoding is named.
  await preview('cp850')
  await expect(errorSummary(ada)).toContainText('Line 1 is damaged, or is not in Windows-1252')
  await ada.getByLabel('Encoding', { exact: true }).selectOption('CP850')
  await expect(ada.getByText('Zählt ein gekippter Würfel?').first()).toBeVisible()
})

test('the preview leads with what needs a look, and an import’s corrections hold for the next one', async ({
  club,
}) => {
  const admin = await club.member('Root', 'admin', 'archivist')
  const preview = async (cost) => {
    const page = `<html><h2>Glazes</h2><p>Q: Is blue dear at the market?<p>A: ${cost}<span hidden> Ask Bo.</span>
      <p>Q: Is red dear at the market?<p>A: It costs <object>three</object> clay.
      <h2>Errata</h2><h3>Urn</h3><p>Old: Draw two.<p>New: Draw one.`
    await admin.goto(`${club.desk}/import`)
    await expect(button(admin, 'Preview')).toBeEnabled()
    await admin
      .locator('input[type=file]')
      .setInputFiles({ name: 'glazes.html', mimeType: 'text/html', buffer: Buffer.from(page) })
    await button(admin, 'Preview').click()
  }
  const adopt = async () => {
    await button(admin, 'Adopt and publish now').click()
    await expect(admin.getByText(/Adopted and published/)).toBeVisible()
  }

  await preview('Yes.')
  await expect(admin.getByRole('button', { name: /^To check/ })).toHaveAttribute('aria-pressed', 'true')
  await expect(admin.getByRole('listitem').filter({ hasText: 'Is red dear' })).toContainText('The file has “three”')
  await admin.getByText('Change a heading’s section or authority').click()
  await admin.getByLabel('Go into the section').fill('Market')
  await button(admin, 'Apply to 2 entries').click()
  await expect(admin.getByText('Glazes → Market')).toBeVisible()
  await adopt()

  await preview('Not in the expansion.')
  await expect(admin.getByText('“Glazes” → Market')).toBeVisible()
  await button(admin, 'Reworded (1)').click()
  await button(admin, `This is a new ruling, not ${club.id(4)}`).click()
  await expect(admin.getByText(/^1 new ruling, 0 amended/)).toBeVisible()
  expect((await new AxeBuilder({ page: admin }).analyze()).violations).toEqual([])
  await adopt()

  const { rulings, errata } = await club.dataset()
  expect(rulings.slice(3).map(({ answer, sections }) => [answer.text, ...sections.flat()])).toEqual([
    ['Yes.', 'Market'],
    ['It costs clay.', 'Market'],
    ['Not in the expansion.', 'Market'],
  ])
  await admin.goto(`/errata/${errata[0].id}`)
  await expect(admin.getByRole('main')).toContainText(/Urn.*Draw one/s)
})
