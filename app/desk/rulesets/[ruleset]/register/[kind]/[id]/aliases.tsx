import type { ReactNode } from 'react'
import { TextArea } from '@/components/ui/fields'
import { t } from '@/lib/domain/messages/message'

export function Aliases({ names = [], hint }: { names?: string[]; hint: string }): ReactNode {
  return (
    <TextArea
      name="aliases"
      label={t('register.aliases')}
      hint={t('register.oneEachLine', { hint })}
      rows={Math.max(3, names.length + 1)}
      defaultValue={names.join('\n')}
    />
  )
}
