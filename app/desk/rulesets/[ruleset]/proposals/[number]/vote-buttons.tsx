import type { ReactNode } from 'react'
import { Choice, TextArea } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Muted, TightStack } from '@/components/ui/layout'
import { say, t } from '@/lib/domain/messages/message'
import type { VoteReport } from '@/lib/server/voting/report-vote'
import { type VersionRef, voteAction } from './actions'

export function VoteButtons({ at, vote }: { at: VersionRef; vote: VoteReport }): ReactNode {
  if (vote.whyNoVote) return <Muted>{say(vote.whyNoVote)}</Muted>
  const mine = vote.myVote?.version === at.version && vote.myVote.counts ? vote.myVote.choice : null
  const buttons = (
    <TightStack key={mine}>
      <Cluster>
        {mine !== 'approve' && (
          <ActionButton action={voteAction.bind(null, at, 'approve')} look="primary">
            {t('proposal.approve')}
          </ActionButton>
        )}
        {mine !== 'abstain' && (
          <ActionButton action={voteAction.bind(null, at, 'abstain')}>{t('proposal.abstain')}</ActionButton>
        )}
      </Cluster>
      {mine !== 'object' && (
        <Disclosure summary={t('proposal.openObjection')}>
          <Form action={voteAction.bind(null, at, 'object')}>
            <TextArea name="reason" label={t('proposal.whyDoYou')} />
            <Choice name="dissent" {...labelAndHint('proposal.publishMyDissent')} defaultChecked />
            <Submit look="danger">{t('proposal.object')}</Submit>
          </Form>
        </Disclosure>
      )}
    </TightStack>
  )
  if (!mine) return buttons
  return (
    <Disclosure key={mine} summary={t('proposal.yourVoteChange')}>
      {buttons}
    </Disclosure>
  )
}
