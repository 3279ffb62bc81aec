import { Scale } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../paths'
import styles from './frame.module.css'
import { Icon } from './icon'

interface Props {
  /** Whose page it is. `logo` is the address of a picture. */
  brand?: { name?: string; href: string; logo?: string }
  links?: ReactNode
  footer?: ReactNode
  /** One column at reading width. */
  narrow?: boolean
  children: ReactNode
}

export function Frame({ brand = { href: paths.home() }, links, footer, narrow, children }: Props): ReactNode {
  return (
    <>
      <header className={styles.header}>
        <a href="#main" className={styles.skip}>
          {t('ui.skipContent')}
        </a>
        <div className={styles.masthead}>
          <a href={brand.href} className={styles.brand}>
            {brand.logo ? (
              <img src={brand.logo} alt="" height={36} className={styles.logo} />
            ) : (
              <Icon shape={Scale} size={20} />
            )}
            <span className={styles.name}>{brand.name ?? 'Lawspeaker'}</span>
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
