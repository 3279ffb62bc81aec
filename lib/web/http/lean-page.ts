import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { SHARED } from '../../api/public-read'
import type { Draw } from './response-cache'
import { allowNext, POLICY, READING_POLICY } from './security-headers'

export const READING_PATH = /^\/(?:(?:faq|rulings|errata|e|embed)\/|(?:sitemap\.xml|robots\.txt)?(?:\?|$))/

/** A search has to reach the server, which counts it if it finds nothing. */
const SEARCH = /[?&]q=/

// Text is escaped, so only Next's own elements can match.
const RUNTIME =
  /<script src="\/_next\/[^>]*><\/script>|<script(?: id="_R_">|>\(?self\.__next_f)[\s\S]*?<\/script>|<link rel="preload" as="script"[^>]*>/g

/**
 * Draws a reading page without Next's browser runtime and the data for it. The pages are whole without it, and it alone
 * weighs more than a phone in a hall should have to load. An error page keeps it, since Next draws that in the browser.
 */
export function leanPage(pages: RequestListener): Draw {
  return async (request, response) => {
    const { policy, nonce } = allowNext(request)
    const isSearch = SEARCH.test(request.url ?? '')
    const body = await capture(pages, request, response)
    const headers = Object.fromEntries(
      Object.entries(response.getHeaders()).map(([name, value]) => [name, String(value)]),
    )
    for (const name of Object.keys(headers)) response.removeHeader(name)
    const { statusCode: status } = response
    if (status !== 200) return { status, body, headers: { ...headers, [POLICY]: policy } }

    // The link header names the same files as the page's head, but with the nonce.
    const { link: _link, ...kept } = headers
    return {
      status,
      headers: { ...kept, [POLICY]: READING_POLICY, 'cache-control': isSearch ? 'public, no-cache' : SHARED },
      body: Buffer.from(body.toString().replaceAll(` nonce="${nonce}"`, '').replace(RUNTIME, '')),
    }
  }
}

/** Lets the listener set the status and the headers, but holds them back, and gives the body that it wrote. */
function capture(listener: RequestListener, request: IncomingMessage, response: ServerResponse): Promise<Buffer> {
  const chunks: Buffer[] = []
  const take = (chunk: unknown): boolean => {
    if (typeof chunk === 'string' || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk))
    return true
  }
  return new Promise((resolve) => {
    const held = {
      flushHeaders: (): void => {},
      writeHead: (status: number): ServerResponse => Object.assign(response, { statusCode: status }),
      write: take,
      end(chunk: unknown): ServerResponse {
        take(chunk)
        for (const name of Object.keys(held)) Reflect.deleteProperty(response, name)
        resolve(Buffer.concat(chunks))
        return response
      },
    }
    listener(request, Object.assign(response, held))
  })
}
