import { z } from 'zod'
import { labels, t } from './messages/message'

/** A kind is stored, so it is never renamed. */
const JOB_KINDS = [
  'import',
  'preview',
  'note',
  'source',
  'redaction',
  'redaction-preview',
  'release',
  'backup',
  'daily-backup',
  'verification',
  'pdf',
  'site',
  'mail',
  'overlaps',
  'patch',
  'delivery',
  'commit',
  'edits',
  'mailbox',
  'fetched-mail',
] as const
export type JobKind = (typeof JOB_KINDS)[number]

/** The kinds that are started again after a kill. The others only make an answer, or are asked for again. */
export const RESUMED_KINDS: readonly JobKind[] = ['import', 'note', 'source', 'redaction', 'release']

/** These wait on another server, so they run beside the others, and are tried again until they succeed. */
export const NETWORK_KINDS = ['mail', 'delivery', 'mailbox'] as const satisfies JobKind[]

/** Where the desk asks for the signed-in member's jobs that are under way. */
export const PROGRESS_PATH = '/desk/jobs/progress'

const JOB_STEPS = ['reading', 'comparing', 'searching', 'checking', 'storing', 'writing'] as const

const JOB_LABELS = labels('jobKind.', JOB_KINDS)
const STEP_LABELS = labels('jobStep.', JOB_STEPS)

const progressSchema = z.object({
  step: z.enum(JOB_STEPS),
  share: z.number().optional().describe('How much of this step is done, from 0 to 1, where that is known.'),
})
export type Progress = z.output<typeof progressSchema>

export const jobSchema = z.object({
  id: z.string(),
  kind: z.enum(JOB_KINDS),
  state: z
    .enum(['arriving', 'waiting', 'running', 'done', 'failed'])
    .describe('While it is "arriving", it is not in the queue yet, and a kill would lose it.'),
  ruleset: z.string().nullable(),
  progress: progressSchema.nullable(),
})
export type JobStatus = z.output<typeof jobSchema>

export const listedJobSchema = jobSchema.extend({
  askedBy: z.string(),
  queuedAt: z.string(),
  attempts: z.int(),
  lastError: z.string().nullable().describe('Why the last attempt failed.'),
})
export type ListedJob = z.output<typeof listedJobSchema>

/** Gives a line such as "Import: storing, 40%". */
export function describeJob({ kind, state, progress, lastError }: JobStatus & { lastError?: string | null }): string {
  const job = JOB_LABELS[kind]
  if (state === 'waiting' && lastError) return t('job.triedAgain', { job })
  if (state !== 'running' || !progress) return t('job.inState', { job, state })
  const step = STEP_LABELS[progress.step]
  if (progress.share === undefined) return t('job.atStep', { job, step })
  return t('job.atShareOfStep', { job, step, percent: Math.floor(progress.share * 100) })
}
