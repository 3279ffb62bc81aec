import type { ReactNode } from 'react'
import { Choice, TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import type { VoteReport } from '@/lib/server/voting/report-vote'
import { type VersionRef, voteAction } from './actions'

export function VoteButtons({ at, vote }: { at: VersionRef; vote: VoteReport }): ReactNode {
  if (vote.whyNoVote) return <p className={layout.muted}>{vote.whyNoVote}</p>
  const mine = vote.myVote?.version === at.version && vote.myVote.counts ? vote.myVote.choice : null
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
