'use client'

import type { ReactNode } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { FINDING_LABELS, FINDINGS, type Finding } from '@/lib/domain/review/triage'
import type { Choices, Item } from './choices'
import styles from './triage.module.css'

interface Props {
  items: Item[]
  current: Item
  choices: Choices
  ticked: string[]
  /** Ticks them, or unticks them if all are ticked. */
  onTick(ids: string[]): void
  onShow(index: number): void
  onChoose(finding: Finding): void
  children: ReactNode
}

/** The whole page of the queue, for jumping about and for choosing in bulk. */
export function Queue({ items, current, choices, ticked, onTick, onShow, onChoose, children }: Props): ReactNode {
  const left = items.filter(({ id }) => !choices[id]).map(({ id }) => id)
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
          const finding = choices[item.id]?.finding
          return (
            <li key={item.id}>
              <label>
                <input
                  type="checkbox"
                  aria-label={t('review.tick', { id: item.id })}
                  checked={ticked.includes(item.id)}
                  onChange={() => onTick([item.id])}
                />
              </label>
              <button type="button" aria-current={item === current || undefined} onClick={() => onShow(index)}>
                <strong>
                  {item.id}
                  {finding && ` · ${FINDING_LABELS[finding]}`}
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
            onChoose(new FormData(event.currentTarget).get('bulk') as Finding)
          }}
        >
          <Select
            name="bulk"
            label={t('review.findingTickedRulings', { count: ticked.length })}
            options={FINDINGS.map((finding) => [finding, FINDING_LABELS[finding]])}
            defaultValue="stands"
          />
          <StackedButton type="submit">{t('review.applyToAll')}</StackedButton>
        </form>
      )}
      {children}
    </section>
  )
}
