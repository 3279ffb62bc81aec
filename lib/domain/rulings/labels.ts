import type { Status, Verdict, Wording } from './content'

export const VERDICT_LABELS: Record<Verdict, string> = {
  yes: 'Yes',
  no: 'No',
  mixed: 'Mixed',
  unresolved: 'Agree before play',
}

export const LINK_LABELS: Record<Wording['links'][number]['type'] | 'supersedes', string> = {
  'relies-on': 'Relies on',
  clarifies: 'Clarifies',
  distinguishes: 'Distinguishes',
  'conflicts-with': 'Conflicts with',
  'other-edition': 'In another edition',
  supersedes: 'Supersedes',
}

/** The same links, read from the ruling that they point at. */
export const BACKLINK_LABELS: Record<Wording['links'][number]['type'], string> = {
  'relies-on': 'Relied on by',
  clarifies: 'Clarified by',
  distinguishes: 'Distinguished by',
  'conflicts-with': 'Conflicts with',
  'other-edition': 'In another edition',
}

export function describeStatus(status: Status): string {
  if (status.state === 'current') return 'Current'
  if (status.state === 'obsolete') return `Obsolete: ${status.reason}`
  return `Superseded by ${status.by.kind} ${status.by.id}, which ${status.by.effect} it`
}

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
