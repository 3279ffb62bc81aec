'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { paths } from '@/components/paths'
import { FoldedImpact } from '@/components/review/impact-list'
import { callAction } from '@/components/ui/call-action'
import { isPinpointed, locatorOf } from '@/lib/domain/locator'
import type { Foreseen } from '@/lib/domain/review/foresee'
import type { ErratumContent } from '@/lib/domain/rulings/erratum'
import { impactAction } from './actions'
import { useEditorContext } from './context'

const DEBOUNCE_MS = 300

/** What the erratum would touch, a moment after it is typed. */
export function ErratumImpact(erratum: ErratumContent): ReactNode {
  const { publication, date, terms = [], title, text, oldText } = erratum
  const { ruleset } = useEditorContext()
  const asked =
    (publication && isPinpointed(erratum)) || terms.length > 0 || title.trim()
      ? JSON.stringify({ publication, ...locatorOf(erratum), date, title, text, oldText })
      : null
  const [answer, setAnswer] = useState<{ asked: string; impact: Foreseen } | null>(null)

  useEffect(() => {
    if (!asked) return
    const timer = setTimeout(async () => {
      const result = await callAction(() => impactAction(ruleset, JSON.parse(asked)))
      if (result.ok) setAnswer({ asked, impact: result.value })
    }, DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [ruleset, asked])

  return (
    <div aria-live="polite">
      {answer?.asked === asked && <FoldedImpact impact={answer.impact} href={paths.ruling} />}
    </div>
  )
}
