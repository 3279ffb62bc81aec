import { type JobStatus, jobSchema, type ListedJob } from '../../domain/jobs'
import { isCode, type Message, say, t } from '../../domain/messages/message'
import { type Actor, actorId, may } from '../../domain/permissions'
import type { Job } from '../db/generated/client'
import { db, fromJson, installation } from '../db/installation'
import { loadNames } from '../names'
import { rightsOf } from '../rights'
import { LIST_SIZE } from '../scope'
import { heldJobs, jobsHeldFor } from './runner'

/** The latest jobs, newest first: everyone's for an admin, and otherwise the actor's own. */
export async function listJobs(actor: Actor): Promise<ListedJob[]> {
  const isAdmin = may(await rightsOf(db(), actor), 'administer')
  const rows = await db().job.findMany({
    where: {
      ...(!isAdmin && { actor: actorId(actor) }),
      // Readers' PDFs would push out everything else.
      NOT: { kind: 'pdf', state: 'done' },
    },
    orderBy: { queuedAt: 'desc' },
    take: LIST_SIZE,
  })
  const nameOf = await loadNames(db())
  return rows.map((row) => ({
    ...statusOf(row),
    askedBy: nameOf(row.actor),
    queuedAt: row.queuedAt.toISOString(),
    attempts: row.attempts,
    lastError: row.lastError ? causeFor(actor, row) : null,
  }))
}

/** A refusal can quote a private file, so only whoever sent that reads it. */
function causeFor(reader: Actor, { actor, lastError }: Job): string {
  const cause = fromJson<Message>(lastError)
  // A later version may have dropped the message.
  const isShown = isCode(cause.code) && ([actorId(reader), 'system'].includes(actor) || cause.code.startsWith('job.'))
  return isShown ? say(cause) : t('job.refused')
}

/** The actor's own jobs that are under way. It asks no embedded database, which one of them may be holding. */
export async function readProgress(actor: Actor): Promise<JobStatus[]> {
  const held = jobsHeldFor(actorId(actor))
  if (held.length > 0 || installation().address.isEmbedded) return held
  return (await db().job.findMany({ where: { actor: actorId(actor), dueAt: { gt: new Date() } } })).map(statusOf)
}

/** A row lags behind what this process knows of its own jobs. */
function statusOf(row: Job): JobStatus {
  return (row.dueAt && heldJobs.get(row.id)?.status) || jobSchema.parse(row)
}
