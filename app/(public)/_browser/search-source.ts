import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'

declare global {
  /** On a static site's search page: its copy of the ruleset, and when that was made. */
  var lawspeakerCopy: [text: string, madeAt: string] | undefined
}

/** Longer than the service worker waits before it answers from a saved copy. */
const TIMEOUT_MS = 8000

/** The search page for a query, the word that it leads on to another page, or why there is neither. */
type Fetched = { html: string } | { leadsOn: true } | { failure: string }

export function isStaticSite(): boolean {
  return globalThis.lawspeakerCopy !== undefined
}

let view: View | undefined

/** Searches a static site's copy. */
export function searchCopy(query: string): ReturnType<typeof lawspeakerReader.searchSite> {
  const [text = '', madeAt = ''] = globalThis.lawspeakerCopy ?? []
  view ??= lawspeakerReader.readCopy(text, { kind: 'site', madeAt })
  return lawspeakerReader.searchSite(view, currentLanguage(), query)
}

/** Gets the search page at an address. With `mayLeadOn`, a redirect is reported and not followed. */
export async function fetchResults(address: string, mayLeadOn: boolean): Promise<Fetched> {
  if (isStaticSite()) {
    const page = await searchCopy(new URL(address).search)
    return page && 'html' in page ? page : { failure: t('script.searchFailed') }
  }
  try {
    const redirect = mayLeadOn ? 'manual' : 'follow'
    const response = await fetch(address, { redirect, signal: AbortSignal.timeout(TIMEOUT_MS) })
    if (response.type === 'opaqueredirect') return { leadsOn: true }
    const html = await response.text()
    // A hall's sign-in page for its network has no results, whatever its status.
    if (response.ok && html.includes('id="results"')) return { html }
    return { failure: response.ok || response.status === 503 ? t('script.searchNoSignal') : t('script.searchFailed') }
  } catch {
    return { failure: t('script.searchNoSignal') }
  }
}
