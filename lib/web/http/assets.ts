import type { RequestListener } from 'node:http'
import { extname } from 'node:path'
import { readAssets } from '../../server/published/assets'
import { pack, send, takesGzip } from './answer'

export const ASSET_PATH = /^\/(?:assets\/|(?=sw\.js))([\w.-]+)(?:\?|$)/

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** The reading pages' script, the service worker, and what its pages need. */
export async function assetListener(): Promise<RequestListener> {
  const assets = new Map(
    [...(await readAssets())].map(([name, body]) => {
      const type = TYPES[extname(name)] ?? 'application/octet-stream'
      const answer = { status: 200, body, headers: { 'content-type': type, 'cache-control': 'public, no-cache' } }
      const plain = pack(answer, false)
      return [name, { plain, gzipped: type.startsWith('text/') ? pack(answer, true) : plain }]
    }),
  )
  return (request, response) => {
    const asset = assets.get(ASSET_PATH.exec(request.url ?? '')?.[1] ?? '')
    if (asset) send(request, response, takesGzip(request) ? asset.gzipped : asset.plain)
    else response.writeHead(404).end()
  }
}
