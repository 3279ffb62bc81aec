import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import type { Ruling } from '../ledger/view'
import { toPlainText } from '../richtext/plain-text'
import { wordsOf } from './compare'
import type { ExistingRulings } from './existing-rulings'
import { type Filing, pathKey } from './filing'
import { type Group, pathsOf } from './groups'
import { sectionKey } from './names'

/** "Can it be countered? Yes." is said of many cards. An entry with this many words is not repeated by chance. */
const DISTINCTIVE = 12

function isDistinctive({ wording: { question, answer } }: Group): boolean {
  return wordsOf(`${question ?? ''} ${toPlainText(answer)}`).length >= DISTINCTIVE
}

/**
 * Says whether an entry's file is, for its authority, a copy of what the ruleset has rather than a new archive:
 * half of it is matched, and not only by short entries under other headings.
 */
export function copyFinder(
  groups: Group[],
  rulingOf: Map<Group, Ruling>,
  index: ExistingRulings,
): (group: Group) => boolean {
  const batchOf = ({ members: [{ file, source = file, authority }] }: Group): string => `${source}\n${authority}`
  const copies = new Set<string>()
  for (const [batch, members] of indexBy(groups, (group) => [batchOf(group)])) {
    const matched = members.filter((group) => rulingOf.has(group))
    const isSure =
      matched.some((group) => index.isNear(pathsOf(group), rulingOf.get(group) as Ruling)) ||
      matched.filter(isDistinctive).length >= 2
    if (isSure && matched.length >= members.length / 2) copies.add(batch)
  }
  return (group) => copies.has(batchOf(group))
}

/** In a copy, headings that name no section mean the one in which most of their rulings stand: it was moved or renamed. */
export function learnSections(
  groups: Group[],
  matches: [Group, Ruling][],
  index: ExistingRulings,
  filing: Filing,
): void {
  const evidence = matches.flatMap(([group, ruling]) => {
    const homes = pathsOf(group).map((path) => filing.find(path))
    const sections = index.sectionsOf(ruling).filter(({ id }) => !homes.includes(id))
    return pathsOf(group).map((path) => ({ group, path, sections }))
  })
  const members = indexBy(index.all.filter(isCurrent), (ruling) => index.sectionsOf(ruling).map(({ id }) => id))

  const headings = new Set(groups.flatMap(pathsOf).flat().map(sectionKey))
  const learned = [...indexBy(evidence, ({ path }) => [pathKey(path)]).values()].flatMap((underPath) => {
    const bySection = [...indexBy(underPath, ({ sections }) => sections.map((section) => section.id))]
    const [id = '', votes = []] = bySection.sort((a, b) => b[1].length - a[1].length)[0] ?? []
    const [first] = votes
    if (!first || votes.length <= underPath.length / 2) return []
    const name = sectionKey(first.sections.find((section) => section.id === id)?.name ?? '')
    const isMostOfIt = votes.length > (members.get(id)?.length ?? 0) / 2
    // A section whose name the file still has was not renamed.
    const isRenamed = !headings.has(name) && (isMostOfIt || votes.some(({ group }) => isDistinctive(group)))
    return isRenamed || name === sectionKey(first.path.at(-1) ?? '') ? { path: first.path, id } : []
  })
  for (const { path, id } of learned) filing.learn(path, id)
}
