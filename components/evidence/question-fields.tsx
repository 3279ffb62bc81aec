import type { ReactNode } from 'react'
import { MAX_QUESTION, MIN_QUESTION } from '@/lib/domain/evidence/question-length'
import { t } from '@/lib/domain/messages/message'
import { EmailField, TextArea, TextField } from '../ui/fields'

/** The fields of a reader's question to the council. */
export function QuestionFields({ typed }: { typed: Record<'question' | 'name' | 'email', string> }): ReactNode {
  return (
    <>
      <TextArea
        name="question"
        label={t('ask.yourQuestion')}
        rows={6}
        required
        minLength={MIN_QUESTION}
        maxLength={MAX_QUESTION}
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
    </>
  )
}
