import { type ReactNode, useMemo, useSyncExternalStore } from 'react'
import type { Option } from '@/components/ui/fields'
import type { Finding, TriageChoice } from '@/lib/domain/review/triage'

/** One ruling of the queue. */
export interface Item {
  id: string
  base: number
  headline: string
  /** The keys of its open flags. */
  flags: string[]
  /** The ruleset's sequence when the page was rendered. */
  sequence: number
  isUnderReview: boolean
  /** The errata that could confirm or reverse it. */
  errata: Option[]
  ruling: ReactNode
  grounds: ReactNode
}

export type Choices = Record<string, TriageChoice>

export function fits(finding: Finding, item: Item): boolean {
  if (finding === 'unrelated') return item.flags.length > 0
  return (finding !== 'confirmed' && finding !== 'reversed') || item.errata.length > 0
}

const listeners = new Set<() => void>()
/** Stands in where the browser refuses storage. */
const unsaved = new Map<string, string>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', listener)
  }
}

function read(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? '{}'
  } catch {
    return '{}'
  }
}

/**
 * A member's findings so far. The browser keeps them across pages, tabs and both queues until they are sent. One that
 * was made on another revision of an item, or before one of its flags, is left out.
 */
export function useChoices(key: string, items: Item[]): [Choices, (choices: Choices) => void] {
  const stored = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => '{}',
  )
  const choices = useMemo(() => {
    const all: Choices = JSON.parse(stored)
    for (const { id, base, flags } of items) {
      const choice = all[id]
      if (choice && (choice.base !== base || !flags.every((flag) => choice.flags.includes(flag)))) delete all[id]
    }
    return all
  }, [stored, items])

  function store(next: Choices): void {
    try {
      localStorage.setItem(key, JSON.stringify(next))
    } catch {
      unsaved.set(key, JSON.stringify(next))
    }
    for (const listener of listeners) listener()
  }
  return [choices, store]
}
