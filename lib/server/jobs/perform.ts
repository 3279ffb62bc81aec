import { DEFAULT_LANGUAGE, inLocale } from '@/lib/domain/messages/locale'
import '../locale'
import type { Writable } from 'node:stream'
import type { Progress } from '../../domain/jobs'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { type Opening, openings, type Submission } from '../db/installation'
import { recordSubmission } from '../once'
import { withProgress } from '../progress'
import { type Attempt, end } from '../queue/lease'
import { type TaskKind, taskOf } from './tasks'

/** All that a job is started from. */
export interface Order {
  kind: TaskKind
  actor: Actor
  input: unknown
  /** That of whoever asked. A job that an older release stored has none. */
  locale?: string
  /** Set if its sender may send it again, and it must then not be done twice. */
  submission?: Submission
}

export interface Outcome {
  result: unknown
  hasCommitted: boolean
}

/** Where a job's progress and output go. */
export interface Channels {
  onProgress(progress: Progress): void
  output: Writable
}

/**
 * Does a job's work in this process. With `attempt`, the job's row is ended in the work's own transaction, so however
 * often it is started, it is stored once.
 */
export async function perform(
  { kind, actor, input, locale = DEFAULT_LANGUAGE, submission }: Order,
  attempt: Attempt | null,
  { onProgress, output }: Channels,
): Promise<Outcome> {
  const opening: Opening = {
    async run(tx) {
      if (submission) await recordSubmission(tx, submission)
    },
    async finish(tx) {
      if (attempt && !(await end(tx, attempt))) throw takenOver()
    },
  }
  const result = await withProgress(onProgress, () =>
    openings.run(opening, () => inLocale(locale, () => taskOf(kind).run(actor, input, output))),
  )
  return { result, hasCommitted: !opening.run }
}

export function takenOver(): Refusal {
  return new Refusal('conflict', msg('job.takenOver'))
}
