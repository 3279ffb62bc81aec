import { boundIds } from '../ledger/builder-state'
import { perView, type View } from '../ledger/view'
import { memoise } from '../memoise'
import { currentRulings } from '../precedent/listings'
import type { Term } from '../register/items'
import { outermostNamings, rulingsByTerm, textsOf } from '../terms/recognise'
import type { Catalogues, Placed } from './catalogue'
import { perCatalogues } from './per-catalogues'

/** How much it says of an army list that it has a term. */
export interface Rarity {
  /** Higher for what fewer units can have. */
  weight: number
  /** A `common` thing, such as a shield, is in nearly every list. A `rare` one belongs to a few units. */
  grade: 'army' | 'rare' | 'general' | 'common'
  /** A list chooses an `entry`, and has a `rule` through one. A `concept`, such as a challenge, is in every game whatever the lists say. */
  nature: 'entry' | 'rule' | 'concept'
}

// These numbers were chosen by hand.
/** A term is rare if at most this many places in the catalogues offer it. */
export const RARE_USES = 12
/** It is common from this many places on, if they are also this share of all entries. */
const COMMON_USES = 15
const COMMON_SHARE = 0.025
/** A rule is a concept of the game, and never rare, if this many rulings name it and they are this share of all. */
const CONCEPT_RULINGS = 5
const CONCEPT_SHARE = 0.01

/** How much more often the rulings write each term in lower case than with a capital. */
const lowerCaseLead = perView((view) => {
  const leads = new Map<Term, number>()
  for (const text of currentRulings(view).flatMap(({ content }) => textsOf(content)))
    for (const { term, start } of outermostNamings(view.register, text))
      leads.set(term, (leads.get(term) ?? 0) + (/\p{Ll}/u.test(text.charAt(start)) ? 1 : -1))
  return leads
})

const known = perCatalogues((view, catalogues) => memoise((term: Term) => measure(view, catalogues, term)))

/** Rates a term by how many places in the catalogues offer it (null if none), or else by how many rulings name it. */
export function rarityOf(view: View, catalogues: Catalogues, term: Term): Rarity | null {
  return known(view, catalogues)(term)
}

/** The rarity of an entry that as many places offer as a rare one can have. */
export function barelyRare({ entries }: Catalogues): Rarity {
  return { ...graded(RARE_USES, entries), grade: 'rare', nature: 'entry' }
}

/** Counts the places in the catalogues that offer these elements. */
export function usesOf({ byTarget }: Catalogues, elements: Placed[]): number {
  return elements.reduce((sum, { id, parent }) => sum + (byTarget.get(id)?.length ?? 0) + (parent ? 1 : 0), 0)
}

function measure(view: View, catalogues: Catalogues, term: Term): Rarity | null {
  const { files, byId, entries } = catalogues
  const naming = rulingsByTerm(view).get(term)?.length ?? 0
  if (files.length === 0) return { ...graded(naming || 1, currentRulings(view).length), nature: 'concept' }
  const elements = boundIds(view.builder, term.id).flatMap((id) => byId.get(id) ?? [])
  if (elements.length === 0) return null
  if (elements.some(({ kind }) => kind === 'army' || kind === 'force'))
    return { ...barelyRare(catalogues), grade: 'army' }
  const uses = usesOf(catalogues, elements)
  // A catalogue may have one stray rule called "Shooting". That does not make shooting rare.
  const share = naming / Math.max(currentRulings(view).length, CONCEPT_RULINGS / CONCEPT_SHARE)
  const isUnit = elements.some(({ kind }) => kind === 'entry')
  const isConcept = (lowerCaseLead(view).get(term) ?? 0) > 0 || (!isUnit && share >= CONCEPT_SHARE)
  if (isConcept && uses <= RARE_USES)
    return { ...graded(Math.max(RARE_USES + 1, share * entries), entries), nature: 'concept' }
  // A group in lower case, such as "equipment", is only a heading.
  const isGroup = elements.some(({ kind }) => kind === 'group')
  const isHeading = isGroup && (lowerCaseLead(view).get(term) ?? 0) > 0
  const chosen = isUnit || isGroup ? 'entry' : 'rule'
  return { ...graded(Math.max(1, uses), entries), nature: isHeading ? 'concept' : chosen }
}

function graded(uses: number, of: number): Omit<Rarity, 'nature'> {
  const weight = Math.log(2 + of / uses)
  if (uses >= Math.max(COMMON_USES, COMMON_SHARE * of)) return { weight, grade: 'common' }
  return { weight, grade: uses <= RARE_USES ? 'rare' : 'general' }
}
