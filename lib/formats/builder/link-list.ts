import { stringify } from 'csv-stringify/sync'
import type { Catalogue, Catalogues, Placed } from '../../domain/builder/catalogue'
import { rarityOf } from '../../domain/builder/rarity'
import { boundIds } from '../../domain/ledger/builder-state'
import type { Ruling, View } from '../../domain/ledger/view'
import { isOfAuthority } from '../../domain/precedent/listings'
import type { Authority, Term } from '../../domain/register/items'
import { sectionPath } from '../../domain/register/sections'
import { outermostNamings, rulingsByTerm } from '../../domain/terms/recognise'
import { guardCell } from '../records/cells'
import { builderId, libraryName } from './ids'
import { tag } from './tag'

const HEADER = ['Catalogue', 'In', 'Its id', 'Add to', 'Link to', 'XML']

/**
 * The links that the builder's data lacks for showing the library's groups, as CSV. Only a term that belongs to a few
 * units is linked: a group on every shield or every skirmisher would bury a printed list.
 */
export function toLinkList(view: View, catalogues: Catalogues, authority?: Authority): string {
  const rows = new Map<Catalogue, string[][]>()
  const library = builderId(view, 'library')
  for (const [term, rulings] of rulingsByTerm(view)) {
    const isLinked =
      rarityOf(view, catalogues, term)?.grade === 'rare' &&
      rulings.some((ruling) => isOfAuthority(view, ruling, authority))
    const targetId = builderId(view, 'term', term.id)
    const name = `FAQ (${term.name})`
    for (const holder of isLinked ? ofTheirArmies(view, rulings, holdersOf(view, catalogues, term)) : []) {
      if (catalogues.byTarget.get(targetId)?.some(({ parent }) => parent === holder.id)) continue
      const [xml = ''] = tag('infoLink', {
        id: builderId(view, 'holder', term.id, holder.id),
        name,
        hidden: false,
        type: 'infoGroup',
        targetId,
      })
      const row = [
        holder.name || (catalogues.byId.get(holder.target ?? '')?.name ?? ''),
        holder.id,
        'infoLinks',
        name,
        xml,
      ]
      if (!rows.get(holder.catalogue)?.push(row)) rows.set(holder.catalogue, [row])
    }
  }

  const lines = catalogues.files.flatMap((catalogue) => {
    const links = rows.get(catalogue)?.sort(([a = ''], [b = '']) => a.localeCompare(b, 'en')) ?? []
    const name = libraryName(view)
    const [xml = ''] = tag('catalogueLink', {
      id: builderId(view, 'import', catalogue.id),
      name,
      type: 'catalogue',
      targetId: library,
    })
    const needsLibrary = links.length > 0 && !catalogue.elements.some(({ target }) => target === library)
    return [
      ...(needsLibrary ? [['The catalogue itself', catalogue.id, 'catalogueLinks', name, xml]] : []),
      ...links,
    ].map((row) => [catalogue.name, ...row].map(guardCell))
  })
  return stringify([HEADER, ...lines], { bom: true, record_delimiter: '\r\n' })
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
