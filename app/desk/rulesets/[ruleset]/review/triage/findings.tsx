'use client'

import type { ReactNode } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { describePick, fits, type Item, needsErratum, pickOf } from './picks'
import { ShortcutHelp } from './shortcuts'
import styles from './triage.module.css'
import type { Walk } from './use-walk'

/** The buttons that record a finding. */
export function Findings({ walk, item }: { walk: Walk; item: Item }): ReactNode {
  const { index, choices, ticked, targets, picks, reason, status, go, choose, undo } = walk
  const chosen = choices[item.key]
  const isAlone = ticked.length === 0
  const hasErrata = isAlone && item.kind === 'ruling' && item.errata.length > 1
  return (
    <fieldset className={styles.findings} aria-label={t('review.finding')}>
      {hasErrata && (
        <Select
          name="erratum"
          label={t('review.theErratumMeans')}
          options={item.errata}
          value={walk.erratumOf(item)}
          onValue={(value) => walk.setErratum(item, value)}
        />
      )}
      {!isAlone && <strong>{t('review.tickedRulings', { count: ticked.length, first: targets[0]?.label })}</strong>}
      <div className={styles.buttons}>
        {picks.map((pick, at) => {
          const isFitting = targets.some((target) => fits(pick, target))
          if (!isFitting && needsErratum(pick)) return null
          return (
            <Button
              key={pick}
              look={isAlone && chosen && pickOf(chosen, item) === pick ? 'primary' : 'button'}
              aria-keyshortcuts={String(at + 1)}
              disabled={!isFitting}
              onClick={() => choose(pick)}
            >
              <kbd aria-hidden>{at + 1}</kbd> {describePick(pick, isAlone ? item : undefined)}
            </Button>
          )
        })}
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
        <ShortcutHelp hasErrata={hasErrata} />
      </Muted>
    </fieldset>
  )
}
