import { perLocale } from '../messages/locale'

const dateFormats = perLocale((locale) => [
  new Intl.DateTimeFormat(locale, { year: 'numeric', timeZone: 'UTC' }),
  new Intl.DateTimeFormat(locale, { year: 'numeric', month: 'long', timeZone: 'UTC' }),
  new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }),
])

/** "2004", "October 2004" or "31 October 2004", from a partial date or a timestamp. */
export function describeDate(date: string): string {
  const day = date.slice(0, 10)
  return dateFormats()[day.split('-').length - 1]?.format(new Date(day)) ?? date
}
