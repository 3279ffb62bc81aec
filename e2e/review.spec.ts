import { createHash } from 'node:crypto'
import { expect } from '@playwright/test'
import { ERRATA } from '../tests/support/errata'
import { appendToAnswer, approve, button, link, submit, test } from './support/site'

async function release(page, club, name) {
  await page.goto(`${club.desk}/releases`)
  await page.getByLabel('Name', { exact: true }).fill(name)
  await button(page, 'Name the release').click()
  await page.waitForURL(/named=/)
  await link(page, name).click()
  await page.waitForURL('**/faq/**')
  return page.url()
}

const download = async (page) =>
  (await page.request.get(await link(page, 'Download its dataset').getAttribute('href'))).body()

test('an erratum goes through triage and the vote to a release, and the old release stays as it was', async ({
  club,
  visit,
}) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  const [bo, cy, di] = [
    await club.member('Bo', 'council'),
    await club.member('Cy', 'council'),
    await club.member('Di', 'council'),
  ]
  const reader = await visit({ javaScriptEnabled: false })
  const spring = await release(bo, club, 'Spring')
  await reader.goto(spring)
  const bytes = await download(reader)
  await expect(reader.getByText(createHash('sha256').update(bytes).digest('hex'))).toBeVisible()

  await ada.goto(`${club.desk}/import`)
  await ada
    .getByLabel('Or paste the text')
    .fill(ERRATA.replace('Rulebook errata', 'Rulebook').replace(/^(Firing|Trading)\n/gm, ''))
  await button(ada, 'Preview').click()
  await expect(ada.getByText('Which book do the errata under “Rulebook” correct?')).toBeVisible()
  await ada.getByLabel('“Rulebook”, 3 errata').selectOption('A new publication of that name')
  await expect(ada.getByText('2 rulings will then be flagged')).toBeVisible()
  await button(ada, 'Adopt and publish now').click()
  await link(ada, 'See the flags').click()

  await reader.goto(`/rulings/${club.id(1)}`)
  await expect(link(reader, 'THE DOOR')).toBeVisible()
  await expect(reader.getByText('Under review')).toHaveCount(0)
  await button(ada.getByRole('listitem').filter({ hasText: 'THE DOOR' }), 'Confirm: show it to readers').click()
  await expect(ada.getByText('Readers see this until the council decides')).toBeVisible()
  await reader.reload()
  await expect(reader.getByText(`where erratum ${club.id('E1')} makes a correction`)).toBeVisible()

  await link(ada, 'Triage 2 items').click()
  await expect(ada.getByRole('heading', { name: `1 of 2: ${club.id(1)}` })).toBeFocused()
  await expect(ada.getByText('Change "once" to "twice".')).toBeVisible()
  await ada.keyboard.press('6')
  await ada.keyboard.type('Rule 1 is gone.\n')
  await button(ada, 'Confirm: show it to readers').click()
  await expect(ada.getByRole('heading', { name: /2 of 2/ })).toBeFocused()
  await ada.keyboard.press('k')
  await ada.keyboard.press('5')
  await ada.keyboard.press('3')
  await expect(ada.getByRole('heading', { name: 'Outcome' })).toBeFocused()

  // The findings outlast the page, and the other queue adds to them.
  await ada.goto(`${club.desk}/review/due`)
  await expect(ada.getByText('Choose an authority or a section')).toBeVisible()
  await expect(ada.getByRole('link', { name: /^Triage/ })).toHaveCount(0)
  await ada.getByLabel('Authority').selectOption({ index: 1 })
  await button(ada, 'Show').click()
  await expect(ada.getByRole('heading', { name: '0 of 3 reviewed' })).toBeVisible()
  await link(ada, 'Triage 3 rulings').click()
  await expect(ada.getByRole('heading', { name: /3 of 3/ })).toBeFocused()
  await ada.keyboard.press('a')
  await expect(ada.getByText(`For the ticked ${club.id(3)}:`)).toBeVisible()
  await ada.keyboard.press('2')
  await expect(
    ada.getByText('3 rulings: 1 still standing, 1 to amend and 1 reversed and superseded by an erratum.'),
  ).toBeVisible()
  await button(ada, 'Make the draft').click()
  await appendToAnswer(ada, ' Glaze protects.')
  const proposal = await submit(ada, 'The errata sheet.')

  await di.goto(proposal)
  await expect(di.getByText('This decision closes its review flag')).toHaveCount(2)
  await di.getByText('Object…').click()
  await di.getByLabel('Why do you object?').fill('Twice is too hot.')
  await button(di, 'Object').click()
  await expect(di.getByText('Your vote is in')).toBeVisible()
  await approve(bo, proposal)
  await approve(cy, proposal)
  await reader.goto(await release(cy, club, 'Autumn'))
  await expect(reader.getByRole('list', { name: 'Changed' }).locator('ins')).toContainText('Glaze protects.')
  await expect(reader.getByRole('list', { name: 'Retired' })).toContainText(
    `erratum ${club.id('E1')}, which reverses it`,
  )
  await link(reader, 'Ledger').click()
  await expect(reader.getByText('Twice is too hot.')).toBeVisible()
  await reader.goto(`/faq/${club.slug}?all=1`)
  await expect(reader.getByText(/Last reviewed/)).toHaveCount(2)

  await reader.goto(spring)
  expect((await download(reader)).equals(bytes)).toBe(true)
  await link(reader, 'Read the FAQ at this release').click()
  await reader.getByRole('searchbox').fill('overheats')
  await button(reader, 'Search').click()
  await reader.getByRole('link', { name: /What cracks/ }).click()
  await expect(reader.getByRole('note')).toContainText('As it stood at the release “Spring”')
  await expect(reader.getByRole('article')).not.toContainText('Glaze protects.')
  await link(reader, 'See today’s').click()
  await expect(reader.getByRole('article')).toContainText('Glaze protects.')
  await reader.goto(`/faq/${club.slug}/releases`)
  await button(reader, 'Compare').click()
  await expect(reader.getByRole('heading', { level: 1 })).toHaveText('From Spring to Autumn')
})

