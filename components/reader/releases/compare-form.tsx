import type { ReactNode } from 'react'
import type { Release } from '@/lib/domain/ledger/entry'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../../paths'
import { Button } from '../../ui/button'
import { type Option, Select } from '../../ui/fields'
import layout from '../../ui/layout.module.css'

/** With no `to`, it compares with today. */
export function CompareForm({ view, from, to }: { view: View; from?: Release; to?: Release }): ReactNode {
  const options = view.releases.toReversed().map(({ id, name }): Option => [id, name])
  return (
    <form action={paths.compare(view.slug)} className={layout.stack}>
      <div className={layout.columns}>
        <Select name="from" label={t('reader.from2')} options={options} defaultValue={from?.id} />
        <Select
          name="to"
          label={t('reader.to')}
          options={[['', t('reader.today')], ...options]}
          defaultValue={to?.id}
        />
      </div>
      <span>
        <Button type="submit">{t('reader.compare')}</Button>
      </span>
    </form>
  )
}
