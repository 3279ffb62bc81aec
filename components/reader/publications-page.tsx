import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { citationUses, citesPages } from '@/lib/domain/precedent/listings'
import { errataByBook } from '@/lib/domain/precedent/relations'
import { isNumbered } from '@/lib/domain/register/edit'
import { liveItems } from '@/lib/domain/register/lookup'
import type { Query } from '../paths'
import { pathsIn } from '../paths'
import { PublicationBadges } from '../rulings/sources'
import { Heading, RowList } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { linkTo, rich } from '../ui/rich'
import { RulesetFrame } from './ruleset-frame'

const PAGE_SIZE = 60

export function PublicationsPage({ view, query }: { view: View; query: Query }): ReactNode {
  const { cited } = citationUses(view)
  const corrected = new Map(errataByBook(view).map(({ publication, errata }) => [publication?.id, errata.length]))
  const all = liveItems(view.register.publications).filter(
    (publication) => cited.has(publication.id) || corrected.has(publication.id) || isNumbered(publication),
  )
  const page = pageOf(all, query.page, PAGE_SIZE)

  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.sources')}>
        {t('reader.publicationsRulingsCite', { hasPages: citesPages(view) })}
      </Heading>
      {page.total === 0 ? (
        <p>{rich('reader.noRulingCites', { link: linkTo(pathsIn(view).faq(view.slug)) })}</p>
      ) : (
        <RowList>
          {page.items.map((publication) => (
            <li key={publication.id}>
              <span className={layout.row}>
                <a href={pathsIn(view).publication(view.slug, publication.id)}>{publication.name}</a>
                <PublicationBadges publication={publication} />
              </span>
              <span className={layout.muted}>
                {t('count.rulings', { count: cited.get(publication.id)?.size ?? 0 })}
                {corrected.has(publication.id) &&
                  `, ${t('count.errata', { count: corrected.get(publication.id) ?? 0 })}`}
              </span>
            </li>
          ))}
        </RowList>
      )}
      <Pager page={page} path={pathsIn(view).publications(view.slug)} />
    </RulesetFrame>
  )
}
