'use client'

import { useEffect } from 'react'

export function ScrollToMark(): null {
  useEffect(() => {
    document.querySelector('[data-text] mark')?.scrollIntoView({ block: 'center' })
  }, [])
  return null
}
