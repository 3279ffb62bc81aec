import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { PublicationBadges } from '@/components/rulings/ruling-parts'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { describePages, readPageList } from '@/lib/domain/citations/pages'
import { pageOf } from '@/lib/domain/paging'
import { rulingsByPage } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { describeDate } from '@/lib/domain/rulings/labels'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadItem, loadRuleset } from '../../../../load'
import { RulesetFrame } from '../../../../ruleset-frame'

export async function generateMetadata({ params }: PageProps<'ruleset' | 'id'>): Promise<Metadata> {
  const { ruleset, id } = await params
  return { title: (await loadRuleset(ruleset)).register.publications.get(id)?.name }
}

export default async function PublicationPage(props: PageProps<'ruleset' | 'id'>): Promise<ReactNode> {
  const { ruleset, id } = await props.params
  const query = await queryOf(props)
  const view = await loadRuleset(ruleset)
  const pathOf = (to: string): string => paths.publication(view.slug, to)
  const publication = await loadItem(view.register.publications, id, (to) => withQuery(pathOf(to), query))
  const here = pathOf(publication.id)

  const wanted = readPageList(query.pages ?? '')
  const rows = rulingsByPage(view, publication.id).filter(({ page }) => !wanted || wanted.includes(page ?? -1))
  const listing = pageOf(rows, query.page, 50)
  const pages = [...new Set(listing.items.map(({ page }) => page))]
  const errata = [...view.errata.values()].filter(
    (erratum) =>
      findItem(view.register.publications, erratum.publication ?? '') === publication &&
      (!wanted || erratum.pages.some((page) => wanted.includes(page))),
  )
  const { name, date, game, url } = publication

  return (
    <RulesetFrame view={view} narrow>
      <Heading title={name} above={<a href={paths.publications(view.slug)}>Sources</a>}>
        <p className={layout.row}>
          <PublicationBadges publication={publication} />
          {[date && describeDate(date), game && `About ${game}`].filter(Boolean).join(' · ')}
          {url && (
            <a href={url} rel="nofollow noopener">
              Read it online
            </a>
          )}
        </p>
      </Heading>
      {errata.length > 0 && listing.number === 1 && (
        <section className={layout.tight}>
          <h2>Errata</h2>
          <ul className={layout.rows}>
            {errata.map((erratum) => (
              <li key={erratum.id}>
                <a href={paths.erratum(erratum.id)}>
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
