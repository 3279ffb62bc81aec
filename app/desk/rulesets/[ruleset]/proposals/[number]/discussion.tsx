import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { VoteBadge } from '@/components/rulings/badges'
import { Ago } from '@/components/ui/ago'
import { joinFacts } from '@/components/ui/facts'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Cluster, Disclosure, Lines, Muted, RowItem, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { diffText } from '@/lib/domain/rulings/diff'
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
        <Muted>{t('proposal.nobodyCommentedVoted')}</Muted>
      ) : (
        <Threads {...props} starts={report.discussion.filter(({ replyTo }) => !replyTo)} />
      )}
      {may(rights, 'comment') && (
        <Form action={commentAction.bind(null, at, {})} resets>
          <CommentBox {...labelAndHint('proposal.addAComment')} names={report.discussers} />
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
    <Card id="comments" title={t('proposal.openComments')} isLandmark>
      <Threads {...props} starts={starts} />
    </Card>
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
    <TightStack>
      <RemarkBody remark={start} report={report} />
      {replies.length > 0 && (
        <ol className={styles.replies}>
          {replies.map((reply) => (
            <RowItem key={reply.id}>
              <RemarkBody remark={reply} report={report} />
            </RowItem>
          ))}
        </ol>
      )}
      {id && may(rights, 'comment') && (
        <>
          <Cluster>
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
          </Cluster>
          <Disclosure summary={t('proposal.reply')}>
            <Form action={commentAction.bind(null, at, { replyTo: id })} resets>
              <CommentBox label={t('proposal.replyTo', { name: start.name })} names={report.discussers} />
              <Submit look="button">{t('proposal.sendTheReply')}</Submit>
            </Form>
          </Disclosure>
        </>
      )}
    </TightStack>
  )
}

interface RemarkBodyProps {
  remark: Remark
  report: ProposalReport
}

function RemarkBody({ remark: { name, at, version, text, vote, passage }, report }: RemarkBodyProps): ReactNode {
  const { changes } = report.text
  const position = changes.findIndex(({ key }) => key === passage?.change) + 1
  const [suggested] = typeof passage?.suggestion === 'string' ? diffText('', passage.quote, passage.suggestion) : []
  const quote = passage?.isStruck ? <s>{passage.quote}</s> : passage?.quote
  const facts = joinFacts([
    passage &&
      t('proposal.aboutPassage', {
        isSuggestion: Boolean(suggested),
        isStruck: Boolean(passage.isStruck),
        field: passage.field,
        position: changes.length > 1 ? position : 0,
      }),
    version > 0 && version < report.version && t('proposal.onVersion', { version }),
    vote && !vote.counts && t('proposal.outdatedNotCounted'),
  ])
  return (
    <>
      <p className={layout.row}>
        <strong>{name}</strong>
        {vote && <VoteBadge choice={vote.choice} />}
        <span className={layout.muted}>
          <Ago time={at} />
          {facts && ` · ${facts}`}
        </span>
      </p>
      {passage && (
        <blockquote className={styles.quote}>{suggested ? <DiffLines lines={suggested.lines} /> : quote}</blockquote>
      )}
      {text && <Lines>{text}</Lines>}
      {vote?.meeting && (
        <Disclosure summary={t('proposal.meeting', { date: describeDate(vote.meeting.heldOn) })}>
          <Lines>{vote.meeting.minutes}</Lines>
        </Disclosure>
      )}
    </>
  )
}
