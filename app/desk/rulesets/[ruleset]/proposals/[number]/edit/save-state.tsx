import { Check, CircleAlert, Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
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
              {isLost ? t('editor.notSaved') : failure.code === 'conflict' ? t('editor.closed') : t('editor.offline')}
            </Badge>
            {failure.message}
            {failure.code === 'conflict' && !isSaved && <Button onClick={onRescue}>{t('editor.keepMyText')}</Button>}
          </>
        ) : isRewriting ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              {t('editor.notSaved')}
            </Badge>
            {t('editor.yourNewText')}
          </>
        ) : displaced[0] ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              {t('editor.wordsLeftOut')}
            </Badge>
            <a href={`#displaced.${displaced[0].key}`}>{t('editor.seeThem')}</a>
          </>
        ) : crossed[0] ? (
          <>
            <Badge tone="warn" icon={CircleAlert}>
              {t('editor.editsCrossed')}
            </Badge>
            <a href={`#crossed.${crossed[0]}`}>{t('editor.readItAgain')}</a>
          </>
        ) : (
          <Badge tone={isSaved ? 'good' : 'neutral'} icon={isSaved ? Check : Ellipsis}>
            {isSaved ? t('editor.draftSaved') : t('editor.saving')}
          </Badge>
        )}
      </div>
      {others.length > 0 && (
        <ul aria-label={t('editor.alsoEditing')} className={`${layout.bare} ${layout.row}`}>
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
