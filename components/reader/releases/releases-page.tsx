import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { describeNotes } from '@/lib/domain/releases/notes'
import { paths } from '../../paths'
import { StackedButton } from '../../ui/button'
import { TextField } from '../../ui/fields'
import { Card, Heading, Muted, RowItem, RowList } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { CompareForm } from './compare-form'

const PAGE_SIZE = 20

export async function releasesPage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await source.ruleset(params.ruleset)
  const { slug, releases } = view
  const page = pageOf(releases.toReversed(), query.page, PAGE_SIZE)
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.releases')}>
        {rich('reader.releaseFaqCouncil', { ledger: linkTo(paths.ledger(slug)), feed: linkTo(paths.feed(slug)) })}
      </Heading>
      {page.total === 0 ? (
        <p>{t('reader.councilNotNamed')}</p>
      ) : (
        <RowList>
          {page.items.map(({ id, name, releasedAt, counts }) => (
            <RowItem key={id}>
              <h2>
                <a href={paths.release(slug, id)}>{name}</a>
              </h2>
              <Muted>
                {describeDate(releasedAt)} · {describeNotes(counts)}
              </Muted>
            </RowItem>
          ))}
        </RowList>
      )}
      <Pager page={page} path={paths.releases(slug)} />
      {releases.length > 0 && (
        <Card title={t('reader.compare')}>
          <CompareForm
            view={view}
            from={releases.at(-2) ?? releases.at(-1)}
            to={releases.length > 1 ? releases.at(-1) : undefined}
          />
        </Card>
      )}
      <form action={paths.faq(slug)} className={layout.card}>
        <h2>{t('reader.faqPastDay')}</h2>
        <TextField
          name="date"
          label={t('reader.day')}
          type="date"
          min="1000-01-01"
          max="2999-12-31"
          required
          hint={t('reader.showsWhatHad')}
        />
        <StackedButton type="submit">{t('reader.readStood')}</StackedButton>
      </form>
    </RulesetFrame>
  )
  return { title: t('reader.releases'), body }
}
