import { useEffect, useEffectEvent } from 'react'

/** Calls back when the Back button brings this page back just as it was left. */
export function useReturn(callback: () => void): void {
  const onShow = useEffectEvent((event: PageTransitionEvent) => event.persisted && callback())
  useEffect(() => {
    const listener = (event: PageTransitionEvent): void => void onShow(event)
    addEventListener('pageshow', listener)
    return () => removeEventListener('pageshow', listener)
  }, [])
}
