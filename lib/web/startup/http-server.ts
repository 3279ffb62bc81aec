import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { LIVE_PATH } from '../../domain/live/fields'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { loadSessionSecret } from '../../server/members/session-secret'
import { dispatcher } from '../http/dispatch'
import { startLiveServer } from '../live/live-server'
import { type Environment, localUrl } from './environment'

/** How long open requests get at shutdown. Docker kills a process after ten seconds. */
const GRACE_MS = 5000
/** Longer than a proxy keeps an idle connection, so that the proxy closes it first. */
const KEEP_ALIVE_MS = 125_000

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

/** One port for everything. */
export async function startHttpServer(environment: Environment, options: Options): Promise<HttpServer> {
  const ready = withResolver<RequestListener>()
  const server = createServer(async (request, response) => (await ready.promise)(request, response))
  // Longer than a proxy keeps an idle connection, so that it never sends on one that is being closed.
  server.keepAliveTimeout = KEEP_ALIVE_MS
  const port = await listen(server, environment)
  const url = localUrl(environment.host, port)

  const publicUrl = environment.publicUrl ?? url
  // Next listens for upgrades on the server that it is given, and would end those that are not its own.
  const pagesServer = createServer()
  const pages = await startPages(publicUrl, { port, hostname: environment.host, httpServer: pagesServer }, options)
  const { redisUrl } = environment
  const live = startLiveServer(publicUrl, redisUrl ? new (await import('../live/relay')).LiveRelay(redisUrl) : null)
  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?')[0] === LIVE_PATH) live.upgrade(request, socket, head)
    else if (!options.dev || !pagesServer.emit('upgrade', request, socket, head)) socket.destroy()
  })
  const dispatch = await dispatcher({ ...options, pages, publicUrl, trustsProxy: environment.trustsProxy })
  return {
    url,
    open() {
      server.removeAllListeners('request').on('request', dispatch)
      ready.resolve(dispatch)
    },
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
    if (code === 'EADDRINUSE') throw new Refusal('conflict', msg('startup.portUseChoose', { port }))
    throw new Refusal('invalid', msg('startup.cannotListenPort', { host, port, message }))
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
    LAWSPEAKER_LIB: pathToFileURL(join(root, 'dist', 'lib.js')).href,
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
