'use client'

import type { ReactNode } from 'react'
import { useEffect, useState } from 'react'
import { Notice } from '@/components/ui/notice'
import { say } from '@/lib/domain/messages/message'
import { typedText } from '@/lib/domain/richtext/canonicalise'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import type { Wording } from '@/lib/domain/rulings/content'
import { useEditorContext } from './context'

type Check = typeof import('@/lib/domain/words/detect-language').languageWarning

/** Warns if a draft's question or answer seems to be in another language than the draft. */
export function LanguageWarning({ wording }: { wording: Wording }): ReactNode {
  const { language } = useEditorContext()
  const [check, setCheck] = useState<Check>()
  // The language models are larger than the rest of the form, so they are fetched after it.
  useEffect(
    () =>
      void import('@/lib/domain/words/detect-language').then(
        (module) => setCheck(() => module.languageWarning),
        () => null,
      ),
    [],
  )
  const warning = check?.(wording.language || language, wording.question ?? '', toPlainText(typedText(wording.answer)))
  return (
    warning && (
      <Notice tone="warn" role="status">
        {say(warning)}
      </Notice>
    )
  )
}
