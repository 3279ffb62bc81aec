import { Check, CircleAlert, Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import styles from './editor.module.css'
import type { Draft } from './live/live-draft'

export function SaveState({
  draft: { isSaved, failure, others, displaced, crossed },
  isRewriting,
  onRescue,
}: {
  draft: Draft
  /** New text for a conflict has been typed. */
  isRewriting: boolean
  onRescue(): void
}): ReactNode {
  const isLost = !isSaved || failure?.code === 'invalid'
  return (
    <div className={layout.row}>
      <div role="status" className={layout.row}>
        {failure ? (
          <>
            <Badge tone={isLost ? 'bad' : 'warn'} icon={CircleAlert}>
              {isLost ? 'Not saved' : failure.code === 'conflict' ? 'Closed' : 'Offline'}
            </Badge>
            {failure.message}
            {failure.code === 'conflict' && !isSaved && (
              <Button onClick={onRescue}>Keep my text in a new proposal</Button>
            )}
          </>
        ) : isRewriting ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              Not saved
            </Badge>
            Your new text is saved when you settle the conflict.
          </>
        ) : displaced[0] ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              Words left out
            </Badge>
            <a href={`#displaced.${displaced[0].key}`}>See them</a>
          </>
        ) : crossed[0] ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              Edits crossed
            </Badge>
            <a href={`#crossed.${crossed[0]}`}>Read it again</a>
          </>
        ) : (
          <Badge tone={isSaved ? 'good' : 'neutral'} icon={isSaved ? Check : Ellipsis}>
            {isSaved ? 'Draft saved' : 'Saving…'}
          </Badge>
        )}
      </div>
      {others.length > 0 && (
        <ul aria-label="Also editing" className={`${layout.bare} ${layout.row}`}>
          {others.map(({ id, name, color, field }) => (
            <li key={id} className={styles.editorName} style={{ backgroundColor: color }}>
              {name}
              {field && `: ${field}`}
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
