import { db, installation } from '../db/installation'

export async function isDatabaseUp(): Promise<boolean> {
  try {
    installation().embedded?.requireFiles()
    await db().$queryRaw`SELECT 1`
    return true
  } catch {
    return false
  }
}
