import { z } from 'zod'
import { Refusal } from '../../domain/refusal'

/** Rises when the layout changes. A change of the tables needs only its migration. */
export const FORMAT_VERSION = 1
export const [MANIFEST, SUMMARY] = ['manifest.json', 'summary.json']

const header = z.object({ format: z.literal('lawspeaker-backup'), version: z.int() })
const manifestSchema = header.extend({
  madeAt: z.string(),
  madeBy: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
})
export type Manifest = z.output<typeof manifestSchema>

export const summarySchema = z.object({ rows: z.record(z.string(), z.int()), files: z.int() })
export type Summary = z.output<typeof summarySchema>

export const IF_REPACKED = 'If it was unpacked and packed again, unpack it, and give the folder that has manifest.json.'
export const NOT_A_BACKUP = `It is not a Lawspeaker backup as it was written. ${IF_REPACKED}`

export function readManifest(text: string): Manifest {
  const given: unknown = JSON.parse(text)
  const { data } = header.safeParse(given)
  if (!data) throw new Refusal('invalid', NOT_A_BACKUP)
  if (data.version > FORMAT_VERSION)
    throw new Refusal('conflict', `It was written by a newer Lawspeaker (format ${data.version}). Upgrade this one.`)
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
