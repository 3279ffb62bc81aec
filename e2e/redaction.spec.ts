import { expect } from '@playwright/test'
import { approve, button, link, test, violations } from './support/site'

test('a name leaves a published reason, one hit is spared, and the council withholds the release that keeps it', async ({
  site,
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const [bo, cy] = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const root = `/rulesets/${club.slug}`
  await site.post(`${root}/disputes`, { question: 'Zum Beispiel bei Regen?' })
  const changes = [{ kind: 'obsolete', ruling: club.id(3), reason: 'Anna Beispiel closed the market.' }]
  await site.post(`${root}/proposals`, { reason: 'As Anna Beispiel asked.', changes, submit: true })
  for (const voter of [bo, cy]) await approve(voter, `${club.desk}/proposals/1`)
  await bo.goto(`${club.desk}/releases`)
  await bo.getByLabel('Name', { exact: true }).fill('Spring')
  await button(bo, 'Name the release').click()
  await bo.waitForURL(/named=/)
  const reader = await visit()
  const pages = [
    `/rulings/${club.id(3)}`,
    `/rulings/${club.id(3)}/history`,
    `/faq/${club.slug}/ledger`,
    `/faq/${club.slug}/releases/spring`,
    `/api/v1${root}/feed`,
  ]
  const naming = () =>
    Promise.all(pages.map(async (path) => (await (await reader.request.get(path)).text()).includes('Beispiel')))
  expect(await naming()).not.toContain(false)

  await ada.goto(`${club.desk}/evidence/redact`)
  await ada.getByLabel('Full name').fill('Anna Beispiel')
  await button(ada, 'Preview').click()
  await expect(ada.getByRole('region', { name: 'Where readers can still find it' })).toContainText(
    'The release “Spring”',
  )
  expect(await violations(ada)).toEqual([])
  for (const hit of await ada.getByRole('checkbox', { name: /Zum Beispiel bei/ }).all()) await hit.check()
  await button(ada, 'Redact for good').click()
  await expect(ada.getByText('Readers can still find the name in 1 place')).toBeVisible()
  expect(await naming()).not.toContain(true)
  await ada.goto(`${club.desk}/cases/1`)
  await expect(ada.getByRole('heading', { level: 1 })).toHaveText('Zum Beispiel bei Regen?')

  await bo.reload()
  await button(bo, 'Withhold the download').click()
  await expect(button(bo, 'Offer it again')).toBeVisible()
  await reader.goto(`/faq/${club.slug}/releases/spring`)
  await expect(reader.getByText('because it holds a name that has been redacted')).toBeVisible()
  await expect(link(reader, 'Download its dataset')).toHaveCount(0)
  expect((await reader.request.get(`/api/v1${root}/dataset?release=spring`)).status()).toBe(403)
})
