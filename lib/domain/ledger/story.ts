import { describeDate } from '../dates/describe-date'
import { counted, listed } from '../text'

export const METHODS = {
  referee: 'The referee’s call',
  chance: 'A coin toss or a die',
  agreement: 'The players agreed',
}
export type Method = keyof typeof METHODS

export const ORIGINS = { table: 'From the table', reader: 'From a reader', evidence: 'From the archive' }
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
  table: 'a dispute at the table',
  reader: 'a reader’s question',
  list: 'a question on the mailing list',
  forum: 'a forum thread',
  meeting: 'a question at a meeting',
  archive: 'a question in the archive',
}

const STOPGAPS: Record<Method, string> = {
  referee: 'the referee’s call',
  chance: 'a coin toss',
  agreement: 'the players’ agreement',
}

/** `speakers` are the names that the council approved with the ruling's excerpts. */
export function tellStory({ began, method, date, messages, wasDecided }: Story, speakers: string[]): string {
  const start = `${wasDecided ? 'Came up' : 'Began'} as ${BEGINNINGS[began]}${date ? ` in ${describeDate(date)}` : ''}`
  const place = began === 'list' ? '' : ' on the mailing list'
  const steps = [
    start,
    method && `was decided for the day by ${STOPGAPS[method]}`,
    messages > 1 && `was discussed in ${counted(messages, 'message')}${place}`,
    wasDecided ? 'was answered by this ruling' : 'was settled by the council',
  ]
  return `${listed(steps.filter((step) => typeof step === 'string'))}${speakers.length > 0 ? `, with words by ${listed(speakers)}` : ''}.`
}
