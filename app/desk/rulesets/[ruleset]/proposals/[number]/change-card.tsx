import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { Answer, Question, RulingMeta } from '@/components/rulings/ruling-parts'
import { Sources } from '@/components/rulings/sources'
import { Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { verdictWarning } from '@/lib/domain/rulings/verdict'
import type { ProposalDiff } from '@/lib/server/voting/read-diff'
import { MeanwhileNotice } from './meanwhile'
import { TranslationBeside } from './translation-card'

interface Props {
  view: View
  change: ProposalDiff['changes']['items'][number]
  /** Show it as readers will see it, instead of as a diff. */
  asPreview: boolean
  numbered: boolean
  /** The earlier version that it is compared with, if there is one. */
  since: number | undefined
  /** What can be done with this change. */
  children: ReactNode
}

export function ChangeCard({ view, change, asPreview, numbered, since, children }: Props): ReactNode {
  const { heading, subject, ruling, after, fields, position, isDropped, kind, meanwhile, translation } = change
  const contradiction = !isDropped && after && (kind === 'create' || kind === 'amend') && verdictWarning(after)
  const title = numbered && !isDropped ? `${position}. ${heading}` : heading
  const showsSubject = !fields.some(({ field }) => field === (after ? 'question' : 'title'))

  return (
    <article className={layout.card}>
      <div className={layout.spread}>
        <h3>{title}</h3>
        {ruling && (
          <a className={layout.muted} href={paths.ruling(ruling)}>
            {t('proposal.readAsPublished', { ruling })}
          </a>
        )}
      </div>
      {isDropped && <Notice tone="warn">{t('proposal.noLongerProposal', { subject })}</Notice>}
      {meanwhile && since && <MeanwhileNotice meanwhile={meanwhile} since={since} />}
      {contradiction && <Notice tone="warn">{contradiction}</Notice>}
      {kind === 'amend' && !isDropped && !asPreview && after && after.status.state !== 'current' && (
        <Notice tone="warn">{t('proposal.amendmentDoesNot', { ruling, state: after.status.state })}</Notice>
      )}
      {!isDropped && translation && <TranslationBeside view={view} change={translation} fields={fields} />}
      {!isDropped && after && (asPreview || kind === 'reaffirm') ? (
        <>
          {kind === 'reaffirm' && <Muted>{t('proposal.councilConfirmsStill')}</Muted>}
          {after.status.state !== 'current' && <Notice tone="warn">{describeStatus(after.status)}</Notice>}
          <RulingHeading view={view} content={after} as="p" />
          <RulingMeta view={view} id={ruling} content={after} />
          <Answer view={view} content={after} />
          <Sources view={view} id={ruling} content={after} />
        </>
      ) : (
        !isDropped &&
        !translation && (
          <>
            {showsSubject && <Question as="p">{subject}</Question>}
            <FieldDiffs fields={fields} />
            {fields.length === 0 && ruling && (
              <Muted>
                {since && !meanwhile ? t('proposal.openWholeDiff') : t('proposal.changesNothing', { ruling })}
              </Muted>
            )}
          </>
        )
      )}
      {!isDropped && children}
    </article>
  )
}
