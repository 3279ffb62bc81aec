import { useSyncExternalStore } from 'react'

const subscribe = (): (() => void) => () => {}

/** False until the page's script has taken over, which is when a control that needs it starts to work. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  )
}
