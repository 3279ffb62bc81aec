import type { ReactNode } from 'react'
import { packCode } from '@/lib/domain/ledger/pack'
import { nameIn } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import type { Item } from '@/lib/domain/register/items'
import { findItem, itemsOf } from '@/lib/domain/register/lookup'
import { paths, type Query, withQuery } from '../../paths'
import { SavedAskPage } from '../ask-page'
import { ErrataPage } from '../errata-page'
import { FaqPage } from '../faq-page'
import { NotePage } from '../note-page'
import { PublicationPage } from '../publication-page'
import { PublicationsPage } from '../publications-page'
import { jumpOf, searchAskedFor } from '../search/asked'
import { SearchPage } from '../search/search-page'
import { SectionsPage } from '../sections-page'
import { TermsPage } from '../terms/terms-page'
import { type Routed, withPreview } from './page'
import { eventAskedFor, found, type Visit, viewAskedFor } from './visit'

export async function faqPage(visit: Visit<'ruleset'>): Promise<Routed> {
  const { query } = visit
  const view = await viewAskedFor(visit)
  const body = <FaqPage view={view} query={query} />
  return withPreview(view, { ...view.settings, path: paths.faq(view.slug), query, body })
}

export async function eventPage(visit: Visit<'code'>): Promise<Routed> {
  const { view, pack } = await eventAskedFor(visit)
  return withPreview(view, {
    title: pack.name,
    description: pack.description || t('reader.rulingsHouseRules'),
    path: paths.event(packCode(view, pack)),
    body: <FaqPage view={view} query={visit.query} />,
  })
}

export async function searchPage(visit: Visit<'ruleset'>): Promise<Routed> {
  const { source, query } = visit
  const view = await viewAskedFor(visit)
  const asked = searchAskedFor(view, query)
  const results = source.search(view, { ...asked, language: currentLanguage() })
  // A static site has no page for each list of pages, so a citation's rulings are listed here.
  const staysHere = view.copy?.kind === 'site' && results.jump?.kind === 'publication'
  const redirect = staysHere ? null : jumpOf(view, results, query)
  if (redirect) return { redirect }
  if (source.kind === 'server' && !query.typing) source.countUnanswered(view, asked, results)
  return {
    title: query.q ? t('reader.searchTitle', { q: query.q }) : t('reader.search'),
    robots: 'noindex',
    body: <SearchPage view={view} asked={asked} results={results} isThanked={Boolean(query.thanks)} />,
  }
}

export async function notePage({ source, params, query }: Visit<'ruleset'>): Promise<Routed> {
  return {
    title: t('reader.refereesNote'),
    body: <NotePage view={await source.ruleset(params.ruleset)} query={query} />,
  }
}

/** On the server, Next has this form, since it must show a refusal with no script. */
export async function savedAskPage({ source, params, query }: Visit<'ruleset'>): Promise<Routed | null> {
  const view = await source.ruleset(params.ruleset)
  return view.copy?.kind === 'saved'
    ? { title: t('ask.askTheCouncil'), body: <SavedAskPage view={view} query={query} /> }
    : null
}

const LISTS = { errata: ErrataPage, sections: SectionsPage, terms: TermsPage, publications: PublicationsPage }

export function listPage(kind: keyof typeof LISTS): (visit: Visit<'ruleset'>) => Promise<Routed> {
  const List = LISTS[kind]
  return async (visit) => ({
    title: t(`readerListTitle.${kind}`),
    body: <List view={await viewAskedFor(visit)} query={visit.query} />,
  })
}

type ItemKind = 'sections' | 'publications'

const ITEM_PATHS = { sections: paths.section, publications: paths.publication }
const ITEM_BODIES: { [Kind in ItemKind]: (item: Item<Kind>, props: { view: View; query: Query }) => ReactNode } = {
  sections: (section, props) => <FaqPage {...props} section={section} />,
  publications: (publication, props) => <PublicationPage {...props} publication={publication} />,
}

/** The page of an item in the register. On the server, a merged item leads on to the one that took it in. */
export function itemPage<Kind extends ItemKind>(kind: Kind): (visit: Visit<'ruleset' | 'id'>) => Promise<Routed> {
  return async (visit) => {
    const { params, query } = visit
    const view = await viewAskedFor(visit)
    const item = found(findItem(itemsOf(view.register, kind), params.id.toLowerCase()))
    const path = ITEM_PATHS[kind](view.slug, item.id)
    if (item.id !== params.id.toLowerCase() && !view.copy) return { redirect: withQuery(path, query) }
    return withPreview(view, {
      title: nameIn(item, currentLanguage()),
      description:
        kind === 'publications'
          ? t('reader.rulingsCiteEach', { name: item.name })
          : t('reader.rulingsEachSources', { name: item.name }),
      path,
      query,
      body: ITEM_BODIES[kind](item, { view, query }),
    })
  }
}
