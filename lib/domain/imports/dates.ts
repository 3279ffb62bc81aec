import type { DateOrder, Readings } from '../dates/read-date'
import { DATE_ORDERS, readDate } from '../dates/read-date'

/**
 * Reads the dates of one file, which all have the day and the month in the same order.
 * The problem names the first that is not a date, or that could be either of two.
 */
export function readDates(
  written: { line: number; text: string }[],
  given?: DateOrder,
): { dates: string[] } | { problem: string } {
  const readings = written.map(({ text }) => readDate(text))
  const at = (index: number): string =>
    `The date “${written[index]?.text.slice(0, 60)}” in line ${written[index]?.line}`
  const bad = readings.findIndex(({ dmy, mdy }) => !dmy && !mdy)
  if (bad >= 0)
    return { problem: `${at(bad)} cannot be read. Write it like 2004-10-31, 31.10.2004, October 2004 or 2004.` }

  const [order, rival] = (given ? [given] : DATE_ORDERS).filter((candidate) =>
    readings.every((reading) => reading[candidate]),
  )
  if (!order) {
    const expected = given ?? (readings.find(({ dmy, mdy }) => !dmy || !mdy)?.dmy ? 'dmy' : 'mdy')
    const misfit = readings.findIndex((reading) => !reading[expected])
    return {
      problem: `${at(misfit)} cannot have the ${expected === 'dmy' ? 'day' : 'month'} first, as ${given ? 'was asked' : 'others in the file do'}.`,
    }
  }
  const unclear = rival ? readings.findIndex(({ dmy, mdy }) => dmy !== mdy) : -1
  if (unclear < 0) return { dates: readings.map((reading) => reading[order] ?? '') }
  const { dmy, mdy } = readings[unclear] as Readings
  return {
    problem: `${at(unclear)} is ambiguous: ${dmy} or ${mdy}. Say whether the day or the month comes first (--dates dmy or mdy).`,
  }
}
