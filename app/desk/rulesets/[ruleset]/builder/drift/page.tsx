import { deskPaths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { KIND_LABELS } from '@/lib/domain/builder/catalogue'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { boundIds } from '@/lib/domain/ledger/builder-state'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { findItems } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'

export const generateMetadata = titled('builder.drift')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug, builder, register } = view
  const page = pageOf(builder.drift.toReversed(), query.page, 40)
  return (
    <>
      <Heading title={t('builder.drift')}>{t('builder.boundEntriesNewer')}</Heading>
      <div className={layout.measure}>
        {page.total === 0 && <p>{t('builder.noBoundEntry')}</p>}
        <ul className={layout.rows}>
          {page.items.map(({ id, kind, catalogue, terms, was, now, newId, sequence, recordedAt }) => (
            <li key={`${sequence} ${id} ${catalogue}`} className={layout.tight}>
              <p>
                <strong>{was}</strong>{' '}
                {now === null ? t('builder.hasVanished') : rich('builder.isNow', { strong: <strong>{now}</strong> })}
              </p>
              <p className={layout.muted}>
                {t('builder.newIdName', {
                  kind: capitalise(KIND_LABELS[kind]),
                  id,
                  catalogue,
                  date: describeDate(recordedAt),
                  hasNewId: Boolean(newId),
                  newId,
                })}
              </p>
              {findItems(register.terms, terms).map((term) => (
                <a key={term.id} href={deskPaths.binding(slug, term.id)}>
                  {t('builder.termNowBound', { name: term.name, hasAny: boundIds(builder, term.id).length === 0 })}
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
