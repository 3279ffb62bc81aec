'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { paths } from '@/components/paths'
import { FoldedImpact } from '@/components/review/impact-list'
import { callAction } from '@/components/ui/call-action'
import type { ImpactRow } from '@/lib/domain/review/foresee'
import type { ErratumContent } from '@/lib/domain/rulings/erratum'
import { impactAction } from './actions'
import { useEditorContext } from './context'

const DEBOUNCE_MS = 300

/** What the erratum would touch, a moment after its place is typed. */
export function ErratumImpact({ publication, pages, date }: ErratumContent): ReactNode {
  const { ruleset } = useEditorContext()
  const asked = publication && pages.length > 0 ? JSON.stringify({ publication, pages, date }) : null
  const [answer, setAnswer] = useState<{ asked: string; rows: ImpactRow[] } | null>(null)

  useEffect(() => {
    if (!asked) return
    const timer = setTimeout(async () => {
      const result = await callAction(() => impactAction(ruleset, JSON.parse(asked)))
      if (result.ok) setAnswer({ asked, rows: result.value })
    }, DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [ruleset, asked])

  return (
    <div aria-live="polite">{answer?.asked === asked && <FoldedImpact rows={answer.rows} href={paths.ruling} />}</div>
  )
}
