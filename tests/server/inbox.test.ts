import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { askQuestion } from '@/lib/server/anonymous/ask-question'
import { requestReset } from '@/lib/server/anonymous/request-reset'
import { linkCase } from '@/lib/server/cases/close-case'
import { db } from '@/lib/server/db/installation'
import { addComment } from '@/lib/server/discussion/add-comment'
import { applySuggestion } from '@/lib/server/discussion/apply-suggestion'
import { resolveThread } from '@/lib/server/discussion/resolve-thread'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { countUnread, markRead, readInbox } from '@/lib/server/inbox/inbox'
import { invite } from '@/lib/server/members/invite'
import { redeemLink } from '@/lib/server/members/redeem-link'
import { deliverMail } from '@/lib/server/notifications/deliver'
import { announceMail } from '@/lib/server/notifications/outbox'
import { readOutbox } from '@/lib/server/notifications/stuck-mail'
import { chooseMail } from '../../lib/server/inbox/choose-mail'
import { newClub, OPERATOR, refusal } from '../support/club'
import { smtpServer } from '../support/smtp'

const inbox = async (actor) => (await readInbox(actor)).items.map(({ text }) => text).reverse()
const minutesOn = (minutes) => new Date(Date.now() + minutes * 60_000)

test('a suggestion is applied by an archivist, and whoever made it keeps their vote', async () => {
  const { ada, bo, propose, amend, read, carry, ruling } = await newClub()
  const ref = await propose(amend(3, 'Yes, at the **market** only.'))
  const change = (await read(ref)).text.changes[0].key
  const suggest = (quote) => addComment(bo, { ...ref, text: '', passage: { change, quote, suggestion: 'fair' } })
  await expect(suggest('bazaar')).rejects.toMatchObject(refusal('invalid', 'do not have those words'))
  await expect(suggest('t')).rejects.toMatchObject(refusal('invalid', 'more than once'))
  await suggest('market')

  const [{ id: comment }] = (await read(ref)).discussion
  await applySuggestion(ada, { ...ref, comment })
  await expect(applySuggestion(ada, { ...ref, comment })).rejects.toMatchObject(refusal('conflict'))
  await submitProposal(ada, ref)
  expect(await read(ref)).toMatchObject({
    version: 2,
    authors: ['Ada'],
    discussion: [{ resolvedBy: 'Ada', passage: { field: 'answer' } }],
  })
  await carry(ref)
  expect((await ruling(3)).answer.markdown).toBe('Yes, at the **fair** only.')
})

test('each member hears of what concerns them, once, and never of their own doing', async () => {
  const { ada, bo, cy, di, propose, amend, read, vote, carry, assign } = await newClub()
  const ref = await propose(amend(3, 'Never.'))
  await addComment(bo, { ...ref, text: 'What does @Ada think, and @Cy?' })
  const [{ id: comment }] = (await read(ref)).discussion
  await addComment(cy, { ...ref, text: 'Fine.', replyTo: comment })
  for (const resolved of [true, false]) await resolveThread(bo, { ...ref, comment, resolved })
  await vote(di, ref, 'object')
  const discussion = (await read(ref)).discussion
  expect(discussion).toMatchObject([{ resolvedBy: null }, { replyTo: comment }, { vote: { choice: 'object' } }])
  await expect(resolveThread(ada, { ...ref, comment: discussion[2].id })).rejects.toMatchObject(
    refusal('invalid', 'vote’s reason'),
  )
  await carry(ref)

  expect(await inbox(ada)).toEqual([
    'Bo mentioned you in proposal 1',
    'Cy commented on proposal 1',
    'Di objects to proposal 1',
    'Your proposal 1 was enacted',
  ])
  expect(await inbox(bo)).toEqual([
    'Your vote was wanted on proposal 1. That vote is over.',
    'Cy commented on proposal 1',
  ])
  await markRead(ada, { until: 2 ** 31 - 1 })
  await assign(cy)
  expect([await countUnread(ada), await countUnread(bo), await inbox(cy)]).toEqual([0, 1, []])
  expect(await db().job.count({ where: { kind: 'mail' } })).toBe(0)
  await expect(requestReset({ email: ada.email, client: 'x' })).rejects.toMatchObject(
    refusal('invalid', 'sends no mail'),
  )
})

