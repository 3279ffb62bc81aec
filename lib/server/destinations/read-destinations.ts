import type { DestinationStatus } from '@/lib/domain/destinations/status'
import { judgeDestination } from '@/lib/domain/destinations/status'
import { isWithheldAt } from '@/lib/domain/destinations/stops'
import { parseInput } from '@/lib/domain/input'
import { msg, say } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '../../domain/permissions'
import type { Job } from '../db/generated/client'
import { sayStored } from '../outgoing/stored-error'
import type { RulesetRef, Scope } from '../scope'
import { readRuleset, slugOf } from '../scope'
import type { Destination, DestinationRef } from './destination'
import { destinationRef, fromRow, hasOutdatedEdits } from './destination'

export async function listDestinations(actor: Actor, input: RulesetRef): Promise<DestinationStatus[]> {
  const scope = await readRuleset(actor, slugOf(input), 'deliver')
  const rows = await scope.tx.destination.findMany({
    where: { rulesetId: scope.rulesetId },
    include: { job: true },
    orderBy: { createdAt: 'asc' },
  })
  return rows.map((row) => statusOf(scope, fromRow(row), row.job))
}

export async function readDestination(actor: Actor, input: DestinationRef): Promise<DestinationStatus> {
  const { ruleset, destination } = parseInput(destinationRef, input)
  const found = (await listDestinations(actor, { ruleset })).find(({ id }) => id === destination)
  if (!found) throw new Refusal('not-found', msg('destination.noSuch'))
  return found
}

function statusOf({ view, rights, now }: Scope, destination: Destination, job: Job | null): DestinationStatus {
  const { id, name, settings, saves, cursor, isPaused, edits, lastError, reachedAt } = destination
  const isAsked = destination.isAsked && !isWithheldAt(view, settings.trigger, cursor ?? 0)
  const { state, behind } = judgeDestination(view, {
    cursor,
    isPaused,
    isAsked,
    trigger: settings.trigger,
    hasSecret: destination.secret !== null,
    isEdited: edits !== null,
    hasFailed: lastError !== null,
  })
  const isOutdated = hasOutdatedEdits(view, destination)
  const isLookDue = (isAsked || isOutdated) && ['unsure', 'edited'].includes(state)
  const isDue = ['behind', 'unsent'].includes(state) || isLookDue
  const nextTry = !isPaused && job?.state === 'waiting' && job.dueAt && job.dueAt > now ? job.dueAt.toISOString() : null
  // The rest of an address can be a secret of the other side's.
  const isShownWhole = settings.kind === 'discord' || may(rights, 'connect')
  return {
    id,
    name,
    saves,
    state,
    behind,
    isPaused,
    nextTry,
    settings: isShownWhole ? settings : { ...settings, address: new URL(settings.address).origin },
    sequence: cursor,
    isSending: isDue && !nextTry,
    reachedAt: reachedAt?.toISOString() ?? null,
    lastError: sayStored(lastError),
    edits: edits?.files ?? [],
    importable: edits?.importable ?? 0,
    leftOut: edits?.leftOut.map(say) ?? [],
    isOutdated,
    isRevert: edits?.isRevert ?? false,
    isDiverged: Boolean(edits?.strangeHead),
  }
}
