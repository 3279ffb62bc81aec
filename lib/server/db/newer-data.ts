import { Refusal } from '../../domain/refusal'
import { db, installation } from './installation'
import { type Applied, migrationsIn, missingFrom, readMigrations } from './migrate'

/** The refusal, if a newer program has migrated the database since this one started. */
export async function findNewerData(): Promise<Refusal | null> {
  try {
    const applied = await db().$queryRaw<Applied[]>`SELECT migration_name AS name, checksum FROM _prisma_migrations`
    missingFrom(applied, await readMigrations(migrationsIn(installation().root)))
    return null
  } catch (error) {
    return error instanceof Refusal && error.code === 'conflict' ? error : null
  }
}
