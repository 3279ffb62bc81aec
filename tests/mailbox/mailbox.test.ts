import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { startFetches } from '@/lib/server/background/fetches'
import { awaitBackgroundJobs } from '@/lib/server/background/run-due'
import { db } from '@/lib/server/db/installation'
import { markRead, readInbox } from '@/lib/server/inbox/inbox'
import { fetchMailNow, pauseMailbox, readMailbox, saveMailbox } from '@/lib/server/mailbox/keep-mailbox'
import { redactPerson } from '@/lib/server/redaction/redact-person'
import { OPERATOR, refusal } from '../support/club'
import { allowLoopback } from '../support/delivering'
import { dovecot, listMessage, MAIL_PASSWORD } from '../support/dovecot'
import { newArchive } from '../support/evidence'
import { stallingProxy } from '../support/stalling'

let server
beforeAll(async () => {
  server = await dovecot()
}, 300_000)
afterAll(() => server.close())

/** A new folder has a new UIDVALIDITY, and numbers its messages from 1 again. */
const renewFolder = () =>
  server.asOwner(async (client) => {
    await client.mailboxDelete('List')
    await client.mailboxCreate('List')
  })
beforeEach(renewFolder)

async function following(settings = {}) {
  allowLoopback()
  const club = await newArchive()
  const { ruleset } = club
  onTestFinished(() => db().mailbox.deleteMany())
  const save = (more, password = MAIL_PASSWORD) =>
    saveMailbox(OPERATOR, { ruleset, password, settings: { ...server.settings, ...settings, ...more } })
  await save()
  const held = () =>
    db().evidence.findMany({ where: { ruleset: { slug: ruleset }, kind: 'mail' }, orderBy: { date: 'asc' } })
  return {
    ...club,
    save,
    held,
    texts: async () => (await held()).map(({ text }) => text),
    async fetch() {
      await fetchMailNow(club.ada, { ruleset })
      await startFetches()
      await awaitBackgroundJobs(60_000)
      return readMailbox(club.ada, { ruleset })
    },
  }
}
const thoughts = (...numbers) => numbers.map((number) => `Thought number ${number}.`)

test('messages become evidence once, with their bytes, and the mailbox stays as it was', async () => {
  const second = listMessage(2, {
    answers: 1,
    text: 'So.\r\n\r\nFrom urs@club.example Thu Jan  1 00:00:00 2026\r\nSubject: no other message',
  })
  await server.receive(listMessage(1), second)
  const before = server.storedNames()
  const club = await following()
  expect(await club.fetch()).toMatchObject({ state: 'working', added: 2, skipped: [] })
  expect(server.storedNames()).toEqual(before)
  const [one, two] = await club.held()
  expect([String(Buffer.from(two.original)), two.threadId, two.filedBy]).toEqual([second, one.threadId, 'system'])

  expect((await club.fetch()).added).toBe(2)
  await server.receive(listMessage(3), listMessage(1))
  expect([(await club.fetch()).added, (await club.held()).length]).toEqual([3, 3])
})

test('after a changed UIDVALIDITY, none is stored twice and none is missed', async () => {
  const noId = listMessage(4).replace(/Message-ID.*\r\n/, '')
  await server.receive(listMessage(1), listMessage(2), noId)
  const club = await following()
  await club.add(listMessage(2), {}, 'saved.eml')
  await club.fetch()
  const { uidValidity } = await db().mailbox.findFirst()
  await renewFolder()
  await server.receive(listMessage(3), noId, listMessage(1))
  await club.fetch()
  expect((await db().mailbox.findFirst()).uidValidity).not.toBe(uidValidity)
  expect(await club.texts()).toEqual(thoughts(1, 2, 3, 4))
})

test('a server that is down, silent or cuts the connection loses nothing', async () => {
  const numbers = Array.from({ length: 130 }, (_, index) => index + 1)
  await server.receive(...numbers.map((number) => listMessage(number)))
  const proxy = await stallingProxy(`imap://127.0.0.1:${server.settings.port}`)
  const club = await following()
  await server.stop()
  expect(await club.fetch()).toMatchObject({
    state: 'failing',
    lastError: expect.stringContaining('refused the connection'),
  })
  await server.start()

  await club.save({ port: Number(new URL(proxy.url).port) })
  allowLoopback(1)
  proxy.stall(true)
  expect(await club.fetch()).toMatchObject({
    state: 'failing',
    lastError: expect.stringContaining('did not answer in time'),
  })
  proxy.stall(false)
  allowLoopback()
  for (const words of ['Search completed', 'RFC822.SIZE', 'Thought number 120.']) {
    proxy.cutAt(words)
    expect([words, (await club.fetch()).state]).toEqual([words, 'failing'])
  }
  expect((await club.held()).length).toBe(100)
  proxy.cutAt(null)
  expect([(await club.fetch()).state, await club.texts()]).toEqual(['working', thoughts(...numbers)])
})

