import { once } from 'node:events'
import { createServer } from 'node:http'
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider'
import { encode } from 'next-auth/jwt'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import WebSocket from 'ws'
import * as Y from 'yjs'
import { readDraftPart } from '@/lib/domain/live/document'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { storeDocument } from '@/lib/server/live/store-document'
import { startLiveServer } from '@/lib/web/live/live-server'
import { newClub, refusal } from '../support/club'

async function newDraft(wording = 'Yes, **at** the [market](https://kiln.example).\n\n1. One\n2. Two') {
  const club = await newClub()
  const ref = await club.propose(club.amend(3, wording), { submit: false })
  const stored = async () => (await readDraft(club.ada, ref)).changes[0]
  const name = { ...ref, key: (await stored()).change.key }
  const sync = async (doc, ...typists) => {
    const result = await storeDocument(
      name,
      Y.encodeStateAsUpdate(doc),
      typists.map(({ id }) => id),
    )
    Y.applyUpdate(doc, result.state)
    return result
  }
  const open = async () => {
    const doc = new Y.Doc()
    await sync(doc)
    return doc
  }
  return { ...club, ref, name, stored, sync, open }
}

describe('a stored document', () => {
  test('is seeded once, and opening it changes nothing and makes nobody an author', async () => {
    const { open, sync, stored, member, read, ref } = await newDraft()
    const before = await stored()
    const [one, two] = await Promise.all([open(), open()])
    await sync(one, await member('Eve', 'archivist'))
    await sync(two)
    expect(await stored()).toEqual(before)
    expect((await read(ref)).authors).toEqual(['Ada'])
  })

  test('merges typing with a save from the API, and with a revision that is published meanwhile', async () => {
    const { open, sync, stored, edit, ref, member, read, enact, amend } = await newDraft()
    const doc = await open()
    doc.getText('question').insert(0, 'Typed: ')
    await edit(ref, { answer: 'From the API.' })
    await enact(amend(3, { decided: '2004' }))
    await sync(doc, await member('Eve', 'archivist'))

    const { change } = await stored()
    for (const { wording } of [change, readDraftPart(doc, change)]) {
      expect([wording.question.slice(0, 10), toPlainText(wording.answer), wording.decided]).toEqual([
        'Typed: May',
        'From the API.',
        '2004',
      ])
    }
    expect((await read(ref)).authors).toEqual(['Ada', 'Eve'])
  })

  test('keeps text that the draft cannot take, and stops a submission until it is mended', async () => {
    const { open, sync, ada, ref } = await newDraft()
    const doc = await open()
    doc.getText('question').insert(0, 'x'.repeat(5001))
    expect((await sync(doc, ada)).fault.message).toContain('longer than 5,000')
    expect((await open()).getText('question').length).toBeGreaterThan(5001)
    await expect(submitProposal(ada, ref)).rejects.toMatchObject(refusal('invalid', 'longer than 5,000'))
    doc.getText('question').delete(0, 5001)
    await sync(doc, ada)
    expect(await submitProposal(ada, ref)).toMatchObject({ version: 1 })
  })

  test('never changes the version that is voted on, and takes nothing once that is enacted', async () => {
    const { open, sync, ada, ref, carry, ruling } = await newDraft('Voted on.')
    await submitProposal(ada, ref)
    const doc = await open()
    doc.getText('question').insert(0, 'Later: ')
    await sync(doc, ada)
    await carry(ref)
    expect((await ruling(3)).question).not.toContain('Later')
    expect((await readDraft(ada, { ...ref, proposal: 2 })).changes[0].change.wording.question).toContain('Later')
    await expect(sync(doc, ada)).rejects.toMatchObject(refusal('conflict', 'enacted'))
  })
})

describe('the socket', () => {
  const [server, secret] = [createServer(), 'a secret for this test']
  let [live, origin] = []
  beforeAll(async () => {
    process.env.NEXTAUTH_SECRET = secret
    await once(server.listen(0, '127.0.0.1'), 'listening')
    origin = `http://127.0.0.1:${server.address().port}`
    live = startLiveServer(origin)
    server.on('upgrade', live.upgrade)
  })
  afterAll(async () => {
    await live.close()
    server.close()
  })

  const headersOf = async ({ id }) => ({
    origin,
    cookie: `next-auth.session-token=${await encode({ token: { ticket: { id, epoch: 0 } }, secret })}`,
  })

  /** Resolves once the document is loaded, or refused. */
  async function join(person, { ruleset, proposal, key }) {
    const headers = await headersOf(person)
    const WebSocketPolyfill = class extends WebSocket {
      constructor(url) {
        super(url, { headers })
        this.on('error', () => {})
      }
    }
    const socket = new HocuspocusProviderWebsocket({ url: origin.replace('http', 'ws'), WebSocketPolyfill })
    const provider = new HocuspocusProvider({ websocketProvider: socket, name: `${ruleset}/${proposal}/${key}` })
    onTestFinished(() => [provider.destroy(), socket.destroy()])
    provider.attach()
    const outcome = await new Promise((resolve) =>
      provider
        .on('synced', () => resolve('synced'))
        .on('authenticationFailed', ({ reason }) => resolve(JSON.parse(reason).code)),
    )
    return { provider, outcome, question: provider.document.getText('question') }
  }

  test('is not opened for another site, or for anyone who is not signed in', async () => {
    const headers = await headersOf((await newClub()).ada)
    for (const given of [
      { ...headers, origin: 'https://elsewhere.example' },
      { cookie: headers.cookie },
      { origin },
      { origin, cookie: 'next-auth.session-token=x' },
    ]) {
      const [error] = await once(new WebSocket(origin.replace('http', 'ws'), { headers: given }), 'error')
      expect(error.message).toContain('403')
    }
  })

  test('gives a draft to its ruleset’s archivists alone, and drops one who loses the role', async () => {
    const { name, bo, member, assign, stored, read, ref } = await newDraft()
    for (const person of [bo, await member('Ref', 'referee'), (await newClub()).ada]) {
      const { outcome, question } = await join(person, name)
      expect([outcome, question.length]).toEqual(['forbidden', 0])
    }
    const eve = await member('Eve', 'archivist')
    const { provider, question } = await join(eve, name)
    question.insert(0, 'Eve: ')
    await expect.poll(async () => (await stored()).change.wording.question, { timeout: 20_000 }).toMatch(/^Eve: May/)
    expect((await read(ref)).authors).toEqual(['Ada', 'Eve'])

    await assign(eve)
    expect(
      await new Promise((resolve) => provider.on('authenticationFailed', ({ reason }) => resolve(reason))),
    ).toContain('forbidden')
  })
})
