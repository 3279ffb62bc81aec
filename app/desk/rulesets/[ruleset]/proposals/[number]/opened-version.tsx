'use client'

import { type ReactNode, useState } from 'react'
import { StackedButton } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'

/**
 * Lets its children be used only on the version that the member has had before them. Sending a comment refreshes the
 * page, and a version that comes in that way, out of sight, must not get the vote that was meant for the one before.
 */
export function OpenedVersion({ version, children }: { version: number; children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState(version)

  // It stays on this page, which keeps a half-written objection.
  function read(): void {
    setOpened(version)
    document.querySelector('h1')?.scrollIntoView()
  }

  return (
    <>
      {version !== opened && (
        <Notice tone="warn" role="alert">
          <p>{t('proposal.versionReplacedOne', { version })}</p>
          <StackedButton onClick={read}>{t('proposal.readBeforeYou')}</StackedButton>
        </Notice>
      )}
      <div hidden={version !== opened}>{children}</div>
    </>
  )
}
