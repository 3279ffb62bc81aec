import { LRUCache } from 'lru-cache'
import { entryAt, rewind } from '../../domain/ledger/rewind'
import type { Past, View } from '../../domain/ledger/view'

/** A past view is small, but what is cached by it, such as its dataset, is not. */
const MAX_CACHED = 4

const recent = new LRUCache<string, View>({ max: MAX_CACHED })

/** The ruleset as it stood at a sequence up to that of `latest`. Whatever has been redacted since is redacted in it. */
export function viewAt(latest: View, sequence: number, past?: Past): View {
  const redacted = [...latest.redactions.values()].reduce((last, at) => Math.max(last, at), latest.maskedAt)
  // What the past takes from today.
  const fromToday = [redacted, latest.isPrivate, [...latest.ruleTexts.keys()], past?.release?.withheldAt]
  const key = JSON.stringify([latest.slug, hashAt(latest, sequence), past?.query, fromToday])
  const view = recent.get(key) ?? { ...rewind(latest, sequence), past }
  recent.set(key, view)
  return view
}

/** The hash of an entry of this ruleset. Before the first, it is empty. */
export function hashAt(view: View, sequence: number): string {
  return entryAt(view, sequence)?.hash ?? ''
}
