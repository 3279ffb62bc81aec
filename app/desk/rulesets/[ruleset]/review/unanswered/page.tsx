import { deskPaths, paths, withQuery } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Heading, Muted, Narrow, RowItem, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { headline } from '@/lib/domain/rulings/content'
import { capitalise, shorten } from '@/lib/domain/text'
import { listUnanswered } from '@/lib/server/review/unanswered'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { StartButton } from '../../../../start-button'
import { forgetQueryAction } from '../actions'

export const generateMetadata = titled('review.unansweredSearches')

export default rulesetPage('read-proposals', async ({ actor, view, rights, ruleset, query }) => {
  const page = await listUnanswered(actor, { ruleset, page: query.page })
  return (
    <>
      <Heading title={t('review.unansweredSearches')}>
        {rich('review.whatReadersSearched', { link: linkTo(deskPaths.register(ruleset, 'terms')) })}
      </Heading>
      <Narrow>
        {page.total === 0 && <p>{t('review.noSearchGone')}</p>}
        <RowList>
          {page.items.map(({ words, count, lastAsked, nearest, isAnswered }) => (
            <RowItem key={words}>
              <a href={withQuery(paths.search(ruleset), { q: words, typing: 1 })}>
                <strong>{words}</strong>
              </a>
              <Muted>
                {t('review.askedTimesLast', { count, date: describeDate(lastAsked) })}{' '}
                {nearest &&
                  rich('review.nearest', {
                    isAnswered,
                    link: <a href={deskPaths.ruling(ruleset, nearest.id)}>{shorten(headline(nearest.content), 90)}</a>,
                  })}
              </Muted>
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
                    action={forgetQueryAction.bind(null, ruleset, words)}
                    look="quiet"
                    aria-label={t('review.removeSearch', { words })}
                  >
                    {t('review.remove')}
                  </ActionButton>
                )}
              </div>
            </RowItem>
          ))}
        </RowList>
        <Pager page={page} path={deskPaths.unanswered(ruleset)} />
      </Narrow>
    </>
  )
})
