import { isEqual } from '../canonical-json'
import { printingCalled } from '../citations/printings'
import type { View } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg, say, t } from '../messages/message'
import { describePages, takePages } from '../pages'
import type { Publication } from '../register/items'
import { listed } from '../text'
import type { Cited } from './relations'
import type { TracedRules, WrittenRules } from './rule-traces'
import { numberingsOf, traceRules } from './rule-traces'

/** Why rule numbers may not lead to the rules that were meant. */
export function doubtsAboutRules({ unknown = [], rivals = [] }: Partial<TracedRules>): Message[] {
  const lacking = msg('ruling.rulesNotFound', { rules: listed(unknown), count: unknown.length })
  const others = rivals.map(({ written, from, today }) =>
    msg('ruling.mayMeanOtherRule', { written, printing: from.name, today, isRemoved: today === null }),
  )
  return unknown.length > 0 ? [lacking, ...others] : others
}

/** Names the rules in a citation that is written today which no printing has, or which have been removed. */
export function missingRules(
  view: Pick<View, 'numberings' | 'register'>,
  cited: WrittenRules & { publication: Publication | null },
): Message[] {
  const { unknown, traces } = traceRules(numberingsOf(view, cited.publication), cited)
  const removed = traces.flatMap(({ written, today }) => (today === null ? msg('ruling.ruleRemoved', { written }) : []))
  return [...doubtsAboutRules({ unknown }), ...removed]
}

/** Sentences on where a citation leads today, if that is not what it says or is not known. */
export function remarksOn(cited: Cited): string[] {
  const { text, publication, pages, printing, traces = [] } = cited
  const moves = traces.flatMap(({ written, today }) => {
    if (today === null) return t('ruling.ruleRemoved', { written })
    return today === written ? [] : t('ruling.ruleMoved', { written, today })
  })
  const isOfPages = printing !== undefined && publication !== null && pages.length > 0
  const isMapped = isOfPages && !isEqual(pages, takePages(text).pages)
  const mapping = isOfPages && !printingCalled(publication, printing) && t('ruling.noConcordance')
  const remarks = [
    ...moves,
    ...doubtsAboutRules(cited).map(say),
    isMapped ? t('ruling.pagesMapped', { pages: describePages(pages) }) : mapping,
  ]
  return remarks.filter((remark) => typeof remark === 'string')
}
