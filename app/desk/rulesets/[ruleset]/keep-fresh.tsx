'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

const REFRESH_MS = 2000

/** Refreshes the page for as long as it is shown, for work that goes on in the background. */
export function KeepFresh({ everyMs = REFRESH_MS }: { everyMs?: number }): null {
  const router = useRouter()
  useEffect(() => {
    // A refresh that fails would load the page anew, and lose what is typed into it.
    const refresh = async (): Promise<void> => {
      if (!document.hidden && (await fetch('/healthz').catch(() => null))?.ok) router.refresh()
    }
    const timer = setInterval(refresh, everyMs)
    return () => clearInterval(timer)
  }, [router, everyMs])
  return null
}
