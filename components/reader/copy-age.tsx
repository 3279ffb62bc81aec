import { WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { Ago } from '../ui/ago'
import { Badge } from '../ui/badge'
import { FactLine } from '../ui/layout'
import { rich } from '../ui/rich'

export function CopyAge({ madeAt, mayBeBehind }: { madeAt: string; mayBeBehind?: boolean }): ReactNode {
  return (
    <FactLine data-copy-age data-source="copy">
      <Badge icon={WifiOff}>{t('reader.offline')}</Badge>
      <span>
        {rich('reader.yourSavedCopy', { ago: <Ago time={madeAt} /> })}{' '}
        {mayBeBehind && <strong>{t('reader.mayBeBehind')}</strong>}
      </span>
    </FactLine>
  )
}
