import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import type { Term } from '@/lib/domain/register/items'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import type { Searchable } from '@/lib/domain/search/analyse'
import { isRuling } from '@/lib/domain/search/analyse'
import type { Results } from '@/lib/domain/search/search'
import { houseRulesOn, subjectsOf, termsNamedIn } from '@/lib/domain/terms/recognise'
import { errataByTerm } from '@/lib/domain/terms/term-errata'
/**
 * At an event, gives the house rules on the terms that a search is about: those that it offers, that its query names, and
 * that its best match concerns. A ban matters more than any match. One that is the search's answer is left out.
 */
export function houseRulesFor(view: View, query: string, results: Results): Ruling[] {
  const { register, past } = view
  const { all: hits, terms, answer } = results
  if (!past?.pack || hits.number > 1) return []
  const best = query === '' ? undefined : hits.items[0]?.subject
  const concerned = [...terms, ...termsNamedIn(register, query), ...(best ? termsOfMatch(view, best) : [])]
  return [...new Set(concerned.flatMap((term) => houseRulesOn(view, term)))].filter((ruling) => ruling !== answer)
}

function termsOfMatch(view: View, match: Searchable): Term[] {
  if (isRuling(match)) return isHouseRule(match.id) ? [] : subjectsOf(view.register, match.content, match.id)
  return [...errataByTerm(view)].flatMap(([term, errata]) => (errata.includes(match) ? term : []))
}
