import { fold } from '../text'
import { dayOf, isPartialDate } from './days'

export const DATE_ORDERS = ['dmy', 'mdy'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** Each month's names and usual short forms, in English and German, with no accents. "Marc" and "maybe" are none. */
const MONTHS = [
  'jan january januar janner jaenner',
  'feb febr february februar',
  'mar march marz maerz mrz',
  'apr april',
  'may mai',
  'jun june juni',
  'jul july juli',
  'aug august',
  'sep sept september',
  'oct october okt oktober',
  'nov november',
  'dec december dez dezember',
].map((names) => names.split(' '))
const ENGLISH_WEEKDAY = '(mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(day)?'
const GERMAN_WEEKDAY = 'mo|die?|mit?|don?|fre?|sam?|son?|(mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend'
const WEEKDAY = new RegExp(String.raw`^(${ENGLISH_WEEKDAY}|${GERMAN_WEEKDAY})\.?,? `)
const TIME = /(?:t|,? (?:at |um )?)\d{1,2}:\d\d.*$/
/** A two-digit year below this is in the 2000s. */
const PIVOT = 50

/** What a date can mean when the day is read first, and when the month is. Null where that reading is impossible. */
export type Readings = Record<DateOrder, string | null>

export function readDate(written: string): Readings {
  const text = fold(written.slice(0, 100))
    .trim()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b| of\b/g, '')
  const parts = /^[a-z\d\s.,/'’-]+$/.test(text) ? (text.match(/\d+|[a-z]+/g) ?? []) : []
  const [first = '', second = '', third = ''] = parts
  const either = (date: string | null): Readings => ({ dmy: date, mdy: date })
  if (parts.length === 0 || parts.length > 3) return either(null)

  const word = parts.findIndex((part) => /^[a-z]/.test(part))
  if (word >= 0) {
    const month = String(MONTHS.findIndex((names) => names.includes(parts[word] ?? '')) + 1)
    const [one = '', other] = parts.filter((_, index) => index !== word)
    // "Oct 04" is a month of 2004 or a day in October, and cannot be told.
    if (other === undefined) return either(one.length === 4 || Number(one) > 31 ? dateOf(one, month) : null)
    return either(one.length === 4 ? dateOf(one, month, other) : dateOf(other, month, one))
  }
  if (parts.length === 1) return either(fromDigits(first))
  if (first.length === 4) return either(dateOf(first, second, third || undefined))
  if (parts.length === 2) return either(second.length === 4 ? dateOf(second, first) : null)
  const dmy = dateOf(third, second, first)
  const mdy = dateOf(third, first, second)
  // Those who write dots put the day first.
  return text.includes('.') && dmy ? either(dmy) : { dmy, mdy }
}

/** What someone typed, as it is stored. Undefined if it is no date, or could be either of two. */
export function typedDate(text: string): string | undefined {
  if (isPartialDate(text)) return text
  const { dmy, mdy } = readDate(text)
  return dmy && mdy && dmy !== mdy ? undefined : (dmy ?? mdy ?? undefined)
}

export function isDate(text: string): boolean {
  const { dmy, mdy } = readDate(text)
  return (dmy ?? mdy) !== null
}

/** A year, a day without its hyphens, or a spreadsheet's count of days. */
function fromDigits(digits: string): string | null {
  if (digits.length === 4) return dateOf(digits)
  if (digits.length === 8) return dateOf(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6))
  return /^[2-6]\d{4}$/.test(digits) ? serialDate(Number(digits)) : null
}

/** Gives the day for a spreadsheet's count of days since the end of 1899. */
export function serialDate(days: number): string {
  return dayOf(new Date(Date.UTC(1899, 11, 30 + Math.floor(days))))
}

function dateOf(year: string, month?: string, day?: string): string | null {
  const whole = year.length === 2 ? (Number(year) < PIVOT ? '20' : '19') + year : year
  const date = [whole, ...[month, day].flatMap((part) => part?.padStart(2, '0') ?? [])].join('-')
  return isPartialDate(date) && Number(whole) >= 1800 ? date : null
}
