import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, pathsIn, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { PublicationBadges } from '@/components/rulings/ruling-parts'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { describePages, readPageList } from '@/lib/domain/citations/pages'
import { pageOf } from '@/lib/domain/paging'
import { rulingsByPage } from '@/lib/domain/precedent/listings'
import { errataByBook } from '@/lib/domain/precedent/relations'
import { describeDate } from '@/lib/domain/rulings/labels'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadItem, loadRuleset, loadView } from '../../../../load'
import { RulesetFrame } from '../../../../ruleset-frame'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  return { title: (await loadRuleset(ruleset)).register.publications.get(id)?.name }
}

export default async function PublicationPage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { id } = await props.params
  const query = await queryOf(props)
  const view = await loadView(props)
  const pathOf = (to: string): string => pathsIn(view).publication(view.slug, to)
  const publication = await loadItem(view.register.publications, id, (to) =>
    withQuery(paths.publication(view.slug, to), query),
  )
  const here = pathOf(publication.id)

  const wanted = readPageList(query.pages ?? '')
  const rows = rulingsByPage(view, publication.id).filter(({ page }) => !wanted || wanted.includes(page ?? -1))
  const listing = pageOf(rows, query.page, 50)
  const pages = [...new Set(listing.items.map(({ page }) => page))]
  const errata = (errataByBook(view).find((book) => book.publication === publication)?.errata ?? []).filter(
    (erratum) => !wanted || erratum.pages.some((page) => wanted.includes(page)),
  )
  const { name, date, game, url, pageStandings = [] } = publication

  return (
    <RulesetFrame
      view={view}
      narrow
      today={withQuery(paths.publication(view.slug, publication.id), { pages: query.pages })}
    >
      <Heading title={name} above={<a href={pathsIn(view).publications(view.slug)}>Sources</a>}>
        <p className={layout.row}>
          <PublicationBadges publication={publication} />
          {[date && describeDate(date), game && `About ${game}`].filter(Boolean).join(' · ')}
          {url && (
            <a href={url} rel="nofollow noopener">
              Read it online
            </a>
          )}
        </p>
        {pageStandings.map(({ pages, standing }) => (
          <p key={pages[0]}>
            Standing of {describePages(pages)}: {standing}.
          </p>
        ))}
      </Heading>
      {errata.length > 0 && listing.number === 1 && (
        <section className={layout.tight}>
          <h2>Errata</h2>
          <ul className={layout.rows}>
            {errata.map((erratum) => (
              <li key={erratum.id}>
                <a href={pathsIn(view).erratum(erratum.id)}>
                  {erratum.title} ({describePages(erratum.pages)})
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      {rows.length === 0 && <p>No current ruling cites {wanted ? `${describePages(wanted)} of it` : 'it'}.</p>}
      {pages.map((page) => (
        <section key={page} className={layout.tight}>
          <h2>{page === null ? 'With no page given' : `Page ${page}`}</h2>
          <ul className={layout.rows}>
            {listing.items
              .filter((row) => row.page === page)
              .map(({ ruling }) => (
                <li key={ruling.id}>
                  <RulingLink view={view} ruling={ruling} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      <Pager page={listing} href={(page) => withQuery(here, { pages: query.pages, page })} />
      {wanted && (
        <a className={layout.tap} href={here}>
          See the rulings on every page
        </a>
      )}
    </RulesetFrame>
  )
}
