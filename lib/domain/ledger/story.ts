import { describeDate } from '../dates/describe-date'
import { labels, t } from '../messages/message'
import { listed } from '../text'

export const METHODS = labels('method.', ['referee', 'chance', 'agreement'])
export type Method = keyof typeof METHODS

export const ORIGINS = labels('origin.', ['table', 'reader', 'evidence'])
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

/** Tells a case in one sentence. `speakers` are the names that the council approved with the ruling's excerpts. */
export function tellStory({ began, method, date, messages, wasDecided }: Story, speakers: string[]): string {
  return t('ruleset.story', {
    wasDecided,
    began,
    hasDate: Boolean(date),
    date: date && describeDate(date),
    method: method ?? 'none',
    messages,
    speakerCount: speakers.length,
    speakers: listed(speakers),
  })
}
