import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import { SHARED } from '../../api/public-read'
import { publicKey } from '../../server/published/current'
import { type Answer, type Packed, pack, send, takesGzip } from './answer'

// The cache must fit a small server, and one large answer must not push out hundreds of pages.
const MAX_BYTES = 16 * 1024 * 1024
const MAX_ENTRY_BYTES = 2 * 1024 * 1024
/** About what an entry's headers take, so that many tiny entries count too. */
const OVERHEAD_BYTES = 1024

/** Makes the public answer for a path and its query. */
type Render = (path: string) => Promise<Answer>

export interface ResponseCache {
  /** Gives whether it answered. */
  replay(request: IncomingMessage, response: ServerResponse): boolean
  /** Renders the answer, sends it, and keeps it if it may be shared. */
  answer(request: IncomingMessage, response: ServerResponse, render: Render): Promise<void>
}

/** Public answers, kept until anything public changes. One for a member is marked as private, so it is never kept. */
export function responseCache(): ResponseCache {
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

    async answer(request, response, render) {
      const key = publicKey()
      const answer = await render(request.url ?? '')
      const isUpToDate = key !== '' && key === publicKey()
      const isShared = isUpToDate && answer.headers['cache-control'] === SHARED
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
