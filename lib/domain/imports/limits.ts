import { Refusal } from '../refusal'

const MEGABYTE = 1024 * 1024

/** For all the files of one import together. */
export const MAX_IMPORT_BYTES = 30 * MEGABYTE
export const MAX_FILES = 50
/** A list’s archive has a file for each month, or for each message. */
export const MAX_EVIDENCE_FILES = 5000

export const TOO_LARGE = 'An import takes at most 30 MB. Split it, and import the parts one after another.'

/** What one file may hold. */
export const LIMITS = {
  unpacked: { max: 100 * MEGABYTE, what: 'unpacks to more than 100 MB' },
  lines: { max: 500_000, what: 'has more than 500,000 lines' },
  elements: { max: 2_000_000, what: 'has more than 2,000,000 elements or values' },
  depth: { max: 200, what: 'is nested more than 200 levels deep' },
  pages: { max: 2000, what: 'has more than 2,000 pages' },
  columns: { max: 200, what: 'has more than 200 columns' },
  messages: { max: 20_000, what: 'has more than 20,000 messages' },
  catalogue: { max: 200_000, what: 'has more than 200,000 entries, rules and links' },
  entries: { max: 20_000, what: 'has more than 20,000 entries' },
}

export function keepWithin(limit: keyof typeof LIMITS, amount: number): void {
  const { max, what } = LIMITS[limit]
  if (amount > max) throw new Refusal('too-large', `It ${what}, which is the limit for one file.`)
}
