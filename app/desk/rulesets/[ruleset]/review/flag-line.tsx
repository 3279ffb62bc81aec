import type { ReactNode } from 'react'
import { CauseLine } from '@/components/review/cause'
import { ReviewBadge } from '@/components/rulings/badges'
import { TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Disclosure, FactLine } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Flag } from '@/lib/domain/review/flags'
import { confirmFlagAction, dismissFlagAction, type FlagRef } from './actions'

export function refOf({ slug }: View, { ruling, cause }: Flag): FlagRef {
  return { ruleset: slug, ruling: ruling.id, flag: causeKey(cause) }
}

interface Props {
  view: View
  flag: Flag
  /** What the member is offered. */
  offers: 'nothing' | 'confirm' | 'both'
}

/** One flag: its cause, and whether readers see it. */
export function FlagLine({ view, flag, offers }: Props): ReactNode {
  const ref = refOf(view, flag)
  const question = t('review.readersWillSee', { ruling: ref.ruling })
  return (
    <div>
      <CauseLine view={view} cause={flag.cause} inFull />
      {flag.isConfirmed && (
        <FactLine>
          <ReviewBadge /> {t('review.readersSeeUntil')}
        </FactLine>
      )}
      {!flag.isConfirmed && offers !== 'nothing' && (
        <div className={layout.choices}>
          <ActionButton action={confirmFlagAction.bind(null, ref)} look="quiet" confirm={question}>
            {t('review.confirmShowReaders')}
          </ActionButton>
          {offers === 'both' && (
            <Disclosure summary={t('review.dismiss')}>
              <Form action={dismissFlagAction.bind(null, { ...ref, sequence: view.sequence })}>
                <TextField name="reason" label={t('review.whyFlagUnfounded')} />
                <Submit look="button">{t('review.dismissTheFlag')}</Submit>
              </Form>
            </Disclosure>
          )}
        </div>
      )}
    </div>
  )
}
