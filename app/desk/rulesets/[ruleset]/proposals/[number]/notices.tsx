import type { ReactNode } from 'react'
import type { Query } from '@/components/paths'
import { deskPaths, withQuery } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'
import type { ProposalRef } from './actions'

interface Props {
  at: ProposalRef
  report: ProposalReport
  shown: number | 'draft'
  query: Query
}

/** What has just been done, and how what is shown differs from what is before the council. */
export function Notices({ at, report, shown, query }: Props): ReactNode {
  const here = deskPaths.proposal(at.ruleset, at.proposal)
  const showsLatest = shown === report.version
  return (
    <>
      {query.submitted === 'same' && (
        <Notice role="status">{t('proposal.draftSaysWhat', { version: report.version })}</Notice>
      )}
      {Number(query.split) > 0 && (
        <Notice role="status">
          <p>
            {rich('proposal.changeNowProposal', {
              link: linkTo(deskPaths.proposal(at.ruleset, Number(query.split))),
              split: Number(query.split),
            })}{' '}
            {report.state === 'voting' ? t('proposal.restNewVersion') : t('proposal.restStaysAuthors')}
          </p>
        </Notice>
      )}
      {report.keptWords.length > 0 && (
        <Notice tone="warn" title={t('proposal.wordsYoursNot')}>
          <p>{t('proposal.someoneChangedParagraph')}</p>
          {report.keptWords.map(({ id, key, text }) => (
            <p key={id}>
              {inQuotes(text.trim())}{' '}
              {OPEN_STATES.includes(report.state) && (
                <a href={withQuery(deskPaths.editor(at.ruleset, at.proposal), { change: key })}>
                  {t('proposal.putThemBack')}
                </a>
              )}
            </p>
          ))}
        </Notice>
      )}
      {report.lacksWordsOfOthers && (
        <Notice tone="warn" title={t('proposal.someAuthorsWords')}>
          <p>{t('proposal.theyLostTheir')}</p>
        </Notice>
      )}
      {report.hasUnsubmittedEdits && showsLatest && (
        <Notice>
          <p>
            {rich('proposal.draftEditsNot', {
              link: linkTo(withQuery(here, { version: 'draft', since: report.version })),
              version: report.version,
            })}
          </p>
        </Notice>
      )}
      {!showsLatest && report.version > 0 && (
        <Notice tone="warn">
          <p>{rich('proposal.unsubmittedDraftGo', { isDraft: shown === 'draft', shown, link: linkTo(here) })}</p>
        </Notice>
      )}
    </>
  )
}
