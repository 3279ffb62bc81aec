import type { RefObject } from 'react'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import { FINDING_LABELS, type Finding } from '@/lib/domain/review/triage'
import type { Choices } from './choices'
import { fits, type Item, useChoices } from './choices'
import { runShortcut } from './shortcuts'

/** Where a member stands in a queue, and what they can do there. */
export interface Walk {
  /** The one that is shown. */
  item: Item | undefined
  index: number
  choices: Choices
  ticked: string[]
  /** A finding goes to the ticked rulings if there are any, else to the one shown. */
  targets: Item[]
  /** Not null while it asks why a ruling is obsolete. */
  reason: string | null
  /** What the last step did. */
  status: string
  canUndo: boolean
  title: RefObject<HTMLHeadingElement | null>
  outcome: RefObject<HTMLHeadingElement | null>
  erratumOf(item: Item): string | undefined
  setErratum(item: Item, erratum: string): void
  setReason(reason: string): void
  go(index: number): void
  choose(finding: Finding, why?: string): void
  tick(ids: string[]): void
  forget(ids: string[]): void
  undo(): void
  onKeyDown(event: KeyboardEvent): void
}

/** Holds the state of a walk through a queue. The browser stores its findings under `key`. */
export function useWalk(key: string, items: Item[]): Walk {
  const [choices, store] = useChoices(key, items)
  const [index, setIndex] = useState(0)
  const [ticked, setTicked] = useState<string[]>([])
  const [errata, setErrata] = useState<Record<string, string>>({})
  const [reason, setReason] = useState<string | null>(null)
  const [last, setLast] = useState<string[]>([])
  const [status, setStatus] = useState('')
  const title = useRef<HTMLHeadingElement>(null)
  const outcome = useRef<HTMLHeadingElement>(null)
  useEffect(() => show(title.current), [])

  const item = items[index] ?? items.at(-1)
  const targets = items.filter((other) => (ticked.length > 0 ? ticked.includes(other.id) : other === item))
  const erratumOf = (flagged: Item): string | undefined =>
    choices[flagged.id]?.erratum ?? errata[flagged.id] ?? flagged.errata[0]?.[0]

  /** A finding that is made already follows, since what the screen shows must be what is sent. */
  function setErratum({ id }: Item, erratum: string): void {
    setErrata({ ...errata, [id]: erratum })
    const chosen = choices[id]
    if (!chosen?.erratum) return
    store({ ...choices, [id]: { ...chosen, erratum } })
    setStatus(t('review.whichIsNow', { id, finding: FINDING_LABELS[chosen.finding], erratum }))
  }

  function go(to: number): void {
    setIndex(Math.max(0, Math.min(items.length - 1, to)))
    setReason(null)
    show(title.current)
  }

  function choose(finding: Finding, why = ''): void {
    const fitting = targets.filter((flagged) => fits(finding, flagged))
    const about = { finding: FINDING_LABELS[finding], needsFlag: finding === 'unrelated' }
    if (fitting.length === 0) setStatus(t('review.doesNotApply', about))
    else if (finding === 'obsolete' && !why.trim()) setReason(choices[fitting[0]?.id ?? '']?.reason ?? '')
    else {
      const skipped = targets.length - fitting.length
      setStatus(t('review.recorded', { ...about, count: fitting.length, id: fitting[0]?.id, skipped }))
      record(fitting, finding, why)
    }
  }

  function record(subjects: Item[], finding: Finding, why: string): void {
    const next = { ...choices }
    for (const flagged of subjects) {
      const erratum = finding === 'confirmed' || finding === 'reversed' ? erratumOf(flagged) : undefined
      next[flagged.id] = {
        ruling: flagged.id,
        base: flagged.base,
        flags: flagged.flags,
        sequence: flagged.sequence,
        finding,
        erratum,
        reason: why,
      }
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
    setStatus(t('review.undone', { count: ids.length, id: ids[0] }))
    if (ids.length > 0) go(items.findIndex(({ id }) => ids.includes(id)))
  }

  function tick(ids: string[]): void {
    setTicked(
      ids.every((id) => ticked.includes(id))
        ? ticked.filter((id) => !ids.includes(id))
        : [...new Set([...ticked, ...ids])],
    )
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!item) return
    const following = item.errata[(item.errata.findIndex(([id]) => id === erratumOf(item)) + 1) % item.errata.length]
    runShortcut(event, {
      choose,
      undo,
      move: (step) => go(index + step),
      tickOne: () => tick([item.id]),
      tickRest: () => tick(items.filter(({ id }) => !choices[id]).map(({ id }) => id)),
      nextErratum: () => following && setErratum(item, following[0]),
      finish: () => outcome.current?.focus(),
    })
  }

  const canUndo = last.some((id) => choices[id])
  return {
    item,
    index,
    choices,
    ticked,
    targets,
    reason,
    status,
    canUndo,
    title,
    outcome,
    erratumOf,
    setErratum,
    setReason,
    go,
    choose,
    tick,
    forget,
    undo,
    onKeyDown,
  }
}

function show(title: HTMLElement | null): void {
  title?.focus({ preventScroll: true })
  title?.scrollIntoView({ block: 'start' })
}
