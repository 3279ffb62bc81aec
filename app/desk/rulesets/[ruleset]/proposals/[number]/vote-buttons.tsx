import type { ReactNode } from 'react'
import { VoteBadge } from '@/components/rulings/badges'
import { Choice, TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/rulings/labels'
import type { VoteReport } from '@/lib/server/proposals/read-proposal'
import { confirmMeetingAction, type VersionRef, voteAction } from './actions'

export function VoteButtons({ at, vote }: { at: VersionRef; vote: VoteReport }): ReactNode {
  if (vote.whyNoVote) return <p className={layout.muted}>{vote.whyNoVote}</p>
  const mine = vote.myVote?.version === at.version ? vote.myVote.choice : null
  const buttons = (
    <div key={mine} className={layout.tight}>
      <div className={layout.row}>
        {mine !== 'approve' && (
          <ActionButton action={voteAction.bind(null, at, 'approve')} look="primary">
            Approve
          </ActionButton>
        )}
        {mine !== 'abstain' && <ActionButton action={voteAction.bind(null, at, 'abstain')}>Abstain</ActionButton>}
      </div>
      {mine !== 'object' && (
        <details>
          <summary>Object…</summary>
          <Form action={voteAction.bind(null, at, 'object')}>
            <TextArea name="reason" label="Why do you object?" />
            <Choice
              name="dissent"
              label="Publish it as my dissent"
              hint="If this version carries all the same, readers see these words beside your vote."
              defaultChecked
            />
            <Submit look="danger">Object</Submit>
          </Form>
        </details>
      )}
    </div>
  )
  if (!mine) return buttons
  return (
    <details key={mine}>
      <summary>Your vote is in. Change it…</summary>
      {buttons}
    </details>
  )
}

export function PendingMeeting({
  at,
  meeting,
  mayConfirm,
}: {
  at: VersionRef
  meeting: NonNullable<VoteReport['pendingMeeting']>
  mayConfirm: boolean
}): ReactNode {
  return (
    <div className={layout.tight}>
      <h3>Meeting of {describeDate(meeting.heldOn)}</h3>
      <p>{meeting.recordedBy} recorded these votes. They count once a second council member confirms them.</p>
      {meeting.ballots.map(({ name, choice }) => (
        <p key={name} className={layout.spread}>
          {name} <VoteBadge choice={choice} />
        </p>
      ))}
      <details>
        <summary>Minutes</summary>
        <p className={layout.lines}>{meeting.minutes}</p>
      </details>
      {mayConfirm && !meeting.isMine && (
        <ActionButton action={confirmMeetingAction.bind(null, at, meeting.id)}>Confirm this record</ActionButton>
      )}
    </div>
  )
}
