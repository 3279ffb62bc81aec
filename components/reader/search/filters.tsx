import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { labels, t } from '@/lib/domain/messages/message'
import { countSections } from '@/lib/domain/precedent/listings'
import { findItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { isRuling, type Searchable } from '@/lib/domain/search/analyse'
import type { Query, StatusFilter } from '@/lib/domain/search/search'
import { termsOf } from '@/lib/domain/terms/recognise'
import { StackedButton } from '../../ui/button'
import { type Option, Select } from '../../ui/fields'
import { Columns, Disclosure, Stack } from '../../ui/layout'
import { SEARCH_FORM } from './form'

const STATUSES: Record<StatusFilter, string> = labels('searchStatus.', [
  'current',
  'all',
  'superseded',
  'obsolete',
  'under-review',
])
/** With more sections than this, the list offers only those of the rulings that are shown. Chosen by hand. */
const MAX_SECTIONS = 200

/** The filters of a search. The list of terms has only those of the rulings that are shown. */
export function Filters({ view, asked, shown }: { view: View; asked: Query; shown: Searchable[] }): ReactNode {
  const { register } = view
  const rulings = shown.filter(isRuling)
  const filled = countSections(view, asked.authority).flatMap(({ section, count }) => (count > 0 ? section : []))
  const shownSections = rulings.flatMap(({ content }) => content.sections)
  const sections = filled.length <= MAX_SECTIONS ? filled : findItems(register.sections, shownSections)
  const terms = rulings
    .flatMap(({ id, content }) => termsOf(register, content, id))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
  const options = <Item extends { id: string }>(
    chosen: Item | undefined,
    items: Item[],
    label: (item: Item) => string,
  ): Option[] => [
    ['', t('reader.any')],
    ...[...new Set([...(chosen && !items.includes(chosen) ? [chosen] : []), ...items])].map(
      (item): Option => [item.id, label(item)],
    ),
  ]
  const active = [
    asked.section?.name,
    asked.term?.name,
    asked.status !== 'current' && STATUSES[asked.status ?? 'current'],
  ].filter(Boolean)

  return (
    <Disclosure
      data-screen
      data-filters
      summary={active.length > 0 ? t('reader.filtered', { active: active.join(', ') }) : t('reader.filterSectionTerm')}
    >
      <Stack>
        <Columns>
          <Select
            form={SEARCH_FORM}
            name="section"
            label={t('reader.section')}
            options={options(asked.section, sections, ({ id }) => sectionLabel(register, id))}
            defaultValue={asked.section?.id}
          />
          <Select
            form={SEARCH_FORM}
            name="term"
            label={t('reader.term')}
            options={options(asked.term, terms, ({ name }) => name)}
            defaultValue={asked.term?.id}
          />
          <Select
            form={SEARCH_FORM}
            name="status"
            label={t('reader.status')}
            options={Object.entries(STATUSES)}
            defaultValue={asked.status}
          />
        </Columns>
        <StackedButton type="submit" form={SEARCH_FORM}>
          {t('reader.applyTheFilters')}
        </StackedButton>
      </Stack>
    </Disclosure>
  )
}