test('an erratum’s form shows its impact, and each number on the health page opens a list of that length', async ({
  club,
}) => {
  const ada = await club.member('Ada', 'archivist', 'admin')
  await link(ada.getByRole('region', { name: club.slug, exact: true }), '2 unknown spellings in citations').click()
  await ada.getByLabel('“Rulebook” means').selectOption('A new publication of that name')
  await button(ada, 'Resolve: Rulebook').click()
  await link(ada, 'Rulebook').click()
  await ada.getByLabel('Pages', { exact: true }).fill('18-20')
  await button(ada, 'Save the publication').click()
  await ada.waitForURL(/saved=/)

  await ada.goto(`${club.desk}/rulings/${club.id(2)}`)
  await link(ada, 'Link it to other rulings').click()
  await ada.getByLabel(`Link to ${club.id(1)}`).selectOption('relies-on')
  await button(ada, 'Adopt and publish now').click()
  await expect(ada.getByText('The links are published.')).toBeVisible()
  await ada.goto(`/rulings/${club.id(1)}`)
  await expect(ada.getByRole('figure').getByRole('link')).toHaveAttribute('href', `/rulings/${club.id(2)}`)

  await ada.goto(`${club.desk}/review/errata`)
  await button(ada, 'New erratum').click()
  await ada.getByLabel('Publication that it corrects').selectOption('Rulebook')
  await ada.getByLabel('Pages', { exact: true }).fill('11-13')
  await ada.getByText('Impact: 1 direct, 0 possible, 1 downstream. It flags 2 rulings.').click()
  await expect(ada.getByRole('list', { name: 'Downstream' })).toContainText(`It relies on ${club.id(1)}, which cites`)

  // With one bar each, no chart has anything to say.
  await ada.goto(`${club.desk}/review/health`)
  await expect(ada.getByText('3 current rulings, 1 flagged, and 1 open proposal.')).toBeVisible()
  await expect(ada.locator('main section')).toHaveCount(0)

  await ada.goto('/desk/rulesets/sample/review/health')
  const bars = await ada
    .locator('main section li a')
    .evaluateAll((all) => all.map((bar) => [bar.href, Number(bar.querySelector('strong').textContent)]))
  expect(bars.length).toBeGreaterThan(15)
  for (const [href, count] of bars) {
    await ada.goto(href)
    await expect(ada.locator('main ul > li, main tbody > tr'), href).toHaveCount(count)
  }
})

for (const page of [1, 2]) {
  test(`confirming a flag on page ${page} of triage leaves its ruling on the screen, although that now ranks first`, async ({
    club,
    site,
  }) => {
    const adopt = (text, ...flags) => site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', ...flags], text)
    const entry = (_, n) => `Q: Does pot ${n} crack?\nA: At ${n} degrees.\nSource: Rulebook, page 12`
    await adopt(Array.from({ length: 65 }, entry).join('\n\n'))
    await adopt(ERRATA, '--publication', 'Rulebook')
    const ada = await club.member('Ada', 'archivist')
    await ada.goto(`${club.desk}/review/triage?kind=flag&page=${page}`)
    await button(ada, 'Skip').click()
    const title = await ada.getByRole('heading', { name: /^2 of / }).textContent()
    const [, id] = title.split(': ')
    await button(ada, 'Confirm: show it to readers').click()
    await expect(ada.getByText('Readers see this until the council decides')).toBeVisible()
    await expect(ada.getByRole('heading', { name: new RegExp(`^2 of \\d+: ${id}$`) })).toBeFocused()
    await ada.keyboard.press('1')
    await expect(ada.getByText(`${id}: Unrelated`)).toBeVisible()

    await button(ada, 'Confirm: show it to readers').click()
    await expect(ada.getByText('Readers see this until the council decides')).toBeVisible()
    await expect(ada.getByRole('heading', { name: /^3 of / })).toBeFocused()
    // The confirmed rulings are now on the first page, and the outcome knows of them on any other.
    await ada.goto(`${club.desk}/review/triage?kind=flag&page=2`)
    await expect(ada.getByText(`Readers see ${id} as under review`)).toBeVisible()
  })
}
