import { expect } from '@playwright/test'
import { appendToAnswer, approve, button, errorSummary, link, selectWords, submit, test } from './support/site'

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
  await cy.getByLabel('Add a comment').fill('Fine by me.')
  await button(cy, 'Comment').click()
  await expect(cy.getByText('Version 2 has replaced the one that you opened')).toBeVisible()
  await expect(button(cy, 'Approve')).toHaveCount(0)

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
  await expect(errorSummary(bo)).toContainText('may be after the meeting')
  await bo.getByLabel('I state that it had the very text').check()
  await button(bo, 'Record the meeting').click()
  await expect(bo.getByText('Bo recorded these votes.')).toBeVisible()
  await expect(button(bo, 'Confirm this record')).toHaveCount(0)

  await cy.goto('/desk/inbox')
  await cy.getByRole('link', { name: /Bo recorded your vote/ }).click()
  await expect(cy.getByText('Bo states that it is the text that the meeting had')).toBeVisible()
  await expect(cy.getByText('Contest this record…')).toBeVisible()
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

test('a conflict is settled paragraph by paragraph, and a voter is told what it undoes', async ({ site, club }) => {
  const ada = await club.member('Ada', 'archivist')
  const [bo, cy] = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]
  const amend = (...lines) => propose(site, club, [amendment(club, 3, lines.join('\n\n'))])
  const carry = async (proposal) => {
    for (const voter of [bo, cy]) await approve(voter, proposal)
  }
  await carry(await amend('Pots are wet.', 'Clay is red.', 'Wood is dry.'))
  const mine = await amend('Pots are damp.', 'Clay is brown.', 'Wood is dry.')
  await approve(bo, mine)
  await carry(await amend('Pots are soaked.', 'Clay is grey.', 'Wood is dear.'))

  await ada.goto(`${mine}/edit`)
  await ada.getByRole('group', { name: 'Answer, place 1 of 2' }).getByLabel('Keep this draft’s text').check()
  await ada.getByRole('group', { name: 'Answer, place 2 of 2' }).getByLabel('Write it anew').check()
  await ada.getByRole('textbox', { name: 'New text' }).click()
  await ada.keyboard.press('ControlOrMeta+a')
  await ada.keyboard.type('Clay is grey or brown.')
  await expect(ada.getByText('Your new text is saved when you settle the conflict.')).toBeVisible()
  await button(ada, 'Go on from revision 3').click()
  await expect(ada.getByRole('textbox', { name: 'Answer', exact: true }).locator('p')).toHaveText([
    'Pots are damp.',
    'Clay is grey or brown.',
    'Wood is dear.',
  ])
  await submit(ada, 'Tidying up.')

  await bo.goto(mine)
  await expect(bo.getByText('This proposal undoes a later decision')).toBeVisible()
  await expect(bo.getByText('Something else was published meanwhile')).toBeVisible()
  await expect(bo.getByText('“Pots are wet.” became “Pots are soaked.”')).toHaveCount(2)
  await expect(bo.locator('del')).toHaveText(['soaked'])

  await selectWords(bo.locator('del'), 'soaked')
  await button(bo, 'Comment on a passage').click()
  await bo.getByLabel('Your comment').fill('We decided this last week.')
  await button(bo, 'Send the comment').click()
  await expect(bo.getByText('on words struck out of the answer')).toBeVisible()
})

test('in triage, an erratum that is chosen after the finding is the one that is proposed', async ({ site, club }) => {
  const ada = await club.member('Ada', 'archivist')
  const errata =
    'Rulebook errata\n\nPage 20 - Markets\nReplace "day" with "night".\n\nPage 20 - Swaps\nReplace "two" with "three".'
  await site.cli.json(['import', '-', '--ruleset', club.slug, '--adopt', '--publication', 'Rulebook'], errata)
  await ada.goto(`${club.desk}/review/triage`)
  await ada.getByRole('button', { name: 'Reversed by the erratum' }).click()
  await ada.getByLabel('“The erratum” means').selectOption(club.id('E2'))
  await button(ada, 'Send to the council').click()
  await expect(ada.locator('ins')).toContainText([club.id('E2')])
})
