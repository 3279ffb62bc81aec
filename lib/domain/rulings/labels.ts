import { labels, t } from '../messages/message'
import type { Status, Verdict, Wording } from './content'

export const VERDICT_LABELS: Record<Verdict, string> = labels('verdict.', ['yes', 'no', 'mixed', 'unresolved'])

export const LINK_LABELS: Record<Wording['links'][number]['type'] | 'supersedes', string> = labels('link.', [
  'relies-on',
  'clarifies',
  'distinguishes',
  'conflicts-with',
  'other-edition',
  'supersedes',
])

/** The same links, read from the ruling that they point at. */
export const BACKLINK_LABELS: Record<Wording['links'][number]['type'], string> = labels('backlink.', [
  'relies-on',
  'clarifies',
  'distinguishes',
  'conflicts-with',
  'other-edition',
])

export function describeStatus(status: Status): string {
  if (status.state === 'current') return t('ruling.current')
  if (status.state === 'obsolete') return t('ruling.obsolete', { reason: status.reason })
  return t('ruling.supersededWhich', { kind: status.by.kind, id: status.by.id, effect: status.by.effect })
}
