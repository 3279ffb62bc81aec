import type { ReactNode } from 'react'
import { HitDetails } from '@/components/evidence/hit'
import { deskPaths } from '@/components/paths'
import { RowItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import type { Page } from '@/lib/domain/paging'
import type { EvidenceHit } from '@/lib/server/evidence/search-evidence'

interface Props {
  ruleset: string
  hits: Page<EvidenceHit>
  href(page: number): string
  /** What can be done with a hit. */
  action?(hit: EvidenceHit): ReactNode
}

export function Hits({ ruleset, hits, href, action }: Props): ReactNode {
  if (hits.total === 0) return <p>{t('evidence.nothingMatchesTry')}</p>
  return (
    <>
      <ol className={layout.rows}>
        {hits.items.map((hit) => (
          <RowItem key={hit.id}>
            <a
              href={
                hit.printingId ? deskPaths.printing(ruleset, hit.printingId, hit.id) : deskPaths.item(ruleset, hit.id)
              }
            >
              <strong>{hit.heading}</strong>
            </a>
            <HitDetails hit={hit} />
            {action?.(hit)}
          </RowItem>
        ))}
      </ol>
      <Pager page={hits} href={href} />
    </>
  )
}
