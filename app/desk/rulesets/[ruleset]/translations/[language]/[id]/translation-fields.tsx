'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { say, t } from '@/lib/domain/messages/message'
import { typedText } from '@/lib/domain/richtext/canonicalise'
import { isEmpty } from '@/lib/domain/richtext/nodes'
import { MAX_TITLE } from '@/lib/domain/rulings/content'
import type { Translatable } from '@/lib/domain/rulings/translatable'
import { translatableLabel } from '@/lib/domain/rulings/translatable'
import { translationWarnings } from '@/lib/domain/rulings/translation-warnings'

interface Props {
  ruleset: string
  language: string
  original: Translatable
  /** The translation to go on from. */
  initial: Translatable
  isErratum: boolean
}

/** The fields that the original has, and a warning wherever what is typed differs from it in a figure or its Yes or No. */
export function TranslationFields({ ruleset, language, original, initial, isErratum }: Props): ReactNode {
  const [words, setWords] = useState(initial)
  const set = (fields: Partial<Translatable>): void => setWords((latest) => ({ ...latest, ...fields }))
  const answer = typedText(words.answer)
  const warnings = isEmpty(answer) ? [] : translationWarnings(original, { ...words, answer }).map(say)
  return (
    <>
      {original.title && (
        <TextField
          name="title"
          label={t('editor.shortTitle')}
          lang={language}
          maxLength={MAX_TITLE}
          value={words.title ?? ''}
          onValue={(title) => set({ title })}
        />
      )}
      {original.question && (
        <TextArea
          name="question"
          label={translatableLabel('question', isErratum)}
          lang={language}
          value={words.question ?? ''}
          onValue={(question) => set({ question })}
        />
      )}
      <RichTextEditor
        name="answer"
        label={translatableLabel('answer', isErratum)}
        ruleset={ruleset}
        initial={initial.answer}
        onChange={(typed) => set({ answer: typed })}
      />
      <div role="status" className={layout.tight}>
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
      </div>
    </>
  )
}
