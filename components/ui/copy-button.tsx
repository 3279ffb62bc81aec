'use client'

import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { Button, type Look } from './button'
import { useHydrated } from './use-hydrated'

interface Props {
  label: string
  text?: string
  /** Follows the text, as a whole address. */
  path?: string
  look?: Look
}

export function CopyButton({ label, text, path, look = 'quiet' }: Props): ReactNode {
  const [isCopied, setCopied] = useState(false)
  if (!useHydrated()) return null

  async function copy(): Promise<void> {
    const value = [text, path && new URL(path, location.href).href].filter(Boolean).join(' ')
    try {
      await navigator.clipboard.writeText(value)
      setCopied(true)
      setTimeout(() => setCopied(false), 2000)
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      prompt(t('ui.copyThis'), value)
    }
  }
  return (
    <Button look={look} onClick={copy} aria-live="polite">
      {isCopied ? <Check size={17} aria-hidden /> : <Copy size={17} aria-hidden />}
      {isCopied ? t('ui.copied') : label}
    </Button>
  )
}
