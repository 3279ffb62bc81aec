import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { type Document, Hocuspocus } from '@hocuspocus/server'
import { WebSocketServer } from 'ws'
import * as Y from 'yjs'
import { type DocumentName, readName } from '../domain/live/fields'
import { FLUSH, type Receipt } from '../domain/live/receipt'
import { isRefusal, Refusal } from '../domain/refusal'
import { openRuleset } from '../server/desk/open-ruleset'
import { storeDocument } from '../server/live/store-document'
import type { Ticket } from '../server/members/sign-in'
import { actorOfTicket, ticketOf } from './cookie-session'

/** How often each open document is compared with the database, and its editors' rights are read again. */
const CHECK_MS = 2000
const MAX_MESSAGE_BYTES = 2 * 1024 * 1024

export interface LiveServer {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Stores all that was typed, then ends every connection. */
  close(): Promise<void>
}

/** The socket through which archivists edit a draft together. */
export function startLiveServer(publicUrl: string): LiveServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES })
  const hocuspocus = new Hocuspocus({
    debounce: 400,
    maxDebounce: 2000,
    onAuthenticate: ({ context, documentName }) => refusing(() => admit(context.ticket, documentName)),
    onLoadDocument: ({ document, documentName }) =>
      refusing(async () => Y.applyUpdate(document, (await storeDocument(nameOf(documentName), null, [])).state)),
    connected: ({ connection: { document } }) => inTurn(document, store),
    onStateless: async ({ document, payload }) => (payload === FLUSH ? inTurn(document, store) : undefined),
    // Hocuspocus holds the document's mutex here.
    onStoreDocument: ({ document }) => store(document),
    async afterLoadDocument({ document }) {
      // At once, since its own hook comes a tick later, when the words might be stored without their author.
      document.on('update', (_: Uint8Array, origin?: { context?: { ticket: Ticket } }) => {
        if (origin?.context) typistsOf(document).add(origin.context.ticket.id)
      })
    },
  })
  const documents = (): Document[] => [...hocuspocus.documents.values()]
  const timer = setInterval(() => {
    for (const document of documents()) if (!document.saveMutex.isLocked()) void inTurn(document, check)
  }, CHECK_MS)

  return {
    upgrade(request, socket, head) {
      socket.on('error', () => socket.destroy())
      signedIn(request, publicUrl).then(
        (ticket) =>
          sockets.handleUpgrade(request, socket, head, (client) => {
            client.on('error', () => client.terminate())
            hocuspocus.handleConnection(client, request, { ticket })
          }),
        () => socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n'),
      )
    },
    async close() {
      clearInterval(timer)
      const open = documents()
      sockets.close()
      for (const client of sockets.clients) client.terminate()
      await Promise.all(open.map((document) => inTurn(document, store)))
    },
  }
}

/** A browser sends its cookies with a socket that any site opens, so the origin must be this one. */
async function signedIn(request: IncomingMessage, publicUrl: string): Promise<Ticket | null> {
  const { origin = '', host } = request.headers
  if (origin !== publicUrl && new URL(origin).host !== host)
    throw new Refusal('forbidden', 'Another site cannot open this socket.')
  const ticket = await ticketOf(request)
  await actorOfTicket(ticket)
  return ticket
}

function nameOf(name: string): DocumentName {
  const read = readName(name)
  if (!read) throw new Refusal('not-found', 'There is no such draft.')
  return read
}

async function admit(ticket: Ticket, name: string): Promise<void> {
  await openRuleset(await actorOfTicket(ticket), nameOf(name).ruleset, 'draft')
}

const typists = new WeakMap<Document, Set<string>>()

function typistsOf(document: Document): Set<string> {
  return typists.get(document) ?? (typists.set(document, new Set()).get(document) as Set<string>)
}

function inTurn(document: Document, work: (document: Document) => Promise<void>): Promise<void> {
  return document.saveMutex.runExclusive(() => work(document))
}

/** It never throws: Hocuspocus would let the error end the process. The next check tries again. */
async function store(document: Document): Promise<void> {
  const typed = [...typistsOf(document)]
  typistsOf(document).clear()
  let receipt: Receipt
  try {
    const { state, snapshot, saves, fault } = await storeDocument(
      nameOf(document.name),
      Y.encodeStateAsUpdate(document),
      typed,
    )
    Y.applyUpdate(document, state)
    receipt = { snapshot: Buffer.from(snapshot).toString('base64'), saves, failure: fault && failureOf(fault) }
  } catch (error) {
    for (const person of typed) typistsOf(document).add(person)
    receipt = { snapshot: null, saves: 0, failure: failureOf(error) }
  }
  document.broadcastStateless(JSON.stringify(receipt))
}

/** A socket outlives the request that opened it, so a removal or a lost role is looked for here. */
async function check(document: Document): Promise<void> {
  for (const connection of document.getConnections()) {
    await admit(connection.context.ticket, document.name).catch((error) => {
      if (isRefusal(error)) connection.webSocket.close()
    })
  }
  await store(document)
}

function failureOf(error: unknown): NonNullable<Receipt['failure']> {
  if (isRefusal(error)) return { code: error.code, message: error.message, problems: error.problems }
  console.error(error)
  return { code: 'failed', message: 'The server failed to store this. It keeps trying.', problems: [] }
}

/** Hocuspocus passes an error's `reason` on to the browser. */
async function refusing(work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    throw { reason: JSON.stringify(failureOf(error)) }
  }
}
