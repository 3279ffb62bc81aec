import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { describePages, readPageList } from '@/lib/domain/pages'
import { pageOf } from '@/lib/domain/paging'
import { rulingsByPage } from '@/lib/domain/precedent/listings'
import { errataByBook } from '@/lib/domain/precedent/relations'
import type { Publication } from '@/lib/domain/register/items'
import type { Query } from '../paths'
import { paths, pathsIn, withQuery } from '../paths'
import { RulingList } from '../rulings/ruling-link'
import { PublicationBadges } from '../rulings/ruling-parts'
import { joinFacts } from '../ui/facts'
import { Heading, RowList, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { RulesetFrame } from './ruleset-frame'

const PAGE_SIZE = 50

interface Props {
  view: View
  publication: Publication
  query: Query
}

export function PublicationPage({ view, publication, query }: Props): ReactNode {
  const here = pathsIn(view).publication(view.slug, publication.id)

  const wanted = readPageList(query.pages ?? '')
  const rows = rulingsByPage(view, publication.id).filter(({ page }) => !wanted || wanted.includes(page ?? -1))
  const listing = pageOf(rows, query.page, PAGE_SIZE)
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
      <Heading title={name} above={<a href={pathsIn(view).publications(view.slug)}>{t('reader.sources')}</a>}>
        <p className={layout.row}>
          <PublicationBadges publication={publication} />
          {joinFacts([date && describeDate(date), game && t('reader.about', { game })])}
          {url && (
            <a href={url} rel="nofollow noopener">
              {t('reader.readItOnline')}
            </a>
          )}
        </p>
        {pageStandings.map(({ pages, standing }) => (
          <p key={pages[0]}>{t('reader.standingOf', { pages: describePages(pages), standing })}</p>
        ))}
      </Heading>
      {errata.length > 0 && listing.number === 1 && (
        <section className={layout.tight}>
          <h2>{t('reader.errata')}</h2>
          <RowList>
            {errata.map((erratum) => (
              <li key={erratum.id}>
                <a href={pathsIn(view).erratum(erratum.id)}>
                  {erratum.title}
                  {erratum.pages.length > 0 && ` (${describePages(erratum.pages)})`}
                </a>
              </li>
            ))}
          </RowList>
        </section>
      )}
      {rows.length === 0 && (
        <p>{wanted ? t('reader.pagesNotCited', { pages: describePages(wanted) }) : t('reader.notCited')}</p>
      )}
      {pages.map((page) => (
        <section key={page} className={layout.tight}>
          <h2>{page === null ? t('reader.noPageGiven') : t('reader.page', { page })}</h2>
          <RulingList view={view} rulings={listing.items.filter((row) => row.page === page).map((row) => row.ruling)} />
        </section>
      ))}
      <Pager page={listing} path={here} query={{ pages: query.pages }} />
      {wanted && <TapLink href={here}>{t('reader.seeRulingsEvery')}</TapLink>}
    </RulesetFrame>
  )
}
