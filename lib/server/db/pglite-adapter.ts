import type { PGlite, Transaction } from '@electric-sql/pglite'
import { PrismaPGlite } from 'pglite-prisma-adapter'

/** What Prisma and the migrations need of the embedded database. */
export type Embedded = Pick<PGlite, 'query' | 'exec' | 'transaction' | 'refreshArrayTypes'>

/** The stock adapter reports a failed COMMIT as done, and lets a failed ROLLBACK end the process. This one does neither. */
export function pgliteAdapter(database: Embedded): PrismaPGlite {
  const factory = new PrismaPGlite(database as PGlite)
  const connect = factory.connect.bind(factory)
  factory.connect = async () => {
    const adapter = await connect()
    adapter.startTransaction = async () => {
      let outcome: Promise<unknown> | undefined
      const transaction = (work: (tx: Transaction) => Promise<unknown>): Promise<unknown> => {
        outcome = database.transaction((tx) => work({ ...tx, rollback: () => tx.rollback().catch(() => {}) }))
        return outcome
      }
      const started = await (await new PrismaPGlite({ transaction } as PGlite).connect()).startTransaction()
      const commit = started.commit.bind(started)
      started.commit = async () => {
        await commit()
        await outcome
      }
      return started
    }
    return adapter
  }
  return factory
}
