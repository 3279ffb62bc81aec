import { deskPaths } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Heading, Muted, Narrow, RowItem, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { captionOf } from '@/lib/domain/rulings/content'
import { allPhrasings } from '@/lib/domain/search/phrasings'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { removePhrasingAction } from '../../actions'

const PAGE_SIZE = 50

export const generateMetadata = titled('review.phrasings')

export default rulesetPage('read-proposals', async ({ view, rights, ruleset, query }) => {
  const page = pageOf(allPhrasings(view), query.page, PAGE_SIZE)
  const back = <a href={deskPaths.unanswered(ruleset)}>{t('review.unansweredSearches')}</a>
  return (
    <>
      <Heading title={t('review.phrasings')} above={back}>
        {t('review.phrasingsAre')}
      </Heading>
      <Narrow>
        {page.total === 0 && <p>{t('review.noPhrasings')}</p>}
        <RowList>
          {page.items.map(({ text, ruling: { id, content }, isOutdated }) => (
            <RowItem key={`${id} ${text}`}>
              <strong>{text}</strong>
              <a href={deskPaths.ruling(ruleset, id)}>
                {id}: {captionOf(content)}
              </a>
              {isOutdated && <Muted>{t('review.phrasingOutdated')}</Muted>}
              {may(rights, 'edit-register') && (
                <ActionButton
                  action={removePhrasingAction.bind(null, { ruleset, ruling: id, words: text })}
                  look="quiet"
                  aria-label={t('review.removeSearch', { words: text })}
                >
                  {t('review.remove')}
                </ActionButton>
              )}
            </RowItem>
          ))}
        </RowList>
        <Pager page={page} path={deskPaths.phrasings(ruleset)} />
      </Narrow>
    </>
  )
})
