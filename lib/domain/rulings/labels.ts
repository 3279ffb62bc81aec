import { labels, t } from '../messages/message'
import { LINK_TYPES, OTHER_EDITION, type Status, VERDICTS } from './content'

export const VERDICT_LABELS = labels('verdict.', VERDICTS)

export const LINK_LABELS = labels('link.', [...LINK_TYPES, OTHER_EDITION, 'supersedes'])

/** The same links, read from the ruling that they point at. */
export const BACKLINK_LABELS = labels('backlink.', [...LINK_TYPES, OTHER_EDITION])

export function describeStatus(status: Status): string {
  if (status.state === 'current') return t('ruling.current')
  if (status.state === 'obsolete') return t('ruling.obsolete', { reason: status.reason })
  return t('ruling.supersededWhich', status.by)
}
