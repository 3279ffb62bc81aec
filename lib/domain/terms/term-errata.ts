import { indexBy } from '../index-by'
import type { View } from '../ledger/view'
import { perView } from '../ledger/view'
import type { Locator } from '../locator'
import { describePlace, isPinpointed } from '../locator'
import { bookOf, locationOf } from '../precedent/relations'
import type { Register, Term } from '../register/items'
import { findItems } from '../register/lookup'
import type { Wording } from '../rulings/content'
import { listed } from '../text'
import type { Token } from '../words/tokenise'
import { tokenise } from '../words/tokenise'
import type { Titled } from './erratum-subject'
import { partsOfTitle } from './erratum-subject'
import { termCalled } from './find-term'
import { ARTICLES } from './lexicon'
import { outermostNamings, rulingsByTerm } from './recognise'

/** The terms that an erratum is shown with: those that it was given or, with none, those that its title suggests. */
export function termsOfErratum(register: Register, { terms, title = '' }: Titled): Term[] {
  return terms ? findItems(register.terms, terms) : termsOfTitle(register, title)
}

/** Whether a word can stand between two subjects, as in "Shooting at skiffs". "Of" or an article makes one name of them. */
function joinsSubjects({ isStop, folded }: Token): boolean {
  return isStop && folded !== 'of' && !ARTICLES.has(folded)
}

/**
 * The terms that a title is about: each part that is a term, or that lists terms. A term inside a longer name is none,
 * since "Tide Armour" is not about armour.
 */
export function termsOfTitle(register: Register, title: string): Term[] {
  const called = termCalled(register, title)
  if (called) return [called]
  const all = partsOfTitle(register, title).flatMap(({ term, label }) => {
    if (term) return term
    const words = tokenise(label)
    return outermostNamings(register, label, words).flatMap(({ term: named, start, end }) => {
      const neighbours = [words.findLast((word) => word.end <= start), words.find((word) => word.start >= end)]
      return neighbours.every((word) => !word || joinsSubjects(word)) ? named : []
    })
  })
  return [...new Set(all)]
}

/**
 * The terms whose rulings an erratum flags: those that it was given. One that points at nothing else corrects the term
 * that its whole title names.
 */
export function correctedTerms(register: Register, erratum: Titled & Locator): Term[] {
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
