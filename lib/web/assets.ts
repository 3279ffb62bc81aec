import type { RequestListener } from 'node:http'
import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import { sha256 } from '../server/digest'
import { readAssets } from '../server/published/assets'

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
    [...(await readAssets())].map(([name, bytes]) => {
      const type = TYPES[extname(name)] ?? 'application/octet-stream'
      return [
        name,
        {
          bytes,
          type,
          etag: `W/"${sha256(bytes).slice(0, 32)}"`,
          gzipped: type.startsWith('text/') && gzipSync(bytes),
        },
      ]
    }),
  )
  return ({ url = '', headers }, response) => {
    const asset = assets.get(ASSET_PATH.exec(url)?.[1] ?? '')
    if (!asset) return void response.writeHead(404).end()
    const gzipped = /\bgzip\b/.test(headers['accept-encoding'] ?? '') && asset.gzipped
    const common = { etag: asset.etag, 'cache-control': 'public, no-cache', vary: 'accept-encoding' }
    if (headers['if-none-match'] === asset.etag) response.writeHead(304, common).end()
    else
      response
        .writeHead(200, { ...common, 'content-type': asset.type, ...(gzipped && { 'content-encoding': 'gzip' }) })
        .end(gzipped || asset.bytes)
  }
}
