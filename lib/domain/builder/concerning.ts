import type { Ruling, View } from '../ledger/view'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import type { Term } from '../register/items'
import { rulingsOnTerm } from '../terms/recognise'
import { termsBoundTo } from './bind'
import { type Catalogues, pathOf, resolve } from './catalogue'
import { rarityOf } from './rarity'

interface Concerning {
  id: string
  /** Null for an id that is bound, though no catalogue here has it. */
  name: string | null
  terms: Term[]
  /** Those that are about it come before those that only mention it. Then come those about a part, `via` its id. */
  rulings: { ruling: Ruling; isAbout: boolean; via: string | null }[]
  /** Its own rules, profiles and categories that are bound to other terms. */
  parts: { id: string; name: string; terms: Term[] }[]
}

/** Gives the rulings on a catalogue element. `entryId` is an element's id, a link's, or a roster's path of them. */
export function rulingsConcerning(view: View, catalogues: Catalogues, entryId: string): Concerning {
  const last = pathOf(entryId).at(-1) ?? ''
  const element = resolve(catalogues, last)
  const id = element?.id ?? last
  const terms = termsBoundTo(view, id)
  if (!element && terms.length === 0) throw new Refusal('not-found', msg('builder.noCatalogueRuleset', { id: last }))

  const found = terms.map((term) => rulingsOnTerm(view, term))
  const about = new Set(found.flatMap((onTerm) => onTerm.about))
  const rulings = [...new Set([...about, ...found.flatMap((onTerm) => onTerm.mentioning)])]
  const parts = (catalogues.byParent.get(id) ?? []).flatMap((child) => {
    const part = resolve(catalogues, child.id)
    const others = termsBoundTo(view, part?.id ?? '').filter((term) => !terms.includes(term))
    return part && /rule|profile|category/.test(part.kind) && others.length > 0
      ? { id: part.id, name: part.name, terms: others }
      : []
  })
  const all = new Map(
    rulings.map((ruling) => [ruling, { ruling, isAbout: about.has(ruling), via: null as string | null }]),
  )
  for (const part of parts) {
    const telling = part.terms.filter((term) => rarityOf(view, catalogues, term)?.grade !== 'common')
    for (const ruling of telling.flatMap((term) => rulingsOnTerm(view, term).about))
      if (!all.has(ruling)) all.set(ruling, { ruling, isAbout: false, via: part.id })
  }
  return { id, name: element?.name ?? null, terms, rulings: [...all.values()], parts }
}
