import { WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { Ago } from '../ui/ago'
import { Badge } from '../ui/badge'
import layout from '../ui/layout.module.css'

export function CopyAge({ madeAt }: { madeAt: string }): ReactNode {
  return (
    <p className={`${layout.row} ${layout.muted}`} data-copy-age>
      <Badge icon={WifiOff}>Offline</Badge>
      <span>
        Your saved copy, last updated <Ago time={madeAt} />.
      </span>
    </p>
  )
}
