import { deskPaths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { KIND_LABELS } from '@/lib/domain/builder/catalogue'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { boundIds } from '@/lib/domain/ledger/builder-state'
import { pageOf } from '@/lib/domain/paging'
import { findItems } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../../desk-page'

export const metadata = { title: 'Drift' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug, builder, register } = view
  const page = pageOf(builder.drift.toReversed(), query.page, 40)
  return (
    <>
      <Heading title="Drift">
        Bound entries that newer catalogues renamed or dropped, the latest first. A renamed one stays bound: refuse it
        if it has become something else.
      </Heading>
      <div className={layout.measure}>
        {page.total === 0 && <p>No bound entry has been renamed or has vanished.</p>}
        <ul className={layout.rows}>
          {page.items.map(({ id, kind, catalogue, terms, was, now, newId, sequence, recordedAt }) => (
            <li key={`${sequence} ${id} ${catalogue}`} className={layout.tight}>
              <p>
                <strong>{was}</strong>{' '}
                {now === null ? (
                  'has vanished'
                ) : (
                  <>
                    is now <strong>{now}</strong>
                  </>
                )}
              </p>
              <p className={layout.muted}>
                {capitalise(KIND_LABELS[kind])} {id} in {catalogue}, on {describeDate(recordedAt)}
                {newId && `. The new id ${newId} has its name.`}
              </p>
              {findItems(register.terms, terms).map((term) => (
                <a key={term.id} href={deskPaths.binding(slug, term.id)}>
                  The term {term.name}
                  {boundIds(builder, term.id).length === 0 && ', now bound to nothing'}
                </a>
              ))}
            </li>
          ))}
        </ul>
        <Pager page={page} href={(number) => withQuery(deskPaths.drift(slug), { page: number })} />
      </div>
    </>
  )
})
