import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { VoteBadge } from '@/components/rulings/badges'
import { Ago } from '@/components/ui/ago'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import type { WordingField } from '@/lib/domain/rulings/content'
import { diffText } from '@/lib/domain/rulings/diff'
import { fieldLabel } from '@/lib/domain/rulings/fields'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Remark } from '@/lib/server/discussion/discussion'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'
import { applySuggestionAction, commentAction, type ProposalRef, resolveThreadAction } from './actions'
import { CommentBox } from './comment-box'
import styles from './discussion.module.css'

interface Props {
  at: ProposalRef
  report: ProposalReport
  rights: Rights
}

export function Discussion(props: Props): ReactNode {
  const { at, report, rights } = props
  return (
    <section id="discussion" className={layout.stack} aria-label={t('proposal.discussion')}>
      <h2>{t('proposal.discussion')}</h2>
      {report.discussion.length === 0 ? (
        <p className={layout.muted}>{t('proposal.nobodyCommentedVoted')}</p>
      ) : (
        <Threads {...props} starts={report.discussion.filter(({ replyTo }) => !replyTo)} />
      )}
      {may(rights, 'comment') && (
        <Form action={commentAction.bind(null, at, {})} resets>
          <CommentBox label={t('proposal.addAComment')} hint={t('proposal.readersDoNot')} names={report.discussers} />
          <Submit look="button">{t('proposal.comment')}</Submit>
        </Form>
      )}
    </section>
  )
}

/** For the editor: the threads that nobody has resolved. */
export function OpenComments(props: Props): ReactNode {
  const starts = props.report.discussion.filter(({ replyTo, resolvedBy, vote }) => !replyTo && !resolvedBy && !vote)
  if (starts.length === 0) return null
  return (
    <section id="comments" className={layout.card} aria-label={t('proposal.openComments')}>
      <h2>{t('proposal.openComments')}</h2>
      <Threads {...props} starts={starts} />
    </section>
  )
}

function Threads({ starts, ...props }: Props & { starts: Remark[] }): ReactNode {
  return (
    <ol className={layout.rows}>
      {starts.map((start) => (
        <li key={start.id ?? `${start.at} ${start.name}`}>
          {start.resolvedBy ? (
            <details>
              <summary>
                <Check size={15} aria-hidden />{' '}
                {t('proposal.resolvedBy', {
                  resolvedBy: start.resolvedBy,
                  quote: shorten(oneLine(start.passage?.quote ?? start.text ?? ''), 60),
                })}
              </summary>
              <Thread {...props} start={start} />
            </details>
          ) : (
            <Thread {...props} start={start} />
          )}
        </li>
      ))}
    </ol>
  )
}

function Thread({ at, report, rights, start }: Props & { start: Remark }): ReactNode {
  const { id, passage, resolvedBy, vote } = start
  const replies = report.discussion.filter(({ replyTo }) => id && replyTo === id)
  const canApply =
    typeof passage?.suggestion === 'string' && !resolvedBy && may(rights, 'draft') && OPEN_STATES.includes(report.state)
  const costsVote = report.vote?.whyNoVote === null && !report.vote.policy.authorsMayVote
  return (
    <div className={layout.tight}>
      <Said remark={start} report={report} />
      {replies.length > 0 && (
        <ol className={styles.replies}>
          {replies.map((reply) => (
            <li key={reply.id} className={layout.tight}>
              <Said remark={reply} report={report} />
            </li>
          ))}
        </ol>
      )}
      {id && may(rights, 'comment') && (
        <>
          <div className={layout.row}>
            {canApply && (
              <ActionButton
                action={applySuggestionAction.bind(null, at, id)}
                confirm={costsVote ? t('proposal.applyingMakesYou') : undefined}
              >
                {t('proposal.applyDraft')}
              </ActionButton>
            )}
            {!vote && (
              <ActionButton action={resolveThreadAction.bind(null, at, id, !resolvedBy)} look="quiet">
                {resolvedBy ? t('proposal.reopen') : t('proposal.resolve')}
              </ActionButton>
            )}
          </div>
          <details>
            <summary>{t('proposal.reply')}</summary>
            <Form action={commentAction.bind(null, at, { replyTo: id })} resets>
              <CommentBox label={t('proposal.replyTo', { name: start.name })} names={report.discussers} />
              <Submit look="button">{t('proposal.sendTheReply')}</Submit>
            </Form>
          </details>
        </>
      )}
    </div>
  )
}

function Said({
  remark: { name, at, version, text, vote, passage },
  report,
}: {
  remark: Remark
  report: ProposalReport
}): ReactNode {
  const { changes } = report.text
  const position = changes.findIndex(({ key }) => key === passage?.change) + 1
  const [suggested] = typeof passage?.suggestion === 'string' ? diffText('', passage.quote, passage.suggestion) : []
  return (
    <>
      <p className={layout.row}>
        <strong>{name}</strong>
        {vote && <VoteBadge choice={vote.choice} />}
        <span className={layout.muted}>
          <Ago time={at} />
          {passage &&
            t('proposal.the', {
              suggested: suggested
                ? t('proposal.suggestsWordingFor')
                : passage.isStruck
                  ? t('proposal.wordsStruckOut')
                  : 'on',
              value: fieldLabel(passage.field as WordingField).toLowerCase(),
            })}
          {changes.length > 1 && position > 0 && t('proposal.ofChange', { position })}
          {version > 0 && version < report.version && t('proposal.onVersion', { version })}
          {vote && !vote.counts && t('proposal.outdatedNotCounted')}
        </span>
      </p>
      {passage && (
        <blockquote className={styles.quote}>
          {suggested ? (
            <DiffLines lines={suggested.lines} />
          ) : passage.isStruck ? (
            <s>{passage.quote}</s>
          ) : (
            passage.quote
          )}
        </blockquote>
      )}
      {text && <p className={layout.lines}>{text}</p>}
      {vote?.meeting && (
        <details>
          <summary>{t('proposal.meeting', { date: describeDate(vote.meeting.heldOn) })}</summary>
          <p className={layout.lines}>{vote.meeting.minutes}</p>
        </details>
      )}
    </>
  )
}
