import { useEffect, useState } from 'react'
import { callAction } from '@/components/ui/call-action'
import type { Change } from '@/lib/domain/council/change'
import { type Passage, type Showing, withPin } from '@/lib/domain/evidence/pin'
import { excerptsIn } from '@/lib/domain/rulings/content'
import type { DraftedCase } from '@/lib/server/cases/read-drafted-cases'
import type { Thread } from '@/lib/server/evidence/item'
import type { Pins } from '@/lib/server/evidence/pins'
import type { ThreadReport } from '@/lib/server/evidence/read-thread'
import type { Failure } from '@/lib/web/forms/action'
import type { LiveDraft } from '../live/live-draft'
import { pinAction, pinsAction, threadAction } from './actions'

type Tab = 'draft' | 'evidence'

/** What the editor and the evidence beside it share. */
export interface Sources {
  pins: Pins
  /** The threads of the cases that this draft settles. */
  threads: Thread[]
  /** Evidence from outside those cases, which stands in their place while it is open. */
  opened: ThreadReport | null
  /** What to scroll to: an item, and the passage to mark in it. */
  shown: { evidence: string; passage: Passage | null } | null
  /** Which of the two a narrow screen shows. */
  tab: Tab
  canCite: boolean
  setTab(tab: Tab): void
  /** The change that Cite adds to. */
  setTarget(key: string): void
  show(evidence: string | null, passage?: Passage | null): Promise<Failure | null>
  /** Pins the passage in a change's sources, in place of the excerpt `replacing` if that is given. */
  cite(passage: Passage, options?: { key?: string; showing?: Showing; replacing?: string }): Promise<Failure | null>
}

export function useSources(ruleset: string, live: LiveDraft, changes: Change[], cases: DraftedCase[]): Sources {
  const [pins, setPins] = useState<Pins>({})
  const [opened, setOpened] = useState<Sources['opened']>(null)
  const [shown, setShown] = useState<Sources['shown']>(null)
  const [tab, setTab] = useState<Tab>('draft')
  const [focused, setTarget] = useState(cases[0]?.key)
  const worded = changes.filter((change) => 'wording' in change)
  const target = worded.find(({ key }) => key === focused) ?? worded[0]
  const threads = [
    ...new Map(cases.flatMap((drafted) => drafted.threads).map((thread) => [thread.id, thread])).values(),
  ]

  // The draft's first pins come this way too, as do those that another editor makes.
  const unknown = excerptsIn(worded.map(({ wording }) => wording))
    .filter((digest) => !pins[digest])
    .join(' ')
  useEffect(() => {
    if (!unknown) return
    void callAction(() => pinsAction(ruleset, unknown.split(' '))).then(
      (result) => result.ok && setPins((known) => ({ ...known, ...result.value })),
    )
  }, [ruleset, unknown])

  const show: Sources['show'] = async (evidence, passage = null) => {
    const has = (thread: Thread | null): boolean => thread?.items.some(({ id }) => id === evidence) ?? false
    if (!evidence || threads.some(has)) setOpened(null)
    else if (!has(opened)) {
      const result = await callAction(() => threadAction(ruleset, evidence))
      if (!result.ok) return result
      setOpened(result.value)
    }
    setShown(evidence ? { evidence, passage } : null)
    setTab('evidence')
    return null
  }

  const cite: Sources['cite'] = async (passage, { key = target?.key ?? '', showing = 'passage', replacing } = {}) => {
    const result = await callAction(() => pinAction(ruleset, passage, showing))
    if (!result.ok) return result
    const { citation, pin } = result.value
    setPins((known) => ({ ...known, [pin.digest]: pin }))
    if (!replacing) setShown({ evidence: passage.evidence, passage: pin.passage })
    live.editChange(key, (change) =>
      'wording' in change
        ? {
            ...change,
            wording: { ...change.wording, citations: withPin(change.wording.citations, citation, replacing) },
          }
        : change,
    )
    return null
  }

  return { pins, threads, opened, shown, tab, canCite: target !== undefined, setTab, setTarget, show, cite }
}
