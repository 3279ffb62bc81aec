import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { Button } from './button'
import styles from './filter-form.module.css'

interface Props {
  action: string
  /** The parts of the address that it has no field for, and that stay. */
  kept?: Record<string, string | undefined>
  children: ReactNode
}

/** A row of fields that narrow a list. It is a plain GET form, so each choice has an address. */
export function FilterForm({ action, kept = {}, children }: Props): ReactNode {
  return (
    <form action={action} className={styles.filters}>
      {children}
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Button type="submit">{t('ui.applyFilters')}</Button>
    </form>
  )
}
