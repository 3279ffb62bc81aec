import type { Catalogue, Element } from '../../domain/builder/catalogue'
import { keepWithin } from '../../domain/imports/limits'
import type { ElementKind } from '../../domain/ledger/builder-state'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type BuilderFile, type Part, textIn } from './parts'

/** By the list that an element stands in. The second names are those of the schema 1.15. */
const KINDS = new Map(
  Object.entries({
    entry: ['selectionEntries', 'sharedSelectionEntries', 'entries', 'sharedEntries'],
    group: ['selectionEntryGroups', 'sharedSelectionEntryGroups', 'entryGroups', 'sharedEntryGroups'],
    rule: ['rules', 'sharedRules'],
    profile: ['profiles', 'sharedProfiles'],
    category: ['categoryEntries', 'categories'],
    force: ['forceEntries', 'sharedForceEntries', 'forceTypes'],
    info: ['infoGroups', 'sharedInfoGroups'],
    link: ['entryLinks', 'infoLinks', 'categoryLinks', 'catalogueLinks', 'links'],
  } satisfies Partial<Record<ElementKind, string[]>>).flatMap(([kind, lists]) =>
    lists.map((list) => [list, kind as ElementKind]),
  ),
)

/** `nameless` counts the elements that have no id, and so are left out. */
export function readCatalogue({ root, part }: BuilderFile): { catalogue: Catalogue; nameless: number } {
  if (root === 'roster') throw new Refusal('invalid', msg('builder.armyListNot'))
  const id = textIn(part, 'id')
  const name = textIn(part, 'name')
  const revisionIn = (field: string): number => Number(/^\d{1,9}/.exec(textIn(part, field))?.[0] ?? 0)
  const revision = revisionIn('revision')
  const kind = root === 'gameSystem' ? 'system' : textIn(part, 'library') === 'true' ? 'library' : 'army'
  const system =
    kind === 'system'
      ? { id, revision }
      : { id: textIn(part, 'gameSystemId'), revision: revisionIn('gameSystemRevision') }
  if (!id || !system.id) throw new Refusal('invalid', msg('builder.catalogueNoGame', { hasId: Boolean(id) }))

  const elements: Element[] = kind === 'army' ? [{ id, kind, name }] : []
  let nameless = 0
  const collect = (holder: Part, parent?: string): void => {
    for (const [list, parts] of holder.lists()) {
      const listKind = KINDS.get(list)
      for (const child of listKind ? parts : []) {
        const element = { id: textIn(child, 'id'), kind: listKind as ElementKind, ...(parent && { parent }) }
        if (!element.id) nameless++
        else if (listKind === 'link') elements.push({ ...element, name: '', target: textIn(child, 'targetId') })
        else elements.push({ ...element, name: textIn(child, 'name') })
        keepWithin('catalogue', elements.length)
        collect(child, element.id || parent)
      }
    }
  }
  collect(part)
  return { catalogue: { id, name: name || id, kind, revision, system, elements }, nameless }
}
