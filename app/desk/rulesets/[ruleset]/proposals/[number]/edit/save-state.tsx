import { Check, CircleAlert, Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Cluster } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import styles from './editor.module.css'
import type { Draft } from './live/live-draft'

interface Props {
  draft: Draft
  /** New text for a conflict has been typed. */
  isRewriting: boolean
  onRescue(): void
}

/** Says whether the draft is saved, or else the most urgent reason why not. */
function Status({ draft: { isSaved, failure, displaced, crossed }, isRewriting, onRescue }: Props): ReactNode {
  if (failure) {
    const isLost = !isSaved || failure.code === 'invalid'
    const isClosed = failure.code === 'conflict'
    const cause = isClosed ? t('editor.closed') : t('editor.offline')
    return (
      <>
        <Badge tone={isLost ? 'bad' : 'warn'} icon={CircleAlert}>
          {isLost ? t('editor.notSaved') : cause}
        </Badge>
        {failure.message}
        {isClosed && !isSaved && <Button onClick={onRescue}>{t('editor.keepMyText')}</Button>}
      </>
    )
  }
  const warning = (label: string, detail: ReactNode): ReactNode => (
    <>
      <Badge tone="warn" icon={CircleAlert}>
        {label}
      </Badge>
      {detail}
    </>
  )
  if (isRewriting) return warning(t('editor.notSaved'), t('editor.yourNewText'))
  if (displaced[0])
    return warning(t('editor.wordsLeftOut'), <a href={`#displaced.${displaced[0].key}`}>{t('editor.seeThem')}</a>)
  if (crossed[0])
    return warning(t('editor.editsCrossed'), <a href={`#crossed.${crossed[0]}`}>{t('editor.readItAgain')}</a>)
  return (
    <Badge tone={isSaved ? 'good' : 'neutral'} icon={isSaved ? Check : Ellipsis}>
      {isSaved ? t('editor.draftSaved') : t('editor.saving')}
    </Badge>
  )
}

/** Gives ": Answer" for the name of a field on this page. Each editor reads it in their own language. */
function labelOfField(name: string): string {
  const label = document.querySelector(`[data-field="${CSS.escape(name)}"] :is(label, legend)`)?.textContent
  return label ? `: ${label}` : ''
}

export function SaveState(props: Props): ReactNode {
  const { others } = props.draft
  return (
    <Cluster>
      <Cluster role="status">
        <Status {...props} />
      </Cluster>
      {others.length > 0 && (
        <ul aria-label={t('editor.alsoEditing')} className={`${layout.bare} ${layout.row}`}>
          {others.map(({ id, name, color, field }) => (
            <li key={id} className={styles.editorName} style={{ backgroundColor: color }}>
              {name}
              {field && labelOfField(field)}
            </li>
          ))}
        </ul>
      )}
    </Cluster>
  )
}
