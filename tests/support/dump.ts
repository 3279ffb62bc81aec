import { Prisma } from '@/lib/server/db/generated/client'
import { db } from '@/lib/server/db/installation'

const LEFT_OUT = ['Session', 'Throttle', 'Submission', 'JobPiece']

/** Every row that a backup should hold, read through Prisma and not as a backup reads it. */
export async function allRows() {
  const tables = Object.values(Prisma.ModelName).filter((name) => !LEFT_OUT.includes(name))
  const rows = {}
  for (const name of tables) {
    const held = await db()[name[0].toLowerCase() + name.slice(1)].findMany()
    rows[name] = held
      .filter(({ key, action }) => key !== 'session-secret' && action !== 'backup.restore')
      .filter(({ kind }) => name !== 'Job' || kind === 'mail')
      .map((row) => JSON.stringify(row))
      .sort()
  }
  return rows
}
