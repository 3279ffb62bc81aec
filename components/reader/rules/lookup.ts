// What a search needs to know before it leads to a rule's page.

import { isRulebook } from '@/lib/domain/citations/names'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import type { Trace } from '@/lib/domain/ledger/numbering'
import { numbersOf } from '@/lib/domain/ledger/numbering'
import type { View } from '@/lib/domain/ledger/view'
import type { Locator } from '@/lib/domain/locator'
import { rulingsByPlace } from '@/lib/domain/precedent/listings'
import { errataOn } from '@/lib/domain/precedent/relations'
import { rulingsMentioningRule } from '@/lib/domain/precedent/rule-mentions'
import { numberingsOf, traceRules } from '@/lib/domain/precedent/rule-traces'
import type { Publication } from '@/lib/domain/register/items'
import { isWithinRule } from '@/lib/domain/rule-numbers'
import { MAX_QUERY_LENGTH } from '@/lib/domain/search/search'
/** Whether the rule has a page: a printing has its number, or a ruling or an erratum names it. */
export function hasRulePage(view: View, publication: Publication, number: string): boolean {
  const isCited = ({ place }: { place: Locator }): boolean =>
    Boolean(place.rules?.some((rule) => isWithinRule(rule, number)))
  return (
    numberingsOf(view, publication).some((printing) => numbersOf(printing).has(number)) ||
    rulingsByPlace(view, publication.id).some(isCited) ||
    errataOn(view, [{ publication, pages: [], rules: [number] }]).length > 0 ||
    (isRulebook(publication) && rulingsMentioningRule(view, number).length > 0)
  )
}

/** If a citation means this rule by the number that it had in an earlier printing, gives what became of that number. */
export function renumberedFrom(
  view: View,
  publication: Publication,
  number: string,
  citation: string,
): Trace | undefined {
  const cited = resolveCitation(view.register, citation.slice(0, MAX_QUERY_LENGTH))
  if (cited.publication !== publication) return undefined
  return traceRules(numberingsOf(view, publication), cited).traces.find(
    ({ written, today }) => today === number && written !== number,
  )
}
