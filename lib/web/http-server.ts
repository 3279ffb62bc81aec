import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { createApi } from '../api/app'
import { LIVE_PATH } from '../domain/live/fields'
import { Refusal } from '../domain/refusal'
import { loadSessionSecret } from '../server/members/session-secret'
import { ASSET_PATH, assetListener } from './assets'
import { type Environment, localUrl } from './environment'
import { FILE_PATH, serveEvidenceFile } from './evidence-files'
import { leanPage, READING_PATH } from './lean-page'
import { startLiveServer } from './live'
import { describeRequest } from './request-headers'

const GRACE_MS = 5000

export interface HttpServer {
  /** As this machine reaches it. */
  url: string
  /** Requests wait until this is called. */
  open(): void
  close(): Promise<void>
}

interface Options {
  root: string
  operatorToken: string
  /** Compile pages on demand. */
  dev: boolean
}

/** One port for everything: the API, files and the live socket answer ahead of Next, which has the pages and sign-in. */
export async function startHttpServer(environment: Environment, options: Options): Promise<HttpServer> {
  const ready = withResolver<RequestListener>()
  const server = createServer(async (request, response) => {
    describeRequest(request, environment.trustsProxy)
    response.setHeader('x-content-type-options', 'nosniff')
    response.setHeader('referrer-policy', 'same-origin')
    if (/^\/(desk|sign-in|join)/.test(request.url ?? '')) response.setHeader('x-frame-options', 'DENY')
    ;(await ready.promise)(request, response)
  })
  const port = await listen(server, environment)
  const url = localUrl(environment.host, port)

  const api = getRequestListener(createApi(options.operatorToken).fetch, { overrideGlobalObjects: false })
  // Next listens for upgrades on the server that it is given, and would end those that are not its own.
  const pagesServer = createServer()
  const pages = await startPages(
    environment.publicUrl ?? url,
    { port, hostname: environment.host, httpServer: pagesServer },
    options,
  )
  const live = startLiveServer(environment.publicUrl ?? url)
  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?')[0] === LIVE_PATH) live.upgrade(request, socket, head)
    else if (!options.dev || !pagesServer.emit('upgrade', request, socket, head)) socket.destroy()
  })
  const [assets, lean] = [await assetListener(), leanPage(pages)]
  const listenerFor = ({ url: path = '', method }: IncomingMessage): RequestListener => {
    if (/^\/(api\/v1\/|healthz(\?|$))/.test(path)) return api
    if (FILE_PATH.test(path)) return serveEvidenceFile
    if (ASSET_PATH.test(path)) return assets
    return method === 'GET' && READING_PATH.test(path) ? lean : pages
  }
  return {
    url,
    open: () => ready.resolve((request, response) => listenerFor(request)(request, response)),
    async close() {
      await live.close()
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS)
      await once(server.close(), 'close')
      clearTimeout(deadline)
    },
  }
}

async function listen(server: Server, { host, port }: Environment): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE')
      throw new Refusal('conflict', `Port ${port} is in use. Choose another with --port or PORT.`)
    throw new Refusal('invalid', `Cannot listen on ${host}, port ${port}: ${message}.`)
  }
}

async function startPages(
  publicUrl: string,
  listening: { port: number; hostname: string; httpServer: Server },
  { root, dev }: Options,
): Promise<RequestListener> {
  // Next and next-auth read these as they load.
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    NEXTAUTH_URL: publicUrl,
    NEXTAUTH_SECRET: await loadSessionSecret(),
    LAWSPEAKER_BUILD: dev ? String(Date.now()) : await readFile(join(root, '.next', 'BUILD_ID'), 'utf8'),
  })
  const { default: next } = await import('next')
  const app = next({ dev, dir: root, ...listening })
  await app.prepare()
  const handle = app.getRequestHandler()
  return (request, response) => void handle(request, response)
}

function withResolver<Value>(): { promise: Promise<Value>; resolve(value: Value): void } {
  let resolve: (value: Value) => void = () => {}
  const promise = new Promise<Value>((settle) => {
    resolve = settle
  })
  return { promise, resolve }
}
