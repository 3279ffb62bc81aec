import { expect } from '@playwright/test'
import { appendToAnswer, approve, button, errorSummary, link, submit, test } from './support/site'

const amendment = (club, number, answer) => ({ kind: 'amend', ruling: club.id(number), wording: { answer } })

async function propose(site, club, changes) {
  const { proposal } = await site.post(`/rulesets/${club.slug}/proposals`, {
    reason: 'Tidying up.',
    changes,
    submit: true,
  })
  return `${club.desk}/proposals/${proposal}`
}

test('a member objects on a phone, sees only what changed since, and cannot vote on a version unseen', async ({
  site,
  club,
}) => {
  const ada = await club.member('Ada', 'archivist')
  const [bo, cy] = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  await bo.setViewportSize({ width: 390, height: 800 })
  const proposal = await propose(site, club, [amendment(club, 3, 'Yes, at any time.')])

  await bo.goto(proposal)
  await bo.getByText('Object…').click()
  await button(bo, 'Object').click()
  await expect(errorSummary(bo)).toContainText('Say why you object')
  await bo.getByLabel('Why do you object?').fill('Not while the kiln is open.')
  await button(bo, 'Object').click()
  await expect(bo.getByText('Bo objects, so more than half of the 2 voters must approve.')).toBeVisible()

  await cy.goto(proposal)
  await ada.goto(`${proposal}/edit`)
  await expect(ada.getByText('Not while the kiln is open.')).toBeVisible()
  await appendToAnswer(ada, ' The kiln must be shut.')
  await submit(ada, 'Tidying up.')

  await button(cy, 'Approve').click()
  await expect(errorSummary(cy)).toContainText('is at version 2, not 1')

  await bo.reload()
  await expect(bo.getByText('outdated, not counted')).toBeVisible()
  await expect(link(bo, 'Changed since you voted')).toHaveAttribute('aria-current', 'page')
  await expect(bo.locator('ins')).toHaveText(['The kiln must be shut.'])
  await expect(bo.locator('del')).toHaveCount(0)
  await link(bo, 'The whole diff').click()
  await expect(bo.getByRole('heading', { name: '1 change' })).toBeVisible()
  await approve(bo, bo.url())

  await ada.goto(`${proposal}/edit`)
  await submit(ada, 'Tidying up.')
  await expect(ada.getByText('that version and its votes stand')).toBeVisible()
  await approve(cy, proposal)
  expect((await club.dataset()).rulings[2].answer.text).toBe('Yes, at any time. The kiln must be shut.')
})

test('a disputed change is split out, and the rest is decided at a meeting', async ({ site, club }) => {
  const [bo, cy] = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const proposal = await propose(site, club, [amendment(club, 1, 'No, never.'), amendment(club, 3, 'Yes, always.')])

  await bo.goto(proposal)
  await button(bo, 'Split it out').last().click()
  await expect(bo.getByRole('heading', { name: '1 change' })).toBeVisible()

  await link(bo, 'Record a decision taken at a meeting').click()
  await bo.getByLabel('Date of the meeting').fill('2020-03-05')
  await bo.getByLabel('Bo', { exact: true }).selectOption('Approved')
  await bo.getByLabel('Cy', { exact: true }).selectOption('Approved')
  await bo.getByLabel('Minutes').fill('Agreed over soup.')
  await button(bo, 'Record the meeting').click()
  await expect(bo.getByText('Bo recorded these votes.')).toBeVisible()
  await expect(button(bo, 'Confirm this record')).toHaveCount(0)

  await cy.goto(proposal)
  await button(cy, 'Confirm this record').click()
  await expect(cy.getByRole('heading', { name: 'Published' })).toBeVisible()
  expect((await club.dataset()).rulings.map((ruling) => ruling.revision)).toEqual([2, 1, 1])
  await cy.goto(`/rulings/${club.id(1)}/history`)
  await expect(cy.getByText(/at the meeting of 5 March 2020/)).toBeVisible()
  expect(await cy.content()).not.toContain('soup')
})

test('the second of two edits to one paragraph is shown as a conflict, and its author settles it', async ({
  site,
  club,
}) => {
  const ada = await club.member('Ada', 'archivist', 'council')
  const bo = await club.member('Bo', 'council')
  const first = await propose(site, club, [amendment(club, 3, 'Yes, on market days.')])
  const second = await propose(site, club, [amendment(club, 3, 'Yes, if both agree.')])
  await approve(ada, first)
  await approve(bo, first)

  await ada.goto(second)
  await expect(ada.getByRole('heading', { name: 'Back with its authors' })).toBeVisible()
  await link(ada, 'Revise').click()
  await expect(ada.getByText('Editing this costs you your vote on it')).toBeVisible()
  await button(ada, 'Edit anyway').click()
  await expect(ada.locator('ins')).toContainText(['on', 'if both agree'])
  await ada.getByLabel('Keep this draft’s text').check()
  await button(ada, 'Go on from revision 2').click()
  await expect(ada.getByRole('textbox', { name: 'Answer' })).toHaveText('Yes, if both agree.')
  await submit(ada, 'Both must agree.')
  await expect(ada.locator('del')).toHaveText('on market days')
  await expect(ada.getByText(/Too few can vote: it needs 2 approvals, and only 1 member can vote on it/)).toBeVisible()
})
