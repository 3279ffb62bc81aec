/** The last day of a year, a month or a day: "2004-02" gives "2004-02-29". */
export function lastDayOf(date: string): string {
  const [year = 0, month = 12, day] = date.split('-').map(Number)
  return day ? date : new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10)
}
