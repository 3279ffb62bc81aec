const DATE_FORMATS = [
  new Intl.DateTimeFormat('en-GB', { year: 'numeric', timeZone: 'UTC' }),
  new Intl.DateTimeFormat('en-GB', { year: 'numeric', month: 'long', timeZone: 'UTC' }),
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
]

/** "2004", "October 2004" or "31 October 2004", from a partial date or a timestamp. */
export function describeDate(date: string): string {
  const day = date.slice(0, 10)
  return DATE_FORMATS[day.split('-').length - 1]?.format(new Date(day)) ?? date
}
