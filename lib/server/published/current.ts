import type { View } from '../../domain/ledger/view'
import { db, installation } from '../db/installation'
import { sha256 } from '../digest'
import { explain, outageIn } from '../failure'
import { logEvent } from '../logging'
import { listRulesets, loadRulesetView } from '../views/load-view'

interface Current {
  /** The sample comes last. Null unless a server follows the database. */
  views: View[] | null
  /** Names everything public. Empty while the database is away, since what is rendered then may lack a part. */
  key: string
  isAway: boolean
  outages: number
  /** The refresh after a change. Readers that arrive meanwhile await it. */
  awaited: Promise<void> | null
  last: Promise<void>
  queued: Promise<void> | null
}

const current: Current = {
  views: null,
  key: '',
  isAway: false,
  outages: 0,
  awaited: null,
  last: Promise.resolve(),
  queued: null,
}

/** Keeps every ruleset in memory from now on, so that reading needs no query and outlasts an outage. Gives a function that stops it. */
export async function followRulesets(): Promise<() => Promise<void>> {
  current.views = []
  installation().onCommit = expectChange
  const stopListening = await installation().listen?.(expectChange)
  await queueRefresh()
  return async () => {
    await stopListening?.()
    installation().onCommit = undefined
    await current.last
    current.views = null
  }
}

/** Gives the rulesets in memory, or null where nothing follows the database, as in a command. */
export async function followedRulesets(): Promise<View[] | null> {
  await current.awaited
  return current.views
}

/** Gives a cache key that changes whenever anything public does. It is empty when that is not known. */
export function publicKey(): string {
  return current.awaited ? '' : current.key
}

/** Queues a refresh. One runs at a time, and at most one waits. It never fails: readers keep what was last seen. */
export function queueRefresh(): Promise<void> {
  current.queued ??= current.last.then(() => {
    current.queued = null
    return refresh()
  })
  current.last = current.queued
  return current.queued
}

/** Gives the result of `load`, or undefined during a database outage. It is for details that a page can do without. */
export async function unlessAway<Value>(load: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await load()
  } catch (error) {
    if (!outageIn(error)) throw error
    noteFailure(error)
    return undefined
  }
}

function expectChange(): Promise<void> {
  const awaited = queueRefresh().then(() => {
    if (current.awaited === awaited) current.awaited = null
  })
  current.awaited = awaited
  return awaited
}

async function refresh(): Promise<void> {
  try {
    const views: View[] = []
    const failures: unknown[] = []
    for (const { slug, head } of await listRulesets()) {
      let view = current.views?.find((known) => known.slug === slug)
      try {
        if (view?.head !== head) view = (await loadRulesetView(db(), slug)).view
      } catch (error) {
        // One ruleset that cannot be read must not take the others with it.
        failures.push(error)
      }
      if (view) views.push(view)
    }
    if (!current.views) return
    current.views = views
    if (failures.length > 0) throw failures[0]
    if (current.isAway) logEvent('info', 'storage.available')
    current.isAway = false
    current.key = sha256([process.env.LAWSPEAKER_BUILD, current.outages, ...views.map(({ head }) => head)].join(' '))
  } catch (error) {
    noteFailure(error)
  }
}

/** Logs an outage once, not for each reader. */
function noteFailure(error: unknown): void {
  if (!current.isAway) explain(error)
  Object.assign(current, { key: '', isAway: true, outages: current.outages + 1 })
}
