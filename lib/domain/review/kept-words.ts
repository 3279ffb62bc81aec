import { mailAddressIn } from '../evidence/pin'
import type { View } from '../ledger/view'
import { MAX_QUERY_LENGTH, type Query, type Results } from '../search/search'
import { oneLine } from '../text'

/** A shorter query is only the start of a word. */
const MIN_LENGTH = 3
/** Seven digits, as in "044 123 45 67". */
const PHONE_NUMBER = /(\d[\s/.-]?){7}/

/**
 * Gives a query's words as the desk keeps them, or null if it keeps nothing of this search. It keeps only a question
 * to the whole FAQ as it applies, and none that holds a mail address or what may be a phone number.
 */
export function keptWords(view: View, asked: Query, { isQuestion, term }: Results): string | null {
  const { authority, section, page, status = 'current' } = asked
  const isNarrowed =
    authority || section || asked.term || page || status !== 'current' || (view.past && !view.past.pack)
  const words = oneLine(asked.text.slice(0, MAX_QUERY_LENGTH)).toLowerCase()
  if (!isQuestion || term || isNarrowed || words.length < MIN_LENGTH) return null
  return mailAddressIn(words) || PHONE_NUMBER.test(words) ? null : words
}
