import { setTimeout as sleep } from 'node:timers/promises'
import { DAY_MS } from '@/lib/domain/dates/days'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import { isWithheldAt, stopsAfter } from '@/lib/domain/destinations/stops'
import type { View } from '../../domain/ledger/view'
import { Prisma } from '../db/generated/client'
import { asJson, db } from '../db/installation'
import { channelMessages } from '../destinations/bulletins'
import type { Destination } from '../destinations/destination'
import { fromRow, hasOutdatedEdits, recordProgress } from '../destinations/destination'
import { readTip } from '../destinations/git-remote'
import { sendToChannel } from '../destinations/send-discord'
import type { Sent } from '../destinations/send-webhook'
import { sendWebhook } from '../destinations/send-webhook'
import { runJob } from '../jobs/run-job'
import { isStopping } from '../jobs/runner'
import { isDatabaseAway } from '../published/current'
import { anyRuleset } from '../published/rulesets'
import { runDue } from './run-due'

/** How often a repository is looked at for edits while nothing is due. */
const LOOK_MS = 60 * 60_000
/** A shorter wait is sat out within the attempt. */
const SHORT_WAIT_MS = 5000
/** Whatever the other side asks for, it is tried again after this. */
const MAX_WAIT_MS = DAY_MS

const WITH_SLUG = { ruleset: { select: { slug: true } } } as const

/** Gives each destination that has something due a job, and starts the jobs whose time has come. `origin` is the site's address. */
export async function startDeliveries(origin: string): Promise<void> {
  if (isDatabaseAway()) return
  const rows = await db().destination.findMany({
    where: { isPaused: false },
    include: { ...WITH_SLUG, job: { select: { id: true } } },
  })
  if (rows.length === 0) return
  for (const row of rows.filter(({ job }) => !job)) {
    const { slug } = row.ruleset
    if (nextStop(await anyRuleset(slug), fromRow(row)) === null) continue
    const data = { kind: 'delivery', actor: 'system', ruleset: slug, destinationId: row.id, dueAt: new Date() }
    await db().job.createMany({ data, skipDuplicates: true })
  }
  await runDue({
    kind: 'delivery',
    work: (id) => deliver(id, origin),
    recordFailure: (id, cause) => db().destination.updateMany({ where: { id }, data: { lastError: asJson(cause) } }),
  })
}

/** The entry to deliver now, if any. For a repository that is only to be looked at, that is the one that it has. */
function nextStop(view: View, destination: Destination): number | null {
  const { settings, cursor, aim, isAsked, reachedAt, edits } = destination
  if (destination.isPaused || destination.secret === null || view.isPrivate) return null
  const isLookDue =
    settings.kind === 'git' &&
    (isAsked || hasOutdatedEdits(view, destination) || Date.now() - Number(reachedAt) > LOOK_MS)
  if (edits && !isLookDue) return null
  // A request with no answer may have arrived, so the same one is sent again before anything newer.
  if (aim !== null && !isWithheldAt(view, settings.trigger, aim)) return aim
  const [stop] = stopsAfter(view, settings.trigger, cursor)
  return stop ?? (isLookDue && cursor !== null && !isWithheldAt(view, settings.trigger, cursor) ? cursor : null)
}

/** Delivers stop after stop. The destination is read anew for each request, so a pause or a save counts at once. */
async function deliver(id: string, origin: string): Promise<Date | undefined> {
  while (!isStopping()) {
    const row = await db().destination.findUnique({ where: { id }, include: WITH_SLUG })
    if (!row) return
    const destination = fromRow(row)
    const view = await anyRuleset(row.ruleset.slug)
    const stop = nextStop(view, destination)
    if (stop === null) {
      // What failed is no longer due, as when its release has been withheld.
      if (!destination.isPaused) await recordProgress(destination, { lastError: Prisma.DbNull })
      return
    }
    // Another process has delivered an entry that this one has yet to see.
    if (stop > view.sequence) return new Date()
    const waitMs = Number(destination.waitUntil) - Date.now()
    if (waitMs > SHORT_WAIT_MS) return destination.waitUntil ?? undefined
    if (waitMs > 0) await sleep(waitMs + 1)
    else if (destination.settings.kind === 'git') await commit(view, destination, destination.settings, stop, origin)
    else if (await recordProgress(destination, { aim: stop, ...(destination.aim !== stop && { partsSent: 0 }) }))
      await post(
        view,
        { ...destination, partsSent: destination.aim === stop ? destination.partsSent : 0 },
        stop,
        origin,
      )
  }
  return new Date()
}

function reached(): Prisma.DestinationUpdateManyMutationInput {
  return { reachedAt: new Date(), lastError: Prisma.DbNull }
}

async function commit(
  view: View,
  destination: Destination,
  settings: GitSettings,
  stop: number,
  origin: string,
): Promise<void> {
  const { id, saves, cursor, isAsked, secret } = destination
  // Asking here first keeps a server that is down or silent from holding up the queue of members' jobs.
  const tip = await readTip({ ...settings, token: secret ?? '' })
  const isAsSeen =
    tip === destination.commit &&
    !isAsked &&
    !hasOutdatedEdits(view, destination) &&
    (stop === cursor || destination.edits !== null)
  if (isAsSeen) return void (await recordProgress(destination, reached()))
  const order = { ruleset: view.slug, destination: id, saves, stop, origin }
  const { commit: now, written, edits } = await runJob('commit', { kind: 'system' }, order)
  await recordProgress(destination, {
    ...reached(),
    commit: now,
    written,
    cursor: edits ? cursor : stop,
    edits: edits ? asJson(edits) : Prisma.DbNull,
    ...(isAsked && { isAsked: false, overwrite: Prisma.DbNull }),
  })
}

/** Sends a webhook its one request, or a channel its next message. */
async function post(view: View, destination: Destination, stop: number, origin: string): Promise<void> {
  const { settings, partsSent, secret } = destination
  const done = { cursor: stop, aim: null, partsSent: 0 }
  const messages = settings.kind === 'discord' ? channelMessages(view, destination, stop, origin) : []
  const message = messages[partsSent]
  let sent: Sent
  if (settings.kind === 'webhook') sent = await sendWebhook(view, destination, settings.address, stop)
  else if (message) sent = await sendToChannel(secret ?? '', message, origin)
  else return void (await recordProgress(destination, { ...done, lastError: Prisma.DbNull }))

  const { failure, isGone, waitMs = 0 } = sent
  const waitUntil = new Date(Date.now() + Math.min(waitMs, MAX_WAIT_MS))
  if (failure) {
    await recordProgress(destination, { waitUntil, ...(isGone && { isPaused: true }) })
    throw failure
  }
  const progress = partsSent + 1 < messages.length ? { partsSent: partsSent + 1 } : done
  await recordProgress(destination, { ...reached(), ...progress, waitUntil })
}
