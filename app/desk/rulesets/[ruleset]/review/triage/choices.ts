import { useMemo, useSyncExternalStore } from 'react'
import { type Item, type ItemChoice, isUpToDate } from './picks'

/** By the item's key. */
export type Choices = Record<string, ItemChoice>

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
    return unsaved.get(key) ?? localStorage.getItem(key) ?? ''
  } catch {
    return ''
  }
}

/**
 * A member's findings so far. The browser keeps them across pages, tabs and both queues until they are sent. One that
 * was made on another revision of an item, or before one of its flags, is left out.
 */
export function useChoices(key: string, items: Item[]): [Choices, (choices: Choices) => void] {
  const [stored, store] = useStored(key)
  const choices = useMemo(() => {
    const all: Choices = JSON.parse(stored || '{}')
    for (const item of items) {
      const choice = all[item.key]
      if (choice && !isUpToDate(choice, item)) delete all[item.key]
    }
    return all
  }, [stored, items])
  return [choices, (next) => store(JSON.stringify(next))]
}

/** A text that the browser keeps under a key, across pages and tabs. It starts empty. */
export function useStored(key: string): [string, (text: string) => void] {
  function store(text: string): void {
    try {
      localStorage.setItem(key, text)
    } catch {
      unsaved.set(key, text)
    }
    for (const listener of listeners) listener()
  }
  return [
    useSyncExternalStore(
      subscribe,
      () => read(key),
      () => '',
    ),
    store,
  ]
}
