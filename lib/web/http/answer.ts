import type { IncomingMessage, ServerResponse } from 'node:http'
import { gzipSync } from 'node:zlib'
import { parseAccept } from 'hono/utils/accept'
import { LRUCache } from 'lru-cache'
import { FOR_SHARED_CACHES, SHARED } from '../../api/public-read'
import { sha256 } from '../../server/digest'
import { COMMON_HEADERS } from './security-headers'

/** A whole response, before it is fitted to one client. */
export interface Answer {
  status: number
  headers: Record<string, string>
  body: Buffer
}

/** An answer that is ready to send: compressed if the client takes that, and with all its headers. */
export interface Packed extends Answer {
  etag: string | undefined
}

/** A smaller body fits in one packet anyway. */
const MIN_GZIP_BYTES = 1024

/** Every cached answer asks this, and browsers send only a few different headers. */
const gzipByHeader = new LRUCache<string, boolean>({ max: 100, memoMethod: allowsGzip })

export function takesGzip({ headers }: IncomingMessage): boolean {
  return gzipByHeader.memo(headers['accept-encoding'] ?? '')
}

function allowsGzip(acceptEncoding: string): boolean {
  const accepted = parseAccept(acceptEncoding)
  const weightOf = (name: string): number | undefined => accepted.find(({ type }) => type.toLowerCase() === name)?.q
  return (weightOf('gzip') ?? weightOf('*') ?? 0) > 0
}

export function pack({ status, headers: given, body }: Answer, gzip: boolean): Packed {
  const { 'x-accel-expires': _nginx, 'cdn-cache-control': _cdn, ...rest } = given
  // Before 1.23, nginx obeys its own header only if that comes before Cache-Control.
  const headers: Answer['headers'] = given['cache-control'] === SHARED ? { ...FOR_SHARED_CACHES, ...rest } : rest
  const etag = status === 200 ? (headers.etag ?? `W/"${sha256(body).slice(0, 32)}"`) : undefined
  const sent = gzip && body.length > MIN_GZIP_BYTES ? gzipSync(body) : body
  // A copy of its own: a slice of Node's shared pool would keep the whole pool in memory.
  const unpooled = Buffer.allocUnsafeSlow(sent.length)
  sent.copy(unpooled)
  const added = {
    vary: 'accept-encoding',
    'content-length': String(unpooled.length),
    ...(etag && { etag }),
    ...(sent !== body && { 'content-encoding': 'gzip' }),
  }
  return { status, etag, body: unpooled, headers: { ...COMMON_HEADERS, ...headers, ...added } }
}

/** Sends an answer that is made for one request. It is neither compressed nor copied, and brings its own ETag. */
export function sendAsItIs(
  request: IncomingMessage,
  response: ServerResponse,
  { status, headers, body }: Answer,
): void {
  const all = { ...COMMON_HEADERS, ...headers, 'content-length': String(body.length) }
  send(request, response, { status, headers: all, body, etag: headers.etag })
}

export function send(
  request: IncomingMessage,
  response: ServerResponse,
  { status, headers, body, etag }: Packed,
): void {
  const known = request.headers['if-none-match']
  // A proxy that compresses makes the tag a weak one.
  if (etag && known && (known === '*' || known.includes(etag.replace('W/', '')))) {
    const { 'content-length': _length, 'content-encoding': _encoding, ...rest } = headers
    response.writeHead(304, rest).end()
  } else response.writeHead(status, headers).end(body)
}
