'use client'

import { type ReactNode, useActionState } from 'react'
import { paths } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { askAction } from './actions'

export function AskForm({ ruleset, question }: { ruleset: string; question: string }): ReactNode {
  const [{ typed, result }, action, isSending] = useActionState(askAction, {
    typed: { ruleset, question, name: '', email: '' },
    result: null,
  })
  if (result?.ok) {
    return (
      <Notice tone="good" title="Your question has been sent" role="status">
        <p>
          If the council rules on it, the ruling will be in <a href={paths.faq(ruleset)}>the FAQ</a>.
        </p>
      </Notice>
    )
  }
  return (
    <form action={action} noValidate className={layout.stack}>
      <ErrorSummary failure={result} />
      <Problems value={result?.problems ?? []}>
        <input type="hidden" name="ruleset" value={ruleset} />
        <TextArea
          name="question"
          label="Your question"
          rows={6}
          hint="Say what happened at the table, and which rules you looked at."
          defaultValue={typed.question}
        />
        <TextField name="name" label="Your name (optional)" autoComplete="name" defaultValue={typed.name} />
        <TextField
          name="email"
          label="Your e-mail address (optional)"
          type="email"
          autoComplete="email"
          hint="Only for telling you the answer. It is never published."
          defaultValue={typed.email}
        />
      </Problems>
      <span>
        <Button type="submit" look="primary" disabled={isSending}>
          Send the question
        </Button>
      </span>
    </form>
  )
}
