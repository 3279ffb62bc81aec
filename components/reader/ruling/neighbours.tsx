import { ArrowLeft, ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { beforeAndAfter } from '@/lib/domain/precedent/listings'
import { pathsIn } from '../../paths'
import { Caption } from '../../rulings/as-read'
import layout from '../../ui/layout.module.css'
import styles from './ruling-page.module.css'

/** About two lines on a phone. */
const MAX_CAPTION = 90

/** Links to the rulings before and after this one, in the order of the FAQ. A retired ruling has no place there. */
export function PreviousAndNext({ view, ruling }: { view: View; ruling: Ruling }): ReactNode {
  const { previous, next } = beforeAndAfter(view, ruling)
  if (!previous && !next) return null
  const link = (other: Ruling, rel: 'prev' | 'next', label: ReactNode): ReactNode => (
    <a href={pathsIn(view).ruling(other.id)} rel={rel}>
      <span className={layout.muted}>{label}</span> <Caption view={view} of={other.content} max={MAX_CAPTION} />
    </a>
  )
  return (
    <nav aria-label={t('reader.inTheFaq')} className={styles.neighbours} data-screen>
      {previous &&
        link(
          previous,
          'prev',
          <>
            <Icon shape={ArrowLeft} size={15} /> {t('reader.previousRuling')}
          </>,
        )}
      {next &&
        link(
          next,
          'next',
          <>
            {t('reader.nextRuling')} <Icon shape={ArrowRight} size={15} />
          </>,
        )}
    </nav>
  )
}
