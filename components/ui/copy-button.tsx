'use client'

import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { Button } from './button'
import { Icon } from './icon'
import { useHydrated } from './use-hydrated'

/** How long the button says "Copied". */
const FEEDBACK_MS = 2000

export function CopyButton({ text }: { text: string }): ReactNode {
  const [isCopied, setCopied] = useState(false)
  if (!useHydrated()) return null

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setCopied(true)
      setTimeout(() => setCopied(false), FEEDBACK_MS)
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      prompt(t('ui.copyThis'), text)
    }
  }
  return (
    <Button onClick={copy} aria-live="polite">
      {isCopied ? <Icon shape={Check} size={17} /> : <Icon shape={Copy} size={17} />}
      {isCopied ? t('ui.copied') : t('ui.copy')}
    </Button>
  )
}
