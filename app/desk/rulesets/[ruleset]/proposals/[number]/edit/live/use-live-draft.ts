import { useRouter } from 'next/navigation'
import { useEffect, useState, useSyncExternalStore } from 'react'
import type { Page } from '@/lib/domain/paging'
import type { Draft, LiveDraft, Shown } from './live-draft'

/** The draft as it reads now. When it is submitted or returned, or someone else adds or removes a change, the page is fetched again, unless `isHeld`. */
export function useLiveDraft(
  live: LiveDraft,
  page: Page<Shown>,
  outline: string,
  isHeld: boolean,
): Draft & { isReshaped: boolean } {
  const router = useRouter()
  const draft = useSyncExternalStore(live.subscribe, live.read)
  const [opening] = useState(outline)
  useEffect(() => live.show(page.items), [live, page])

  // Only while all is saved, since a refresh leaves the editor if the proposal has just been closed.
  const awaited = draft.isSaved && !isHeld && draft.outline !== outline ? draft.outline : undefined
  useEffect(() => {
    if (awaited) router.refresh()
  }, [awaited, router])
  return { ...draft, isReshaped: changesIn(outline) !== changesIn(opening) && outline === draft.outline }
}

/** An outline without its version and state. */
function changesIn(outline: string): string {
  return outline.slice(outline.indexOf(':'))
}
