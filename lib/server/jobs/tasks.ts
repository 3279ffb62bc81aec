import type { Writable } from 'node:stream'
import type { NETWORK_KINDS } from '@/lib/domain/jobs'
import type { JobKind } from '../../domain/jobs'
import type { Action, Actor } from '../../domain/permissions'
import { keepDailyBackup } from '../backup/daily-backup'
import { writeBackup } from '../backup/write-backup'
import { patchCatalogues } from '../builder/patch-catalogues'
import { installation } from '../db/installation'
import type { CommitOrder } from '../destinations/git-commit'
import { commitStop } from '../destinations/git-commit'
import { importEdits } from '../destinations/import-edits'
import { fileNote } from '../evidence/file-note'
import { importFiles } from '../imports/import-files'
import { admitImport } from '../imports/prepare'
import { previewImport } from '../imports/preview-import'
import { holdText } from '../library/hold-text'
import type { Batch } from '../mailbox/store-fetched'
import { storeFetched } from '../mailbox/store-fetched'
import { printRulings } from '../published/print'
import { redactPerson } from '../redaction/redact-person'
import { exportSite } from '../releases/export-site'
import { nameRelease } from '../releases/name-release'
import { scanOverlaps } from '../review/scan-overlaps'
import { readRuleset, requireAdmin } from '../scope'
import { verify } from '../verify/verify'

/** How a kind of job is done. Its input and its result must be plain data, since they pass between processes. */
export interface Task<Input = unknown, Result = unknown> {
  /** Refuses an actor before their job takes a place in the queue. `run` checks again. */
  admit(actor: Actor, input: Input): Promise<unknown>
  /** It may commit one transaction. A result that is too large for memory goes to `output`. */
  run(actor: Actor, input: Input, output: Writable): Promise<Result>
  /** The time limit. Each is many times what the work takes at ten times a club's size. */
  minutes: number
}

const forRuleset =
  (action: Action) =>
  (actor: Actor, { ruleset }: { ruleset: string }): Promise<unknown> =>
    readRuleset(actor, ruleset, action)

const forAnyone = async (): Promise<void> => {}

const TASKS = {
  import: { admit: admitImport, run: importFiles, minutes: 15 },
  preview: {
    admit: (actor, input: Parameters<typeof previewImport>[1]) => admitImport(actor, { ...input, dryRun: true }),
    run: previewImport,
    minutes: 5,
  },
  note: { admit: forRuleset('file-note'), run: fileNote, minutes: 5 },
  source: { admit: forRuleset('keep-evidence'), run: holdText, minutes: 5 },
  redaction: { admit: forRuleset('redact'), run: redactPerson, minutes: 15 },
  release: { admit: forRuleset('release'), run: nameRelease, minutes: 15 },
  backup: {
    admit: requireAdmin,
    run: (_actor: Actor, _input: object, output: Writable) => writeBackup(installation(), output),
    minutes: 60,
  },
  'daily-backup': { admit: forAnyone, run: (_actor: Actor, _input: object) => keepDailyBackup(), minutes: 60 },
  verification: { admit: requireAdmin, run: (actor: Actor, _input: object) => verify(actor), minutes: 60 },
  pdf: {
    admit: forAnyone,
    run: (_actor: Actor, input: Parameters<typeof printRulings>[0]) => printRulings(input),
    minutes: 5,
  },
  overlaps: { admit: forRuleset('read-proposals'), run: scanOverlaps, minutes: 5 },
  patch: { admit: forRuleset('read-proposals'), run: patchCatalogues, minutes: 5 },
  site: { admit: forRuleset('read-proposals'), run: exportSite, minutes: 15 },
  commit: { admit: forAnyone, run: (_actor: Actor, order: CommitOrder) => commitStop(order), minutes: 15 },
  edits: { admit: forRuleset('draft'), run: importEdits, minutes: 15 },
  'fetched-mail': { admit: forAnyone, run: (_actor: Actor, batch: Batch) => storeFetched(batch), minutes: 5 },
} satisfies Record<Exclude<JobKind, (typeof NETWORK_KINDS)[number] | 'redaction-preview'>, Task<never>>

/** The kind that a dry run is listed as, so that it never reads as the real thing. */
const PREVIEWS: Partial<Record<JobKind, JobKind>> = { import: 'preview', redaction: 'redaction-preview' }

export function listedKind(kind: TaskKind, input: unknown): JobKind {
  return ((input as { dryRun?: boolean }).dryRun && PREVIEWS[kind]) || kind
}

/** What only waits on the network is done by `notifications/deliver` and `background/` instead. */
export type TaskKind = keyof typeof TASKS
export type InputOf<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]['run']>[1]
export type ResultOf<Kind extends TaskKind> = Awaited<ReturnType<(typeof TASKS)[Kind]['run']>>

export function taskOf(kind: TaskKind): Task {
  return TASKS[kind] as Task
}
