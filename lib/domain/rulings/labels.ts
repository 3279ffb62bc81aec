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
