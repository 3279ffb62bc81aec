import type { Catalogues, Placed } from '../../domain/builder/catalogue'
import { rarityOf } from '../../domain/builder/rarity'
import { boundIds } from '../../domain/ledger/builder-state'
import type { Ruling, View } from '../../domain/ledger/view'
import { isOfAuthority } from '../../domain/precedent/listings'
import type { Authority, Term } from '../../domain/register/items'
import { sectionPath } from '../../domain/register/sections'
import { outermostNamings, rulingsByTerm } from '../../domain/terms/recognise'
import { builderId, libraryName } from './ids'
import { tag } from './tag'

/** A link from one of the builder's entries to a term's group in the library. */
export interface WantedLink {
  holder: Placed
  id: string
  name: string
  targetId: string
}

/**
 * Gives the links that show the library's groups, whether or not the catalogues have them. Only a term that belongs to
 * a few units is linked: a group on every shield or every skirmisher would bury a printed list.
 */
export function wantedLinks(view: View, catalogues: Catalogues, authority?: Authority): WantedLink[] {
  return [...rulingsByTerm(view)].flatMap(([term, rulings]) => {
    const isLinked =
      rarityOf(view, catalogues, term)?.grade === 'rare' &&
      rulings.some((ruling) => isOfAuthority(view, ruling, authority))
    if (!isLinked) return []
    return ofTheirArmies(view, rulings, holdersOf(view, catalogues, term)).map((holder) => ({
      holder,
      id: builderId(view, 'holder', term.id, holder.id),
      name: `FAQ (${term.name})`,
      targetId: builderId(view, 'term', term.id),
    }))
  })
}

export function infoLinkXml({ id, name, targetId }: WantedLink): string {
  return tag('infoLink', { id, name, hidden: false, type: 'infoGroup', targetId }).join('')
}

/** The link by which a catalogue gets at the library. */
export function libraryLinkXml(view: View, catalogue: string): string {
  return tag('catalogueLink', {
    id: builderId(view, 'import', catalogue),
    name: libraryName(view),
    type: 'catalogue',
    targetId: builderId(view, 'library'),
  }).join('')
}

/** Two armies can each have a "Knight". Where all the rulings stand under armies that have the thing, only theirs are meant. */
function ofTheirArmies(view: View, rulings: Ruling[], holders: Placed[]): Placed[] {
  const { register } = view
  const theirs = rulings.map(({ content }) => {
    const headings = content.sections
      .flatMap((id) => sectionPath(register, id))
      .flatMap(({ name }) => outermostNamings(register, name))
    const ids = headings.flatMap(({ term }) => boundIds(view.builder, term.id))
    return holders.filter(({ catalogue }) => ids.includes(catalogue.id))
  })
  return theirs.every((inArmy) => inArmy.length > 0) ? [...new Set(theirs.flat())] : holders
}

/** The entries that are the term or have it as a rule. A game system cannot link to a library, so the links to its entries do. */
function holdersOf(view: View, { byId, byTarget }: Catalogues, term: Term): Placed[] {
  const usesOf = (element: Placed): Placed[] => [element, ...(byTarget.get(element.id) ?? [])]
  const isEntry = (element: Placed): boolean => (byId.get(element.target ?? '') ?? element).kind === 'entry'
  const entries = boundIds(view.builder, term.id)
    .flatMap((id) => byId.get(id) ?? [])
    .flatMap((element) =>
      element.kind === 'entry' || element.kind === 'group'
        ? [element]
        : usesOf(element).flatMap(({ parent = '' }) => byId.get(parent) ?? []),
    )
    .filter(isEntry)
  const holders = new Set(entries.flatMap((entry) => (entry.catalogue.kind === 'system' ? usesOf(entry) : [entry])))
  return [...holders].filter(
    ({ catalogue, parent = '' }) => catalogue.kind !== 'system' && !holders.has(byId.get(parent) as Placed),
  )
}
