import type { ReactNode } from 'react'
import { VoteBadge } from '@/components/rulings/badges'
import { TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Disclosure, Lines, Muted, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import type { MeetingReport } from '@/lib/server/voting/report-vote'
import { annulMeetingAction, confirmMeetingAction, type VersionRef } from './actions'

interface Props {
  at: VersionRef
  meeting: MeetingReport
  /** The reader is on the council, and has the version before them. */
  mayAct: boolean
}

/** A meeting's record on the version that is being voted on, and what the reader can do about it. */
export function MeetingRecord({ at, meeting, mayAct }: Props): ReactNode {
  const { id, recordedBy, isConfirmed, isAttested, annulment } = meeting
  return (
    <TightStack>
      <h3>{t('proposal.meetingOf', { date: describeDate(meeting.heldOn) })}</h3>
      <p>
        {t('proposal.recordedTheseVotes', { recordedBy })}{' '}
        {isConfirmed ? t('proposal.recordConfirmed') : t('proposal.theyCountOnce')}
      </p>
      {isAttested && (
        <Notice tone="warn">{t('proposal.versionWrittenHere', { version: at.version, recordedBy })}</Notice>
      )}
      {meeting.ballots.map(({ name, choice, hasVotedSince }) => (
        <div key={name}>
          <p className={layout.spread}>
            {name} <VoteBadge choice={choice} />
          </p>
          {hasVotedSince && <Muted>{t('proposal.notCountedVoted', { name })}</Muted>}
        </div>
      ))}
      <Disclosure summary={t('proposal.minutes')}>
        <Lines>{meeting.minutes}</Lines>
      </Disclosure>
      {mayAct && !isConfirmed && !meeting.isMine && (
        <ActionButton action={confirmMeetingAction.bind(null, at, id)}>{t('proposal.confirmThisRecord')}</ActionButton>
      )}
      {mayAct && annulment && (
        <Disclosure summary={t('proposal.openAnnulment', { annulment })}>
          <Form action={annulMeetingAction.bind(null, at, id)}>
            <TextArea
              name="reason"
              label={annulment === 'withdrawn' ? t('proposal.whyOptional') : t('proposal.whatWrong')}
              hint={t('proposal.noneVotesCount')}
            />
            <Submit look="danger">{t('proposal.annul', { annulment })}</Submit>
          </Form>
        </Disclosure>
      )}
    </TightStack>
  )
}
