import { useEffect, useState } from 'react'

export interface Found {
  id: string
  question: string | null
  snippet: string
  status: 'current' | 'superseded' | 'obsolete'
}

const DEBOUNCE_MS = 250
/** One letter would match nearly every ruling. */
const MIN_LENGTH = 2
/** The API refuses a longer query. */
const MAX_LENGTH = 500

/** The published rulings that match the text, a moment after typing stops. Null while there is no answer. */
export function useSearch(
  ruleset: string,
  text: string,
  options: { limit: number; retired?: boolean; release?: string },
): Found[] | null {
  const [found, setFound] = useState<Found[] | null>(null)
  const { limit, retired = false, release } = options

  useEffect(() => {
    if (text.trim().length < MIN_LENGTH) return setFound(null)
    const stale = new AbortController()
    const query = new URLSearchParams({
      q: text.slice(0, MAX_LENGTH),
      limit: String(limit),
      retired: String(retired),
      typing: 'true',
      ...(release && { release }),
    })
    const timer = setTimeout(async () => {
      try {
        const response = await fetch(`/api/v1/rulesets/${ruleset}/search?${query}`, { signal: stale.signal })
        setFound((await response.json()).results ?? null)
      } catch {
        if (!stale.signal.aborted) setFound(null)
      }
    }, DEBOUNCE_MS)
    return () => {
      clearTimeout(timer)
      stale.abort()
    }
  }, [ruleset, text, limit, retired, release])

  return found
}
