import { setTimeout as sleep } from 'node:timers/promises'
import type { View } from '../../domain/ledger/view'
import { db, installation } from '../db/installation'
import { sha256 } from '../digest'
import { explain } from '../failure'
import { logEvent } from '../logging'
import { listRulesets, loadRulesetView } from '../views/load-view'
import { loadVoters, type Voters } from '../views/voters'
import { prepareSearch } from './search'

/** After another process's change, readers wait this long for the new state. Then they get the one before. */
const PATIENCE_MS = 100

/** With more new revisions than this, the search index catches up before readers get the view. */
const MANY_REVISIONS = 100

interface Followed {
  view: View
  voters: Voters
}

interface Current {
  /** By slug, with the sample last. Null unless a server follows the database. */
  rulesets: Map<string, Followed> | null
  /** Names everything public. Empty while the database is away, since that may be out of date. */
  key: string
  isAway: boolean
  /** The refresh after another process's change. Readers that arrive meanwhile await it. */
  awaited: Promise<void> | null
  last: Promise<void>
  queued: Promise<void> | null
}

const current: Current = {
  rulesets: null,
  key: '',
  isAway: false,
  awaited: null,
  last: Promise.resolve(),
  queued: null,
}

/** Keeps every ruleset in memory from now on, so that reading needs no query and outlasts an outage. Gives a function that stops it. */
export async function followRulesets(): Promise<() => Promise<void>> {
  current.rulesets = new Map()
  // A writer waits for the refresh, so that whoever hears of the write finds it. Readers need not.
  installation().onCommit = queueRefresh
  const stopListening = await installation().listen?.(expectChange)
  await queueRefresh()
  return async () => {
    await stopListening?.()
    installation().onCommit = undefined
    await current.last
    current.rulesets = null
  }
}

/** Gives the rulesets in memory, or null where nothing follows the database, as in a command. */
export async function followedRulesets(): Promise<View[] | null> {
  await current.awaited
  return current.rulesets && [...current.rulesets.values()].map(({ view }) => view)
}

export function followedVoters(slug: string): Voters | undefined {
  return current.rulesets?.get(slug)?.voters
}

/** Whether a ruleset that is not in memory cannot be in the database either, so that nobody need ask it. */
export function followsEveryWrite(): boolean {
  return current.key !== '' && !installation().listen
}

export function isDatabaseAway(): boolean {
  return current.isAway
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

function expectChange(): void {
  const awaited = Promise.race([queueRefresh(), sleep(PATIENCE_MS)]).then(() => {
    if (current.awaited === awaited) current.awaited = null
  })
  current.awaited = awaited
}

async function refresh(): Promise<void> {
  try {
    const rulesets = new Map<string, Followed>()
    const failures: unknown[] = []
    for (const { slug, head } of await listRulesets()) {
      let followed = current.rulesets?.get(slug)
      try {
        if (followed?.view.head !== head) followed = await load(slug, followed?.view)
      } catch (error) {
        // One ruleset that cannot be read must not take the others with it.
        failures.push(error)
      }
      if (followed) rulesets.set(slug, followed)
    }
    if (!current.rulesets) return
    current.rulesets = rulesets
    if (failures.length > 0) throw failures[0]
    if (current.isAway) logEvent('info', 'storage.available')
    current.isAway = false
    current.key = sha256(
      [process.env.LAWSPEAKER_BUILD, ...[...rulesets.values()].map(({ view }) => view.head)].join(' '),
    )
  } catch (error) {
    // An outage is logged once, not each second.
    if (!current.isAway) explain(error)
    Object.assign(current, { key: '', isAway: true })
  }
}

async function load(slug: string, before: View | undefined): Promise<Followed> {
  const { view } = await loadRulesetView(db(), slug)
  const voters = await loadVoters(db(), slug)
  const revisions = view.ledger.slice(before?.sequence).reduce((sum, entry) => sum + entry.revisions.length, 0)
  if (revisions > MANY_REVISIONS) {
    const prepared = prepareSearch(view).catch(explain)
    // A server that is starting has no earlier view to give, so it does not wait.
    if (current.key) await prepared
  }
  return { view, voters }
}
