import { indexBy } from '../index-by'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { perView } from '../ledger/view'
import { toPlainText } from '../richtext/plain-text'
import { isWithinRule, rulesMentionedIn } from '../rule-numbers'
import type { Wording } from '../rulings/content'
import { inOrderOfId } from '../rulings/ids'
import { currentRulings } from './listings'

/** The current rulings whose question or answer has a rule's number, by that number. */
const byMentionedRule = perView((view) =>
  indexBy(currentRulings(view), ({ content }) => [...new Set(rulesInWordsOf(content))]),
)

/** The rule numbers that a ruling has in its question or answer. Nothing says of which book or printing they are. */
export function rulesInWordsOf({ question, answer }: Pick<Wording, 'question' | 'answer'>): string[] {
  return rulesMentionedIn(`${question}\n${toPlainText(answer)}`)
}

/** The current rulings that have this number in their words, or that of a rule within it. In order of id. */
export function rulingsMentioningRule(view: View, number: string): Ruling[] {
  const all = [...byMentionedRule(view)].flatMap(([mentioned, rulings]) =>
    isWithinRule(mentioned, number) ? rulings : [],
  )
  return [...new Set(all)].sort(inOrderOfId)
}
