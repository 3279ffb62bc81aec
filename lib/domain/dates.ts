export const DAY_MS = 86_400_000

/** "2004-10-31", in UTC. */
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
