import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { splitLanguage, underLanguage } from '@/lib/domain/messages/languages'
import { DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { hashOf } from '@/lib/domain/text'
import { paths } from '../../paths'
import { renderDocument } from '../routing/document'
import { route } from '../routing/routes'
import { sourceOf } from './source'

/** The addresses here are the server's own, less its origin. */
const BASE = 'http://site.invalid'
const TIME_PARAMS = ['release', 'date', 'sequence', 'event']
/** A longer query is cut and given a hash, since file systems limit the length of a name. */
const MAX_VARIANT = 60
const CUT_VARIANT = 40
const SEARCH_SCRIPTS = '<script src="assets/reader.js" defer></script><script src="copy.js" defer></script>'

/** The file that stands for an address, from the site's root. Only the search page keeps its query. */
function fileOf(url: URL): string {
  const { searchParams } = url
  const { rest: pathname } = splitLanguage(url.pathname)
  const [, root, name = '', ...rest] = pathname.split('/')
  const query = [...searchParams].filter(([key]) => !TIME_PARAMS.includes(key))
  if (root === 'assets' || root === 'pictures') return pathname.slice(1)
  if (root === 'api') return 'dataset.json'
  if (rest[0] === 'search') return `search.html${query.length > 0 ? `?${new URLSearchParams(query)}` : ''}`
  const stem = root === 'faq' || root === 'e' ? rest.join('/') || 'index' : `${root}/${name}`
  const variant = query
    .flat()
    .join('-')
    .replace(/[^\w-]/g, '_')
  const suffix =
    variant.length > MAX_VARIANT ? `${variant.slice(0, CUT_VARIANT)}-${hashOf(variant).toString(36)}` : variant
  return suffix ? `${stem}.${suffix}.html` : `${stem}.html`
}

/** A page with its links made relative, so that the site works in any folder, and the addresses that it links to. */
async function renderPage(
  view: View,
  url: URL,
): Promise<{ html: string; linked: URL[] } | { redirect: string } | null> {
  const routed = await route(sourceOf(view), url)
  if (!routed) return null
  if ('redirect' in routed) return { redirect: fileOf(new URL(routed.redirect, BASE)) }
  const [file = ''] = fileOf(url).split('?')
  const up = '../'.repeat(file.split('/').length - 1)
  const linked: URL[] = []
  // Text cannot hold a bare quotation mark before an address, so only attributes match.
  const html = renderDocument(routed, { kind: 'site' }).replace(/(?<= (?:href|src|action)=")\/[^"]*/g, (address) => {
    const target = new URL(address.replaceAll('&amp;', '&'), BASE)
    linked.push(target)
    return (up + fileOf(target)).replaceAll('&', '&amp;')
  })
  return {
    linked,
    html: file === 'search.html' ? html.replace('<script src="assets/page.', `${SEARCH_SCRIPTS}$&`) : html,
  }
}

/** Every page of a static site, by its file's path: all rulings and errata, and whatever the pages link to. */
export async function* sitePages(
  view: View,
  language = DEFAULT_LANGUAGE,
): AsyncGenerator<[path: string, html: string]> {
  const pack = view.past?.pack
  const starts = [
    pack ? paths.event(packCode(view, pack)) : paths.faq(view.slug),
    paths.search(view.slug),
    ...[...view.rulings.keys()].map(paths.ruling),
    ...[...view.errata.keys()].map(paths.erratum),
  ]
  const queue = new Map(
    starts.map((path) => new URL(underLanguage(language, path), BASE)).map((url) => [fileOf(url), url]),
  )
  for (const [file, url] of queue) {
    const page = await renderPage(view, url)
    if (!page || !('html' in page)) continue
    yield [file, page.html]
    for (const target of page.linked)
      if (!fileOf(target).includes('?') && !queue.has(fileOf(target))) queue.set(fileOf(target), target)
  }
}

/** For the search page's script: that page for a query, or the file that an id leads to. */
export function searchSite(
  view: View,
  language: string,
  query: string,
): Promise<{ html: string } | { redirect: string } | null> {
  return renderPage(view, new URL(`${underLanguage(language, paths.search(view.slug))}${query}`, BASE))
}
