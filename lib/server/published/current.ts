import type { View } from '../../domain/ledger/view'
import { db, installation } from '../db/installation'
import { sha256 } from '../digest'
import { explain, outageIn } from '../failure'
import { logEvent } from '../logging'
import { loadRulesetView } from '../views/load-view'

interface Current {
  /** The sample comes last. Null unless a server follows the database. */
  views: View[] | null
  /** Names everything public. Empty while the database is away, since what is drawn then may lack a part. */
  key: string
  isAway: boolean
  outages: number
  /** The look at the database that readers wait for, since something may have changed. */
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
  await lookForChanges()
  return async () => {
    await stopListening?.()
    installation().onCommit = undefined
    await current.last
    current.views = null
  }
}

/** Null where nothing follows the database, as in a command. */
export async function followedRulesets(): Promise<View[] | null> {
  await current.awaited
  return current.views
}

/** Equal only while everything public is. Empty when that is not known. */
export function publicKey(): string {
  return current.awaited ? '' : current.key
}

/** One look at a time, and at most one waiting for its turn. It never fails: readers keep what was last seen. */
export function lookForChanges(): Promise<void> {
  current.queued ??= current.last.then(() => {
    current.queued = null
    return look()
  })
  current.last = current.queued
  return current.queued
}

/** For a detail that a reader's page can do without. Gives nothing while the database is away. */
export async function unlessAway<Value>(load: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await load()
  } catch (error) {
    if (!outageIn(error)) throw error
    noteFailure(error)
    return undefined
  }
}

function expectChange(): void {
  const awaited = lookForChanges().then(() => {
    if (current.awaited === awaited) current.awaited = null
  })
  current.awaited = awaited
}

async function look(): Promise<void> {
  try {
    const rows = await db().ruleset.findMany({
      orderBy: [{ isSample: 'asc' }, { slug: 'asc' }],
      select: { slug: true, head: true },
    })
    const [views, failures] = [[] as View[], [] as unknown[]]
    for (const { slug, head } of rows) {
      const known = current.views?.find((view) => view.slug === slug)
      // One ruleset that cannot be read must not take the others with it.
      const view =
        known?.head === head
          ? known
          : await loadRulesetView(db(), slug).then(
              ({ view }) => view,
              (error) => void failures.push(error),
            )
      if (view ?? known) views.push((view ?? known) as View)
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
