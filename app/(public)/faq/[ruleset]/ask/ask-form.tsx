'use client'

import { type ReactNode, useActionState } from 'react'
import { paths } from '@/components/paths'
import { StackedButton } from '@/components/ui/button'
import { EmailField, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { askAction } from './actions'

export function AskForm({ ruleset, question }: { ruleset: string; question: string }): ReactNode {
  const [{ typed, result }, action, isSending] = useActionState(askAction, {
    typed: { ruleset, question, name: '', email: '' },
    result: null,
  })
  if (result?.ok) {
    return (
      <Notice tone="good" title={t('ask.yourQuestionSent')} role="status">
        <p>{rich('ask.ifCouncilRules', { link: linkTo(paths.faq(ruleset)) })}</p>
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
