import type { RequestListener } from 'node:http'
import { extname } from 'node:path'
import { readAssets, readerBuild } from '../../server/published/assets'
import { pack, send, takesGzip } from './answer'

/** Matches "/assets/reader.js" and "/sw.js", and captures the file's name. */
export const ASSET_PATH = /^\/(?:assets\/|(?=sw\.js))([\w.-]+)(?:\?|$)/

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

const IMMUTABLE = 'public, max-age=31536000, immutable'

/** Serves the reading pages' styles, fonts and scripts, and the service worker. */
export async function assetListener(): Promise<RequestListener> {
  const thisBuild = `?build=${await readerBuild()}`
  const assets = new Map(
    [...(await readAssets())].map(([name, body]) => {
      const type = TYPES[extname(name)] ?? 'application/octet-stream'
      // A font's name holds the hash of its bytes.
      const caching = name.endsWith('.woff2') ? IMMUTABLE : 'public, no-cache'
      const answer = { status: 200, body, headers: { 'content-type': type, 'cache-control': caching } }
      const plain = pack(answer, false)
      return [name, { plain, gzipped: type.includes('charset') ? pack(answer, true) : plain }]
    }),
  )
  return (request, response) => {
    const asset = assets.get(ASSET_PATH.exec(request.url ?? '')?.[1] ?? '')
    if (!asset) return void response.writeHead(404).end()
    const packed = takesGzip(request) ? asset.gzipped : asset.plain
    const headers = { ...packed.headers, ...(request.url?.endsWith(thisBuild) && { 'cache-control': IMMUTABLE }) }
    send(request, response, { ...packed, headers })
  }
}
