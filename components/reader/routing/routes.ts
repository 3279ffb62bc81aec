import { PatternRouter } from 'hono/router/pattern-router'
import { tryDecode } from 'hono/utils/url'
import { readingLocale } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { splitLanguage } from '@/lib/domain/messages/languages'
import { inLocale } from '@/lib/domain/messages/locale'
import { Refusal } from '@/lib/domain/refusal'
import { dataPage } from '../data-page'
import { embeddedRulingPage } from '../embed/ruling-page'
import { embeddedTermPage } from '../embed/term-page'
import { eventChangesPage } from '../events/changes-page'
import { eventsPage } from '../events/events-page'
import { posterPage } from '../events/poster-page'
import { homePage } from '../home-page'
import { ledgerEntryPage } from '../ledger/entry-page'
import { ledgerPage } from '../ledger/ledger-page'
import { comparePage } from '../releases/compare-page'
import { releasePage } from '../releases/release-page'
import { releasesPage } from '../releases/releases-page'
import { printingPage } from '../rules/printing-page'
import { rulePage } from '../rules/rule-page'
import { besidePage } from '../ruling/beside-page'
import { historyPage } from '../ruling/history-page'
import { termPage } from '../terms/term-page'
import type { Routed } from './page'
import { eventPage, faqPage, itemPage, listPage, notePage, savedAskPage, searchPage } from './ruleset-routes'
import { erratumPage, revisionPage, rulingPage } from './ruling-routes'
import type { ServerVisit, Source, Visit } from './visit'

type Load = (visit: Visit<string>) => Promise<Routed | null>

/** Every reading page. The server, the service worker and the static export all answer from this table. */
export const ROUTES: Record<string, Load> = {
  '/': onServer(homePage),
  '/faq/:ruleset': faqPage,
  '/faq/:ruleset/search': searchPage,
  '/faq/:ruleset/note': notePage,
  '/faq/:ruleset/ask': savedAskPage,
  '/faq/:ruleset/data': onServer(dataPage),
  '/faq/:ruleset/errata': listPage('errata'),
  '/faq/:ruleset/sections': listPage('sections'),
  '/faq/:ruleset/sections/:id': itemPage('sections'),
  '/faq/:ruleset/terms': listPage('terms'),
  '/faq/:ruleset/terms/:id': termPage,
  '/faq/:ruleset/publications': listPage('publications'),
  '/faq/:ruleset/publications/:id': itemPage('publications'),
  '/faq/:ruleset/publications/:id/rules/:number': rulePage,
  '/faq/:ruleset/publications/:id/printings/:number': printingPage,
  '/faq/:ruleset/releases': onServer(releasesPage),
  '/faq/:ruleset/releases/:id': onServer(releasePage),
  '/faq/:ruleset/compare': onServer(comparePage),
  '/faq/:ruleset/ledger': onServer(ledgerPage),
  '/faq/:ruleset/ledger/:sequence': onServer(ledgerEntryPage),
  '/faq/:ruleset/events': onServer(eventsPage),
  '/rulings/:id': rulingPage,
  '/rulings/:id/history': onServer(historyPage),
  '/rulings/:id/revisions/:number': onServer(revisionPage),
  '/rulings/:id/beside/:other': onServer(besidePage),
  '/errata/:id': erratumPage,
  '/e/:code': eventPage,
  '/e/:code/changes': onServer(eventChangesPage),
  '/e/:code/poster': onServer(posterPage),
  '/embed/rulings/:id': onServer(embeddedRulingPage),
  '/embed/:ruleset/terms/:id': onServer(embeddedTermPage),
}

const router = new PatternRouter<Load>()
for (const [path, load] of Object.entries(ROUTES)) router.add('GET', path, load)

/** Gives what the source has at an address, or null if it has nothing there. */
export async function route(source: Source, url: URL): Promise<Routed | null> {
  const { search, searchParams } = url
  const { language, rest: pathname } = splitLanguage(url.pathname)
  const [[match]] = router.match('GET', pathname)
  if (!match) return null
  const [load, encoded] = match
  const params = Object.fromEntries(
    Object.entries(encoded).map(([name, value]) => [name, tryDecode(String(value), decodeURIComponent)]),
  )
  // Reversed, so that the first value of a name wins.
  const query = Object.fromEntries([...searchParams].reverse())
  try {
    const locale = readingLocale(await rulesetAt(source, params), language)
    const routed = await inLocale(locale, () => load({ source, params, query }))
    return routed && 'body' in routed ? { ...routed, locale, address: pathname + search } : routed
  } catch (error) {
    if (error instanceof Refusal && (error.code === 'not-found' || error.code === 'invalid')) return null
    throw error
  }
}

/** The ruleset that an address is in. For the home page, that is the first which names its country. */
async function rulesetAt(source: Source, { ruleset, id, code }: Record<string, string>): Promise<View | undefined> {
  if (ruleset) return source.ruleset(ruleset)
  if (id || code) return source.rulesetOfId(id ?? code ?? '')
  return source.kind === 'server' ? (await source.rulesets()).find(({ settings }) => settings.country) : undefined
}

/** Marks a page that a copy does not have. */
function onServer(load: (visit: ServerVisit<string>) => Promise<Routed>): Load {
  return async ({ source, ...visit }) => (source.kind === 'server' ? load({ source, ...visit }) : null)
}
