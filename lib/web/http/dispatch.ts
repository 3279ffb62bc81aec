import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { splitLanguage } from '@/lib/domain/messages/languages'
import { inLocale } from '@/lib/domain/messages/locale'
import { createApi } from '../../api/app'
import { problemResponse, STATUS } from '../../api/problem'
import { PROGRESS_PATH } from '../../domain/jobs'
import { msg, say } from '../../domain/messages/message'
import { pictureAt } from '../../domain/richtext/pictures'
import { explain } from '../../server/failure'
import { actorOfCookie } from '../auth/cookie-session'
import { describeRequest } from '../request-headers'
import { type Answer, pack, send, sendAsItIs } from './answer'
import { ASSET_PATH, assetListener } from './assets'
import { FILE_PATH, serveEvidenceFile } from './evidence-files'
import { admitForm, admitRead } from './guard'
import { serveProgress } from './job-progress'
import { servePicture } from './pictures'
import { quickSearch } from './quick-search'
import type { Refused } from './reading-pages'
import { localeOfRequest } from './request-locale'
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
  const { fetch } = createApi(operatorToken, actorOfCookie)
  const api = getRequestListener(fetch, { overrideGlobalObjects: false })
  const assets = await assetListener()
  const cache = responseCache()
  // Imported late, because React reads NODE_ENV as it loads.
  const { readingPages, refusalPages } = await import('./reading-pages')
  const fromPages = await readingPages(publicUrl)
  const inPage = await refusalPages(publicUrl)
  const fromApi = async (path: string, headers: Record<string, string> = {}): Promise<Answer> =>
    answerOf(await fetch(new Request(publicUrl + path, { headers })))

  /** What the public does not find may be a private ruleset's. Only then is the reader's identity looked at. */
  async function answerPage(path: string, { headers: { cookie = '' } }: IncomingMessage): Promise<Answer> {
    const answer = await fromPages(path)
    const actor = answer.status === 404 && (await actorOfCookie(cookie))
    return actor ? fromPages(path, actor) : answer
  }

  async function answerApi(
    path: string,
    { headers: { cookie = '', authorization = '' } }: IncomingMessage,
  ): Promise<Answer> {
    const answer = await fromApi(path)
    return answer.status === 404 && (cookie || authorization) ? fromApi(path, { cookie, authorization }) : answer
  }

  async function route(request: IncomingMessage, response: ServerResponse, isRead: boolean): Promise<void> {
    const path = request.url ?? ''
    describeRequest(request, trustsProxy)
    if (isRead && !path.startsWith('/desk')) await admitRead(request)
    const { rest: page } = splitLanguage(path)
    if (isRead && PUBLIC_PATH.test(page) && !PUBLIC_FORM_PATH.test(page))
      return cache.answer(request, response, () => answerPage(path, request))
    if (isRead && SMALL_API_PATH.test(path)) return cache.answer(request, response, () => answerApi(path, request))

    const found = isRead && (await quickSearch(path))
    if (found) return sendAsItIs(request, response, found)
    for (const [name, value] of Object.entries(COMMON_HEADERS)) response.setHeader(name, value)
    // A shared answer replaces this value, and keeps its place at the front. See `pack`.
    if (API_PATH.test(path)) return api(request, response.setHeader('x-accel-expires', '0'))
    if (isRead && path === PROGRESS_PATH) return serveProgress(request, response)
    const picture = isRead && pictureAt(path.split('?')[0] ?? '')
    if (picture) return servePicture(request, response, picture)
    if (!isRead) await admitForm(request, publicUrl)
    if (FILE_PATH.test(path)) return serveEvidenceFile(request, response)
    if (ASSET_PATH.test(path)) return assets(request, response)
    // Like a reading page, a public form may stand in another site's frame.
    if (isRead && PUBLIC_FORM_PATH.test(page)) response.setHeader(POLICY, allowNext(request))
    else
      response.setHeader(POLICY, `${allowNext(request)}; frame-ancestors 'none'`).setHeader('x-frame-options', 'DENY')
    pages(request, response)
  }

  async function answerOrRefuse(request: IncomingMessage, response: ServerResponse, isRead: boolean): Promise<void> {
    try {
      await route(request, response, isRead)
    } catch (error) {
      const forPerson = wantsPage(request) ? inPage : inPlainText
      const answer = API_PATH.test(request.url ?? '')
        ? await answerOf(problemResponse(error))
        : forPerson(refusedBy(error))
      if (response.headersSent) response.destroy()
      else send(request, response, pack(answer, false))
    }
  }

  return (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    if (isRead && cache.replay(request, response)) return
    void localeOfRequest(request).then((locale) => inLocale(locale, () => answerOrRefuse(request, response, isRead)))
  }
}

async function answerOf(response: Response): Promise<Answer> {
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: Buffer.from(await response.arrayBuffer()),
  }
}

/** Whether a browser will show the answer itself, as it does for a link or for a form that no script sends. */
function wantsPage({ headers }: IncomingMessage): boolean {
  return !headers['next-action'] && Boolean(headers.accept?.includes('text/html'))
}

function refusedBy(error: unknown): Refused {
  const refusal = explain(error)
  return {
    status: refusal ? STATUS[refusal.code] : 500,
    reason: say(refusal?.detail ?? msg('request.serverFailedLog')),
  }
}

/** With exactly this type, Next hands the text to a form that called an action. The form looks for "Refused: ". */
function inPlainText({ status, reason }: Refused): Answer {
  const headers = { 'content-type': 'text/plain', 'cache-control': 'no-store' }
  return { status, headers, body: Buffer.from(`Refused: ${reason}`) }
}
