import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { countSections } from '@/lib/domain/precedent/listings'
import { sectionLabel } from '@/lib/domain/register/sections'
import { nameKey } from '@/lib/domain/text'
import type { Query } from '../paths'
import { pathsIn } from '../paths'
import { Heading, RowList, SpreadItem } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { SearchForm } from '../ui/search-form'
import { RulesetFrame } from './ruleset-frame'

const PAGE_SIZE = 100

/** For a ruleset with more sections than the tree beside the FAQ can hold, such as one for each card. */
export function SectionsPage({ view, query }: { view: View; query: Query }): ReactNode {
  const here = pathsIn(view).sections(view.slug)
  const all = countSections(view)
    .filter(({ count }) => count > 0)
    .map(({ section: { id }, count }) => ({ id, count, label: sectionLabel(view.register, id) }))
  const page = pageOf(
    all.filter(({ label }) => nameKey(label).includes(nameKey(query.q ?? ''))),
    query.page,
    PAGE_SIZE,
  )
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.sections')} />
      {view.copy?.kind !== 'site' && <SearchForm action={here} label={t('reader.findASection')} query={query.q} />}
      {page.total === 0 && <p>{t('reader.noSectionName')}</p>}
      <RowList>
        {page.items.map(({ id, label, count }) => (
          <SpreadItem key={id}>
            <a href={pathsIn(view).section(view.slug, id)}>{label}</a>
            <span className={layout.muted}>{t('count.rulings', { count })}</span>
          </SpreadItem>
        ))}
      </RowList>
      <Pager page={page} path={here} query={{ q: query.q }} />
    </RulesetFrame>
  )
}
