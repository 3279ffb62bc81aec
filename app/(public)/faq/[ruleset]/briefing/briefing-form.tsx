'use client'

import { type ReactNode, useActionState } from 'react'
import { paths, withQuery } from '@/components/paths'
import { StackedButton } from '@/components/ui/button'
import { type Option, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { ErrorSummary } from '@/components/ui/problems'
import { t } from '@/lib/domain/messages/message'
import { briefAction } from './actions'
import styles from './briefing.module.css'
import { SheetView } from './sheet-view'

interface Props {
  ruleset: string
  /** The pack's number, or empty. */
  event: string
  events: Option[]
}

export function BriefingForm({ ruleset, event, events }: Props): ReactNode {
  const [result, action, isSending] = useActionState(briefAction, null)
  if (result?.ok) return <SheetView sheet={result.value} again={withQuery(paths.briefing(ruleset), { event })} />
  return (
    <>
      <Heading title={t('briefing.briefingGame')}>{t('briefing.dropOneTwo')}</Heading>
      <form action={action} className={`${layout.stack} ${styles.drop}`}>
        <ErrorSummary failure={result} />
        <input type="hidden" name="ruleset" value={ruleset} />
        <TextField name="files" type="file" multiple {...labelAndHint('briefing.yourArmyList')} />
        <TextField name="files" type="file" label={t('briefing.yourOpponentsOptional')} />
        {events.length > 0 && (
          <Select
            name="event"
            label={t('briefing.rulings')}
            options={[['', t('briefing.theyStandToday')], ...events]}
            defaultValue={event}
          />
        )}
        <StackedButton type="submit" look="primary" disabled={isSending}>
          {t('briefing.getTheBriefing')}
        </StackedButton>
      </form>
    </>
  )
}
