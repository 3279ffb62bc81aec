import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Choice, Select, TextField } from '@/components/ui/fields'
import { FilterForm } from '@/components/ui/filter-form'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading, Muted, Narrow, RowItem, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { Tabs } from '@/components/ui/tabs'
import { type Implementing, STAGES, type Stage } from '@/lib/domain/builder/implementation'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { View } from '@/lib/domain/ledger/view'
import { describeConstraint } from '@/lib/domain/mechanics/constraint'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { listFaq } from '@/lib/domain/precedent/listings'
import { findItem } from '@/lib/domain/register/lookup'
import { listImplementation } from '@/lib/server/builder/read-builder'
import { searchRulings } from '@/lib/server/published/search'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { itemOptions, sectionOptions } from '../../options'
import { markAction } from '../actions'

export const generateMetadata = titled('builder.toImplement')

const PAGE_SIZE = 25

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, rows: all } = await listImplementation(actor, params)
  const { slug } = view
  const hits = query.q && searchRulings(view, { text: query.q, status: 'all', size: 100 }).hits.items
  const section = findItem(view.register.sections, query.section ?? '')
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const isChosen = Boolean(hits || section || authority)
  const within = new Set(listFaq(view, { section, authority }).map(({ ruling }) => ruling))
  const matching = hits
    ? hits.flatMap(
        (hit) => all.find(({ ruling }) => ruling === hit.ruling) ?? { ...hit, mark: null, stage: 'open' as const },
      )
    : all
  // Until the archivist chooses, only what someone has marked or given a list check is work to do.
  const rows = matching.filter(({ ruling, mark }) =>
    isChosen ? !(section || authority) || within.has(ruling) : mark || ruling.content.constraints,
  )
  const at = (wanted: Stage): Implementing[] => rows.filter(({ stage }) => stage === wanted)
  const stages = Object.keys(STAGES) as Stage[]
  const stage =
    stages.find((option) => option === query.stage) ?? stages.find((option) => at(option).length > 0) ?? 'open'
  const page = pageOf(at(stage), query.page, PAGE_SIZE)
  const href = (change: object): string =>
    withQuery(deskPaths.implementation(slug), {
      q: query.q,
      section: section?.id,
      authority: authority?.id,
      stage,
      ...change,
    })
  const mayMark = may(rights, 'keep-builder')

  return (
    <>
      <Heading title={t('builder.toImplement')}>{t('builder.rulingsListChecks')}</Heading>
      <Narrow>
        <FilterForm action={deskPaths.implementation(slug)}>
          <Select
            name="section"
            label={t('review.section')}
            options={[['', t('review.any')], ...sectionOptions(view.register)]}
            defaultValue={section?.id}
          />
          <Select
            name="authority"
            label={t('field.authority')}
            options={[['', t('review.any')], ...itemOptions(view.register.authorities)]}
            defaultValue={authority?.id}
          />
          <TextField type="search" name="q" label={t('builder.findARuling')} defaultValue={query.q} />
        </FilterForm>
        <Tabs
          look="scrolling"
          label={t('builder.stage')}
          tabs={stages.map((option) => ({
            label: `${STAGES[option]} (${at(option).length})`,
            href: href({ stage: option }),
            isCurrent: option === stage,
          }))}
        />
        <Form resets action={markAction.bind(null, slug, stage !== 'done')}>
          {page.total === 0 && (
            <p>{isChosen || stage !== 'open' ? t('builder.thereAreNone') : t('builder.chooseWhereToStart')}</p>
          )}
          <RowList>
            {page.items.map((row) => (
              <Row key={row.ruling.id} view={view} row={row} mayMark={mayMark} />
            ))}
          </RowList>
          {mayMark && page.total > 0 && (
            <>
              {stage !== 'done' && <TextField name="version" {...labelAndHint('builder.buildersVersionOptional')} />}
              <Submit>{stage === 'done' ? t('builder.putTickedBack') : t('builder.markTickedImplemented')}</Submit>
            </>
          )}
        </Form>
        <Pager page={page} href={(number) => href({ page: number })} />
      </Narrow>
    </>
  )
})

interface Props {
  view: View
  row: Implementing
  mayMark: boolean
}

function Row({ view, row: { ruling, mark, stage }, mayMark }: Props): ReactNode {
  const { id, revision, content } = ruling
  return (
    <RowItem>
      <RulingLink view={view} ruling={ruling} />
      {content.constraints && (
        <p>{content.constraints.map((check) => describeConstraint(view.register, check)).join(' ')}</p>
      )}
      {mark && (
        <Muted>
          {t('builder.revisionImplemented', {
            revision: mark.revision,
            date: describeDate(mark.markedAt),
            hasVersion: Boolean(mark.version),
            version: mark.version,
          })}{' '}
          {stage === 'changed' && <a href={paths.history(id)}>{t('builder.seeWhatChanged')}</a>}
        </Muted>
      )}
      {mayMark && <Choice name="rulings" value={`${id} ${revision}`} label={t('builder.revision', { id, revision })} />}
    </RowItem>
  )
}
