import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { type Document, Hocuspocus } from '@hocuspocus/server'
import { WebSocketServer } from 'ws'
import * as Y from 'yjs'
import { mergeUpdate } from '../../domain/live/displaced'
import { DOCUMENT_OPTIONS } from '../../domain/live/document'
import { type DocumentName, readName } from '../../domain/live/fields'
import { updateIn } from '../../domain/live/message'
import { FLUSH, type Receipt } from '../../domain/live/receipt'
import { memoiseWeakly } from '../../domain/memoise'
import { msg, sentences } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { openRuleset } from '../../server/desk/open-ruleset'
import { explain } from '../../server/failure'
import { storeDocument } from '../../server/live/store-document'
import type { Ticket } from '../../server/members/sign-in'
import { actorOfTicket, ticketOf } from '../auth/cookie-session'
import { requireOwnSite } from '../http/guard'
import type { LiveRelay } from './relay'

/** How often each open document is compared with the database, and its editors' rights are read again. */
const CHECK_MS = 2000
const MAX_MESSAGE_BYTES = 2 * 1024 * 1024

export interface LiveServer {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Stores all that was typed, then ends every connection. */
  close(): Promise<void>
}

/** The socket through which archivists edit a draft together. */
export function startLiveServer(publicUrl: string, relay: LiveRelay | null = null): LiveServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES })
  const hocuspocus = new Hocuspocus({
    extensions: relay ? [relay] : [],
    debounce: 400,
    maxDebounce: 2000,
    yDocOptions: DOCUMENT_OPTIONS,
    // Hocuspocus then finds the update applied already.
    async beforeHandleMessage({ document, connection, update: message }) {
      const update = updateIn(message)?.update
      if (update) mergeUpdate(document, update, connection)
    },
    onAuthenticate: ({ context, documentName }) => refusing(() => admit(context.ticket, documentName)),
    onLoadDocument: ({ document, documentName }) =>
      refusing(async () => Y.applyUpdate(document, (await storeDocument(nameOf(documentName), null, [])).state)),
    connected: ({ connection: { document } }) => exclusively(document, store),
    onStateless: async ({ document, payload }) => (payload === FLUSH ? exclusively(document, store) : undefined),
    // Hocuspocus holds the document's mutex here.
    onStoreDocument: ({ document }) => store(document),
    async afterLoadDocument({ document }) {
      // At once, since its own hook comes a tick later, when the words might be stored without their author.
      document.on('update', (_: Uint8Array, origin?: { context?: { ticket: Ticket } }) => {
        const person = origin?.context?.ticket.id
        if (!person) return
        const { typists, known } = editingOf(document)
        typists.add(person)
        // Another process may store these words first, and a submission there must already name their author.
        if (relay && !known.has(person)) void exclusively(document, store)
        known.add(person)
      })
    },
  })
  const documents = (): Document[] => [...hocuspocus.documents.values()]
  const timer = setInterval(() => {
    for (const document of documents()) if (!document.saveMutex.isLocked()) void exclusively(document, check)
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
      await Promise.all(open.map((document) => exclusively(document, store)))
      relay?.close()
    },
  }
}

async function signedIn(request: IncomingMessage, publicUrl: string): Promise<Ticket | null> {
  if (!request.headers.origin) throw new Refusal('forbidden', msg('editor.onlyBrowserOpens'))
  requireOwnSite(request, publicUrl)
  const ticket = await ticketOf(request)
  await actorOfTicket(ticket)
  return ticket
}

function nameOf(name: string): DocumentName {
  const read = readName(name)
  if (!read) throw new Refusal('not-found', msg('editor.noSuchDraft'))
  return read
}

async function admit(ticket: Ticket, name: string): Promise<void> {
  await openRuleset(await actorOfTicket(ticket), nameOf(name).ruleset, 'draft')
}

interface Editing {
  /** Who has typed since it was last stored. */
  typists: Set<string>
  /** Who has typed at all. */
  known: Set<string>
  /** The digest of what this process last saw stored. */
  digest?: string
}

const editingOf = memoiseWeakly((_: Document): Editing => ({ typists: new Set(), known: new Set() }))

function exclusively(document: Document, work: (document: Document) => Promise<void>): Promise<void> {
  return document.saveMutex.runExclusive(() => work(document))
}

/** Stores a document and sends its editors a receipt. It never throws, since that would end the process. */
async function store(document: Document): Promise<void> {
  const editing = editingOf(document)
  const typed = [...editing.typists]
  editing.typists.clear()
  let receipt: Receipt
  try {
    const stored = await storeDocument(nameOf(document.name), Y.encodeStateAsUpdate(document), typed, editing.digest)
    const { state, snapshot, saves, fault, digest, outline } = stored
    editing.digest = digest
    mergeUpdate(document, state)
    receipt = { snapshot: Buffer.from(snapshot).toString('base64'), saves, outline, failure: fault && failureOf(fault) }
  } catch (error) {
    for (const person of typed) editing.typists.add(person)
    receipt = { snapshot: null, saves: 0, failure: failureOf(error) }
  }
  document.broadcastStateless(JSON.stringify(receipt))
}

/** A socket outlives the request that opened it, so a removal or a lost role is looked for here. */
async function check(document: Document): Promise<void> {
  for (const connection of document.getConnections()) {
    await admit(connection.context.ticket, document.name).catch((error) => {
      if (error instanceof Refusal && error.code !== 'unavailable') connection.webSocket.close()
    })
  }
  await store(document)
}

function failureOf(error: unknown): Receipt['failure'] {
  const { code, detail, problems } = explain(error) ?? new Refusal('unavailable', msg('editor.serverFailedStore'))
  if (code !== 'unavailable') return { code, detail, problems }
  return { code: 'failed', detail: sentences(detail, msg('editor.itKeepsTrying')), problems: [] }
}

/** Hocuspocus passes an error's `reason` on to the browser. */
async function refusing(work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    throw { reason: JSON.stringify(failureOf(error)) }
  }
}
