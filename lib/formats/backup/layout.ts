import { z } from 'zod'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'

/** Rises when the layout changes. A change of the tables needs only its migration. */
export const FORMAT_VERSION = 1
export const MANIFEST = 'manifest.json'
export const SUMMARY = 'summary.json'

const header = z.object({ format: z.literal('lawspeaker-backup'), version: z.int() })
const manifestSchema = header.extend({
  madeAt: z.string(),
  madeBy: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
})
export type Manifest = z.output<typeof manifestSchema>

export const summarySchema = z.object({ rows: z.record(z.string(), z.int()), files: z.int() })
export type Summary = z.output<typeof summarySchema>

export const IF_REPACKED = msg('backup.ifUnpackedPacked')
export const NOT_A_BACKUP = msg('backup.notLawspeakerBackup', { ifRepacked: IF_REPACKED })

export function readManifest(text: string): Manifest {
  const given: unknown = JSON.parse(text)
  const { data } = header.safeParse(given)
  if (!data) throw new Refusal('invalid', NOT_A_BACKUP)
  if (data.version > FORMAT_VERSION)
    throw new Refusal('conflict', msg('backup.writtenNewerLawspeaker', { version: data.version }))
  return manifestSchema.parse(given)
}

export function partName(table: string, number: number): string {
  return `tables/${table}/${String(number).padStart(6, '0')}.jsonl`
}

export function tableOfPart(name: string): string | undefined {
  return /^tables\/(\w+)\/\d+\.jsonl$/.exec(name)?.[1]
}

export function fileName(digest: string): string {
  return `files/${digest}`
}
