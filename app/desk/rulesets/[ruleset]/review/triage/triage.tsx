'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMemo, useState } from 'react'
import { Button } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import { Findings } from './findings'
import { Outcome } from './outcome'
import { describeChoice, type Item } from './picks'
import { Queue } from './queue'
import styles from './triage.module.css'
import { useWalk } from './use-walk'

interface Props {
  ruleset: string
  member: string
  items: Item[]
  /** The ids of the rulings that readers see as under review. */
  underReview: string[]
  costsVote: boolean
  /** The search for overlaps has not finished, so the items may not be all. */
  lacksOverlaps: boolean
  /** Says which queue this is, and leads back to it. */
  origin: ReactNode
  /** Turns the queue's pages. */
  children: ReactNode
}

/** Walks a queue one item at a time. The two texts get the window, and the list and the outcome follow below it. */
export function Triage({
  ruleset,
  member,
  items: ranked,
  underReview,
  costsVote,
  lacksOverlaps,
  origin,
  children,
}: Props): ReactNode {
  const items = useFirstOrder(ranked)
  const storageKey = `triage ${ruleset} ${member}`
  const walk = useWalk(storageKey, items)
  const { item, index, choices, ticked, title, outcome, go, choose, tick, forget, finish, onKeyDown } = walk
  const chosen = item && choices[item.key]

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the shortcuts work only while the focus is in here, and each has a control.
    <div className={layout.loose} onKeyDown={onKeyDown} data-whole-window={item && true}>
      <h1 className={item && layout.hidden}>{t('review.triageTitle')}</h1>
      {lacksOverlaps && <Notice tone="warn">{t('overlap.stillSearching')}</Notice>}
      {item ? (
        <section className={styles.window} aria-labelledby="triage-title">
          <div className={styles.bar}>
            <p className={layout.muted}>{origin}</p>
            <h2 id="triage-title" ref={title} tabIndex={-1} className={styles.title}>
              {t('review.position', { index: index + 1, count: items.length, id: item.label })}
              {chosen && ` · ${describeChoice(chosen)}`}
            </h2>
            <div className={`${layout.inline} ${styles.moves}`}>
              <Button look="quiet" disabled={index === 0} onClick={() => go(index - 1)}>
                <ChevronLeft size={18} aria-hidden /> {t('review.back')}
              </Button>
              <Button look="quiet" disabled={index >= items.length - 1} onClick={() => go(index + 1)}>
                {t('review.skip')} <ChevronRight size={18} aria-hidden />
              </Button>
              <Button onClick={finish}>{t('review.finish', { count: Object.keys(choices).length })}</Button>
            </div>
          </div>
          <div key={item.key} ref={walk.texts} className={styles.texts} onClickCapture={() => keepOnPage(item)}>
            {item.above && <div className={styles.above}>{item.above}</div>}
            <article className={layout.card}>{item.left}</article>
            <article className={layout.card}>{item.right}</article>
          </div>
          <Findings walk={walk} item={item} />
        </section>
      ) : (
        <p>
          {!lacksOverlaps && t('review.nothingWaitsQueue')} {origin}
        </p>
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
          storageKey={storageKey}
          ruleset={ruleset}
          underReview={underReview}
          choices={choices}
          costsVote={costsVote}
          onForget={forget}
        />
      </div>
    </div>
  )
}

/** Keeps the order in which the walk began, with new items last. Confirming a flag changes its rank. */
function useFirstOrder(items: Item[]): Item[] {
  const [places] = useState(() => new Map(items.map(({ key }, place) => [key, place])))
  return useMemo(() => {
    const placeOf = ({ key }: Item): number => places.get(key) ?? places.size
    return items.toSorted((a, b) => placeOf(a) - placeOf(b))
  }, [items, places])
}

/** Names the item in the address, before an action on it fetches the page again. The server then keeps it on this page. */
function keepOnPage({ kind, key }: Item): void {
  const address = new URL(location.href)
  const kept = address.searchParams.get('keep')?.split(',') ?? []
  if (kind !== 'ruling' || !address.searchParams.has('page') || kept.includes(key)) return
  address.searchParams.set('keep', [...kept, key].join(','))
  history.replaceState(null, '', address)
}
