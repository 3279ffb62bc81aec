import { expect } from '@playwright/test'
import { appendToAnswer, approve, button, link, submit, test } from './support/site'

test('an archivist amends a ruling, the council approves it, and readers and tools get it', async ({ club, visit }) => {
  const ada = await club.member('Ada', 'archivist', 'council')
  const bo = await club.member('Bo', 'council')
  const cy = await club.member('Cy', 'council')
  const reader = await visit()
  const id = club.id(1)

  await link(ada, 'Change a ruling').click()
  await link(ada, 'Can a potter open the kiln twice in one round?').click()
  await button(ada, 'Amend').click()
  await appendToAnswer(ada, ' A master potter may ')
  await button(ada, 'Bold').click()
  await ada.keyboard.type('peek')
  await ada.getByLabel('Add a source').fill('Rulebook page 13')
  await expect(ada.getByText('Draft saved')).toBeVisible()
  await ada.reload()
  await expect(ada.getByRole('textbox', { name: 'Answer' })).toContainText('A master potter may peek')
  const proposal = await submit(ada, 'The second printing allows a peek.')

  await expect(ada.getByText('You wrote some of this version’s text, so you cannot vote on it.')).toBeVisible()
  await expect(button(ada, 'Approve')).toHaveCount(0)

  await bo.reload()
  await expect(bo.getByText('Waits for your vote')).toBeVisible()
  await link(bo, `Amend ${id}`).click()
  await expect(bo.locator('ins')).toHaveText(['A master potter may peek', 'Rulebook page 13'])
  await bo.getByLabel('Add a comment').fill('Matches my copy.')
  await button(bo, 'Comment').click()
  await expect(bo.getByRole('listitem').filter({ hasText: 'Matches my copy.' })).toBeVisible()
  await bo.goto(proposal)
  const [vote] = await Promise.all([
    bo.waitForRequest((request) => request.method() === 'POST'),
    button(bo, 'Approve').click(),
  ])
  await expect(bo.getByText('It needs 1 more approval. Yet to vote: Cy.')).toBeVisible()

  // Having no button is not what stops them: the server action itself refuses.
  const { cookie: _, ...headers } = vote.headers()
  const replay = async (page) => (await page.request.post(proposal, { headers, data: vote.postDataBuffer() })).text()
  expect(await replay(ada)).toContain('You wrote some of this version')
  expect(await replay(reader)).not.toContain('"ok":true')

  for (const path of [`/rulings/${id}`, `/rulings/${id}/history`, `/faq/${club.slug}`, proposal]) {
    await reader.goto(path)
    expect(await reader.content()).not.toMatch(/master potter|second printing/)
  }

  await approve(cy, proposal)
  await expect(cy.getByRole('heading', { name: 'Published' })).toBeVisible()

  await reader.goto(`/rulings/${id.toLowerCase()}`)
  await expect(reader.getByText('cracks 1 pot on a 5+. A master potter may peek')).toBeVisible()
  await expect(reader.getByText(/Approved by Bo and Cy on/)).toBeVisible()
  await link(reader, 'History').click()
  await expect(reader.locator('ins')).toHaveText(['A master potter may peek', 'Rulebook page 13'])
  await expect(reader.locator('ins strong')).toHaveText('peek')
  await expect(reader.getByText('The second printing allows a peek.')).toBeVisible()
  expect(await reader.content()).not.toMatch(/Matches my copy|\.example/)

  expect((await club.dataset()).rulings[0]).toMatchObject({
    id,
    revision: 2,
    answer: { markdown: 'No. The door opens once, and cracks 1 pot on a 5+. A master potter may **peek**' },
  })

  await ada.goto(`${club.desk}/rulings/${id}`)
  await button(ada, 'Restore this revision').click()
  const restoration = await submit(ada, 'That printing was a proof copy.')
  await expect(ada.locator('del')).toHaveText(['A master potter may peek', 'Rulebook page 13'])
  await approve(bo, restoration)
  await approve(cy, restoration)
  await reader.goto(`/rulings/${id}/history?from=1&to=3`)
  await expect(reader.getByText('These two are the same in every field.')).toBeVisible()
  await expect(reader.getByRole('heading', { name: /^Revision \d:/ })).toHaveText([
    'Revision 3: restored to revision 1',
    'Revision 2: amended',
    'Revision 1: adopted',
  ])
  await link(reader, 'Read revision 2').click()
  await expect(reader.getByText('This is revision 2 of 3.')).toBeVisible()
})
