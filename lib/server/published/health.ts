import { setTimeout as sleep } from 'node:timers/promises'
import { db, installation } from '../db/installation'

/** Monitors commonly give up after five seconds. */
const DEADLINE_MS = 3000

/** The question that is under way. Checks that arrive meanwhile share it. */
let asking: Promise<boolean> | undefined

export async function isDatabaseUp(): Promise<boolean> {
  const { embedded, isBusy } = installation()
  try {
    embedded?.requireFiles()
  } catch {
    return false
  }
  // It would answer only after the job's transaction.
  if (embedded && isBusy?.()) return true
  asking ??= ask().finally(() => {
    asking = undefined
  })
  return Promise.race([asking, sleep(DEADLINE_MS, false, { ref: false })])
}

function ask(): Promise<boolean> {
  return db().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  )
}
