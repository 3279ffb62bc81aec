import type { IncomingMessage } from 'node:http'
import { CLIENT_HEADER } from '../api/client-header'

export const PATH_HEADER = 'x-lawspeaker-path'

/** Tells pages what Next does not, overwriting whatever the client sent in these headers. */
export function describeRequest(request: IncomingMessage, trustsProxy: boolean): void {
  // Only the last entry is the proxy's own word.
  const forwarded = trustsProxy
    ? String(request.headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()
    : ''
  request.headers[CLIENT_HEADER] = forwarded || request.socket.remoteAddress || 'unknown'
  request.headers[PATH_HEADER] = request.url
}
