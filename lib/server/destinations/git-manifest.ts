// The manifest says which files in a repository are ours, and what they were written from. It is committed with them,
// so it is right even if the server dies just after a push, or is restored from a backup.

import { z } from 'zod'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import type { View } from '../../domain/ledger/view'
import { digestOf } from '../digest'
import { hashAt } from '../views/past-view'
import type { Clone } from './git-remote'
import { readBlob } from './git-tree'

const manifestSchema = z.object({
  sequence: z.int(),
  head: z.string(),
  /** A digest of the settings that decide the files. */
  settings: z.string(),
  files: z.record(z.string(), z.string()),
})
export type Manifest = z.output<typeof manifestSchema>

export function manifestPath({ slug }: View): string {
  return `.lawspeaker-${slug}.json`
}

export function settingsDigest({ format, layout, authority, language, trigger }: GitSettings): string {
  return digestOf({ format, layout, authority, language, trigger }).slice(0, 16)
}

/** The manifest of the files that are written from a ledger entry. `blobs` has git's id of each, by its path. */
export function manifestAt(view: View, settings: GitSettings, sequence: number, blobs: Map<string, string>): Manifest {
  return {
    sequence,
    head: hashAt(view, sequence),
    settings: settingsDigest(settings),
    files: Object.fromEntries(blobs),
  }
}

/** Gives null if it is missing or damaged. Our files are then taken for someone else's, and not overwritten unasked. */
export async function readManifest(clone: Clone, blob: string | undefined): Promise<Manifest | null> {
  if (!blob) return null
  const text = Buffer.from(await readBlob(clone, blob)).toString()
  try {
    return manifestSchema.parse(JSON.parse(text))
  } catch {
    return null
  }
}

export function writeManifest(manifest: Manifest): Uint8Array {
  const about = 'Lawspeaker writes the files that are listed here. It stops if someone else changes one.'
  return Buffer.from(`${JSON.stringify({ about, ...manifest }, null, 2)}\n`)
}
