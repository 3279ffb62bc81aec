'use client'

import { type ReactNode, useEffect, useRef } from 'react'
import { useHydrated } from '@/components/ui/use-hydrated'
import styles from './disabled-until-hydrated.module.css'

/**
 * Disables every field and button in it until React has taken over. Text and links stay usable. Before then, a click
 * would do nothing, and a field could show a value that its form never learns of and does not save.
 */
export function DisabledUntilHydrated({ children }: { children: ReactNode }): ReactNode {
  const controls = useRef<HTMLFieldSetElement>(null)
  const isReady = useHydrated()

  // The browser passed over an `autofocus` field while it was disabled.
  useEffect(() => {
    if (isReady && document.activeElement === document.body)
      controls.current?.querySelector<HTMLElement>('[autofocus]')?.focus()
  }, [isReady])

  return (
    // After Back, the page's script enables this element before React sees it.
    <fieldset
      ref={controls}
      role="none"
      disabled={!isReady}
      className={styles.controls}
      data-until-hydrated
      suppressHydrationWarning
    >
      {children}
    </fieldset>
  )
}
