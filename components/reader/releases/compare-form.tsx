import type { ReactNode } from 'react'
import type { Release } from '@/lib/domain/ledger/entry'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../../paths'
import { StackedButton } from '../../ui/button'
import { type Option, Select } from '../../ui/fields'
import { Columns } from '../../ui/layout'
import layout from '../../ui/layout.module.css'

/** Asks for two releases to compare. With no `to`, the second is today. */
export function CompareForm({ view, from, to }: { view: View; from?: Release; to?: Release }): ReactNode {
  const options = view.releases.toReversed().map(({ id, name }): Option => [id, name])
  return (
    <form action={paths.compare(view.slug)} className={layout.stack}>
      <Columns>
        <Select name="from" label={t('reader.compareFrom')} options={options} defaultValue={from?.id} />
        <Select
          name="to"
          label={t('reader.compareTo')}
          options={[['', t('reader.today')], ...options]}
          defaultValue={to?.id}
        />
      </Columns>
      <StackedButton type="submit">{t('reader.compare')}</StackedButton>
    </form>
  )
}
