import type { ReactNode } from 'react'
import type { Numbering } from '@/lib/domain/ledger/numbering'
import { partsOfRule, traceRule } from '@/lib/domain/ledger/numbering'
import type { View } from '@/lib/domain/ledger/view'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import { findItem } from '@/lib/domain/register/lookup'
import type { Flag } from '@/lib/domain/review/flags'
import { changedRules, textRuledOn } from '@/lib/domain/review/flags'
import type { RuleChange } from '@/lib/domain/review/rule-changes'
import { diffRichText } from '@/lib/domain/richtext/diff'
import { EMPTY_TEXT } from '@/lib/domain/richtext/nodes'
import { DiffLines } from '../richtext/diff-lines'
import { Question } from '../rulings/ruling-parts'
import { TightStack } from '../ui/layout'
import { RuleChangeList } from './rule-changes'

interface Props {
  view: View
  flag: Flag
  /** The text of the numbered printings, by their digests. Without it, a changed rule is not shown. */
  ruleTexts?: View['ruleTexts']
}

/** For a flag that a new wording raised: the diff from what the ruling was decided on to what holds today. */
export function ChangedGround({ view, flag: { ruling, cause }, ruleTexts }: Props): ReactNode {
  const term = cause.kind === 'term' ? findItem(view.register.terms, cause.id) : undefined
  const former = term && textRuledOn(view, ruling, term)
  if (term && former) {
    return (
      <TightStack>
        <Question as="p">{term.name}</Question>
        <DiffLines lines={diffRichText(former, term.text ?? EMPTY_TEXT)} />
      </TightStack>
    )
  }
  const book = cause.kind === 'rule' ? findItem(view.register.publications, cause.id) : undefined
  const printings = numberingsOf(view, book)
  const latest = printings.at(-1)
  if (!book || !latest || !ruleTexts) return null
  const textOf = ({ digest }: Numbering, number: string | null): string =>
    ruleTexts.get(digest)?.find((rule) => rule.number === number)?.text ?? ''
  const traces = changedRules(view, ruling, book).flatMap(({ from, written }) =>
    partsOfRule(from, written).map((number) => traceRule(printings, from, number)),
  )
  const changes = traces.flatMap(({ from, written, today, changedIn }): RuleChange[] => {
    const texts = { before: textOf(from, written), after: textOf(latest, today) }
    return changedIn ? [{ kind: today ? 'reworded' : 'removed', was: written, number: today, ...texts }] : []
  })
  return <RuleChangeList changes={[...new Map(changes.map((change) => [change.was, change])).values()]} />
}
