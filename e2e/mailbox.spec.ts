import { expect } from '@playwright/test'
import { dovecot, listMessage, MAIL_PASSWORD } from '../tests/support/dovecot'
import { button, link, test, violations } from './support/site'

test.use({ settings: { LAWSPEAKER_ALLOW_ADDRESSES: '127.0.0.1' } })

test('an admin connects the list’s mailbox, and its messages are evidence', async ({ club, started }) => {
  test.slow()
  const mail = await started(dovecot())
  await mail.receive(listMessage(1), listMessage(2, { answers: 1 }))
  const admin = await club.member('Root', 'admin', 'archivist')
  await admin.goto(`${club.desk}/settings`)
  await link(admin, 'Mailbox').click()
  await admin.getByLabel('IMAP server').fill(mail.settings.host)
  await admin.getByLabel('Encryption').selectOption('starttls')
  await admin.getByLabel('Port').fill(String(mail.settings.port))
  await admin.getByLabel('User name').fill('club')
  await admin.getByLabel('Password').fill(MAIL_PASSWORD)
  await admin.getByLabel('Folder').fill('Lits')
  await button(admin, 'Save the mailbox').click()
  await expect(admin.getByRole('main')).toContainText('has no folder called “Lits”')
  await admin.getByText('Change the settings').click()
  await admin.getByLabel('Folder').fill('List')
  await admin.getByLabel('From this day on').fill('')
  await button(admin, 'Save the mailbox').click()
  await expect(admin.getByRole('main')).toContainText(/Connected.*brought in 2 messages/, { timeout: 60_000 })
  expect([await violations(admin), (await admin.content()).includes(MAIL_PASSWORD)]).toEqual([[], false])
  await admin.goto(`${club.desk}/evidence`)
  await expect(admin.getByRole('main')).toContainText('Topic 1')
})
