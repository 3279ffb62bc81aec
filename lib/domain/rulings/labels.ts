import { t } from '../messages/message'
import type { Status, Verdict, Wording } from './content'

export const VERDICT_LABELS: Record<Verdict, string> = {
  yes: t('ruling.yes'),
  no: t('ruling.no'),
  mixed: t('ruling.mixed'),
  unresolved: t('ruling.agreeBeforePlay'),
}

export const LINK_LABELS: Record<Wording['links'][number]['type'] | 'supersedes', string> = {
  'relies-on': t('ruling.reliesOn'),
  clarifies: t('ruling.clarifies'),
  distinguishes: t('ruling.distinguishes'),
  'conflicts-with': t('ruling.conflictsWith'),
  'other-edition': t('ruling.inAnotherEdition'),
  supersedes: t('ruling.supersedes'),
}

/** The same links, read from the ruling that they point at. */
export const BACKLINK_LABELS: Record<Wording['links'][number]['type'], string> = {
  'relies-on': t('ruling.reliedOnBy'),
  clarifies: t('ruling.clarifiedBy'),
  distinguishes: t('ruling.distinguishedBy'),
  'conflicts-with': t('ruling.conflictsWith'),
  'other-edition': t('ruling.inAnotherEdition'),
}

export function describeStatus(status: Status): string {
  if (status.state === 'current') return t('ruling.current')
  if (status.state === 'obsolete') return t('ruling.obsolete', { reason: status.reason })
  return t('ruling.supersededWhich', { kind: status.by.kind, id: status.by.id, effect: status.by.effect })
}
