import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { countSections, currentRulings } from '@/lib/domain/precedent/listings'
import { liveItems } from '@/lib/domain/register/lookup'
import { hasContent } from '@/lib/domain/terms/term-errata'
import { paths } from '../../paths'

/** The private pages, and the public ones that have endless variants. */
const DISALLOWED = '/desk /sign-in /join /embed /*/embed/ /*/search /*/export /*date= /*sequence= /*release= /*/ledger/'

export function robotsText(origin: string): string {
  const rules = DISALLOWED.split(' ').map((path) => `Disallow: ${path}\n`)
  return `User-Agent: *\n${rules.join('')}\nSitemap: ${origin}/sitemap.xml\n`
}

/** The protocol's limit for one file. */
const MAX_ADDRESSES = 50_000

/** The paths are made of slugs and ids, which need no escaping. */
export function sitemapXml(origin: string, views: View[]): string {
  const pages = views.filter(({ isSample }) => !isSample).flatMap(pagesOf)
  const urls = [['/'], ...pages]
    .slice(0, MAX_ADDRESSES)
    .map(([path, time]) => `<url>\n<loc>${origin}${path}</loc>\n${time ? `<lastmod>${time}</lastmod>\n` : ''}</url>\n`)
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`
}

function pagesOf(view: View): [path: string, modified?: string][] {
  const { slug } = view
  const undated = [
    paths.faq(slug),
    ...countSections(view).flatMap(({ section, count }) => (count > 0 ? paths.section(slug, section.id) : [])),
    ...[...view.errata.keys()].map(paths.erratum),
    ...liveItems(view.register.terms).flatMap((term) => (hasContent(view, term) ? paths.term(slug, term.id) : [])),
    ...view.releases.map(({ id }) => paths.release(slug, id)),
    ...[...view.packs.values()].map((pack) => paths.event(packCode(view, pack))),
  ]
  return [
    ...undated.map((path): [string] => [path]),
    ...currentRulings(view).map(({ id, recordedAt }): [string, string] => [paths.ruling(id), recordedAt]),
  ]
}
