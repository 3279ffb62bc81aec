import type { ReactNode } from 'react'
import { VoteBadge } from '@/components/rulings/badges'
import { TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { MeetingReport } from '@/lib/server/voting/report-vote'
import { annulMeetingAction, confirmMeetingAction, type VersionRef } from './actions'

const ANNULMENTS = { withdrawn: 'Withdraw', rejected: 'Reject', contested: 'Contest' }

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
    <div className={layout.tight}>
      <h3>Meeting of {describeDate(meeting.heldOn)}</h3>
      <p>
        {recordedBy} recorded these votes.{' '}
        {isConfirmed ? 'The record is confirmed.' : 'They count once a second council member confirms them.'}
      </p>
      {isAttested && (
        <Notice tone="warn">
          Version {at.version} was written here after that date. {recordedBy} states that it is the text that the
          meeting had.
        </Notice>
      )}
      {meeting.ballots.map(({ name, choice, hasVotedSince }) => (
        <div key={name}>
          <p className={layout.spread}>
            {name} <VoteBadge choice={choice} />
          </p>
          {hasVotedSince && <p className={layout.muted}>Not counted: {name} has voted since.</p>}
        </div>
      ))}
      <details>
        <summary>Minutes</summary>
        <p className={layout.lines}>{meeting.minutes}</p>
      </details>
      {mayAct && !isConfirmed && !meeting.isMine && (
        <ActionButton action={confirmMeetingAction.bind(null, at, id)}>Confirm this record</ActionButton>
      )}
      {mayAct && annulment && (
        <details>
          <summary>{ANNULMENTS[annulment]} this record…</summary>
          <Form action={annulMeetingAction.bind(null, at, id)}>
            <TextArea
              name="reason"
              label={annulment === 'withdrawn' ? 'Why? (optional)' : 'What is wrong with it?'}
              hint="None of its votes count afterwards. Everyone named in it is told."
            />
            <Submit look="danger">{ANNULMENTS[annulment]} the record</Submit>
          </Form>
        </details>
      )}
    </div>
  )
}
