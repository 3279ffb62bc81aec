import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { VoteBadge } from '@/components/rulings/badges'
import { Badge } from '@/components/ui/badge'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Cluster, Muted, SpreadItem, TapLink, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describePolicy } from '@/lib/domain/ledger/policy'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { isErratumId } from '@/lib/domain/rulings/ids'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'
import type { VoteReport } from '@/lib/server/voting/report-vote'
import columns from '../../two-columns.module.css'
import { submitAction, type VersionRef, withdrawAction } from './actions'
import { MeetingRecord } from './meeting-record'
import { OpenedVersion } from './opened-version'
import { VoteButtons } from './vote-buttons'

interface Props {
  at: VersionRef
  report: ProposalReport
  rights: Rights
  /** Whether the page shows the version that a vote would be on. */
  showsLatest: boolean
  /** Whether what it shows would undo a later decision. */
  undoes: boolean
}

/** What blocks the proposal, in words, beside the one main thing that the reader can do about it. */
export function DecisionBox({ at, report, rights, showsLatest, undoes }: Props): ReactNode {
  const { state, stateNote, vote } = report
  const isOpen = OPEN_STATES.includes(state)
  const here = deskPaths.proposal(at.ruleset, at.proposal)

  return (
    <section
      className={`${layout.card} ${columns.side}`}
      id="decision"
      aria-label={t('proposal.decision')}
      aria-live="polite"
    >
      <h2>{t(`proposalTitle.${state}`)}</h2>
      {stateNote && <p>{stateNote}</p>}
      {state === 'draft' && <p>{t('proposal.councilVotesOnce')}</p>}
      {state === 'enacted' && <Outcome report={report} />}
      {state === 'voting' && vote && (
        <>
          <p>{vote.blockers.join(' ')}</p>
          {undoes && (
            <Notice tone="bad">
              <a href="#undoing">{t('proposal.undoesLaterDecision')}</a>
            </Notice>
          )}
          {vote.meetings.map((meeting) => (
            <MeetingRecord key={meeting.id} at={at} meeting={meeting} mayAct={showsLatest && may(rights, 'vote')} />
          ))}
          {showsLatest ? (
            <OpenedVersion version={at.version}>
              <VoteButtons at={at} vote={vote} />
            </OpenedVersion>
          ) : (
            <a href={here}>{t('proposal.goVersionWhich', { version: at.version })}</a>
          )}
          {vote.tooFewVoters && rights.admin && (
            <p>
              {rich('proposal.adminYouCan', {
                link: linkTo('/desk/members'),
                policy: linkTo(deskPaths.settings(at.ruleset)),
              })}
            </p>
          )}
        </>
      )}
      {isOpen && may(rights, 'draft') && <AuthorButtons at={at} report={report} />}
      {vote && <Voters vote={vote} isOpen={state === 'voting'} />}
      {state === 'voting' && may(rights, 'vote') && <a href={`${here}/meeting`}>{t('proposal.recordDecisionTaken')}</a>}
    </section>
  )
}

function AuthorButtons({ at: { ruleset, proposal }, report }: Pick<Props, 'at' | 'report'>): ReactNode {
  const ref = { ruleset, proposal }
  const isVoting = report.state === 'voting'
  return (
    <Cluster>
      <LinkButton href={deskPaths.editor(ruleset, proposal)} look={isVoting ? 'button' : 'primary'}>
        {report.state === 'returned' ? t('proposal.revise') : t('proposal.edit')}
      </LinkButton>
      {(report.vote?.tooFewVoters || report.hasUnsubmittedEdits) && (
        <ActionButton action={submitAction.bind(null, { ...ref, shown: report.draftStamp })}>
          {report.hasUnsubmittedEdits ? t('proposal.submitTheEdits') : t('proposal.submitAgain')}
        </ActionButton>
      )}
      <ActionButton action={withdrawAction.bind(null, ref)} look="quiet" confirm={t('proposal.withdrawProposalCannot')}>
        {t('proposal.withdraw')}
      </ActionButton>
    </Cluster>
  )
}

function Voters({ vote, isOpen }: { vote: VoteReport; isOpen: boolean }): ReactNode {
  return (
    <TightStack>
      <ul className={`${layout.bare} ${layout.tight}`}>
        {vote.voters.map(({ person, name, choice }) => (
          <SpreadItem key={person}>
            {name}{' '}
            {choice ? (
              <VoteBadge choice={choice} />
            ) : (
              <Badge icon={Clock}>{isOpen ? t('proposal.yetToVote') : t('proposal.didNotVote')}</Badge>
            )}
          </SpreadItem>
        ))}
      </ul>
      <Muted>
        {vote.editorial && `${t('proposal.editorialOneApproval')} `}
        {t('proposal.policy', { policy: describePolicy(vote.policy) })}
      </Muted>
    </TightStack>
  )
}

const OUTCOMES_SHOWN = 12

function Outcome({ report }: Pick<Props, 'report'>): ReactNode {
  const ids = [...new Set(report.text.changes.flatMap(({ key }) => report.outcome[key] ?? []))]
  return (
    <>
      <p>{t('proposal.versionCarriedPublished', { version: report.version, date: describeDate(report.stateSince) })}</p>
      <p className={layout.row}>
        {ids.slice(0, OUTCOMES_SHOWN).map((id) => (
          <TapLink key={id} href={isErratumId(id) ? paths.erratum(id) : paths.ruling(id)}>
            {id}
          </TapLink>
        ))}
        {ids.length > OUTCOMES_SHOWN && t('proposal.andMore', { count: ids.length - OUTCOMES_SHOWN })}
      </p>
    </>
  )
}
