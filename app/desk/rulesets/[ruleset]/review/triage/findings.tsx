'use client'
import type { ReactNode } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { useHydrated } from '@/components/ui/use-hydrated'
import { t } from '@/lib/domain/messages/message'
import { FINDING_LABELS, FINDINGS } from '@/lib/domain/review/triage'
import { fits, type Item } from './choices'
import { ShortcutHelp } from './shortcuts'
import styles from './triage.module.css'
import type { Walk } from './use-walk'

/** The buttons that record a finding. */
export function Findings({ walk, item }: { walk: Walk; item: Item }): ReactNode {
  const { index, choices, ticked, targets, reason, status, go, choose, undo } = walk
  const chosen = choices[item.id]
  const isReady = useHydrated()
  return (
    <fieldset className={styles.findings} disabled={!isReady} aria-label={t('review.finding')}>
      {ticked.length === 0 && item.errata.length > 1 && (
        <Select
          name="erratum"
          label={t('review.theErratumMeans')}
          options={item.errata}
          value={walk.erratumOf(item)}
          onValue={(value) => walk.setErratum(item, value)}
        />
      )}
      {ticked.length > 0 && <strong>{t('review.tickedRulings', { count: ticked.length })}</strong>}
      <div className={styles.buttons}>
        {FINDINGS.map((finding, at) => (
          <Button
            key={finding}
            look={ticked.length === 0 && chosen?.finding === finding ? 'primary' : 'button'}
            aria-keyshortcuts={String(at + 1)}
            disabled={!targets.some((target) => fits(finding, target))}
            onClick={() => choose(finding)}
          >
            <kbd aria-hidden>{at + 1}</kbd> {FINDING_LABELS[finding]}
          </Button>
        ))}
      </div>
      {reason !== null && (
        <form
          className={layout.tight}
          onSubmit={(event) => {
            event.preventDefault()
            choose('obsolete', reason)
          }}
        >
          <TextField
            name="obsolete"
            {...labelAndHint('review.whyObsolete')}
            autoFocus
            required
            maxLength={500}
            value={reason}
            onValue={(value) => walk.setReason(value)}
            onKeyDown={(event) => event.key === 'Escape' && go(index)}
          />
          <StackedButton type="submit">{t('review.makeItObsolete')}</StackedButton>
        </form>
      )}
      <Muted>
        <span role="status">{status}</span>{' '}
        {walk.canUndo && (
          <Button look="quiet" onClick={undo}>
            {t('review.undo')}
          </Button>
        )}{' '}
        <ShortcutHelp />
      </Muted>
    </fieldset>
  )
}
