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
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { listImplementation } from '@/lib/server/builder/read-builder'
import { searchRulings } from '@/lib/server/published/search'
import { deskPage } from '../../../../desk-page'
import { markAction } from '../actions'

export const metadata = { title: 'To implement' }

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
      <Heading title="To implement">
        Rulings with list checks, then those about a particular unit or item; search for any other. Mark one once the
        builder’s data follows it. It comes back here when it changes.
      </Heading>
      <div className={layout.measure}>
        <SearchForm action={deskPaths.implementation(slug)} label="Find a ruling" query={query.q} />
        <Tabs
          look="scrolling"
          label="Stage"
          tabs={stages.map((own) => ({
            label: `${STAGES[own]} (${at(own).length})`,
            href: href({ stage: own }),
            isCurrent: own === stage,
          }))}
        />
        <Form resets action={markAction.bind(null, slug, stage !== 'done')}>
          {page.total === 0 && <p>There are none.</p>}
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
                  label="The builder’s version (optional)"
                  hint="A revision, a tag or a commit."
                />
              )}
              <Submit>{stage === 'done' ? 'Put the ticked back on the list' : 'Mark the ticked as implemented'}</Submit>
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
          Revision {mark.revision} was implemented on {describeDate(mark.markedAt)}
          {mark.version && `, in ${mark.version}`}.{' '}
          {stage === 'changed' && <a href={paths.history(id)}>See what changed</a>}
        </p>
      )}
      {mayMark && <Choice name="rulings" value={`${id} ${revision}`} label={`${id}, revision ${revision}`} />}
    </li>
  )
}
