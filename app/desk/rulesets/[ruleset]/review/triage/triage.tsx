'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Cluster } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { FINDING_LABELS } from '@/lib/domain/review/triage'
import type { Item } from './choices'
import { Findings } from './findings'
import { Outcome } from './outcome'
import { Queue } from './queue'
import styles from './triage.module.css'
import { useWalk } from './use-walk'

interface Props {
  ruleset: string
  member: string
  items: Item[]
  costsVote: boolean
  /** Turns the queue's pages. */
  children: ReactNode
}

/** Walks a queue one ruling at a time. */
export function Triage({ ruleset, member, items, costsVote, children }: Props): ReactNode {
  const walk = useWalk(`triage ${ruleset} ${member}`, items)
  const { item, index, choices, ticked, title, outcome, go, choose, tick, forget, onKeyDown } = walk

  const chosen = item && choices[item.id]
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the shortcuts work only while the focus is in here, and each has a control.
    <div className={layout.loose} onKeyDown={onKeyDown}>
      {item ? (
        <section className={layout.stack} aria-labelledby="triage-title">
          <div className={layout.spread}>
            <h2 id="triage-title" ref={title} tabIndex={-1} className={styles.title}>
              {t('review.position', { index: index + 1, count: items.length, id: item.id })}
              {chosen && ` · ${FINDING_LABELS[chosen.finding]}`}
            </h2>
            <Cluster>
              <Button disabled={index === 0} onClick={() => go(index - 1)}>
                <ChevronLeft size={18} aria-hidden /> {t('review.back')}
              </Button>
              <Button disabled={index >= items.length - 1} onClick={() => go(index + 1)}>
                {t('review.skip')} <ChevronRight size={18} aria-hidden />
              </Button>
            </Cluster>
          </div>
          <div key={item.id} className={layout.halves}>
            <article className={layout.card}>{item.ruling}</article>
            <div className={`${layout.stack} ${styles.grounds}`}>{item.grounds}</div>
          </div>
          <Findings walk={walk} item={item} />
        </section>
      ) : (
        <p>{t('review.nothingWaitsQueue')}</p>
      )}
      <div className={layout.halves}>
        {item && (
          <Queue
            items={items}
            current={item}
            choices={choices}
            ticked={ticked}
            onTick={tick}
            onShow={go}
            onChoose={choose}
          >
            {children}
          </Queue>
        )}
        <Outcome
          ref={outcome}
          ruleset={ruleset}
          items={items}
          choices={choices}
          costsVote={costsVote}
          onForget={forget}
        />
      </div>
    </div>
  )
}
