'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { useHydrated } from '@/components/ui/use-hydrated'
import { FINDING_LABELS, FINDINGS, type Finding } from '@/lib/domain/review/triage'
import { counted } from '@/lib/domain/text'
import { fits, type Item, useChoices } from './choices'
import { Outcome } from './outcome'
import { Queue } from './queue'
import { runShortcut, ShortcutHelp } from './shortcuts'
import styles from './triage.module.css'

interface Props {
  ruleset: string
  member: string
  items: Item[]
  costsVote: boolean
  /** Turns the queue's pages. */
  children: ReactNode
}

/** Walks a queue one ruling at a time. A finding goes to the ticked rulings if there are any, else to the one shown. */
export function Triage({ ruleset, member, items, costsVote, children }: Props): ReactNode {
  const [choices, store] = useChoices(`triage ${ruleset} ${member}`, items)
  const [index, setIndex] = useState(0)
  const [ticked, setTicked] = useState<string[]>([])
  const [errata, setErrata] = useState<Record<string, string>>({})
  /** Not null while it asks why a ruling is obsolete. */
  const [reason, setReason] = useState<string | null>(null)
  const [last, setLast] = useState<string[]>([])
  const [said, say] = useState('')
  const [title, outcome] = [useRef<HTMLHeadingElement>(null), useRef<HTMLHeadingElement>(null)]
  const isReady = useHydrated()
  useEffect(() => show(title.current), [title])

  const item = items[index] ?? items.at(-1)
  const targets = ticked.length > 0 ? items.filter(({ id }) => ticked.includes(id)) : item ? [item] : []
  const erratumOf = (own: Item): string | undefined => errata[own.id] ?? choices[own.id]?.erratum ?? own.errata[0]?.[0]

  function go(to: number): void {
    setIndex(Math.max(0, Math.min(items.length - 1, to)))
    setReason(null)
    show(title.current)
  }

  function choose(finding: Finding, why = ''): void {
    const fitting = targets.filter((own) => fits(finding, own))
    const lack = finding === 'unrelated' ? 'no flag' : 'no erratum'
    if (fitting.length === 0) say(`“${FINDING_LABELS[finding]}” does not apply: there is ${lack}.`)
    else if (finding === 'obsolete' && !why.trim()) setReason(choices[fitting[0]?.id ?? '']?.reason ?? '')
    else {
      const subject = fitting.length > 1 ? counted(fitting.length, 'ruling') : fitting[0]?.id
      const passed = targets.length - fitting.length
      say(`${subject}: ${FINDING_LABELS[finding]}.${passed > 0 ? ` Left out, with ${lack}: ${passed}.` : ''}`)
      record(fitting, finding, why)
    }
  }

  function record(subjects: Item[], finding: Finding, why: string): void {
    const next = { ...choices }
    for (const own of subjects) {
      const erratum = finding === 'confirmed' || finding === 'reversed' ? erratumOf(own) : undefined
      next[own.id] = { ruling: own.id, base: own.base, flags: own.flags, finding, erratum, reason: why }
    }
    store(next)
    setLast(subjects.map(({ id }) => id))
    setTicked([])
    setReason(null)
    const open = [...items.slice(index), ...items].find(({ id }) => !next[id])
    if (open) go(items.indexOf(open))
    else outcome.current?.focus()
  }

  function forget(ids: string[]): void {
    store(Object.fromEntries(Object.entries(choices).filter(([id]) => !ids.includes(id))))
  }

  /** Takes back the finding of the ruling that is shown or, if it has none, the last one made. */
  function undo(): void {
    const ids = targets.some(({ id }) => choices[id]) ? targets.map(({ id }) => id) : last.filter((id) => choices[id])
    forget(ids)
    say(
      ids.length > 0
        ? `${ids.length > 1 ? counted(ids.length, 'finding') : ids[0]}: undone.`
        : 'There is nothing to undo.',
    )
    if (ids.length > 0) go(items.findIndex(({ id }) => ids.includes(id)))
  }

  function tick(ids: string[]): void {
    setTicked(
      ids.every((id) => ticked.includes(id))
        ? ticked.filter((id) => !ids.includes(id))
        : [...new Set([...ticked, ...ids])],
    )
  }

  function press(event: KeyboardEvent): void {
    if (!item) return
    const following = item.errata[(item.errata.findIndex(([id]) => id === erratumOf(item)) + 1) % item.errata.length]
    runShortcut(event, {
      choose,
      undo,
      move: (step) => go(index + step),
      tickOne: () => tick([item.id]),
      tickRest: () => tick(items.filter(({ id }) => !choices[id]).map(({ id }) => id)),
      nextErratum: () => following && setErrata({ ...errata, [item.id]: following[0] }),
      finish: () => outcome.current?.focus(),
    })
  }

  const chosen = item && choices[item.id]
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the shortcuts work only while the focus is in here, and each has a control.
    <div className={layout.loose} onKeyDown={press}>
      {item ? (
        <section className={layout.stack} aria-labelledby="triage-title">
          <div className={layout.spread}>
            <h2 id="triage-title" ref={title} tabIndex={-1} className={styles.title}>
              {index + 1} of {items.length}: {item.id}
              {chosen && ` · ${FINDING_LABELS[chosen.finding]}`}
            </h2>
            <div className={layout.row}>
              <Button disabled={index === 0} onClick={() => go(index - 1)}>
                <ChevronLeft size={18} aria-hidden /> Back
              </Button>
              <Button disabled={index >= items.length - 1} onClick={() => go(index + 1)}>
                Skip <ChevronRight size={18} aria-hidden />
              </Button>
            </div>
          </div>
          <div key={item.id} className={layout.halves}>
            <article className={layout.card}>{item.ruling}</article>
            <div className={`${layout.stack} ${styles.grounds}`}>{item.grounds}</div>
          </div>
          <fieldset className={styles.findings} disabled={!isReady} aria-label="Finding">
            {ticked.length === 0 && item.errata.length > 1 && (
              <Select
                name="erratum"
                label="“The erratum” means"
                options={item.errata}
                value={erratumOf(item)}
                onChange={(event) => setErrata({ ...errata, [item.id]: event.target.value })}
              />
            )}
            {ticked.length > 0 && <strong>For the {counted(ticked.length, 'ticked ruling')}:</strong>}
            <div className={styles.buttons}>
              {FINDINGS.map((finding, at) => (
                <Button
                  key={finding}
                  look={ticked.length === 0 && chosen?.finding === finding ? 'primary' : 'button'}
                  aria-keyshortcuts={String(at + 1)}
                  disabled={!targets.some((own) => fits(finding, own))}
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
                  label="Why is it obsolete?"
                  hint="Readers see this. Enter goes on, and Escape goes back."
                  autoFocus
                  required
                  maxLength={500}
                  value={reason}
                  onChange={(event) => setReason(event.target.value)}
                  onKeyDown={(event) => event.key === 'Escape' && go(index)}
                />
                <span>
                  <Button type="submit">Make it obsolete</Button>
                </span>
              </form>
            )}
            <p className={layout.muted}>
              <span role="status">{said}</span>{' '}
              {last.some((id) => choices[id]) && (
                <Button look="quiet" onClick={undo}>
                  Undo
                </Button>
              )}{' '}
              <ShortcutHelp />
            </p>
          </fieldset>
        </section>
      ) : (
        <p>Nothing waits in this queue.</p>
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

function show(title: HTMLElement | null): void {
  title?.focus({ preventScroll: true })
  title?.scrollIntoView({ block: 'start' })
}
