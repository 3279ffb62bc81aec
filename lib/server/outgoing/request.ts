import { once } from 'node:events'
import { type IncomingHttpHeaders, type IncomingMessage, request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { outgoingLimits } from './limits'
import { failedToReach, resolveHost } from './resolve-host'

/** A whole request may take this many times as long as a silence. */
const PATIENCES_IN_ALL = 6
const MEGABYTE = 2 ** 20

export interface Outgoing {
  method?: string
  headers?: Record<string, string>
  body?: string | Uint8Array
  /** The most that its answer may hold. */
  megabytes?: number
}

export interface Reply {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

/**
 * The one way to send an HTTP request to an address that a member gave. It gives any answer but a redirect. It refuses
 * a private address, and an answer that is too slow or too large. A refusal names the host, and no more of the address.
 */
export async function sendRequest(
  address: string,
  { method = 'POST', headers, body, megabytes = 1 }: Outgoing,
): Promise<Reply> {
  const url = new URL(address)
  const { hostname: host } = url
  const isEncrypted = url.protocol === 'https:'
  const { lookup } = await resolveHost(host, isEncrypted)
  const { patienceMs } = outgoingLimits()
  const request = (isEncrypted ? secureRequest : plainRequest)(url, {
    method,
    headers: { 'user-agent': 'Lawspeaker', ...headers },
    lookup,
    agent: false,
  })
  let isLate = false
  const giveUp = (): void => {
    isLate = true
    request.destroy()
  }
  const deadline = setTimeout(giveUp, PATIENCES_IN_ALL * patienceMs)
  request.on('socket', (socket) => socket.setTimeout(patienceMs, giveUp))
  // Once the answer has begun, a failure is reported by reading it.
  request.on('error', () => {})

  try {
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage]
    const status = response.statusCode ?? 0
    if (status >= 300 && status < 400) throw new Refusal('conflict', msg('outgoing.redirected', { host }))
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of response) {
      size += chunk.length
      if (size > megabytes * MEGABYTE) throw new Refusal('conflict', msg('outgoing.tooLarge', { host, megabytes }))
      chunks.push(chunk)
    }
    return { status, headers: response.headers, body: Buffer.concat(chunks) }
  } catch (error) {
    throw failedToReach(host, isLate ? { code: 'ETIMEDOUT' } : error)
  } finally {
    clearTimeout(deadline)
    request.destroy()
  }
}

export function isSuccess({ status }: Reply): boolean {
  return status >= 200 && status < 300
}

/** The refusal for an answer that is no success. Its body is not quoted, since it may repeat a secret. */
export function refusedBy(address: string, { status }: Reply): Refusal {
  return new Refusal('conflict', msg('outgoing.answered', { host: new URL(address).hostname, status: String(status) }))
}
