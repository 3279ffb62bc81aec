// What members do with a destination once it is saved.

import { z } from 'zod'
import type { DestinationStatus } from '@/lib/domain/destinations/status'
import { isWithheldAt, stopsAfter } from '@/lib/domain/destinations/stops'
import { parseInput } from '@/lib/domain/input'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { Prisma } from '../db/generated/client'
import type { Db } from '../db/installation'
import { asJson } from '../db/installation'
import { makeDue } from '../queue/lease'
import { writeRuleset } from '../scope'
import { shownSchema, stampOf } from '../shown'
import type { Destination, DestinationRef, Edits } from './destination'
import { destinationRef, loadDestination } from './destination'

/** Ends any wait before the next try. A repository is also compared with what it should hold. */
export async function sendNow(actor: Actor, input: DestinationRef): Promise<void> {
  const { ruleset, destination: id } = parseInput(destinationRef, input)
  await writeRuleset(actor, ruleset, 'deliver', async (scope) => {
    const { settings, isPaused, cursor } = await loadDestination(scope, id)
    if (isPaused) throw new Refusal('conflict', msg('destination.isPaused'))
    if (scope.view.isPrivate) throw new Refusal('conflict', msg('destination.isPrivate'))
    const isDue = stopsAfter(scope.view, settings.trigger, cursor).length > 0
    const canLook = settings.kind === 'git' && cursor !== null && !isWithheldAt(scope.view, settings.trigger, cursor)
    if (!isDue && !canLook) throw new Refusal('conflict', msg('destination.nothingToSend'))
    if (settings.kind === 'git') await scope.tx.destination.update({ where: { id }, data: { isAsked: true } })
    await makeDue(scope.tx, { destinationId: id })
    await log(scope, 'destination.send', { destination: id })
  })
}

export const pauseSchema = destinationRef.extend({ isPaused: z.boolean() })

/** A paused destination keeps its cursor, and catches up once it is resumed. A repository is then checked at once. */
export async function pauseDestination(actor: Actor, input: z.input<typeof pauseSchema>): Promise<void> {
  const { ruleset, destination: id, isPaused } = parseInput(pauseSchema, input)
  await writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const { secret, settings } = await loadDestination(scope, id)
    if (!isPaused && secret === null) throw new Refusal('conflict', msg('outgoing.needsSecret'))
    await scope.tx.destination.update({ where: { id }, data: { isPaused, isAsked: settings.kind === 'git' } })
    await scope.tx.job.deleteMany({ where: { destinationId: id, state: 'waiting' } })
    await log(scope, isPaused ? 'destination.pause' : 'destination.resume', { destination: id })
  })
}

/** Forgets a destination and its secret. What was sent there stays. */
export async function removeDestination(actor: Actor, input: DestinationRef): Promise<void> {
  const { ruleset, destination: id } = parseInput(destinationRef, input)
  await writeRuleset(actor, ruleset, 'connect', async (scope) => {
    await loadDestination(scope, id)
    await scope.tx.destination.delete({ where: { id } })
    await log(scope, 'destination.remove', { destination: id })
  })
}

export const editsRef = destinationRef.extend({
  shown: shownSchema.describe('Leave it out. The desk names the edits that it showed.'),
})

/** Lets the next commit put our text back in place of the edits that stopped a repository. They stay in its history. */
export async function overwriteEdits(actor: Actor, input: z.input<typeof editsRef>): Promise<void> {
  const { ruleset, destination: id, shown } = parseInput(editsRef, input)
  await writeRuleset(actor, ruleset, 'connect', async (scope) => {
    const destination = await loadDestination(scope, id)
    await allowOverwrite(scope.tx, id, requireEdits(destination, shown))
    await log(scope, 'destination.overwrite', { destination: id })
  })
}

/** Names the edits that a page shows, with how many changes it says that an import would propose. */
export function stampOfEdits({ edits, importable }: Pick<DestinationStatus, 'edits' | 'importable'>): string {
  return stampOf({ edits, importable })
}

export function requireEdits({ edits }: Destination, shown: string | undefined): Edits {
  if (edits && (shown === undefined || shown === stampOfEdits({ ...edits, edits: edits.files }))) return edits
  throw new Refusal('conflict', msg('destination.editsChanged'))
}

export async function allowOverwrite(tx: Db, id: string, edits: Edits): Promise<void> {
  // Counting it as a save keeps a look that is under way from bringing the edits back.
  const data = { overwrite: asJson(edits), edits: Prisma.DbNull, isAsked: true, saves: { increment: 1 } }
  await tx.destination.update({ where: { id }, data })
  await makeDue(tx, { destinationId: id })
}
