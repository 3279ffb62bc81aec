import { Check, CircleAlert, Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import type { Draft } from './autosave'

export function SaveState({ draft: { isSaved, failure }, onRescue }: { draft: Draft; onRescue(): void }): ReactNode {
  return (
    <div role="status" className={layout.row}>
      {failure ? (
        <>
          <Badge tone="bad" icon={CircleAlert}>
            Not saved
          </Badge>
          {failure.message}
          {failure.code === 'conflict' && <Button onClick={onRescue}>Keep my text in a new proposal</Button>}
        </>
      ) : (
        <Badge tone={isSaved ? 'good' : 'neutral'} icon={isSaved ? Check : Ellipsis}>
          {isSaved ? 'Draft saved' : 'Saving…'}
        </Badge>
      )}
    </div>
  )
}
