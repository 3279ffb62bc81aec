import { DATE_ORDERS, type DateOrder, type Readings, readDate } from '../dates/read-date'
import { type Message, msg } from '../messages/message'

/**
 * Reads the dates of one file, which all have the day and the month in the same order.
 * A date that stands in no file has line 0. The problem names the first that is not a date, or that could be either of two.
 */
export function readDates(
  written: { line: number; text: string }[],
  given?: DateOrder,
): { dates: string[] } | { problem: Message } {
  const readings = written.map(({ text }) => readDate(text))
  const at = (index: number): Message =>
    msg('import.date', { text: written[index]?.text.slice(0, 60), line: written[index]?.line ?? 0 })
  const bad = readings.findIndex(({ dmy, mdy }) => !dmy && !mdy)
  if (bad >= 0) return { problem: msg('import.dateUnreadable', { date: at(bad) }) }

  const [order, rival] = (given ? [given] : DATE_ORDERS).filter((candidate) =>
    readings.every((reading) => reading[candidate]),
  )
  if (!order) {
    const expected = given ?? (readings.find(({ dmy, mdy }) => !dmy || !mdy)?.dmy ? 'dmy' : 'mdy')
    const misfit = readings.findIndex((reading) => !reading[expected])
    return { problem: msg('import.dateOrderDiffers', { date: at(misfit), order: expected, wasAsked: Boolean(given) }) }
  }
  const unclear = rival ? readings.findIndex(({ dmy, mdy }) => dmy !== mdy) : -1
  if (unclear < 0) return { dates: readings.map((reading) => reading[order] ?? '') }
  const { dmy, mdy } = readings[unclear] as Readings
  return { problem: msg('import.dateAmbiguous', { date: at(unclear), dmy, mdy }) }
}
