import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { createApi } from '../../api/app'
import { problemResponse, STATUS } from '../../api/problem'
import { PROGRESS_PATH } from '../../domain/jobs'
import { msg, say } from '../../domain/messages/message'
import { explain } from '../../server/failure'
import { describeRequest } from '../request-headers'
import { type Answer, pack, send } from './answer'
import { ASSET_PATH, assetListener } from './assets'
import { FILE_PATH, serveEvidenceFile } from './evidence-files'
import { admitForm, admitRead } from './guard'
import { serveProgress } from './job-progress'
import { responseCache } from './response-cache'
import { allowNext, COMMON_HEADERS, POLICY } from './security-headers'

/** The home page, the crawlers' two files, and everything below the public folders. */
const PUBLIC_PATH = /^\/(?:(?:faq|rulings|errata|e|embed)\/|(?:sitemap\.xml|robots\.txt)?(?:\?|$))/
/** The two public pages that are forms, which Next serves. */
const PUBLIC_FORM_PATH = /^\/faq\/[^/?]+\/(?:ask|briefing)(?:\?|$)/
const API_PATH = /^\/(api\/v1\/|healthz(\?|$))/
/** The small public answers, which are cached: /rulings/…, /rulesets, /rulesets/x and /rulesets/x/changes. */
const SMALL_API_PATH = /^\/api\/v1\/(?:rulings\/|rulesets(?:\/[^/?]+(?:\/changes)?)?(?:\?|$))/

interface Site {
  pages: RequestListener
  publicUrl: string
  trustsProxy: boolean
  operatorToken: string
}

/** Sends each request to its part. Next gets only what is left: the desk, sign-in and the public forms. */
export async function dispatcher({ pages, publicUrl, trustsProxy, operatorToken }: Site): Promise<RequestListener> {
  const { fetch } = createApi(operatorToken)
  const api = getRequestListener(fetch, { overrideGlobalObjects: false })
  const assets = await assetListener()
  const cache = responseCache()
  // Imported late, because React reads NODE_ENV as it loads.
  const fromPages = await (await import('./reading-pages')).readingPages(publicUrl)
  const fromApi = async (path: string): Promise<Answer> => answerOf(await fetch(new Request(publicUrl + path)))

  async function route(request: IncomingMessage, response: ServerResponse, isRead: boolean): Promise<void> {
    const path = request.url ?? ''
    describeRequest(request, trustsProxy)
    if (isRead && !path.startsWith('/desk')) await admitRead(request)
    if (isRead && PUBLIC_PATH.test(path) && !PUBLIC_FORM_PATH.test(path))
      return cache.answer(request, response, fromPages)
    if (isRead && SMALL_API_PATH.test(path)) return cache.answer(request, response, fromApi)

    for (const [name, value] of Object.entries(COMMON_HEADERS)) response.setHeader(name, value)
    // A shared answer replaces this value, and keeps its place at the front. See `pack`.
    if (API_PATH.test(path)) return api(request, response.setHeader('x-accel-expires', '0'))
    if (isRead && path === PROGRESS_PATH) return serveProgress(request, response)
    if (!isRead) await admitForm(request, publicUrl)
    if (FILE_PATH.test(path)) return serveEvidenceFile(request, response)
    if (ASSET_PATH.test(path)) return assets(request, response)
    // Like a reading page, a public form may stand in another site's frame.
    if (isRead && PUBLIC_FORM_PATH.test(path)) response.setHeader(POLICY, allowNext(request))
    else
      response.setHeader(POLICY, `${allowNext(request)}; frame-ancestors 'none'`).setHeader('x-frame-options', 'DENY')
    pages(request, response)
  }

  return (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    if (isRead && cache.replay(request, response)) return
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

/** With exactly this type, Next hands the text to a form that called an action. The form looks for "Refused: ". */
function inPlainText(error: unknown): Answer {
  const refusal = explain(error)
  return {
    status: refusal ? STATUS[refusal.code] : 500,
    headers: { 'content-type': 'text/plain', 'cache-control': 'no-store' },
    body: Buffer.from(`Refused: ${say(refusal?.detail ?? msg('request.serverFailedLog'))}`),
  }
}
