import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { deliverMail } from '@/lib/server/notifications/deliver'
import { announceMail, queueMail } from '@/lib/server/notifications/outbox'
import { connectTo } from '@/lib/server/notifications/smtp'
import { dismissMail, readOutbox } from '@/lib/server/notifications/stuck-mail'
import { OPERATOR } from '../support/club'
import { smtpServer } from '../support/smtp'

let smtp
beforeAll(async () => {
  smtp = await smtpServer()
  await announceMail('https://rulings.example')
})
beforeEach(async () => {
  Object.assign(smtp, { received: [], refuse: () => 0, signIns: 0, beforeAccepting: async () => {} })
  await db().job.deleteMany()
})
afterAll(() => smtp.close())

const queue = (...names) =>
  queueMail(
    db(),
    names.map((name) => `${name}@mail.example`),
    { subject: 'Vote', text: 'Please vote.', path: '/desk' },
  )
const minutesOn = (minutes) => new Date(Date.now() + minutes * 60_000)

test.each([
  [553, '5.7.1 Sender address rejected: not owned by user club', 'kept'],
  [550, '5.7.1 Relaying denied', 'kept'],
  [550, '5.1.8 Bad sender system address', 'kept'],
  [550, 'relay not permitted', 'kept'],
  [530, 'Authentication required', 'kept'],
  [554, 'Transaction failed', 'kept'],
  [552, '5.2.2 Mailbox full', 'kept'],
  [550, '5.1.1 Recipient address rejected: User unknown in relay recipient table', 'given up'],
  [553, '5.1.3 Bad address', 'given up'],
  [550, 'No such user <author@mail.example>', 'given up'],
])('a mail whose recipient gets “%i %s” is %s', async (code, text, outcome) => {
  await queue('ida')
  smtp.refuse = () => [code, text]
  await deliverMail(smtp)
  expect(await readOutbox(OPERATOR)).toMatchObject([{ lastError: expect.stringContaining(text) }])
  smtp.refuse = () => 0
  await deliverMail(smtp, minutesOn(2))
  expect(smtp.received.map((mail) => mail.text)).toEqual(
    outcome === 'kept' ? [expect.stringContaining('Please vote.')] : [],
  )
})

test('a wrong password is tried once, however many mails wait or come', async () => {
  const wrong = { ...smtp, url: smtp.url.replace('p%40ss', 'wrong') }
  await queue('ida', 'otto', 'nora')
  await deliverMail(wrong)
  await queue('quirin')
  await deliverMail(wrong, minutesOn(5))
  expect([smtp.signIns, (await readOutbox(OPERATOR)).length]).toEqual([1, 3])
  await deliverMail(smtp, minutesOn(5))
  expect(smtp.received).toHaveLength(4)
})

test('a server gets ten minutes to accept a mail, unless its address sets another time', async () => {
  expect((await connectTo(smtp.url)).options).toMatchObject({ socketTimeout: 600_000, auth: { pass: 'p@ss' } })
  await queue('ida')
  smtp.beforeAccepting = () => sleep(3000)
  await deliverMail({ ...smtp, url: `${smtp.url}?socketTimeout=1000` })
  expect(await readOutbox(OPERATOR)).toMatchObject([{ lastError: 'Timeout' }])
})

test('the notice can be dismissed, and a mail that is still being tried goes all the same', async () => {
  await queue('gone', 'busy')
  smtp.refuse = (address) => (address.startsWith('gone') ? 550 : 451)
  await deliverMail(smtp)
  const shown = await readOutbox(OPERATOR)
  await dismissMail(OPERATOR, { mail: shown.map(({ id }) => id) })
  expect([shown.length, await readOutbox(OPERATOR)]).toEqual([2, []])
  smtp.refuse = () => 0
  await deliverMail(smtp, minutesOn(2))
  expect(smtp.received).toMatchObject([{ recipient: 'busy@mail.example' }])
})
