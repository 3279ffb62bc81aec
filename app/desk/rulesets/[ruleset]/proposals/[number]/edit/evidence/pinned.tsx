'use client'

import { type ReactNode, useState } from 'react'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { Pin, Showing } from '@/lib/domain/evidence/pin'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { oneLine } from '@/lib/domain/text'
import type { Failure } from '@/lib/web/forms/action'
import { useEditorContext } from '../context'
import styles from '../editor.module.css'

/** A source's pinned passage. Pressing it marks its place in the evidence. */
export function PinnedPassage({ pin, change, position }: { pin: Pin; change: string; position: number }): ReactNode {
  const { sources } = useEditorContext()
  const [message, setMessage] = useState('')
  const report = (failure: Failure | null): void => setMessage(failure?.message ?? '')
  const { passage, author, showing, digest } = pin
  if (!passage) return <p className={styles.pinned}>{pin.excerpt.text ?? t('editor.pinsPassageInstallation')}</p>

  return (
    <div className={`${layout.tight} ${styles.pinned}`}>
      <button
        type="button"
        className={styles.textButton}
        title={t('editor.showEvidence')}
        onClick={() => sources.show(passage.evidence, passage).then(report)}
      >
        {inQuotes(oneLine(passage.text))}
      </button>
      <Select
        name={`showing-${digest}`}
        label={t('editor.sourceReadersSee', { position })}
        options={[
          ['passage', t('editor.passageNoName')],
          ...(author ? [['named', t('editor.passageName', { author })] as const] : []),
          ['nothing', t('editor.onlyCitationNot')],
        ]}
        value={showing}
        onValue={(value) =>
          sources.cite(passage, { key: change, showing: value as Showing, replacing: digest }).then(report)
        }
      />
      {message && <p role="alert">{message}</p>}
    </div>
  )
}
