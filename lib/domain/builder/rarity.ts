import { boundIds } from '../ledger/builder-state'
import { perView, type View } from '../ledger/view'
import { memoise } from '../memoise'
import { currentRulings } from '../precedent/listings'
import type { Term } from '../register/items'
import { outermostNamings, rulingsByTerm, textsOf } from '../terms/recognise'
import type { Catalogues } from './catalogue'
import { perCatalogues } from './per-catalogues'

/** How much it says of an army list that it has a term. */
export interface Rarity {
  /** Higher for what fewer units can have. */
  weight: number
  /** A `common` thing, such as a shield, is in nearly every list. A `rare` one belongs to a few units. */
  grade: 'army' | 'rare' | 'general' | 'common'
}

// These numbers were chosen by hand.
/** A term is rare if at most this many places in the catalogues offer it. */
const RARE_USES = 12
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

function measure(view: View, { files, byId, byTarget, entries }: Catalogues, term: Term): Rarity | null {
  const naming = rulingsByTerm(view).get(term)?.length ?? 0
  if (files.length === 0) return graded(naming || 1, currentRulings(view).length)
  const elements = boundIds(view.builder, term.id).flatMap((id) => byId.get(id) ?? [])
  if (elements.length === 0) return null
  if (elements.some(({ kind }) => kind === 'army' || kind === 'force'))
    return { weight: graded(RARE_USES, entries).weight, grade: 'army' }
  const uses = elements.reduce((sum, { id, parent }) => sum + (byTarget.get(id)?.length ?? 0) + (parent ? 1 : 0), 0)
  // A catalogue may have one stray rule called "Shooting". That does not make shooting rare.
  const share = naming / Math.max(currentRulings(view).length, CONCEPT_RULINGS / CONCEPT_SHARE)
  const isUnit = elements.some(({ kind }) => kind === 'entry')
  const isConcept = (lowerCaseLead(view).get(term) ?? 0) > 0 || (!isUnit && share >= CONCEPT_SHARE)
  return graded(isConcept && uses <= RARE_USES ? Math.max(RARE_USES + 1, share * entries) : Math.max(1, uses), entries)
}

function graded(uses: number, of: number): Rarity {
  const weight = Math.log(2 + of / uses)
  if (uses >= Math.max(COMMON_USES, COMMON_SHARE * of)) return { weight, grade: 'common' }
  return { weight, grade: uses <= RARE_USES ? 'rare' : 'general' }
}
