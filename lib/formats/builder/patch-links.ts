import { indexBy } from '@/lib/domain/index-by'
import { perView } from '@/lib/domain/ledger/view'
import type { View } from '../../domain/ledger/view'
import type { Edit, Located } from './edit-xml'
import { attributeEdit, emptying, insertion, isEmptyWithout, locateElements, removal, withEdits } from './edit-xml'
import { builderId } from './ids'
import type { WantedLink } from './links'
import { infoLinkXml, libraryLinkXml } from './links'

/** In BattleScribe's schema, these lists of an entry come after its `infoLinks`. */
const AFTER_INFO_LINKS = ['categoryLinks', 'selectionEntries', 'selectionEntryGroups', 'entryLinks', 'costs']

export interface Patched {
  text: string
  /** These count the links to the library's groups. */
  added: number
  removed: number
  revision: number
}

/** The ids in the library that a link can lead to. A group's gives its term, and a rule's gives null. */
const libraryTargets = perView(
  (view) =>
    new Map<string, string | null>([
      ...[...view.register.terms.keys()].map((term) => [builderId(view, 'term', term), term] as const),
      ...[...view.rulings.keys()].map((ruling) => [builderId(view, 'rule', ruling), null] as const),
    ]),
)

/**
 * Gives a catalogue's XML with these links and no others of ours, and with a higher revision if that changed it. A link
 * is ours if it has the id that we would give it there. One that somebody made by hand stays, and is not doubled.
 * `latest` knows every term and ruling that a link of ours can lead to.
 */
export function patchLinks(latest: View, xml: string, links: WantedLink[]): Patched {
  const targets = libraryTargets(latest)
  const [root, ...elements] = locateElements(xml) as [Located, ...Located[]]
  const wantedOn = indexBy(links, ({ holder }) => [holder.id])
  const patch = { edits: [] as Edit[], added: 0, removed: 0 }
  let usesLibrary = false

  for (const holder of elements.filter(({ attributes }) => attributes.id)) {
    const { id = '' } = holder.attributes
    const present =
      listIn(holder, 'infoLinks')?.children.filter(({ attributes }) => targets.has(attributes.targetId ?? '')) ?? []
    const ours = present.filter(({ attributes }) => {
      const term = targets.get(attributes.targetId ?? '')
      return term && attributes.id === builderId(latest, 'holder', term, id)
    })
    const byHand = present.filter((link) => !ours.includes(link)).map(({ attributes }) => attributes.targetId)
    const wanted = (wantedOn.get(id) ?? []).filter(({ targetId }) => !byHand.includes(targetId))
    // A second element with the same id would get links with the same ids too.
    wantedOn.delete(id)
    const isSame = (link: WantedLink, { attributes }: Located): boolean =>
      link.id === attributes.id && link.name === attributes.name
    const stale = ours.filter((element) => !wanted.some((link) => isSame(link, element)))
    const fresh = wanted.filter((link) => !ours.some((element) => isSame(link, element)))
    patch.edits.push(...editList(xml, holder, 'infoLinks', stale, fresh.map(infoLinkXml)))
    patch.added += fresh.length
    patch.removed += stale.length
    usesLibrary ||= wanted.length + byHand.length > 0
  }
  patch.edits.push(...editLibraryLink(latest, xml, root, usesLibrary))

  const { edits, added, removed } = patch
  const revision = revisionOf(root) + Number(edits.length > 0)
  if (edits.length > 0) edits.push(attributeEdit(xml, root, 'revision', String(revision)))
  return { text: withEdits(xml, edits), added, removed, revision }
}

export function revisionOf({ attributes }: Located): number {
  return Number(/^\d{1,9}/.exec(attributes.revision?.trim() ?? '')?.[0] ?? 0)
}

function editLibraryLink(view: View, xml: string, root: Located, isNeeded: boolean): Edit[] {
  const { id = '' } = root.attributes
  const library = builderId(view, 'library')
  const present =
    listIn(root, 'catalogueLinks')?.children.filter(({ attributes }) => attributes.targetId === library) ?? []
  const ours = present.filter(({ attributes }) => attributes.id === builderId(view, 'import', id))
  const lacking = isNeeded && present.length === 0 ? [libraryLinkXml(view, id)] : []
  return editList(xml, root, 'catalogueLinks', isNeeded ? [] : ours, lacking)
}

function listIn({ children }: Located, name: string): Located | undefined {
  return children.find(({ tagName }) => tagName === name)
}

/** Takes elements out of a holder's list and adds lines to it. The builders leave an empty list out, and so does this. */
function editList(xml: string, holder: Located, name: string, stale: Located[], lines: string[]): Edit[] {
  if (stale.length + lines.length === 0) return []
  const list = listIn(holder, name)
  if (!list) {
    const before = holder.parent ? holder.children.find(({ tagName }) => AFTER_INFO_LINKS.includes(tagName)) : undefined
    return [insertion(xml, holder, [`<${name}>`, ...lines.map((line) => `\t${line}`), `</${name}>`], before)]
  }
  const removals = stale.map((element) => removal(xml, element))
  if (lines.length > 0) return [...removals, insertion(xml, list, lines)]
  if (!isEmptyWithout(xml, list, stale)) return removals
  return [isEmptyWithout(xml, holder, [list]) ? emptying(holder) : removal(xml, list)]
}
