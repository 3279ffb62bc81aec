import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { describeNotes } from '@/lib/domain/releases/notes'
import { paths, withQuery } from '../../paths'
import { Button } from '../../ui/button'
import { TextField } from '../../ui/fields'
import { Heading } from '../../ui/heading'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import { linkTo, rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import type { ServerVisit } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { CompareForm } from './compare-form'

export async function releasesPage({ source, params, query }: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await source.ruleset(params.ruleset)
  const { slug, releases } = view
  const page = pageOf(releases.toReversed(), query.page, 20)
  const body = (
    <RulesetFrame view={view} narrow>
      <Heading title={t('reader.releases')}>
        {rich('reader.releaseFaqCouncil', {
          link: linkTo(paths.ledger(slug)),
          link2: linkTo(paths.feed(slug)),
        })}
      </Heading>
      {page.total === 0 ? (
        <p>{t('reader.councilNotNamed')}</p>
      ) : (
        <ul className={layout.rows}>
          {page.items.map(({ id, name, releasedAt, counts }) => (
            <li key={id} className={layout.tight}>
              <h2>
                <a href={paths.release(slug, id)}>{name}</a>
              </h2>
              <p className={layout.muted}>
                {describeDate(releasedAt)} · {describeNotes(counts)}
              </p>
            </li>
          ))}
        </ul>
      )}
      <Pager page={page} href={(number) => withQuery(paths.releases(slug), { page: number })} />
      {releases.length > 0 && (
        <section className={layout.card}>
          <h2>{t('reader.compare')}</h2>
          <CompareForm
            view={view}
            from={releases.at(-2) ?? releases.at(-1)}
            to={releases.length > 1 ? releases.at(-1) : undefined}
          />
        </section>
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
        <span>
          <Button type="submit">{t('reader.readStood')}</Button>
        </span>
      </form>
    </RulesetFrame>
  )
  return { title: t('reader.releases'), body }
}
