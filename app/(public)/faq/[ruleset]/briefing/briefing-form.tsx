'use client'

import { type ReactNode, type SubmitEvent, useActionState, useState } from 'react'
import { paths, withQuery } from '@/components/paths'
import { StackedButton } from '@/components/ui/button'
import { callAction, failureOf } from '@/components/ui/call-action'
import { type Option, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { ErrorSummary } from '@/components/ui/problems'
import { MAX_ROSTER_BYTES, ROSTER_TOO_LARGE } from '@/lib/domain/builder/roster'
import { say, t } from '@/lib/domain/messages/message'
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
  // Without a script, the browser posts the form to the action. With one, `send` does, and a refusal keeps the chosen files.
  const [posted, action] = useActionState(briefAction, null)
  const [result, setResult] = useState(posted)
  const [isSending, setSending] = useState(false)
  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const fields = new FormData(event.currentTarget)
    const isTooLarge = fields.getAll('files').some((file) => typeof file !== 'string' && file.size > MAX_ROSTER_BYTES)
    if (isTooLarge) return setResult(failureOf('too-large', say(ROSTER_TOO_LARGE)))
    setSending(true)
    setResult(await callAction(() => briefAction(null, fields)))
    setSending(false)
  }

  if (result?.ok) return <SheetView sheet={result.value} again={withQuery(paths.briefing(ruleset), { event })} />
  return (
    <>
      <Heading title={t('briefing.briefingGame')}>{t('briefing.dropOneTwo')}</Heading>
      <form action={action} onSubmit={send} className={`${layout.stack} ${styles.drop}`}>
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
