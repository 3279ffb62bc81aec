import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { createApi } from '../../api/app'
import { problemResponse, STATUS } from '../../api/problem'
import { explain } from '../../server/failure'
import { describeRequest } from '../request-headers'
import { type Answer, pack, send } from './answer'
import { ASSET_PATH, assetListener } from './assets'
import { FILE_PATH, serveEvidenceFile } from './evidence-files'
import { admitForm, admitRead } from './guard'
import { leanPage, READING_PATH } from './lean-page'
import { responseCache } from './response-cache'
import { allowNext, COMMON_HEADERS, POLICY } from './security-headers'

const API_PATH = /^\/(api\/v1\/|healthz(\?|$))/
/** Small, public, and the same for everyone. The large files keep their own copies. */
const SMALL_API_PATH = /^\/api\/v1\/(?:rulings\/|rulesets(?:\/[^/?]+(?:\/changes)?)?(?:\?|$))/

interface Site {
  pages: RequestListener
  publicUrl: string
  trustsProxy: boolean
  operatorToken: string
  dev: boolean
}

/** Sends each request to its part: the cache, the API and files answer ahead of Next, which has the pages and sign-in. */
export async function dispatcher({
  pages,
  publicUrl,
  trustsProxy,
  operatorToken,
  dev,
}: Site): Promise<RequestListener> {
  const { fetch } = createApi(operatorToken)
  const api = getRequestListener(fetch, { overrideGlobalObjects: false })
  const [assets, lean, cache] = [await assetListener(), leanPage(pages), responseCache(new URL(publicUrl).host)]
  const fromApi = async ({ url }: IncomingMessage): Promise<Answer> =>
    answerOf(await fetch(new Request(publicUrl + url)))

  async function route(request: IncomingMessage, response: ServerResponse, isRead: boolean): Promise<void> {
    const path = request.url ?? ''
    describeRequest(request, trustsProxy)
    if (isRead && !path.startsWith('/desk')) await admitRead(request)
    if (isRead && READING_PATH.test(path)) return cache.answer(request, response, lean)
    if (isRead && SMALL_API_PATH.test(path)) return cache.answer(request, response, fromApi)

    for (const [name, value] of Object.entries(COMMON_HEADERS)) response.setHeader(name, value)
    if (API_PATH.test(path)) return api(request, response)
    if (!isRead) await admitForm(request, publicUrl)
    if (FILE_PATH.test(path)) return serveEvidenceFile(request, response)
    if (ASSET_PATH.test(path)) return assets(request, response)
    response
      .setHeader(POLICY, `${allowNext(request).policy}; frame-ancestors 'none'`)
      .setHeader('x-frame-options', 'DENY')
    pages(request, response)
  }

  return (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    if (isRead && !dev && cache.replay(request, response)) return
    route(request, response, isRead).catch(async (error: unknown) => {
      const answer = API_PATH.test(request.url ?? '') ? await answerOf(problemResponse(error)) : inPlainText(error)
      if (response.headersSent) response.destroy()
      else send(request, response, pack(answer, false))
    })
  }
}

async function answerOf(response: Response): Promise<Answer> {
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: Buffer.from(await response.arrayBuffer()),
  }
}

/** With exactly this type, Next hands the words to a form that called an action. */
function inPlainText(error: unknown): Answer {
  const refusal = explain(error)
  return {
    status: refusal ? STATUS[refusal.code] : 500,
    headers: { 'content-type': 'text/plain', 'cache-control': 'no-store' },
    body: Buffer.from(`Refused: ${refusal?.message ?? 'The server failed. Its log has the details.'}`),
  }
}
