import { Scale } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import styles from './frame.module.css'

interface Props {
  brand?: { name: string; href: string }
  links?: ReactNode
  footer?: ReactNode
  /** One column at reading width. */
  narrow?: boolean
  children: ReactNode
}

export function Frame({
  brand = { name: 'Lawspeaker', href: '/' },
  links,
  footer,
  narrow,
  children,
}: Props): ReactNode {
  return (
    <>
      <header className={styles.header}>
        <a href="#main" className={styles.skip}>
          {t('ui.skipContent')}
        </a>
        <div className={styles.masthead}>
          <a href={brand.href} className={styles.brand}>
            <Scale size={20} aria-hidden />
            {brand.name}
          </a>
          {links && (
            <nav aria-label={t('ui.site')} className={styles.links}>
              {links}
            </nav>
          )}
        </div>
      </header>
      <main id="main" className={narrow ? styles.narrow : styles.main}>
        {children}
      </main>
      {footer && (
        <footer className={styles.footer}>
          <div className={`${styles.band} ${styles.links}`}>{footer}</div>
        </footer>
      )}
    </>
  )
}
