import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { type Message, msg, sentences, verbatim } from '../domain/messages/message'
import { Refusal, type RefusalCode } from '../domain/refusal'
import { localUrl, readEnvironment, readOrigin } from '../web/startup/environment'
import { withHints } from './hints'
import { showProgress } from './progress'
import { ROOT } from './root'

export interface CommonOptions {
  url?: string
  json?: boolean
  progress?: boolean
  /** The call sends a body, and still needs no token. */
  isPublic?: boolean
  /** The call may be the first of a new installation. */
  mayCreate?: boolean
}

export function withCommonOptions(command: Command): Command {
  return command
    .option('--url <address>', 'use another server, with the API token in LAWSPEAKER_TOKEN')
    .option('--json', 'print one JSON value, and nothing else, on standard output')
    .option('--progress', 'report slow work on standard error, even if that is no terminal')
}

interface Target {
  url: string
  token: string | undefined
  send(request: Request): Response | Promise<Response>
  close?(): Promise<void>
}

/** Makes one API call, wherever the data is, and gives the body. A problem comes back as a refusal. */
export async function callApi(options: CommonOptions, path: string, body?: FormData | object): Promise<string> {
  return String(await fetchFromApi(options, path, body))
}

/** Like `callApi`, but gives the body as bytes. */
export function fetchFromApi(options: CommonOptions, path: string, body?: FormData | object): Promise<Buffer> {
  return withResponse(options, path, body, async (response) => Buffer.from(await response.arrayBuffer()))
}

/** Like `callApi`, but passes the response to `read`, for a body that is too large for memory. */
export async function withResponse<Result>(
  { url, isPublic, mayCreate, progress }: CommonOptions,
  path: string,
  body: FormData | object | undefined,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  if (!mayCreate) requireInstallation({ url })
  const target = url ? remote(readOrigin('--url', url), process.env.LAWSPEAKER_TOKEN) : await local()
  const credentials: Record<string, string> = target.token ? { authorization: `Bearer ${target.token.trim()}` } : {}
  const askProgress = (): Response | Promise<Response> =>
    target.send(new Request(`${target.url}/api/v1/jobs/progress`, { headers: credentials }))
  const hideProgress = target.token && (progress || process.stderr.isTTY) ? showProgress(askProgress) : undefined
  try {
    const headers = new Headers(credentials)
    const isJson = body !== undefined && !(body instanceof FormData)
    if (isJson) headers.set('content-type', 'application/json')
    if (body && !target.token && !isPublic) throw new Refusal('unauthenticated', msg('cli.setLawspeakerToken'))

    const init = { method: body ? 'POST' : 'GET', headers, body: isJson ? JSON.stringify(body) : body }
    return await read(await accepted(await target.send(new Request(`${target.url}/api/v1${path}`, init)), target.url))
  } finally {
    hideProgress?.()
    await target.close?.()
  }
}

/** Names the place that holds the data. It refuses if there is none, so that no command makes an empty database. */
export function requireInstallation({ url }: CommonOptions): string {
  const { databaseUrl, dataFolder } = readEnvironment()
  if (url || databaseUrl) return url ?? 'PostgreSQL'
  if (existsSync(join(dataFolder, 'database'))) return dataFolder
  throw new Refusal('not-found', msg('cli.noLawspeakerDatabase', { dataFolder }))
}

function remote(url: string, token: string | undefined): Target {
  const send = (request: Request): Promise<Response> =>
    fetch(request).catch((error: Error) => {
      const cause = error.cause as NodeJS.ErrnoException | undefined
      const message = cause?.message || cause?.code || error.message
      const unreachable = msg('cli.cannotReach', { url, message })
      // The connection broke after it was made, so the request may have arrived.
      const isCutOff =
        request.method === 'POST' &&
        ['UND_ERR_SOCKET', 'UND_ERR_HEADERS_TIMEOUT', 'ECONNRESET'].includes(cause?.code ?? '')
      throw new Refusal('invalid', isCutOff ? sentences(unreachable, msg('cli.mayGoThrough')) : unreachable)
    })
  return { url, token, send }
}

/** Gives the API of the server that holds the data or, if none does, an API in this process. */
async function local(): Promise<Target> {
  const environment = readEnvironment()
  const { claimDatabase } = await import('../web/startup/claim-database')
  const claim = await claimDatabase(environment, ROOT)
  if ('server' in claim) return remote(claim.server.url, claim.server.token)

  const { createApi } = await import('../api/app')
  const token = crypto.randomUUID()
  return {
    url: localUrl(environment.host, environment.port),
    token,
    send: createApi(token).fetch,
    close: claim.database.close,
  }
}

async function accepted(response: Response, url: string): Promise<Response> {
  const type = response.headers.get('content-type') ?? ''
  if (type.startsWith('application/problem+json')) {
    const { code, detail, cause } = (await response.json()) as { code: RefusalCode; detail: string; cause?: Message }
    throw new Refusal(code, verbatim(withHints(detail, cause)))
  }
  if (response.ok && /^(application\/(json|pdf|g?zip|xml|xliff\+xml)|text\/(csv|markdown))/.test(type)) return response
  // Any other site answers with HTML too, but not as a file to save.
  if (response.ok && type.startsWith('text/html') && response.headers.has('content-disposition')) return response
  throw new Refusal('invalid', msg('cli.answeredStatusNot', { url, status: response.status }))
}
