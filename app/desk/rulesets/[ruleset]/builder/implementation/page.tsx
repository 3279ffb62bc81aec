import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Choice, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { type Implementing, STAGES, type Stage } from '@/lib/domain/builder/implementation'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { View } from '@/lib/domain/ledger/view'
import { describeConstraint } from '@/lib/domain/mechanics/constraint'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { listImplementation } from '@/lib/server/builder/read-builder'
import { searchRulings } from '@/lib/server/published/search'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { markAction } from '../actions'

export const generateMetadata = titled('builder.toImplement')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, rows: all } = await listImplementation(actor, params)
  const { slug } = view
  const hits = query.q && searchRulings(view, { text: query.q, status: 'all', size: 100 }).hits.items
  const rows = hits
    ? hits.flatMap(
        (hit) => all.find(({ ruling }) => ruling === hit.ruling) ?? { ...hit, mark: null, stage: 'open' as const },
      )
    : all
  const at = (wanted: Stage): Implementing[] => rows.filter(({ stage }) => stage === wanted)
  const stages = Object.keys(STAGES) as Stage[]
  const stage = stages.find((own) => own === query.stage) ?? stages.find((own) => at(own).length > 0) ?? 'open'
  const page = pageOf(at(stage), query.page, 25)
  const href = (change: object): string => withQuery(deskPaths.implementation(slug), { q: query.q, stage, ...change })
  const mayMark = may(rights, 'keep-builder')

  return (
    <>
      <Heading title={t('builder.toImplement')}>{t('builder.rulingsListChecks')}</Heading>
      <div className={layout.measure}>
        <SearchForm action={deskPaths.implementation(slug)} label={t('builder.findARuling')} query={query.q} />
        <Tabs
          look="scrolling"
          label={t('builder.stage')}
          tabs={stages.map((own) => ({
            label: `${STAGES[own]} (${at(own).length})`,
            href: href({ stage: own }),
            isCurrent: own === stage,
          }))}
        />
        <Form resets action={markAction.bind(null, slug, stage !== 'done')}>
          {page.total === 0 && <p>{t('builder.thereAreNone')}</p>}
          <ul className={layout.rows}>
            {page.items.map((row) => (
              <Row key={row.ruling.id} view={view} row={row} mayMark={mayMark} />
            ))}
          </ul>
          {mayMark && page.total > 0 && (
            <>
              {stage !== 'done' && (
                <TextField
                  name="version"
                  label={t('builder.buildersVersionOptional')}
                  hint={t('builder.revisionTagCommit')}
                />
              )}
              <Submit>{stage === 'done' ? t('builder.putTickedBack') : t('builder.markTickedImplemented')}</Submit>
            </>
          )}
        </Form>
        <Pager page={page} href={(number) => href({ page: number })} />
      </div>
    </>
  )
})

function Row({
  view,
  row: { ruling, mark, stage },
  mayMark,
}: {
  view: View
  row: Implementing
  mayMark: boolean
}): ReactNode {
  const { id, revision, content } = ruling
  return (
    <li className={layout.tight}>
      <RulingLink view={view} ruling={ruling} />
      {content.constraints && (
        <p>{content.constraints.map((own) => describeConstraint(view.register, own)).join(' ')}</p>
      )}
      {mark && (
        <p className={layout.muted}>
          {t('builder.revisionImplemented', {
            revision: mark.revision,
            date: describeDate(mark.markedAt),
            version: mark.version && t('builder.in2', { version: mark.version }),
          })}{' '}
          {stage === 'changed' && <a href={paths.history(id)}>{t('builder.seeWhatChanged')}</a>}
        </p>
      )}
      {mayMark && <Choice name="rulings" value={`${id} ${revision}`} label={t('builder.revision', { id, revision })} />}
    </li>
  )
}
