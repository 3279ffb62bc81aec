import type { ReactNode } from 'react'
import { Choice, TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { say, t } from '@/lib/domain/messages/message'
import type { VoteReport } from '@/lib/server/voting/report-vote'
import { type VersionRef, voteAction } from './actions'

export function VoteButtons({ at, vote }: { at: VersionRef; vote: VoteReport }): ReactNode {
  if (vote.whyNoVote) return <p className={layout.muted}>{say(vote.whyNoVote)}</p>
  const mine = vote.myVote?.version === at.version && vote.myVote.counts ? vote.myVote.choice : null
  const buttons = (
    <div key={mine} className={layout.tight}>
      <div className={layout.row}>
        {mine !== 'approve' && (
          <ActionButton action={voteAction.bind(null, at, 'approve')} look="primary">
            {t('proposal.approve')}
          </ActionButton>
        )}
        {mine !== 'abstain' && (
          <ActionButton action={voteAction.bind(null, at, 'abstain')}>{t('proposal.abstain')}</ActionButton>
        )}
      </div>
      {mine !== 'object' && (
        <details>
          <summary>{t('proposal.object')}</summary>
          <Form action={voteAction.bind(null, at, 'object')}>
            <TextArea name="reason" label={t('proposal.whyDoYou')} />
            <Choice
              name="dissent"
              label={t('proposal.publishMyDissent')}
              hint={t('proposal.ifVersionCarries')}
              defaultChecked
            />
            <Submit look="danger">{t('proposal.object2')}</Submit>
          </Form>
        </details>
      )}
    </div>
  )
  if (!mine) return buttons
  return (
    <details key={mine}>
      <summary>{t('proposal.yourVoteChange')}</summary>
      {buttons}
    </details>
  )
}
