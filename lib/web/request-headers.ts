import type { IncomingMessage } from 'node:http'
import { CLIENT_HEADER } from '../api/client-header'

export const PATH_HEADER = 'x-lawspeaker-path'

/** Puts the client's address and the path into headers for pages to read, over whatever the client sent in them. */
export function describeRequest(request: IncomingMessage, trustsProxy: boolean): void {
  const proxies = trustsProxy ? String(request.headers['x-forwarded-for'] ?? '') : ''
  // Only the last entry was written by the trusted proxy.
  const forwarded = proxies.split(',').at(-1)?.trim()
  request.headers[CLIENT_HEADER] = forwarded || request.socket.remoteAddress || 'unknown'
  request.headers[PATH_HEADER] = request.url
}
