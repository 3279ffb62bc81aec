import { FailedToLoad, NotDone, NotFound } from '@/components/reader/failure-pages'
import { robotsText, sitemapXml } from '@/components/reader/routing/crawlers'
import { renderDocument } from '@/components/reader/routing/document'
import type { Page } from '@/components/reader/routing/page'
import { route } from '@/components/reader/routing/routes'
import { SEARCH_CACHING } from '@/lib/api/public-read'
import { DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { SHARED } from '../../api/public-read'
import { t } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { explain } from '../../server/failure'
import { readerBuild } from '../../server/published/assets'
import { serverSource } from '../../server/published/page-source'
import { memberSource } from '../../server/readers/read-private'
import type { Answer } from './answer'
import { POLICY, readingPolicy } from './security-headers'

const HTML = 'text/html; charset=utf-8'
/** The default language has no prefix, but people guess that it has. */
const DEFAULT_PREFIX = new RegExp(`^/${DEFAULT_LANGUAGE}(?:/|$)`)
const NEVER_STORED = 'private, no-cache, no-store, max-age=0, must-revalidate'

/** Gives the function that answers every reading page, the sitemap and robots.txt. A member's answer is never stored. */
export async function readingPages(origin: string): Promise<(path: string, member?: Actor) => Promise<Answer>> {
  const source = serverSource(origin)
  const host = { kind: 'server', origin, build: await readerBuild() } as const
  const failure = (status: number, page: Page): Answer => answer(status, HTML, renderDocument(page, host), NEVER_STORED)

  async function render(url: URL, member?: Actor): Promise<Answer> {
    if (url.pathname === '/robots.txt') return answer(200, 'text/plain', robotsText(origin), SHARED)
    if (url.pathname === '/sitemap.xml')
      return answer(200, 'application/xml', sitemapXml(origin, await source.rulesets()), SHARED)
    const tidyPath = url.pathname
      .replace(/\/+/g, '/')
      .replace(/(?<=.)\/$/, '')
      .replace(DEFAULT_PREFIX, '/')
    if (tidyPath !== url.pathname) return redirect(308, tidyPath + url.search)

    const routed = await route(member ? memberSource(origin, member) : source, url)
    if (!routed) return failure(404, { title: t('request.notFound'), robots: 'noindex', body: <NotFound /> })
    if ('redirect' in routed) return redirect(307, routed.redirect)
    const caching = url.searchParams.has('q') ? SEARCH_CACHING : SHARED
    const page = answer(200, HTML, renderDocument(routed, host), member ? NEVER_STORED : caching)
    return { ...page, headers: { ...page.headers, [POLICY]: readingPolicy(routed.pictureFrom) } }
  }

  return (path, member) =>
    render(new URL(origin + path), member).catch((error: unknown) => {
      const status = explain(error)?.code === 'unavailable' ? 503 : 500
      return failure(status, { robots: 'noindex', body: <FailedToLoad /> })
    })
}

export interface Refused {
  status: number
  reason: string
}

/** Gives the function that makes a page of a request that was refused before it reached one, such as too large an upload. */
export async function refusalPages(origin: string): Promise<(refused: Refused) => Answer> {
  const host = { kind: 'server', origin, build: await readerBuild() } as const
  return ({ status, reason }) => {
    const page = { title: t('reader.thatDidNotWork'), robots: 'noindex', body: <NotDone reason={reason} /> }
    return answer(status, HTML, renderDocument(page, host), NEVER_STORED)
  }
}

function answer(status: number, type: string, body: string, caching: string): Answer {
  const headers = { 'cache-control': caching, 'content-type': type, [POLICY]: readingPolicy() }
  return { status, headers, body: Buffer.from(body) }
}

function redirect(status: 307 | 308, location: string): Answer {
  const { headers, body } = answer(status, 'text/plain', location, status === 307 ? NEVER_STORED : SHARED)
  return { status, headers: { ...headers, location }, body }
}
