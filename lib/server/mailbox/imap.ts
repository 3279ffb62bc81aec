// Reading a folder over IMAP. Nothing is changed there: it is opened read-only, and no message is marked as read.

import type { ImapFlow, SearchObject } from 'imapflow'
import type { MailboxSettings } from '@/lib/domain/evidence/mailbox'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { outgoingLimits } from '../outgoing/limits'
import { failedToReach, resolveHost, withoutBrackets } from '../outgoing/resolve-host'

const USUAL_PORTS = { tls: 993, starttls: 143 }

/** Most mail servers take no larger message. */
export const MAX_MESSAGE_MEGABYTES = 25
/** A whole visit may take this many times as long as a silence. */
const PATIENCES_IN_ALL = 15

export interface Listed {
  uid: number
  size: number
  arrivedAt: string
}

export interface Folder {
  /** While this stays the same, so do the numbers of its messages. */
  uidValidity: string
  /** Gives the numbers of the wanted messages above one, in order. */
  uidsAfter(uid: number): Promise<number[]>
  list(uids: number[]): Promise<Listed[]>
  /** Gives null for a message that has been deleted meanwhile. */
  download(uid: number): Promise<Uint8Array | null>
}

/** Connects, runs `work` on the folder, and disconnects. A failure of the server's becomes a refusal. */
export async function withFolder<Result>(
  settings: MailboxSettings,
  password: string,
  work: (folder: Folder) => Promise<Result>,
): Promise<Result> {
  const { host, port, security, user } = settings
  const { lookup, isAllowed } = await resolveHost(host, true)
  const { patienceMs } = outgoingLimits()
  // Most installations never need this library.
  const imap = await import('imapflow')
  const client = new imap.ImapFlow({
    host: withoutBrackets(host),
    port: port ?? USUAL_PORTS[security],
    secure: security === 'tls',
    // Only a server that the operator has listed gets the password if it offers no encryption.
    ...(security === 'starttls' && !isAllowed && { doSTARTTLS: true }),
    tls: { lookup },
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    disableCompression: true,
    maxLiteralSize: 2 * MAX_MESSAGE_MEGABYTES * 2 ** 20,
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    socketTimeout: patienceMs,
  })
  let broken: unknown
  client.on('error', (error) => {
    broken ??= error
  })
  const deadline = setTimeout(() => client.close(), PATIENCES_IN_ALL * patienceMs)
  const ask = <Value>(answer: Promise<Value>): Promise<Value> =>
    answer.catch((error) => Promise.reject(explainImap(settings, broken ?? error)))
  try {
    await ask(client.connect())
    const { uidValidity } = await ask(client.mailboxOpen(settings.folder, { readOnly: true }))
    return await work({ uidValidity: String(uidValidity), ...reading(client, settings, ask) })
  } finally {
    clearTimeout(deadline)
    client.close()
  }
}

function reading(
  client: ImapFlow,
  { list, since }: MailboxSettings,
  ask: <Value>(answer: Promise<Value>) => Promise<Value>,
): Omit<Folder, 'uidValidity'> {
  const wanted: SearchObject = {
    ...(since && { since: new Date(since) }),
    ...(list && { or: [{ to: list }, { cc: list }, { header: { 'list-post': list } }] }),
  }
  /** The library gives an empty answer once the connection is lost, which must not pass for an empty folder. */
  const answered = <Value>(answer: Promise<Value>, isWhole = (_value: Value): boolean => true): Promise<Value> =>
    ask(answer.then((value) => (client.usable && isWhole(value) ? value : Promise.reject({ code: 'ECONNRESET' }))))
  return {
    async uidsAfter(last) {
      const found = await answered(client.search({ ...wanted, uid: `${last + 1}:*` }, { uid: true }), Array.isArray)
      // "9:*" also matches the newest message if its number is below 9.
      return (found || []).filter((uid) => uid > last).sort((a, b) => a - b)
    },
    async list(uids) {
      const messages = await answered(
        client.fetchAll(uids.join(','), { size: true, internalDate: true }, { uid: true }),
      )
      // A server may add news of other messages' flags.
      return messages
        .filter(({ uid, size }) => uids.includes(uid) && size !== undefined)
        .map(({ uid, size = 0, internalDate }) => ({
          uid,
          size,
          arrivedAt: new Date(internalDate ?? Date.now()).toISOString(),
        }))
        .sort((a, b) => a.uid - b.uid)
    },
    async download(uid) {
      const messages = await answered(client.fetchAll(String(uid), { source: true }, { uid: true }))
      return messages.find((message) => message.uid === uid && message.source)?.source ?? null
    },
  }
}

function explainImap({ host, folder }: MailboxSettings, error: unknown): Refusal {
  const { authenticationFailed, mailboxMissing, tlsFailed } = error as Record<string, unknown>
  if (authenticationFailed) return new Refusal('conflict', msg('mailbox.wrongPassword', { host }))
  if (mailboxMissing) return new Refusal('conflict', msg('mailbox.noFolder', { host, folder }))
  return failedToReach(host, tlsFailed && !(error as { code?: string }).code ? { code: 'EPROTO' } : error)
}
