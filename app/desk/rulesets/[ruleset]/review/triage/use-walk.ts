import { type KeyboardEvent, type RefObject, useEffect, useRef, useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { TriageChoice } from '@/lib/domain/review/triage'
import { type Choices, useChoices } from './choices'
import { choiceOf, describePick, fits, type Item, PICKS, type TriagePick } from './picks'
import { runShortcut } from './shortcuts'

/** Where a member stands in a queue, and what they can do there. */
export interface Walk {
  /** The one that is shown. */
  item: Item | undefined
  index: number
  choices: Choices
  ticked: string[]
  /** A finding goes to the ticked items if there are any, else to the one shown. */
  targets: Item[]
  /** What the keys from 1 on choose. */
  picks: readonly TriagePick[]
  /** Not null while it asks why a ruling is obsolete. */
  reason: string | null
  /** What the last step did. */
  status: string
  canUndo: boolean
  title: RefObject<HTMLHeadingElement | null>
  texts: RefObject<HTMLDivElement | null>
  outcome: RefObject<HTMLHeadingElement | null>
  erratumOf(item: Item): string | undefined
  setErratum(item: Item, erratum: string): void
  setReason(reason: string): void
  go(index: number): void
  choose(pick: TriagePick, why?: string): void
  tick(keys: string[]): void
  forget(keys: string[]): void
  undo(): void
  finish(): void
  onKeyDown(event: KeyboardEvent): void
}

/** How far each key scrolls the texts, as a share of their height. */
const SCROLL_STEPS: Record<string, number> = { ArrowDown: 0.2, ArrowUp: -0.2, PageDown: 0.85, PageUp: -0.85, ' ': 0.85 }

/** Holds the state of a walk through a queue. The browser stores its findings under `storageKey`. */
export function useWalk(storageKey: string, items: Item[]): Walk {
  const [choices, store] = useChoices(storageKey, items)
  // By key, since items can leave the queue while one is read.
  const [place, setPlace] = useState<{ key: string; label: string; index: number } | null>(null)
  // Until the member moves, the walk stands at the first item that has no finding.
  const found = items.findIndex(({ key }) => (place ? key === place.key : !choices[key]))
  const index = found >= 0 ? found : Math.max(0, Math.min(items.length - 1, place?.index ?? 0))
  const [ticked, setTicked] = useState<string[]>([])
  const [errata, setErrata] = useState<Record<string, string>>({})
  const [reason, setReason] = useState<string | null>(null)
  const [last, setLast] = useState<string[]>([])
  const [status, setStatus] = useState('')
  const title = useRef<HTMLHeadingElement>(null)
  const outcome = useRef<HTMLHeadingElement>(null)
  const texts = useRef<HTMLDivElement>(null)
  useEffect(() => show(title.current), [])
  // An action on an item, such as Confirm, removes its own button. The keys work only while the focus is in the walk.
  useEffect(() => {
    if (items.length > 0 && document.activeElement === document.body) title.current?.focus({ preventScroll: true })
  }, [items])

  const item = items[index]
  const hasLeft = place !== null && found < 0 && item !== undefined
  const targets = items.filter((other) => (ticked.length > 0 ? ticked.includes(other.key) : other === item))
  const picks = PICKS[(item && targets.includes(item) ? item : targets[0])?.kind ?? 'ruling']

  function rulingChoice(key = ''): TriageChoice | undefined {
    const choice = choices[key]
    return choice && 'ruling' in choice ? choice : undefined
  }

  function erratumOf(flagged: Item): string | undefined {
    return rulingChoice(flagged.key)?.erratum ?? errata[flagged.key] ?? errataOf(flagged)[0]
  }

  /** A finding that is made already follows, since what the screen shows must be what is sent. */
  function setErratum({ key }: Item, erratum: string): void {
    setErrata({ ...errata, [key]: erratum })
    const chosen = rulingChoice(key)
    if (!chosen?.erratum) return
    store({ ...choices, [key]: { ...chosen, erratum } })
    setStatus(t('review.whichIsNow', { id: key, finding: describePick(chosen.finding), erratum }))
  }

  function standAt(at: number): void {
    const there = items[at]
    if (there) setPlace({ key: there.key, label: there.label, index: at })
  }

  function go(to: number): void {
    standAt(Math.max(0, Math.min(items.length - 1, to)))
    setReason(null)
    show(title.current)
  }

  function choose(pick: TriagePick, why = ''): void {
    const fitting = targets.filter((target) => fits(pick, target))
    const [first] = fitting
    const finding = describePick(pick, fitting.length === 1 ? first : undefined)
    if (!first) setStatus(t('review.doesNotApply', { finding, needsFlag: pick === 'unrelated' }))
    else if (pick === 'obsolete' && !why.trim()) setReason(rulingChoice(first.key)?.reason ?? '')
    else {
      const skipped = targets.length - fitting.length
      setStatus(t('review.recorded', { finding, count: fitting.length, id: first.label, skipped }))
      record(fitting, pick, why)
    }
  }

  function record(subjects: Item[], pick: TriagePick, why: string): void {
    const next = { ...choices }
    for (const subject of subjects)
      next[subject.key] = choiceOf(pick, subject, { erratum: erratumOf(subject), reason: why })
    standAt(index)
    store(next)
    setLast(subjects.map(({ key }) => key))
    setTicked([])
    setReason(null)
    const open = [...items.slice(index), ...items].find(({ key }) => !next[key])
    if (open) go(items.indexOf(open))
    else finish()
  }

  function forget(keys: string[]): void {
    store(Object.fromEntries(Object.entries(choices).filter(([key]) => !keys.includes(key))))
  }

  /** Takes back the finding of the item that is shown or, if it has none, the last one made. */
  function undo(): void {
    const keys = targets.some(({ key }) => choices[key])
      ? targets.map(({ key }) => key)
      : last.filter((key) => choices[key])
    const first = items.find(({ key }) => keys.includes(key))
    forget(keys)
    setStatus(t('review.undone', { count: keys.length, id: first?.label }))
    if (first) go(items.indexOf(first))
  }

  function tick(keys: string[]): void {
    setTicked(
      keys.every((key) => ticked.includes(key))
        ? ticked.filter((key) => !keys.includes(key))
        : [...new Set([...ticked, ...keys])],
    )
  }

  function finish(): void {
    show(outcome.current)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!item) return
    // The title has the focus and stands outside the texts, so the browser would scroll the page instead of them.
    const step = event.target === title.current && SCROLL_STEPS[event.key]
    if (step && texts.current) {
      event.preventDefault()
      texts.current.scrollBy({ top: step * texts.current.clientHeight })
    }
    const offered = errataOf(item)
    const following = offered[(offered.indexOf(erratumOf(item) ?? '') + 1) % offered.length]
    runShortcut(event, picks, {
      // The numbers mean other findings for the other kind, so a key must not act on what is not on the screen.
      choose: (pick) => (picks === PICKS[item.kind] ? choose(pick) : setStatus(t('review.tickedAreOtherKind'))),
      undo,
      finish,
      move: (step) => go(index + step),
      tickOne: () => tick([item.key]),
      tickRest: () => tick(items.filter(({ key, kind }) => !choices[key] && kind === item.kind).map(({ key }) => key)),
      nextErratum: () => following && setErratum(item, following),
    })
  }

  const canUndo = last.some((key) => choices[key])
  const state = { item, index, choices, ticked, targets, picks, reason, canUndo, title, texts, outcome }
  const said = hasLeft ? t('review.itemHasLeft', { gone: place.label, shown: item.label }) : status
  return { ...state, status: said, erratumOf, setErratum, setReason, go, choose, tick, forget, undo, finish, onKeyDown }
}

function errataOf(item: Item): string[] {
  return item.kind === 'ruling' ? item.errata.map(([id]) => id) : []
}

function show(title: HTMLElement | null): void {
  title?.focus({ preventScroll: true })
  title?.closest('section')?.scrollIntoView({ block: 'start' })
}
