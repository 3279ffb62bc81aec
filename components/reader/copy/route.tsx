import type { ReactNode } from 'react'
import { perView, type View } from '@/lib/domain/ledger/view'
import { findItem } from '@/lib/domain/register/lookup'
import { headline } from '@/lib/domain/rulings/content'
import { search } from '@/lib/domain/search/search'
import { SearchIndex } from '@/lib/domain/search/search-index'
import { shorten } from '@/lib/domain/text'
import type { Query } from '../../paths'
import { ErrataPage } from '../errata-page'
import { ErratumPage } from '../erratum-page'
import { FaqPage } from '../faq-page'
import { NotYet } from '../not-yet'
import { NotePage } from '../note-page'
import { PublicationPage } from '../publication-page'
import { PublicationsPage } from '../publications-page'
import { RulingPage } from '../ruling/ruling-page'
import { jumpOf, searchAskedFor } from '../search/asked'
import { SearchPage } from '../search/search-page'
import { SectionsPage } from '../sections-page'
import { TermPage, TermsPage } from '../term-pages'

export type Routed = { title: string; page: ReactNode } | { redirect: string }

const indexOf = perView(() => new SearchIndex())

/** The page of a copy at an address, as `app/(public)` gives it from the server. Null for one that needs the server. */
export function route(view: View, { pathname, searchParams }: URL): Routed | null {
  const query: Query = Object.fromEntries([...searchParams].reverse())
  const [, root, name = '', list = '', id = '', ...rest] = pathname.split('/')
  const { register, settings } = view
  const props = { view, query }
  const titled = (title: string | undefined, page: ReactNode): Routed | null => (title && page ? { title, page } : null)
  if (rest.length > 0) return null

  if (root === 'rulings' || root === 'errata') {
    const own = list ? '' : name.toUpperCase()
    const [ruling, erratum] = [view.rulings.get(own), view.errata.get(own)]
    if (ruling)
      return titled(`${own}: ${shorten(headline(ruling.content), 80)}`, <RulingPage {...props} ruling={ruling} />)
    if (erratum) return titled(`Erratum ${own}: ${erratum.title}`, <ErratumPage view={view} erratum={erratum} />)
    return titled(own, view.past && <NotYet view={view} id={own} today="" />)
  }
  if (root !== 'faq' && root !== 'e') return null
  switch (`${list}${id && '/id'}`) {
    case '':
      return titled(view.past?.pack?.name ?? settings.title, <FaqPage {...props} />)
    case 'search': {
      const asked = searchAskedFor(view, query)
      const results = search(view, indexOf(view), asked)
      // A static site has no page for each list of pages, so a citation's rulings are listed here.
      const redirect =
        view.copy?.kind === 'site' && results.jump?.kind === 'publication' ? null : jumpOf(view, results, query)
      return redirect ? { redirect } : titled('Search', <SearchPage view={view} asked={asked} results={results} />)
    }
    case 'sections':
      return titled('Sections', <SectionsPage {...props} />)
    case 'sections/id': {
      const section = findItem(register.sections, id)
      return titled(section?.name, section && <FaqPage {...props} section={section} />)
    }
    case 'terms':
      return titled('Terms', <TermsPage {...props} />)
    case 'terms/id': {
      const term = findItem(register.terms, id)
      return titled(term?.name, term && <TermPage {...props} term={term} />)
    }
    case 'publications':
      return titled('Sources', <PublicationsPage {...props} />)
    case 'publications/id': {
      const publication = findItem(register.publications, id)
      return titled(publication?.name, publication && <PublicationPage {...props} publication={publication} />)
    }
    case 'errata':
      return titled('Errata', <ErrataPage {...props} />)
    case 'note':
      return titled('Referee’s note', <NotePage {...props} />)
    default:
      return null
  }
}
