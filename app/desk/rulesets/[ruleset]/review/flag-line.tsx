import type { ReactNode } from 'react'
import { CauseLine } from '@/components/review/cause'
import { ReviewBadge } from '@/components/rulings/badges'
import { TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { View } from '@/lib/domain/ledger/view'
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
  const question = `Readers will see ${ref.ruling} as under review, and why, until the council decides. Go on?`
  return (
    <div>
      <CauseLine view={view} cause={flag.cause} />
      {flag.isConfirmed && (
        <p className={`${layout.row} ${layout.muted}`}>
          <ReviewBadge /> Readers see this until the council decides.
        </p>
      )}
      {!flag.isConfirmed && offers !== 'nothing' && (
        <div className={layout.choices}>
          <ActionButton action={confirmFlagAction.bind(null, ref)} look="quiet" confirm={question}>
            Confirm: show it to readers
          </ActionButton>
          {offers === 'both' && (
            <details>
              <summary>Dismiss…</summary>
              <Form action={dismissFlagAction.bind(null, { ...ref, sequence: view.sequence })}>
                <TextField name="reason" label="Why is the flag unfounded?" />
                <Submit look="button">Dismiss the flag</Submit>
              </Form>
            </details>
          )}
        </div>
      )}
    </div>
  )
}
