'use client'

import { type ReactNode, useEffect, useState } from 'react'
import layout from '@/components/ui/layout.module.css'

/** The count of seconds shows that a long import is still going. */
export function Progress({ doing }: { doing: string }): ReactNode {
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setSeconds((passed) => passed + 1), 1000)
    return () => clearInterval(timer)
  }, [])
  return (
    <label className={layout.row}>
      <progress /> {doing}…{seconds >= 3 && <span aria-hidden>{seconds} s</span>}
    </label>
  )
}
