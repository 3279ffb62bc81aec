import { digestOf } from '../digest'
import { logEvent } from '../logging'
import { type Connection, select } from './connection'
import { readTables } from './tables'

const MINUTE_MS = 60_000
/** Every offset that a time zone has today, in minutes: from −12 to +14 hours, by quarters. */
const OFFSETS = Array.from({ length: 26 * 4 + 1 }, (_, quarter) => (quarter - 12 * 4) * 15)

/** A ledger entry's stored time, and the minutes that it lacks. */
interface Shift {
  ruleset: string
  sequence: number
  storedAt: Date
  minutes: number
}

/**
 * Mends the times that an older program stored in a session whose zone was not UTC. Each is off by that zone's offset.
 * A ledger entry's hash covers its true time, so those are mended exactly. Any other time gets the shift of the entry
 * nearest to it, which can be wrong by an hour if the clocks changed between the two. Call it in a transaction.
 */
export async function repairTimes(connection: Connection): Promise<void> {
  const shifts = await findShifts(connection)
  const entries = shifts.filter(({ minutes }) => minutes !== 0).length
  if (entries === 0) return

  const shiftRows = `json_to_recordset($1::text::json) AS s("ruleset" text, "sequence" int, "storedAt" timestamptz, "minutes" int)`
  const values = [JSON.stringify(shifts)]
  const turns = [JSON.stringify(turningPoints(shifts))]
  for (const { name: table, columns } of await readTables(connection)) {
    await connection.exec(`ALTER TABLE "${table}" DISABLE TRIGGER USER`)
    if (table === 'LedgerEntry')
      await connection.query(
        `UPDATE "LedgerEntry" e SET "recordedAt" = s."storedAt" + make_interval(mins => s."minutes") FROM ${shiftRows}
         WHERE e."rulesetId" = s."ruleset" AND e."sequence" = s."sequence"`,
        values,
      )
    else
      for (const { name } of columns.filter(({ isTime }) => isTime))
        await connection.query(
          `UPDATE "${table}" t SET "${name}" = t."${name}" + (SELECT make_interval(mins => s."minutes") FROM ${shiftRows}
             ORDER BY abs(extract(epoch FROM s."storedAt" - t."${name}")) LIMIT 1) WHERE t."${name}" IS NOT NULL`,
          turns,
        )
    await connection.exec(`ALTER TABLE "${table}" ENABLE TRIGGER USER`)
  }
  logEvent('warn', 'times.repaired', { entries })
}

/** Gives the shift of each entry that some offset explains. Any other entry is damaged, and is left for `verify`. */
async function findShifts(connection: Connection): Promise<Shift[]> {
  const shifts: Shift[] = []
  const keys = await select<{ id: string; slug: string; sequence: number }>(
    connection,
    `SELECT r."id", r."slug", e."sequence" FROM "LedgerEntry" e JOIN "Ruleset" r ON r."id" = e."rulesetId"
     ORDER BY e."recordedAt"`,
  )
  for (const { id, slug, sequence } of keys) {
    const [entry] = await select<{ hash: string; recordedAt: Date }>(
      connection,
      'SELECT "hash", "previous", "recordedAt", "actor", "body" FROM "LedgerEntry" WHERE "rulesetId" = $1 AND "sequence" = $2',
      [id, sequence],
    )
    if (!entry) continue
    const { hash, recordedAt: storedAt, ...link } = entry
    const explains = (minutes: number): boolean => {
      const recordedAt = new Date(storedAt.getTime() + minutes * MINUTE_MS).toISOString()
      return digestOf({ ruleset: slug, sequence, recordedAt, ...link }) === hash
    }
    const minutes = [shifts.at(-1)?.minutes ?? 0, ...OFFSETS].find(explains)
    if (minutes !== undefined) shifts.push({ ruleset: id, sequence, storedAt, minutes })
  }
  return shifts
}

/** The first and the last of each run of equal shifts, which is all that finding the nearest needs. */
function turningPoints(shifts: Shift[]): Shift[] {
  return shifts.filter(({ minutes }, at) => shifts[at - 1]?.minutes !== minutes || shifts[at + 1]?.minutes !== minutes)
}
