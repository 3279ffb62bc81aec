import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { indexBy } from '@/lib/domain/index-by'
import type { View } from '@/lib/domain/ledger/view'
import type { Locator } from '@/lib/domain/locator'
import { describeLocator, isPinpointed, sharedPart } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { describePages, readPageList } from '@/lib/domain/pages'
import { pageOf } from '@/lib/domain/paging'
import type { Placed } from '@/lib/domain/precedent/listings'
import { citesPages, rulingsByPlace } from '@/lib/domain/precedent/listings'
import { errataByBook, locationOf } from '@/lib/domain/precedent/relations'
import type { Publication } from '@/lib/domain/register/items'
import { readRuleNumbers } from '@/lib/domain/rule-numbers'
import { capitalise } from '@/lib/domain/text'
import type { Query } from '../paths'
import { paths, pathsIn, withQuery } from '../paths'
import { Caption } from '../rulings/as-read'
import { RulingList } from '../rulings/ruling-link'
import { PublicationBadges } from '../rulings/sources'
import { joinFacts } from '../ui/facts'
import { Heading, RowList, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { RulebookContents } from './rules/rule-list'
import { RulesetFrame } from './ruleset-frame'

const PAGE_SIZE = 50

interface Props {
  view: View
  publication: Publication
  query: Query
}

export function PublicationPage({ view, publication, query }: Props): ReactNode {
  const here = pathsIn(view).publication(view.slug, publication.id)

  const asked = { pages: query.pages, rules: query.rules }
  const locator = { pages: readPageList(query.pages ?? '') ?? [], rules: readRuleNumbers(query.rules ?? '') ?? [] }
  const wanted = isPinpointed(locator) ? locator : null
  const isWanted = (place: Locator): boolean => !wanted || isPinpointed(sharedPart(place, wanted))
  const rows = rulingsByPlace(view, publication.id).filter(({ place }) => isWanted(place))
  const listing = pageOf(rows, query.page, PAGE_SIZE)
  const headingOf = ({ place }: Placed): string =>
    capitalise(describeLocator(place)) || (citesPages(view) ? t('reader.noPageGiven') : t('reader.rulings'))
  const errata = (errataByBook(view).find((book) => book.publication === publication)?.errata ?? []).filter((erratum) =>
    isWanted(locationOf(view, erratum)),
  )
  const { name, date, game, url, pageStandings = [] } = publication

  return (
    <RulesetFrame view={view} narrow today={withQuery(paths.publication(view.slug, publication.id), asked)}>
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
      {!wanted && listing.number === 1 && <RulebookContents view={view} publication={publication} />}
      {errata.length > 0 && listing.number === 1 && (
        <section className={layout.tight}>
          <h2>{t('reader.errata')}</h2>
          <RowList>
            {errata.map((erratum) => (
              <li key={erratum.id}>
                <a href={pathsIn(view).erratum(erratum.id)}>
                  <Caption view={view} of={erratum} />
                  {isPinpointed(locationOf(view, erratum)) && ` (${describeLocator(locationOf(view, erratum))})`}
                </a>
              </li>
            ))}
          </RowList>
        </section>
      )}
      {rows.length === 0 && (
        <p>{wanted ? t('reader.pagesNotCited', { pages: describeLocator(wanted) }) : t('reader.notCited')}</p>
      )}
      {[...indexBy(listing.items, (row) => [headingOf(row)])].map(([heading, placed]) => (
        <section key={heading} className={layout.tight}>
          <h2>{heading}</h2>
          <RulingList view={view} rulings={placed.map(({ ruling }) => ruling)} />
        </section>
      ))}
      <Pager page={listing} path={here} query={asked} />
      {wanted && <TapLink href={here}>{t('reader.seeRulingsEvery', { isByPage: wanted.pages.length > 0 })}</TapLink>}
    </RulesetFrame>
  )
}
