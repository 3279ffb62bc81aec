import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { overlapsOfDraft } from '@/lib/domain/review/overlaps/scan'
import { headline, type Wording } from '@/lib/domain/rulings/content'
import { shorten } from '@/lib/domain/text'
import { searchRulings } from '@/lib/server/published/search'

/** The published rulings that a new one may repeat or contradict. */
export function Similar({ view, wording }: { view: View; wording: Wording }): ReactNode {
  const found = searchRulings(view, { text: headline(wording), size: 1 }).rulings
  const hits = [...new Set([...overlapsOfDraft(view, wording), ...found])].slice(0, 3)
  if (hits.length === 0) return null
  return (
    <section className={layout.tight} aria-label={t('proposal.similarRulings')}>
      <p className={layout.label}>{t('proposal.similarRulingsAlready')}</p>
      {hits.map(({ id, content }) => (
        <a key={id} className={layout.muted} href={paths.ruling(id)}>
          {id}: {shorten(headline(content), 140)}
        </a>
      ))}
    </section>
  )
}
