'use client'

import { type ReactNode, useState } from 'react'
import { StackedButton } from '@/components/ui/button'
import { TextArea } from '@/components/ui/fields'
import { Muted } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'

/** Puts the HTML at `path` on the clipboard. Where a browser forbids that, it shows the HTML to copy by hand. */
export function CopyForBlog({ path, scope }: { path: string; scope: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ state: 'copied' | 'shown' | 'failed'; html: string } | null>(null)

  async function copy(): Promise<void> {
    setOutcome(null)
    const html = await fetch(path)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null)
    if (html === null) return setOutcome({ state: 'failed', html: '' })
    try {
      await navigator.clipboard.writeText(html)
      setOutcome({ state: 'copied', html })
    } catch {
      setOutcome({ state: 'shown', html })
    }
  }

  return (
    <>
      <StackedButton onClick={copy} aria-label={`${t('export.copyForBlog')}: ${scope}`}>
        {t('export.copyForBlog')}
      </StackedButton>
      {outcome && <Muted role="status">{t('export.copyOutcome', { state: outcome.state })}</Muted>}
      {outcome?.state === 'shown' && (
        <TextArea
          name="html"
          label={t('export.html')}
          readOnly
          value={outcome.html}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  )
}
