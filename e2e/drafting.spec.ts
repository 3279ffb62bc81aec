import { expect } from '@playwright/test'
import { appendToAnswer, button, errorSummary, link, submit, test } from './support/site'

test('a new ruling gets a resolved citation from shorthand, a link, a mention and a section', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  await link(ada, '2 unknown spellings in citations').click()
  await ada.getByLabel('“Rulebook” means').selectOption('A new publication of that name')
  await button(ada, 'Resolve: Rulebook').click()
  await link(ada, 'Rulebook').click()
  await ada.getByLabel('Aliases', { exact: true }).fill('rb')
  await button(ada, 'Save the publication').click()
  await ada.waitForURL(/saved=/)
  const [mended] = (await club.dataset()).rulings
  expect(mended).toMatchObject({
    revision: 1,
    citations: [{ publication: 'rulebook', pages: [12] }, { publication: null }],
  })

  await ada.goto(club.desk)
  await button(ada, 'New ruling').click()
  await button(ada, 'Submit').click()
  await expect(errorSummary(ada).getByRole('link')).toHaveText([/The answer is missing/, /Give a reason/])

  await ada.getByLabel('Question').fill('Can potters swap glaze?')
  await expect(ada.getByRole('link', { name: /May two potters swap clay/ })).toBeVisible()
  await appendToAnswer(ada, 'Yes <b>, as in ')
  await button(ada, 'Mention').click()
  await ada.getByLabel('Ruling to mention').fill('clay')
  await ada.getByRole('button', { name: /May two potters swap clay/ }).click()
  await button(ada, 'Link').click()
  await ada.getByLabel('Address of the link').fill('javascript:alert(1)')
  await expect(button(ada, 'Apply')).toBeDisabled()
  await ada.getByLabel('Address of the link').fill('https://kiln.example/faq')
  await button(ada, 'Apply').click()
  await ada.getByLabel('Add a source').fill('rb 52, 127')
  await ada.keyboard.press('Tab')
  await expect(ada.getByLabel('Source 1', { exact: true })).toHaveValue('Rulebook pages 52, 127')
  await ada.getByLabel('Source 1', { exact: true }).press('Enter')
  await expect(ada.getByLabel('Add a source')).toBeFocused()
  await ada.getByLabel('Sections: add a section').fill('trad')
  await button(ada, 'Basic Rules › Trading').click()
  await submit(ada, 'Asked twice last week.')

  await link(ada, 'As readers will see it').click()
  await expect(ada.getByText('Yes <b>, as in')).toBeVisible()
  await expect(link(ada, club.id(3))).toHaveAttribute('href', `/rulings/${club.id(3)}`)
  await expect(link(ada, 'https://kiln.example/faq')).toBeVisible()
  await expect(link(ada, 'Rulebook pages 52, 127')).toBeVisible()
})

test('the address of a merged section leads to the one that took it in', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/register/sections/trading`)
  await ada.getByText('Merge it into another section').click()
  await ada.getByLabel('Merge into').selectOption('Basic Rules › Firing')
  await button(ada, 'Merge').click()
  await ada.waitForURL(/saved=/)
  await ada.goto(`/faq/${club.slug}/sections/trading`)
  await expect(ada).toHaveURL(`/faq/${club.slug}/sections/firing`)
  await expect(ada.getByRole('article')).toHaveCount(3)
})

test('two sections with nearly one name are offered for merging', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/register/sections/new`)
  await ada.getByLabel('Name', { exact: true }).fill('The basic rule')
  await button(ada, 'Save the section').click()
  const offer = link(ada, 'Merge “The basic rule” into “Basic Rules”')
  await offer.click()
  await button(ada, 'Merge').click()
  await expect(ada.getByRole('status')).toHaveText('The two are merged into “Basic Rules”.')
  await expect(offer).toBeHidden()
})

test('a pasted table stays readable, and a bad date stops the submission but not the saving', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  await button(ada, 'New ruling').click()
  await ada.getByText('Authority, date, terms, links and note').click()
  await ada.getByLabel('Date decided').fill('Oct 04')
  const answer = ada.getByRole('textbox', { name: 'Answer' })
  await answer.click()
  await answer.evaluate((element) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData(
      'text/html',
      '<table><tr><th>D6</th><th>Result</th></tr><tr><td>1</td><td>2 hits</td></tr></table><p><s>Never</s> Always</p>',
    )
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await ada.getByLabel('Reason', { exact: true }).fill('From the chart.')
  await button(ada, 'Submit').click()
  await expect(errorSummary(ada)).toContainText('The date must be a real year, month or day')
  await ada.reload()
  await expect(answer.locator('p')).toHaveText(['D6 | Result', '1 | 2 hits', '[struck out: Never] Always'])
  await ada.getByText('Authority, date, terms, links and note').click()
  await ada.getByLabel('Date decided').fill('31.10.2004')
  await submit(ada, 'From the chart.')
  await expect(ada.getByText('31 October 2004')).toBeVisible()
})
