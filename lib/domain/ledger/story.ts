import { describeDate } from '../dates/describe-date'
import { t } from '../messages/message'
import { listed } from '../text'

export const METHODS = {
  referee: t('ruleset.theRefereesCall'),
  chance: t('ruleset.coinTossDie'),
  agreement: t('ruleset.thePlayersAgreed'),
}
export type Method = keyof typeof METHODS

export const ORIGINS = {
  table: t('ruleset.fromTheTable'),
  reader: t('ruleset.fromAReader'),
  evidence: t('ruleset.fromTheArchive'),
}
export type Origin = keyof typeof ORIGINS

/** What readers are told of a case. It has no free text, so nothing of the evidence can reach them through it. */
export interface Story {
  case: number
  /** Null once the case is reopened. */
  ruling: string | null
  began: 'table' | 'reader' | 'list' | 'forum' | 'meeting' | 'archive'
  method: Method | null
  /** A year or a month. */
  date: string | null
  messages: number
  /** The ruling was there before the case was linked to it. */
  wasDecided: boolean
}

const BEGINNINGS: Record<Story['began'], string> = {
  table: t('ruleset.disputeTable'),
  reader: t('ruleset.aReadersQuestion'),
  list: t('ruleset.questionMailingList'),
  forum: t('ruleset.aForumThread'),
  meeting: t('ruleset.questionMeeting'),
  archive: t('ruleset.questionArchive'),
}

const STOPGAPS: Record<Method, string> = {
  referee: t('ruleset.theRefereesCall2'),
  chance: t('ruleset.aCoinToss'),
  agreement: t('ruleset.thePlayersAgreement'),
}

/** `speakers` are the names that the council approved with the ruling's excerpts. */
export function tellStory({ began, method, date, messages, wasDecided }: Story, speakers: string[]): string {
  const start = t('ruleset.cameUpAs', {
    wasDecided,
    began: BEGINNINGS[began],
    date: date ? t('ruleset.in', { date: describeDate(date) }) : '',
  })
  const place = began === 'list' ? '' : t('ruleset.mailingList')
  const steps = [
    start,
    method && t('ruleset.decidedDay', { method: STOPGAPS[method] }),
    messages > 1 && t('ruleset.discussedMessages', { count: messages, place }),
    wasDecided ? t('ruleset.answeredRuling') : t('ruleset.settledCouncil'),
  ]
  return `${listed(steps.filter((step) => typeof step === 'string'))}${speakers.length > 0 ? t('ruleset.withWordsBy', { speakers: listed(speakers) }) : ''}.`
}
