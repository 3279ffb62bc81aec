import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { gzipSync } from 'node:zlib'

export const READING_PATH = /^\/(?:(?:faq|rulings|errata|e|embed)\/|\?|$)/

// Text is escaped, so only Next's own elements can match.
const RUNTIME =
  /<script src="\/_next\/[^>]*><\/script>|<script(?: id="_R_">|>\(?self\.__next_f)[\s\S]*?<\/script>|<link rel="preload" as="script"[^>]*>/g

/**
 * Sends a reading page without Next's browser runtime and the data for it. The pages are whole without it, and it alone
 * weighs more than a phone in a hall should have to load. An error page keeps it, since Next draws that in the browser.
 */
export function leanPage(pages: RequestListener): RequestListener {
  return async (request, response) => {
    const takesGzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')
    delete request.headers['accept-encoding']
    let body = await capture(pages, request, response)
    if (response.statusCode === 200 && String(response.getHeader('content-type')).startsWith('text/html'))
      body = Buffer.from(body.toString().replace(RUNTIME, ''))
    if (takesGzip) {
      body = gzipSync(body)
      response.setHeader('content-encoding', 'gzip')
    }
    response.setHeader('vary', 'accept-encoding').setHeader('content-length', body.length).end(body)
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
