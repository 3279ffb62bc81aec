import { deskPaths, paths, withQuery } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { headline } from '@/lib/domain/rulings/content'
import { capitalise, shorten } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { listUnanswered } from '@/lib/server/review/unanswered'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'
import { forgetQueryAction } from '../actions'

export const generateMetadata = titled('review.unansweredSearches')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug } = view
  const page = await listUnanswered(actor, { ruleset: slug, page: query.page })
  return (
    <>
      <Heading title={t('review.unansweredSearches')}>
        {rich('review.whatReadersSearched', { link: linkTo(deskPaths.register(slug, 'terms')) })}
      </Heading>
      <div className={layout.measure}>
        {page.total === 0 && <p>{t('review.noSearchGone')}</p>}
        <ul className={layout.rows}>
          {page.items.map(({ words, count, lastAsked, nearest, isAnswered }) => (
            <li key={words} className={layout.tight}>
              <a href={withQuery(paths.search(slug), { q: words, typing: 1 })}>
                <strong>{words}</strong>
              </a>
              <p className={layout.muted}>
                {t('review.askedTimesLast', { count, date: describeDate(lastAsked) })}{' '}
                {nearest && (
                  <>
                    {isAnswered ? t('review.itNowFinds') : t('review.theNearestIs')}
                    <a href={deskPaths.ruling(slug, nearest.id)}>{shorten(headline(nearest.content), 90)}</a>
                  </>
                )}
              </p>
              <div className={layout.choices}>
                <StartButton
                  view={view}
                  rights={rights}
                  look="quiet"
                  change={{ kind: 'create', wording: { question: capitalise(words) } }}
                >
                  {t('review.draftARuling')}
                </StartButton>
                {may(rights, 'edit-register') && (
                  <ActionButton
                    action={forgetQueryAction.bind(null, slug, words)}
                    look="quiet"
                    aria-label={t('review.remove', { words })}
                  >
                    {t('review.remove2')}
                  </ActionButton>
                )}
              </div>
            </li>
          ))}
        </ul>
        <Pager page={page} href={(number) => withQuery(deskPaths.unanswered(slug), { page: number })} />
      </div>
    </>
  )
})
