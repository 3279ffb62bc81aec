import { FailedToLoad, NotFound } from '@/components/reader/failure-pages'
import { robotsText, sitemapXml } from '@/components/reader/routing/crawlers'
import { renderDocument } from '@/components/reader/routing/document'
import type { Page } from '@/components/reader/routing/page'
import { route } from '@/components/reader/routing/routes'
import { SHARED } from '../../api/public-read'
import { t } from '../../domain/messages/message'
import { explain } from '../../server/failure'
import { readerBuild } from '../../server/published/assets'
import { serverSource } from '../../server/published/page-source'
import type { Answer } from './answer'
import type { Render } from './response-cache'
import { POLICY, READING_POLICY } from './security-headers'

const HTML = 'text/html; charset=utf-8'
const NEVER_STORED = 'private, no-cache, no-store, max-age=0, must-revalidate'

/** Gives the function that answers every reading page, the sitemap and robots.txt. */
export async function readingPages(origin: string): Promise<Render> {
  const source = serverSource(origin)
  const host = { kind: 'server', origin, build: await readerBuild() } as const
  const failure = (status: number, page: Page): Answer => answer(status, HTML, renderDocument(page, host), NEVER_STORED)

  async function render(url: URL): Promise<Answer> {
    if (url.pathname === '/robots.txt') return answer(200, 'text/plain', robotsText(origin), SHARED)
    if (url.pathname === '/sitemap.xml')
      return answer(200, 'application/xml', sitemapXml(origin, await source.rulesets()), SHARED)
    const tidyPath = url.pathname.replace(/\/+/g, '/').replace(/(?<=.)\/$/, '')
    if (tidyPath !== url.pathname) return redirect(308, tidyPath + url.search)

    const routed = await route(source, url)
    if (!routed) return failure(404, { title: t('request.notFound'), robots: 'noindex', body: <NotFound /> })
    if ('redirect' in routed) return redirect(307, routed.redirect)
    // A search has to reach the server, which counts it if it finds nothing.
    return answer(200, HTML, renderDocument(routed, host), url.searchParams.has('q') ? 'public, no-cache' : SHARED)
  }

  return (path) =>
    render(new URL(origin + path)).catch((error: unknown) => {
      const status = explain(error)?.code === 'unavailable' ? 503 : 500
      return failure(status, { robots: 'noindex', body: <FailedToLoad /> })
    })
}

function answer(status: number, type: string, body: string, caching: string): Answer {
  const headers = { 'cache-control': caching, 'content-type': type, [POLICY]: READING_POLICY }
  return { status, headers, body: Buffer.from(body) }
}

function redirect(status: 307 | 308, location: string): Answer {
  const { headers, body } = answer(status, 'text/plain', location, status === 307 ? NEVER_STORED : SHARED)
  return { status, headers: { ...headers, location }, body }
}
