import { deskPaths, withQuery } from '@/components/paths'
import type { Option } from '@/components/ui/fields'
import { Choice, Select, TextField } from '@/components/ui/fields'
import { FilterForm } from '@/components/ui/filter-form'
import { Form } from '@/components/ui/form'
import { Heading, Stack, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { filterRulings, LACKS, STATES } from '@/lib/domain/review/filter-rulings'
import { SORT_COLUMNS, sortRulings } from '@/lib/domain/review/sort-rulings'
import { MAX_QUERY_LENGTH } from '@/lib/domain/search/search'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { itemOptions, sectionOptions } from '../options'
import { changeManyAction } from './actions'
import { BulkFields } from './bulk-fields'
import { RulingsTable } from './table'

export const generateMetadata = titled('ruling.rulings')

const PAGE_SIZE = 50

export default rulesetPage('read-proposals', async ({ view, rights, ruleset, query }) => {
  const { register, sequence } = view
  const here = deskPaths.rulings(ruleset)
  const text = query.q?.trim()
  const { rulings: found, conditions } = filterRulings(view, query, new Date())
  const sorted = {
    column: SORT_COLUMNS.find((name) => name === query.sort) ?? 'id',
    isDescending: Boolean(query.descending),
  }
  const rulings = sortRulings(view, found, sorted.column, sorted.isDescending)
  const page = pageOf(rulings, query.page, PAGE_SIZE)
  const any: Option = ['', t('review.any')]
  const { age, due, on, sort, descending } = query
  const mayDraft = may(rights, 'draft')

  const table = (
    <>
      <RulingsTable
        view={view}
        rulings={page.items}
        sorted={sorted}
        sortPath={(by, isDescending) =>
          withQuery(here, { ...query, page: undefined, sort: by, descending: isDescending && 1 })
        }
        hasBoxes={mayDraft}
      />
      <Pager page={page} path={here} query={query} />
    </>
  )
  return (
    <Stack>
      <Heading title={t('ruling.rulings')}>{t('ruling.everyPublishedRuling')}</Heading>
      <FilterForm action={here} kept={{ age, due, sort, descending }}>
        <TextField
          type="search"
          name="q"
          label={t('ruling.findARuling')}
          placeholder={t('ruling.wordsId')}
          defaultValue={text}
          maxLength={MAX_QUERY_LENGTH}
        />
        <Select
          name="authority"
          label={t('field.authority')}
          options={[any, ...itemOptions(register.authorities)]}
          defaultValue={query.authority}
        />
        <Select
          name="section"
          label={t('review.section')}
          options={[any, ...sectionOptions(register)]}
          defaultValue={query.section}
        />
        <TextField name="term" label={t('ruling.term')} defaultValue={query.term} />
        <Select
          name="status"
          label={t('field.status')}
          options={[any, ...STATES.map((state): Option => [state, t('ruling.stateTitle', { state })])]}
          defaultValue={query.status}
        />
        <Select
          name="cites"
          label={t('bulk.source')}
          options={[any, ...itemOptions(register.publications)]}
          defaultValue={query.cites}
        />
        {on && <TextField name="on" label={t('ruling.onPage')} inputMode="numeric" defaultValue={on} />}
        {LACKS.map((lack) => (
          <Choice
            key={lack}
            name={lack}
            value="1"
            label={t(`lackLabel.${lack}`)}
            defaultChecked={Boolean(query[lack])}
          />
        ))}
      </FilterForm>
      <p className={layout.spread}>
        <span>
          <strong>{t('count.rulings', { count: page.total })}</strong>
          {conditions.length > 0 && (
            <>
              : {conditions.join('; ')}. <a href={here}>{t('ruling.showAll')}</a>
            </>
          )}
        </span>
        {mayDraft && page.total > 0 && <TapLink href="#change-many">{t('bulk.changeMany')}</TapLink>}
      </p>
      {page.total === 0 && (
        <p>{conditions.length > 0 ? t('ruling.nothingMatchesTry') : t('ruling.nothingPublishedYet')}</p>
      )}
      {page.total > 0 && !mayDraft && table}
      {page.total > 0 && mayDraft && (
        <Form action={changeManyAction.bind(null, { ruleset, sequence, all: rulings.map(({ id }) => id) })}>
          {table}
          <BulkFields
            total={page.total}
            sections={sectionOptions(register)}
            authorities={itemOptions(register.authorities)}
          />
        </Form>
      )}
    </Stack>
  )
})
