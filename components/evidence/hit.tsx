import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { KIND_LABELS } from '@/lib/domain/evidence/item'
import type { EvidenceHit } from '@/lib/server/evidence/search-evidence'
import { joinFacts } from '../ui/facts'
import { Muted } from '../ui/layout'
import { Marked } from '../ui/marked'

/** What stands below a hit's heading. */
export function HitDetails({ hit: { kind, author, date, snippet } }: { hit: EvidenceHit }): ReactNode {
  return (
    <>
      <p>
        <Marked parts={snippet} />
      </p>
      <Muted>{joinFacts([KIND_LABELS[kind], author, date && describeDate(date)])}</Muted>
    </>
  )
}
