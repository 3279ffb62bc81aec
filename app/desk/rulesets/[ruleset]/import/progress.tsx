'use client'

import { type ReactNode, useEffect, useState } from 'react'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'

/** A quicker import shows no count. */
const QUIET_SECONDS = 3

/** The count of seconds shows that a long import is still going. */
export function Progress({ doing }: { doing: string }): ReactNode {
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setSeconds((passed) => passed + 1), 1000)
    return () => clearInterval(timer)
  }, [])
  return (
    <label className={layout.row}>
      <progress /> {doing}…{seconds >= QUIET_SECONDS && <span aria-hidden>{t('import.seconds', { seconds })}</span>}
    </label>
  )
}
