export const DAY_MS = 86_400_000

/** Gives the day in UTC, as "2004-10-31". */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10)
}

/** The last day of a year, a month or a day: "2004-02" gives "2004-02-29". */
export function lastDayOf(date: string): string {
  const [year = 0, month = 12, day] = date.split('-').map(Number)
  return day ? date : dayOf(new Date(Date.UTC(year, month, 0)))
}

/** The first day of a year, a month or a day: "2004-02" gives "2004-02-01". */
export function firstDayOf(date: string): string {
  return dayOf(new Date(date))
}

/** Whether a date is in the future. It allows one day, for time zones ahead of UTC. */
export function isFuture(date: string, now: Date): boolean {
  return Date.parse(date) > now.getTime() + DAY_MS
}

export function isPartialDate(text: string): boolean {
  if (!/^[12]\d{3}(-\d\d){0,2}$/.test(text)) return false
  const date = new Date(text)
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text)
}
