import type { NewNumbering, NumberedRule } from '../ledger/numbering'
import { numbersOf, previousNumber, successorsIn } from '../ledger/numbering'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { currentRulings } from '../precedent/listings'
import { rulesInWordsOf } from '../precedent/rule-mentions'
import type { DiffLine } from '../richtext/diff'
import { diffRichText } from '../richtext/diff'
import { paragraphs } from '../richtext/nodes'
import { compareRules, findRules } from '../rule-numbers'

export const RULE_CHANGES = ['reworded', 'removed', 'added', 'moved'] as const

/** A rule that differs from one printing to the next. One that is reworded may have moved too. */
export interface RuleChange {
  kind: (typeof RULE_CHANGES)[number]
  /** Each is null in the printing that lacks the rule. */
  was: string | null
  number: string | null
  before: string
  after: string
}

/** Gives all that a printing changes, in its order. A removed rule stands where its old number would. */
export function ruleChanges(numbering: NewNumbering, earlier: NumberedRule[], rules: NumberedRule[]): RuleChange[] {
  const texts = new Map(earlier.map(({ number, text }) => [number, text]))
  const reworded = new Set(numbering.reworded)
  const kept = rules.flatMap(({ number, text: after }): RuleChange[] => {
    const was = previousNumber(numbering, number)
    if (was === null) return [{ kind: 'added', was, number, before: '', after }]
    const kind = reworded.has(number) ? 'reworded' : 'moved'
    return kind === 'moved' && was === number ? [] : [{ kind, was, number, before: texts.get(was) ?? '', after }]
  })
  const removed = earlier.flatMap(({ number: was, text: before }): RuleChange[] =>
    successorsIn(numbering).has(was) ? [] : [{ kind: 'removed', was, number: null, before, after: '' }],
  )
  return [...removed, ...kept].sort((a, b) => compareRules(a.number ?? a.was ?? '', b.number ?? b.was ?? ''))
}

export function diffRule({ before, after }: Pick<RuleChange, 'before' | 'after'>): DiffLine[] {
  return diffRichText(paragraphs(before.split('\n')), paragraphs(after.split('\n')))
}

/**
 * The current rulings whose own words give the number of a rule that a printing moves, rewords or removes. Such a number
 * may be of any book, so it raises no flag, and a person has to look.
 */
export function rulingsMentioningChanges(view: View, earlier: NewNumbering, numbering: NewNumbering): Ruling[] {
  const isChanged = (number: string): boolean =>
    numbersOf(earlier).has(number) &&
    (successorsIn(numbering).get(number) !== number || numbering.reworded.includes(number))
  return currentRulings(view).filter(({ content }) => {
    const changed = rulesInWordsOf(content).filter(isChanged)
    // One that it also cites is followed.
    return changed.some((number) => !content.citations.some(({ text }) => findRules(text)?.rules.includes(number)))
  })
}
