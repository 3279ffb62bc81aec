'use client'

import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { Notice } from './notice'
import styles from './still-loading.module.css'
import { useHydrated } from './use-hydrated'

/** For a page that needs its script: says why its buttons do not work, if the script is slow or never arrives. */
export function StillLoading(): ReactNode {
  if (useHydrated()) return null
  return (
    <div className={styles.late}>
      <Notice>{t('ui.stillLoading')}</Notice>
    </div>
  )
}
