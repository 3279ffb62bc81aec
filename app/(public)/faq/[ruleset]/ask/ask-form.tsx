'use client'

import { type ReactNode, type SubmitEvent, useActionState, useState } from 'react'
import { paths } from '@/components/paths'
import { StackedButton } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { EmailField, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { askAction } from './actions'

export function AskForm({ ruleset, question }: { ruleset: string; question: string }): ReactNode {
  // Without a script, the browser posts the form to the action. With one, `send` does, and a failure keeps the typing.
  const [posted, action] = useActionState(askAction, {
    typed: { ruleset, question, name: '', email: '' },
    result: null,
  })
  const [{ typed, result }, setState] = useState(posted)
  const [isSending, setSending] = useState(false)

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const fields = new FormData(event.currentTarget)
    setSending(true)
    const outcome = await callAction(async () => ({ ok: true, value: await askAction(posted, fields) }))
    setState({ typed, result: outcome.ok ? outcome.value.result : outcome })
    setSending(false)
  }

  if (result?.ok) {
    return (
      <Notice tone="good" title={t('ask.yourQuestionSent')} role="status">
        <p>{rich('ask.ifCouncilRules', { link: linkTo(paths.faq(ruleset)) })}</p>
      </Notice>
    )
  }
  return (
    <form action={action} onSubmit={send} noValidate className={layout.stack}>
      <ErrorSummary failure={result} />
      <Problems value={result?.problems ?? []}>
        <input type="hidden" name="ruleset" value={ruleset} />
        <TextArea
          name="question"
          label={t('ask.yourQuestion')}
          rows={6}
          hint={t('ask.sayWhatHappened')}
          defaultValue={typed.question}
        />
        <TextField name="name" label={t('ask.yourNameOptional')} autoComplete="name" defaultValue={typed.name} />
        <EmailField
          label={t('ask.yourEMail')}
          autoComplete="email"
          hint={t('ask.onlyTellingYou')}
          defaultValue={typed.email}
        />
      </Problems>
      <StackedButton type="submit" look="primary" disabled={isSending}>
        {t('ask.sendTheQuestion')}
      </StackedButton>
    </form>
  )
}
