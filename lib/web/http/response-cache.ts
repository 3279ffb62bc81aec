import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import { SHARED } from '../../api/public-read'
import { publicKey } from '../../server/published/current'
import { type Answer, type Packed, pack, send, takesGzip } from './answer'

const [MAX_BYTES, MAX_ENTRY_BYTES, OVERHEAD_BYTES] = [32 * 1024 * 1024, 2 * 1024 * 1024, 1024]

/** Makes a public answer, which may depend on nothing but its address. */
export type Draw = (request: IncomingMessage, response: ServerResponse) => Promise<Answer>

export interface ResponseCache {
  /** Gives whether it answered. */
  replay(request: IncomingMessage, response: ServerResponse): boolean
  /** Draws the answer as for a stranger, sends it, and keeps it if it may be shared. */
  answer(request: IncomingMessage, response: ServerResponse, draw: Draw): Promise<void>
}

/**
 * Public answers, kept until anything public changes. None can be a member's: the request loses all its headers, cookies
 * included, before it is drawn.
 */
export function responseCache(host: string): ResponseCache {
  const entries = new LRUCache<string, Packed>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_ENTRY_BYTES,
    sizeCalculation: ({ body }, name) => body.length + name.length + OVERHEAD_BYTES,
  })
  let heldFor = ''
  const nameOf = (request: IncomingMessage): string => (takesGzip(request) ? `${request.url} gzip` : `${request.url}`)

  return {
    replay(request, response) {
      const packed = heldFor === publicKey() && entries.get(nameOf(request))
      if (packed) send(request, response, packed)
      return Boolean(packed)
    },

    async answer(request, response, draw) {
      const [key, { headers, method }] = [publicKey(), request]
      Object.assign(request, { method: 'GET', headers: { host } })
      const answer = await draw(request, response)
      Object.assign(request, { method, headers })

      // A client that left may have cut the drawing short.
      const isWhole = key !== '' && key === publicKey() && !response.destroyed
      const isShared = isWhole && answer.headers['cache-control'] === SHARED && !answer.headers['set-cookie']
      if (!isShared && answer.headers['cache-control'] === SHARED) answer.headers['cache-control'] = 'public, no-cache'
      const packed = pack(answer, takesGzip(request))
      if (isShared && answer.status === 200) {
        if (heldFor !== key) entries.clear()
        heldFor = key
        entries.set(nameOf(request), packed)
      }
      send(request, response, packed)
    },
  }
}
