import { readDate } from '../../domain/dates/read-date'

/** Hours ahead of UTC, for the names that mean one zone. "CST", "EST" and so on are North America's, as RFC 5322 says. */
const ZONES: Record<string, number> = Object.fromEntries(
  Object.entries({
    'UT UTC GMT Z WET': 0,
    'CET MET MEZ BST WEST': 1,
    'CEST MEST MESZ METDST EET SAST': 2,
    'EEST MSK': 3,
    'AWST HKT SGT': 8,
    'JST KST': 9,
    ACST: 9.5,
    AEST: 10,
    ACDT: 10.5,
    AEDT: 11,
    NZST: 12,
    NZDT: 13,
    EDT: -4,
    'EST CDT': -5,
    'CST MDT': -6,
    'MST PDT': -7,
    'PST AKDT': -8,
    AKST: -9,
    HST: -10,
  }).flatMap(([names, hours]) => names.split(' ').map((name) => [name, hours])),
)
const HOUR_MS = 3_600_000
/** "10:00", "10:00:05.510" or "1:52 p.m.". */
const CLOCK = String.raw`(?:T|\b)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:\s?([ap])\.? ?m\b\.?)?`
/** A zone's name, an offset, or both in either order. */
const ZONE = String.raw`((?:\s*(?:[+-]\d\d?(?::?\d\d)?\b|[a-z]{1,6}\b))*)`
const TIME = new RegExp(CLOCK + ZONE, 'i')

/** A written moment, taken apart. */
export interface WrittenTime {
  /** All that is not the time of day, for `readDate`. */
  day: string
  /** From that day's start in UTC. A time with no zone, or an unknown one, counts as UTC. */
  ms: number
  unknownZone?: string
}

export function splitTime(written: string): WrittenTime {
  const text = written
    .slice(0, 100)
    .replace(/\(.*\)/g, ' ')
    .replace(/\s+/g, ' ')
  const [whole = '', hours, minutes, seconds, half, zone = ''] = TIME.exec(text) ?? []
  const day = text
    .replace(whole, whole && ' ')
    .replace(/\b(at|um)\b|^[\s,]+|[\s,-]+$/g, '')
    .trim()
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0)
  const [, sign, ahead, further = '0'] = /([+-])(\d\d?):?(\d\d)?/.exec(zone) ?? []
  const name = zone
    .toUpperCase()
    .replace(/\bUHR\b/, '')
    .trim()
  const offset = sign ? Number(`${sign}1`) * (Number(ahead) + Number(further) / 60) : ZONES[name.replace(' DST', 'DST')]
  const ms = Math.round((hour - (offset ?? 0)) * HOUR_MS + Number(minutes ?? 0) * 60_000 + Number(seconds ?? 0) * 1000)
  return { day, ms, ...(name && offset === undefined && { unknownZone: name }) }
}

/** Gives the moment in UTC, or null if `day` is no whole date or could not be that of a message. */
export function momentOf(day: string | null, ms: number): string | null {
  const time = new Date(Date.parse(day?.length === 'yyyy-mm-dd'.length ? day : '') + ms)
  const year = time.getUTCFullYear()
  return year > 1970 && year < 2200 ? time.toISOString() : null
}

/** Reads a Date header, or the time in a mailbox's "From " line. */
export function readMailTime(header: string): { sentAt: string | null; unknownZone?: string } {
  const { day, ms, unknownZone } = splitTime(header.replace(/^\s*\p{L}+\.?,/u, ''))
  // Some old mailers count their years from 1900.
  const { mdy, dmy } = readDate(day.replace(/\b1(\d\d)$/, '20$1'))
  return { sentAt: momentOf(mdy ?? dmy, ms), unknownZone }
}
