'use client'

import { type ReactNode, useState } from 'react'
import { Notice } from '@/components/ui/notice'

interface Props {
  version: number
  /** The proposal's page. */
  href: string
  children: ReactNode
}

/**
 * Shows its children only for the version that the page was opened on. Sending a comment refreshes the page, and a
 * version that comes in that way, out of sight, must not get the vote that was meant for the one before.
 */
export function OpenedVersion({ version, href, children }: Props): ReactNode {
  const [opened] = useState(version)
  if (version === opened) return children
  return (
    <Notice tone="warn" role="alert">
      <p>
        Version {version} has replaced the one that you opened. <a href={href}>Read it before you vote</a>.
      </p>
    </Notice>
  )
}
