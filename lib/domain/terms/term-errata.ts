import { indexBy } from '../index-by'
import type { Erratum } from '../ledger/erratum'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { perView } from '../ledger/view'
import type { Locator } from '../locator'
import { describePlace, isPinpointed } from '../locator'
import { bookOf, citationsOf, errataOn, locationOf } from '../precedent/relations'
import type { Register, Term } from '../register/items'
import { findItems } from '../register/lookup'
import type { Wording } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import { numberInId } from '../rulings/ids'
import { listed } from '../text'
import { termCalled } from './find-term'
import { rulingsByTerm, subjectsOf, termsNamedIn } from './recognise'

type Corrected = Pick<ErratumContent, 'terms'> & Partial<Pick<ErratumContent, 'title'>>

/** The terms that an erratum is shown with: those that it was given or, with none, those that its title names. */
export function termsOfErratum(register: Register, { terms, title = '' }: Corrected): Term[] {
  if (terms) return findItems(register.terms, terms)
  const called = termCalled(register, title)
  return called ? [called] : [...new Set(termsNamedIn(register, title))]
}

/**
 * The terms whose rulings an erratum flags: those that it was given. One that points at nothing else corrects the term
 * that its whole title names.
 */
export function correctedTerms(register: Register, erratum: Corrected & Locator): Term[] {
  if (erratum.terms) return findItems(register.terms, erratum.terms)
  const called = !isPinpointed(erratum) && erratum.title && termCalled(register, erratum.title)
  return called ? [called] : []
}

/** Each term's errata, in order of id. */
export const errataByTerm = perView((view) =>
  indexBy(view.errata.values(), (erratum) => termsOfErratum(view.register, erratum)),
)

/** Whether a term's page has anything on it besides its name. */
export function hasContent(view: View, term: Term): boolean {
  return Boolean(term.text ?? term.picture) || errataByTerm(view).has(term) || rulingsByTerm(view).has(term)
}

/** The errata on the pages and rules that a wording cites, and those that correct a term that it is about. */
export function errataTouching(view: View, wording: Wording, ruling?: Ruling): Erratum[] {
  const cited = errataOn(view, citationsOf(view, wording, ruling))
  if (correctionsByTerm(view).size === 0) return cited
  const subjects = subjectsOf(view.register, wording, ruling?.id)
  const all = new Set([...cited, ...subjects.flatMap((term) => correctionsByTerm(view).get(term) ?? [])])
  return [...all].sort((a, b) => numberInId(a.id) - numberInId(b.id))
}

const correctionsByTerm = perView((view) =>
  indexBy(view.errata.values(), (erratum) => correctedTerms(view.register, erratum)),
)

/** How many terms head a ruling that stands in no section. */
const MAX_HEADING_TERMS = 3

/** What a ruling that stands in no section is about, as the names of its terms. Without them it could not be understood. */
export function filedNames({ register }: View, { sections, terms }: Wording): string {
  const names = sections.length > 0 ? [] : findItems(register.terms, terms).map(({ name }) => name)
  return names.slice(0, MAX_HEADING_TERMS).join(', ') + (names.length > MAX_HEADING_TERMS ? ', …' : '')
}

/** Words what an erratum corrects: "Rulebook, page 44", "Lantern", or both. */
export function describeCorrected(view: View, erratum: Parameters<typeof locationOf>[1]): string {
  const names = findItems(view.register.terms, erratum.terms ?? []).map(({ name }) => name)
  const place = describePlace(bookOf(view, erratum)?.name ?? '', locationOf(view, erratum))
  return [listed(names), place].filter(Boolean).join(' · ')
}
