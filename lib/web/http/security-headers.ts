import { randomBytes } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

export const POLICY = 'content-security-policy'

export const COMMON_HEADERS = { 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' }

// React and the editor set styles on elements, so only scripts are held to a list.
const BASE =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"

/** For a page with no inline script. Other sites may frame it. It may show a picture from one other origin. */
export function readingPolicy(pictureFrom?: string): string {
  return pictureFrom ? BASE.replace('img-src', `img-src ${pictureFrom}`) : BASE
}

/** Gives the request a policy that lets Next's own inline scripts run. Next reads the nonce from that header. */
export function allowNext(request: IncomingMessage): string {
  const nonce = randomBytes(16).toString('hex')
  const compiling = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''
  const policy = `${BASE}; script-src 'self' 'nonce-${nonce}'${compiling}`
  request.headers[POLICY] = policy
  return policy
}