test('only the list’s messages from the first day on are taken, and what cannot be is listed', async () => {
  const huge = listMessage(5, { text: `${'x'.repeat(998)}\r\n`.repeat(27_000) })
  await server.receive(
    { text: listMessage(1), arrivedAt: new Date('2020-01-01') },
    listMessage(2, { to: 'mother@family.example' }),
    listMessage(3),
    huge,
    listMessage(6),
  )
  const club = await following({ list: 'rules@list.example', since: '2025-01-01' })
  expect(await club.fetch()).toMatchObject({ state: 'working', skipped: [{ reason: 'It is larger than 25 MB.' }] })
  expect(await club.texts()).toEqual(thoughts(3, 6))
  await club.save({ since: null }, '')
  expect([(await club.fetch()).skipped.length, await club.texts()]).toEqual([1, thoughts(1, 3, 6)])
})

test('a wrong password, folder or encryption is named, and the password goes to no other server', async () => {
  const club = await following()
  const errorWith = async (...given) => club.save(...given).then(async () => (await club.fetch()).lastError)
  expect(await errorWith({ folder: 'Lits' })).toContain('no folder called “Lits”')
  expect(await errorWith({ security: 'tls' })).toContain('No encrypted connection')
  expect(await errorWith({}, 'wrong')).toContain('did not accept')
  await expect(club.save({ host: 'other.example' }, '')).rejects.toMatchObject(refusal('invalid', 'again'))
  await club.save()
  vi.stubEnv('LAWSPEAKER_ALLOW_ADDRESSES', '')
  const status = await club.fetch()
  expect([status.lastError, JSON.stringify(status).includes(MAIL_PASSWORD)]).toEqual([
    expect.stringContaining('private network'),
    false,
  ])
  await pauseMailbox(OPERATOR, { ruleset: club.ruleset, isPaused: true })
  await expect(club.fetch()).rejects.toMatchObject(refusal('conflict', 'paused'))
})

test('a reply in a cited thread tells the ruling’s archivists and the draft’s author, once until they have read it', async () => {
  await server.receive(listMessage(1), listMessage(2), listMessage(3))
  const club = await following()
  const eli = await club.member('Eli', 'archivist')
  await club.fetch()
  const [one, two] = await club.held()
  const citing = async (number, { id, text }) =>
    club.amend(number, { citations: [(await club.pin(id, text, 'nothing')).citation] })
  await club.enact(await citing(1, one))
  const draft = await club.propose(await citing(2, two), { submit: false })
  const news = async (person) =>
    (await readInbox(person)).items.filter(({ text, isRead }) => !isRead && text.includes('new message'))

  await redactPerson(club.ada, { ruleset: club.ruleset, name: 'Anna Roth' })
  await server.receive(
    listMessage(4, { answers: 1, text: 'Anna Roth disagrees.' }),
    listMessage(5, { answers: 2 }),
    listMessage(6, { answers: 3 }),
  )
  await club.fetch()
  await server.receive(listMessage(7, { answers: 1 }))
  await club.fetch()
  const reply = (await club.held())[3]
  const ofRuling = {
    text: expect.stringContaining(club.id(1)),
    subject: expect.stringContaining('kiln'),
    path: expect.stringContaining(`/evidence/${reply.id}`),
  }
  expect(reply.text).not.toContain('Anna')
  expect(await news(club.ada)).toMatchObject([
    { text: expect.stringContaining(`proposal ${draft.proposal}`) },
    ofRuling,
  ])
  expect([await news(eli), await news(club.bo)]).toMatchObject([[ofRuling], []])

  await markRead(eli, { until: 2 ** 31 - 1 })
  await server.receive(listMessage(8, { answers: 1 }))
  await club.fetch()
  expect((await news(eli)).length).toBe(1)
})
