import { statfs } from 'node:fs/promises'
import { Refusal } from '../../domain/refusal'
import { DISK_FULL } from '../failure'

/** Three of PostgreSQL's log files. With less, it may be unable to start again. */
export const RESERVE_BYTES = 48 * 1024 * 1024

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}

export async function requireRoom(folder: string, bytes = RESERVE_BYTES): Promise<void> {
  if ((await freeBytes(folder)) < bytes) throw new Refusal('unavailable', DISK_FULL)
}
