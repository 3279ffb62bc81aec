'use client'

import { Quote } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { Cluster, Muted, TightStack } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { threadPage } from '@/lib/domain/evidence/item'
import { locate, type Passage } from '@/lib/domain/evidence/pin'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Failure } from '@/lib/web/forms/action'
import { useEditorContext } from '../context'
import styles from '../editor.module.css'
import { EvidenceSearch } from './search'
import { selectedPassage, selectNextParagraph } from './selection'

/** The room that is left above a passage that is scrolled to, in pixels. */
const SCROLL_MARGIN = 80

export function EvidencePanel(): ReactNode {
  const { ruleset, sources } = useEditorContext()
  const { opened, shown } = sources
  const threads = opened ? [opened] : sources.threads
  const items = threads.flatMap((thread) => thread.items)
  const reading = useRef<HTMLElement>(null)
  const [selected, setSelected] = useState<Passage | null>(null)
  // The pages that the member turned to, by thread. They count until something else is to be shown.
  const [turned, setTurned] = useState({ from: shown, pages: {} as Record<string, number> })
  const [message, setMessage] = useState('')
  const report = (failure: Failure | null): void => setMessage(failure?.message ?? '')

  useEffect(() => {
    const follow = (): void => {
      const passage = reading.current && selectedPassage(reading.current, items)
      // On a phone, the tap on Cite ends the selection first, so only a tap in the text drops it.
      if (passage || reading.current?.contains(getSelection()?.anchorNode ?? null)) setSelected(passage)
      if (passage) setMessage('')
    }
    document.addEventListener('selectionchange', follow)
    return () => document.removeEventListener('selectionchange', follow)
  })
  useEffect(() => {
    const panel = reading.current
    const place = shown && (panel?.querySelector('[data-text] mark') ?? panel?.querySelector(`#e-${shown.evidence}`))
    // Within the panel alone: the draft beside it stays where it is.
    if (panel && place)
      panel.scrollTop += place.getBoundingClientRect().top - panel.getBoundingClientRect().top - SCROLL_MARGIN
  }, [shown])

  async function cite(): Promise<void> {
    if (!selected || !sources.canCite)
      return setMessage(sources.canCite ? t('editor.selectPassageText') : t('editor.noChangePage'))
    const failure = await sources.cite(selected)
    setMessage(failure?.message ?? t('editor.citedNowAmong'))
    if (failure) return
    getSelection()?.removeAllRanges()
    setSelected(null)
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.target !== event.currentTarget || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return
    event.preventDefault()
    if (event.key === 'Enter') void cite()
    else selectNextParagraph(event.currentTarget, event.key === 'ArrowDown' ? 1 : -1)
  }

  const marked = shown?.passage
  const isGone =
    marked && items.some((item) => item.id === marked.evidence && locate(item[marked.field], marked) === null)
  const hint = isGone ? t('editor.textCorrectedSince') : t('editor.selectPassagePress')
  return (
    <aside className={styles.panel} aria-label={t('editor.evidence')}>
      <section
        ref={reading}
        className={styles.reading}
        aria-label={t('editor.evidenceToCite')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the keys that select a paragraph.
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <EvidenceSearch onPick={({ id }) => sources.show(id).then(report)} />
        {opened && (
          <Cluster>
            {sources.threads.length > 0 && (
              <Button look="quiet" onClick={() => sources.show(null)}>
                {t('editor.backCase')}
              </Button>
            )}
            {Object.entries({ [t('editor.previousPage')]: opened.previous, [t('editor.nextPage')]: opened.next }).map(
              ([label, id]) =>
                id && (
                  <Button key={label} look="quiet" onClick={() => sources.show(id).then(report)}>
                    {label}
                  </Button>
                ),
            )}
          </Cluster>
        )}
        {threads.length === 0 && (
          <Muted>{rich('editor.findNoteMessage', { link: linkTo(deskPaths.library(ruleset)) })}</Muted>
        )}
        {threads.map((thread) => {
          const page = threadPage(
            thread.items,
            turned.from === shown ? turned.pages[thread.id] : undefined,
            shown?.evidence,
          )
          const turn = (number: number): void => {
            setTurned({ from: shown, pages: { ...(turned.from === shown && turned.pages), [thread.id]: number } })
            reading.current?.scrollTo({ top: 0 })
          }
          return (
            <TightStack key={thread.id}>
              <h2 className={styles.threadHeading}>{thread.heading}</h2>
              <Pager page={page} onTurn={turn} />
              <div>
                {page.items.map((item) => (
                  <ItemView key={item.id} ruleset={ruleset} item={item} passage={marked} />
                ))}
              </div>
              <Pager page={page} onTurn={turn} />
            </TightStack>
          )
        })}
      </section>
      {threads.length > 0 && (
        <div className={styles.citeBar}>
          <Button look="primary" onMouseDown={(event) => event.preventDefault()} onClick={cite}>
            <Quote size={16} aria-hidden /> {t('editor.cite')}
          </Button>
          <Muted role="status">{message || (selected ? inQuotes(shorten(oneLine(selected.text), 70)) : hint)}</Muted>
        </div>
      )}
    </aside>
  )
}
