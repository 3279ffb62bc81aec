'use client'

import { type ReactNode, type SubmitEvent, useActionState, useState } from 'react'
import { QuestionFields } from '@/components/evidence/question-fields'
import { paths } from '@/components/paths'
import { StackedButton } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { keep, remove } from '../../../_browser/outbox'
import { OUTBOX_CHANGED } from '../../../_browser/protocol'
import { askAction } from './actions'

export function AskForm({ ruleset, question }: { ruleset: string; question: string }): ReactNode {
  // Without a script, the browser posts the form to the action. With one, `send` does. A refusal keeps the typing,
  // and with no answer the question waits in the outbox.
  const [posted, action] = useActionState(askAction, {
    typed: { ruleset, question, name: '', email: '' },
    result: null,
  })
  const [{ typed, result }, setState] = useState(posted)
  const [isSending, setSending] = useState(false)

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const form = event.currentTarget
    const fields = new FormData(form)
    setSending(true)
    // It is kept before it is sent, since a weak signal gives no answer for longer than a reader waits.
    const key = keep({ action: paths.questions(ruleset), fields: Object.fromEntries(fields) as Record<string, string> })
    const outcome = await callAction(async () => ({ ok: true, value: await askAction(posted, fields) }))
    setSending(false)
    if (key && !outcome.ok) {
      const questionField = form.elements.namedItem('question') as HTMLTextAreaElement
      questionField.value = ''
      setState({ typed, result: null })
      return void dispatchEvent(new Event(OUTBOX_CHANGED))
    }
    if (key) remove({ key })
    setState({ typed, result: outcome.ok ? outcome.value.result : outcome })
  }

  if (result?.ok) {
    return (
      <Notice tone="good" title={t('ask.yourQuestionSent')} role="status">
        <p>{rich('ask.ifCouncilRules', { link: linkTo(paths.faq(ruleset)) })}</p>
      </Notice>
    )
  }
  return (
    <form action={action} onSubmit={send} noValidate className={layout.stack} data-keep-unsent>
      <ErrorSummary failure={result} />
      <Problems value={result?.problems ?? []}>
        <input type="hidden" name="ruleset" value={ruleset} />
        <QuestionFields typed={typed} />
      </Problems>
      <StackedButton type="submit" look="primary" disabled={isSending}>
        {t('ask.sendTheQuestion')}
      </StackedButton>
    </form>
  )
}