test('a call to vote stays unread only while that vote is wanted', async () => {
  const { ada, bo, cy, di, propose, amend, edit, vote } = await newClub()
  const unread = async () => [await countUnread(bo), await countUnread(cy), await countUnread(di)]
  const ref = await propose(amend(3, 'Never.'))
  await edit(ref, { answer: 'Not ever.' })
  await submitProposal(ada, ref)
  expect(await unread()).toEqual([1, 1, 1])
  await vote(bo, ref)
  expect(await unread()).toEqual([0, 1, 1])
  await vote(cy, ref)
  expect(await unread()).toEqual([0, 0, 0])
})

describe('with an SMTP server', () => {
  let smtp
  const sent = async (now) => {
    await deliverMail(smtp, now)
    return smtp.received.splice(0)
  }
  beforeAll(async () => {
    smtp = await smtpServer()
    await announceMail('https://rulings.example')
  })
  afterAll(() => smtp.close())

  test('notifications are mailed as links, once, to those who want them', async () => {
    const { ruleset, ada, bo, cy, di, propose, amend, id } = await newClub()
    await chooseMail(di, false)
    await expect(propose(amend(3, 'ZZdraft'), { reason: '' })).rejects.toMatchObject(refusal('invalid'))
    await propose(amend(3, 'ZZdraft'))
    await Promise.all([deliverMail(smtp), deliverMail(smtp)])
    const mails = await sent()
    expect(mails.map(({ recipient }) => recipient).sort()).toEqual([bo.email, cy.email].sort())
    expect(mails[0].text).toContain(`https://rulings.example/desk/rulesets/${ruleset}/proposals/1`)
    expect(JSON.stringify(mails)).not.toContain('ZZ')

    await askQuestion({ ruleset, question: 'Can we swap clay?', email: 'nora@mail.example', client: 'x' })
    await linkCase(ada, { ruleset, case: 1, ruling: id(3) })
    expect((await sent()).find(({ recipient }) => recipient === 'nora@mail.example').text).toContain(
      `/rulings/${id(3)}`,
    )
  })

  test('an invitation and a reset arrive with links that work, and a stranger’s address gets nothing', async () => {
    const email = 'new@mail.example'
    const tokenIn = ([{ text }]) => /\/join\/(\S+)/.exec(text)[1]
    expect((await invite(OPERATOR, { email, admin: true })).mailed).toBe(true)
    const { id } = await redeemLink(tokenIn(await sent()), { email, name: 'New', password: 'a long enough password' })
    for (const address of [email, 'stranger@mail.example']) await requestReset({ email: address, client: 'y' })
    const resets = await sent()
    expect(resets).toHaveLength(1)
    expect(await redeemLink(tokenIn(resets), { password: 'another long password' })).toMatchObject({ id })
    expect(await db().job.count({ where: { kind: 'mail' } })).toBe(0)
  })

  test('a failure is tried again later and later, and a refused address is given up on with its secret erased', async () => {
    await invite(OPERATOR, { email: 'busy@mail.example', admin: true })
    await deliverMail({ ...smtp, url: smtp.url.replace('p%40ss', 'wrong') })
    expect(await readOutbox(OPERATOR)).toMatchObject([{ lastError: expect.stringContaining('Wrong password') }])
    expect(await sent()).toEqual([])

    await invite(OPERATOR, { email: 'gone@mail.example', admin: true })
    smtp.refuse = (address) => (address.startsWith('gone') ? 550 : 451)
    expect(await sent(minutesOn(1.1))).toEqual([])
    smtp.refuse = () => 0
    expect(await sent(minutesOn(2.5))).toEqual([])
    expect(await sent(minutesOn(3.2))).toMatchObject([{ recipient: 'busy@mail.example' }])
    expect(await db().job.findMany({ where: { kind: 'mail' } })).toMatchObject([
      { letter: { recipient: 'gone@mail.example', body: '' }, dueAt: null },
    ])
  })
})
