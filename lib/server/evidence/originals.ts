import type { Progress } from '../../domain/jobs'
import { batchesOf } from '../db/batches'
import type { Evidence } from '../db/generated/client'
import type { Db } from '../db/installation'
import { PIECE_BYTES, rawOf, readValue } from '../db/large-values'
import { reportProgress } from '../progress'
import { WITHOUT_ORIGINAL } from './item'

export function loadOriginal(tx: Db, id: string): Promise<Uint8Array<ArrayBuffer>> {
  return readValue(rawOf(tx), { table: 'Evidence', column: 'original', where: { id } })
}

/** Goes through all of a ruleset's evidence with its originals, oldest first, in batches that take little memory. */
export async function* withOriginals(
  tx: Db,
  rulesetId: string,
  step: Progress['step'],
): AsyncGenerator<Omit<Evidence, 'threading'>[]> {
  const orderBy = { serial: 'asc' } as const
  const all = await tx.evidence.findMany({ where: { rulesetId }, select: { id: true, size: true }, orderBy })
  let done = 0
  for (const batch of batchesOf(all, ({ size }) => size)) {
    reportProgress(step, done, all.length)
    done += batch.length
    const where = { id: { in: batch.map(({ id }) => id) } }
    if (batch.every(({ size }) => size <= PIECE_BYTES))
      yield await tx.evidence.findMany({ where, omit: { threading: true }, orderBy })
    else
      for (const row of await tx.evidence.findMany({ where, omit: WITHOUT_ORIGINAL, orderBy }))
        yield [{ ...row, original: await loadOriginal(tx, row.id) }]
  }
}
