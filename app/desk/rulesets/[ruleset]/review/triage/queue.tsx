'use client'

import type { ReactNode } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import type { Choices } from './choices'
import { describeChoice, describePick, fits, type Item, PICKS, type TriagePick } from './picks'
import styles from './triage.module.css'

interface Props {
  items: Item[]
  current: Item
  choices: Choices
  ticked: string[]
  /** Ticks them, or unticks them if all are ticked. */
  onTick(keys: string[]): void
  onShow(index: number): void
  onChoose(pick: TriagePick): void
  children: ReactNode
}

/** The whole page of the queue, for jumping about and for choosing in bulk. */
export function Queue({ items, current, choices, ticked, onTick, onShow, onChoose, children }: Props): ReactNode {
  const left = items.filter(({ key }) => !choices[key]).map(({ key }) => key)
  const fitsTicked = (pick: TriagePick): boolean => items.some((item) => ticked.includes(item.key) && fits(pick, item))
  const picks = [...new Set(Object.values(PICKS).flat())].filter(fitsTicked)
  return (
    <section className={layout.tight} aria-labelledby="queue">
      <div className={layout.spread}>
        <h2 id="queue">{t('review.queueLeft', { count: left.length })}</h2>
        <Button
          look="quiet"
          disabled={left.length + ticked.length === 0}
          onClick={() => onTick(ticked.length > 0 ? ticked : left)}
        >
          {ticked.length > 0 ? t('review.untickAll') : t('review.tickAllLeft')}
        </Button>
      </div>
      <ul className={styles.queue}>
        {items.map((item, index) => {
          const choice = choices[item.key]
          return (
            <li key={item.key}>
              <label>
                <input
                  type="checkbox"
                  aria-label={t('review.tick', { id: item.label })}
                  checked={ticked.includes(item.key)}
                  autoComplete="off"
                  onChange={() => onTick([item.key])}
                />
              </label>
              <button type="button" aria-current={item === current || undefined} onClick={() => onShow(index)}>
                <strong>
                  {item.label}
                  {choice && ` · ${describeChoice(choice)}`}
                </strong>{' '}
                {item.headline}
              </button>
            </li>
          )
        })}
      </ul>
      {ticked.length > 0 && (
        <form
          className={layout.tight}
          onSubmit={(event) => {
            event.preventDefault()
            onChoose(new FormData(event.currentTarget).get('bulk') as TriagePick)
          }}
        >
          <Select
            name="bulk"
            label={t('review.findingTickedRulings', { count: ticked.length })}
            options={picks.map((pick) => [pick, describePick(pick)])}
            defaultValue="stands"
          />
          <StackedButton type="submit">{t('review.applyToAll')}</StackedButton>
        </form>
      )}
      {children}
    </section>
  )
}
