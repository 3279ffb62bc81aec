import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { Answer } from '@/components/rulings/ruling-parts'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Card, Disclosure, Muted, RowItem, RowList, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { SearchForm } from '@/components/ui/search-form'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { captionOf } from '@/lib/domain/rulings/content'
import { capitalise } from '@/lib/domain/text'
import type { UnansweredRow } from '@/lib/server/review/unanswered'
import { StartButton } from '../../../../start-button'
import { addPhrasingAction, forgetQueryAction } from '../actions'

interface Props {
  view: View
  rights: Rights
  row: UnansweredRow
  /** Set while the archivist looks for the ruling with words of their own. */
  find?: string
}

/** One doubtful search, with the rulings that may answer it. */
export function QueryCard({ view, rights, row, find }: Props): ReactNode {
  const { words, count, unsure, lastAsked, nearest, isAnswered, suggestions } = row
  const ruleset = view.slug
  const mayEdit = may(rights, 'edit-register')
  const alone = withQuery(deskPaths.unanswered(ruleset), { words })
  return (
    <Card aria-label={words}>
      <TightStack>
        <h2>
          <a href={withQuery(paths.search(ruleset), { q: words, typing: 1 })}>{words}</a>
        </h2>
        <Muted>
          {t('review.doubtedTimes', { count, unsure, none: count - unsure, date: describeDate(lastAsked) })}{' '}
          {isAnswered && t('review.takesForAnswer', { id: nearest?.id })}
        </Muted>
      </TightStack>
      {find !== undefined && (
        <SearchForm action={alone} label={t('review.findItsRuling')} placeholder={t('ruling.wordsId')} query={find} />
      )}
      {find && suggestions.length === 0 && <p>{t('review.noRulingFound')}</p>}
      <RowList>
        {suggestions.map(({ ruling: { id, content, revision }, helped, failed }) => (
          <RowItem key={id}>
            <a href={deskPaths.ruling(ruleset, id)}>{content.question ?? captionOf(content)}</a>
            <Disclosure summary={t('review.answerOf', { id })}>
              <Answer view={view} content={content} />
            </Disclosure>
            {helped + failed > 0 && <strong>{t('review.readersSaid', { helped, failed })}</strong>}
            {mayEdit && (
              <ActionButton
                action={addPhrasingAction.bind(null, { ruleset, words, ruling: id, revision })}
                aria-label={t('review.thisAnswersItLabel', { id })}
              >
                {t('review.thisAnswersIt')}
              </ActionButton>
            )}
          </RowItem>
        ))}
      </RowList>
      <div className={layout.choices}>
        {mayEdit && find === undefined && (
          <LinkButton look="quiet" href={alone}>
            {t('review.anotherRuling')}
          </LinkButton>
        )}
        <StartButton
          view={view}
          rights={rights}
          look="quiet"
          change={{ kind: 'create', wording: { question: capitalise(words) } }}
        >
          {t('review.draftARuling')}
        </StartButton>
        {mayEdit && (
          <ActionButton
            action={forgetQueryAction.bind(null, ruleset, words)}
            look="quiet"
            aria-label={t('review.removeSearch', { words })}
          >
            {t('review.remove')}
          </ActionButton>
        )}
      </div>
    </Card>
  )
}
