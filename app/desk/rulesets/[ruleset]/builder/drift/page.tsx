import { deskPaths } from '@/components/paths'
import { Heading, Muted, Narrow, RowItem, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { KIND_LABELS } from '@/lib/domain/builder/catalogue'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { boundIds } from '@/lib/domain/ledger/builder-state'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { findItems } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'

export const generateMetadata = titled('builder.drift')

const PAGE_SIZE = 40

export default rulesetPage('read-proposals', async ({ view, query }) => {
  const { slug, builder, register } = view
  const page = pageOf(builder.drift.toReversed(), query.page, PAGE_SIZE)
  return (
    <>
      <Heading title={t('builder.drift')}>{t('builder.boundEntriesNewer')}</Heading>
      <Narrow>
        {page.total === 0 && <p>{t('builder.noBoundEntry')}</p>}
        <RowList>
          {page.items.map(({ id, kind, catalogue, terms, was, now, newId, sequence, recordedAt }) => (
            <RowItem key={`${sequence} ${id} ${catalogue}`}>
              <p>
                {rich('builder.drifted', {
                  was: <strong>{was}</strong>,
                  isGone: now === null,
                  now: <strong>{now}</strong>,
                })}
              </p>
              <Muted>
                {t('builder.newIdName', {
                  kind: capitalise(KIND_LABELS[kind]),
                  id,
                  catalogue,
                  date: describeDate(recordedAt),
                  hasNewId: Boolean(newId),
                  newId,
                })}
              </Muted>
              {findItems(register.terms, terms).map((term) => (
                <a key={term.id} href={deskPaths.binding(slug, term.id)}>
                  {t('builder.termNowBound', { name: term.name, count: boundIds(builder, term.id).length })}
                </a>
              ))}
            </RowItem>
          ))}
        </RowList>
        <Pager page={page} path={deskPaths.drift(slug)} />
      </Narrow>
    </>
  )
})
