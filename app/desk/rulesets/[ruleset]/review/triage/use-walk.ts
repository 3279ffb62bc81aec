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
  said: string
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
  press(event: KeyboardEvent): void
}

/** `key` is where the browser keeps the findings. */
export function useWalk(key: string, items: Item[]): Walk {
  const [choices, store] = useChoices(key, items)
  const [index, setIndex] = useState(0)
  const [ticked, setTicked] = useState<string[]>([])
  const [errata, setErrata] = useState<Record<string, string>>({})
  const [reason, setReason] = useState<string | null>(null)
  const [last, setLast] = useState<string[]>([])
  const [said, say] = useState('')
  const [title, outcome] = [useRef<HTMLHeadingElement>(null), useRef<HTMLHeadingElement>(null)]
  useEffect(() => show(title.current), [title])

  const item = items[index] ?? items.at(-1)
  const targets = ticked.length > 0 ? items.filter(({ id }) => ticked.includes(id)) : item ? [item] : []
  const erratumOf = (flagged: Item): string | undefined =>
    choices[flagged.id]?.erratum ?? errata[flagged.id] ?? flagged.errata[0]?.[0]

  /** A finding that is made already follows, since what the screen shows must be what is sent. */
  function setErratum({ id }: Item, erratum: string): void {
    setErrata({ ...errata, [id]: erratum })
    const chosen = choices[id]
    if (!chosen?.erratum) return
    store({ ...choices, [id]: { ...chosen, erratum } })
    say(t('review.whichIsNow', { id, finding: FINDING_LABELS[chosen.finding], erratum }))
  }

  function go(to: number): void {
    setIndex(Math.max(0, Math.min(items.length - 1, to)))
    setReason(null)
    show(title.current)
  }

  function choose(finding: Finding, why = ''): void {
    const fitting = targets.filter((flagged) => fits(finding, flagged))
    const lack = finding === 'unrelated' ? t('review.noFlag') : t('review.noErratum')
    if (fitting.length === 0) say(t('review.doesNotApply', { finding: FINDING_LABELS[finding], lack }))
    else if (finding === 'obsolete' && !why.trim()) setReason(choices[fitting[0]?.id ?? '']?.reason ?? '')
    else {
      const subject = fitting.length > 1 ? t('count.rulings', { count: fitting.length }) : fitting[0]?.id
      const passed = targets.length - fitting.length
      say(`${subject}: ${FINDING_LABELS[finding]}.${passed > 0 ? t('review.leftOutWith', { lack, passed }) : ''}`)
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
    say(
      ids.length > 0
        ? t('review.undone', { count: ids.length > 1 ? t('count.findings', { count: ids.length }) : ids[0] })
        : t('review.nothingUndo'),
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
      nextErratum: () => following && setErratum(item, following[0]),
      finish: () => outcome.current?.focus(),
    })
  }

  const canUndo = last.some((id) => choices[id])
  return {
    ...{ item, index, choices, ticked, targets, reason, said, canUndo, title, outcome },
    ...{ erratumOf, setErratum, setReason, go, choose, tick, forget, undo, press },
  }
}

function show(title: HTMLElement | null): void {
  title?.focus({ preventScroll: true })
  title?.scrollIntoView({ block: 'start' })
}
