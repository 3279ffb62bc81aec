'use client'

import type { MouseEvent, ReactNode } from 'react'
import { callAction } from '@/components/ui/call-action'
import { markReadAction } from './actions'

/** Marks its notification as read on the way. */
export function UnreadLink({ id, href, children }: { id: number; href: string; children: ReactNode }): ReactNode {
  async function follow(event: MouseEvent): Promise<void> {
    const staysHere = event.metaKey || event.ctrlKey || event.shiftKey
    if (!staysHere) event.preventDefault()
    await callAction(() => markReadAction(id, id))
    if (!staysHere) location.assign(href)
  }
  return (
    <a href={href} onClick={follow}>
      <strong>{children}</strong>
    </a>
  )
}
