import { type Message, msg } from '../messages/message'
import { Refusal } from '../refusal'

const MEGABYTE = 1024 * 1024

/** For all the files of one import together. */
export const MAX_IMPORT_BYTES = 30 * MEGABYTE
/** A repository may have a file for each ruling, so this is as many as one import can change. */
export const MAX_FILES = 20_000

export const TOO_LARGE: Message = msg('import.importTakesMost')

/** What one file may hold. */
export const LIMITS = {
  unpacked: 100 * MEGABYTE,
  /** The files and folders in a zip, whether they are read or not. */
  members: 100_000,
  files: MAX_FILES,
  lines: 500_000,
  /** Characters in one line of Markdown: twenty times the longest answer. */
  line: 1_000_000,
  elements: 2_000_000,
  depth: 200,
  pages: 2000,
  columns: 200,
  messages: 20_000,
  catalogue: 200_000,
  entries: 20_000,
  /** More than the largest card game has. */
  terms: 50_000,
}

/** Refuses an amount that is above its limit. */
export function keepWithin(limit: keyof typeof LIMITS, amount: number): void {
  const max = limit === 'unpacked' ? LIMITS.unpacked / MEGABYTE : LIMITS[limit]
  if (amount > LIMITS[limit]) throw new Refusal('too-large', msg('import.aboveLimit', { limit, max }))
}
