import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { authorityOf } from '../precedent/listings'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { textLikeness, wordsOf } from './compare'
import { copyFinder, learnSections } from './copies'
import type { PlacedEntry } from './entry'
import { ExistingRulings, type Likeness, type Reach } from './existing-rulings'
import type { Filing } from './filing'
import { absorb, type Group, groupRepeats, type Keys, pathsOf, sharesSubject, subjectsOfGroup } from './groups'
import { findRewordings, type Rewording } from './reworded'

// These numbers were chosen by hand.
/** A question with this many words is about one thing, wherever it stands. */
const SPECIFIC_WORDS = 8
/** How alike an entry and a ruling must be, from 0 to 1. */
const MIN_LIKENESS = {
  /** To be a rewording, in a file that is no copy. */
  rewording: 0.75,
  /** For the entry's id to count. */
  id: 0.5,
  /** In most of the entries with an id, for all of the file's ids to count. */
  allIds: 0.9,
}
/** Bounds the work for a text that very many rulings share. */
const MAX_TWINS = 50

export interface Pairing {
  groups: Group[]
  rulingOf: Map<Group, Ruling>
  /** Whether the entry's file is a copy of what the ruleset has for its authority, not a new archive. */
  isInCopy(group: Group): boolean
  /** The sections that a repeated ruling leaves, because the file now says something else there. */
  left: Map<Ruling, string[]>
}

/** Finds the ruling that each entry is, within its authority, by the surest signs first. No ruling is matched twice. */
export function pairEntries(
  view: View,
  entries: PlacedEntry[],
  earlier: ReadonlyMap<string, Wording[]>,
  filing: Filing,
): Pairing {
  const index = new ExistingRulings(view, earlier, filing)
  const byId = trustedIds(view, entries)
  const groups = groupRepeats(
    view,
    entries,
    (entry, keys) => (byId.get(entry) ?? twinFor(entry, keys, index))?.id ?? '',
  )
  const rulingOf = new Map<Group, Ruling>()
  const taken = new Set<Ruling>()
  const unpaired = (): Group[] => groups.filter((group) => !rulingOf.has(group))
  const pair = (group: Group, ruling: Ruling | undefined): void => {
    if (!ruling || rulingOf.has(group) || taken.has(ruling)) return
    rulingOf.set(group, ruling)
    taken.add(ruling)
  }
  const candidates = (group: Group, by: Likeness, reach: Reach): Ruling[] =>
    by === 'question' ? onSameSubject(group, reach, index) : index.find(by, group.keys, pathsOf(group), reach)
  const pairBy = (by: Likeness, reach: Reach, fits = (_group: Group, _ruling: Ruling): boolean => true): void => {
    for (const group of unpaired()) {
      const ruling = candidates(group, by, reach).find((other) => !taken.has(other) && fits(group, other))
      pair(group, ruling)
    }
  }

  // 1. By id, then by text in the same place. One question can stand twice with different answers, so text comes first.
  for (const group of groups) pair(group, byId.get(group.members[0]))
  const isVerbatim = (group: Group, { content }: Ruling): boolean => plainOf(content) === plainOf(group.wording)
  pairBy('text', 'home', isVerbatim)
  pairBy('text', 'near', isVerbatim)
  pairBy('former', 'home')

  // 2. By question in the same place, unless that ruling's very text has moved to other headings.
  const homeless = unpaired().filter((group) =>
    candidates(group, 'question', 'home').every((other) => taken.has(other)),
  )
  const moved = new Set(homeless.map((group) => candidates(group, 'text', 'anywhere')[0]))
  pairBy('question', 'home', (_, ruling) => !moved.has(ruling))

  // 3. By text anywhere, then by question in a section of the same name.
  pairBy('text', 'anywhere')
  pairBy('former', 'anywhere')
  pairBy('question', 'near')

  // 4. The pairs so far show which sections were renamed or moved, so more questions are now in the same place.
  const isInCopy = copyFinder(groups, rulingOf, index)
  const copied = [...rulingOf].filter(([group]) => isInCopy(group))
  learnSections(groups, copied, index, filing)
  pairBy('question', 'home')

  // 5. By question anywhere, if the ruling has left its section, or the question is specific and its heading is new.
  const covered = new Set([...rulingOf.keys()].flatMap(pathsOf).map((path) => filing.find(path)))
  pairBy('question', 'anywhere', (group, ruling) => {
    if (isInCopy(group) && index.sectionsOf(ruling).some(({ id }) => covered.has(id))) return true
    const isNewHeading = !pathsOf(group).some((path) => filing.find(path))
    const isSpecific = wordsOf(group.wording.question ?? '').length >= SPECIFIC_WORDS
    return isNewHeading && isSpecific && (isInCopy(group) || groups.length === 1)
  })

  // 6. By similar words. A new archive can resemble a ruling by chance, so it must have most of that ruling's section.
  const free = index.all.filter((ruling) => !taken.has(ruling) && isCurrent(ruling))
  const rewordings = rewordingsAmong(unpaired(), free, index)
  const hasSectionOf = sectionCoverage(new Set([...taken, ...rewordings.map(({ ruling }) => ruling)]), index)
  for (const { entry, ruling, likeness } of rewordings)
    if (isInCopy(entry) || (likeness >= MIN_LIKENESS.rewording && hasSectionOf(ruling))) pair(entry, ruling)

  const kept = withoutTwins(groups, rulingOf, view)
  return { groups: kept, rulingOf, isInCopy, left: sectionsLeft(unpaired(), rulingOf, index, filing) }
}

/** The rulings that ask an entry's question. A subject stands for a section: one on another card is another ruling. */
function onSameSubject(group: Group, reach: Reach, index: ExistingRulings): Ruling[] {
  const inReach = index.find('question', group.keys, pathsOf(group), reach)
  if (subjectsOfGroup(group).length === 0) return inReach
  const shares = (ruling: Ruling): boolean | null => sharesSubject(group, index.termsOf(ruling))
  return index
    .find('question', group.keys, [], 'anywhere')
    .filter((ruling) => shares(ruling) ?? inReach.includes(ruling))
}

/** A group that was kept apart and found no ruling of its own is a repeat after all. */
function withoutTwins(groups: Group[], rulingOf: Map<Group, Ruling>, view: View): Group[] {
  const kept: Group[] = []
  const byText = indexBy(groups, (group) => [group.keys.text])
  for (const group of groups) {
    const twins = byText.get(group.keys.text) ?? []
    const twin = rulingOf.has(group) ? group : (twins.find((other) => rulingOf.has(other)) ?? twins[0] ?? group)
    if (twin === group) kept.push(group)
    else absorb(view, twin, group)
  }
  return kept
}

/** The ruling that an entry must be though another entry reads the same, because the ruleset keeps the two apart. */
function twinFor(entry: PlacedEntry, keys: Keys, index: ExistingRulings): Ruling | undefined {
  const twins = index.find('text', keys, [], 'anywhere')
  if (twins.length === 0) return undefined
  const here = twins.slice(0, MAX_TWINS).filter((twin) => index.everStoodUnder(entry.paths, twin))
  if (twins.length === 1 && here.length === 1) return undefined
  const [changed] = here.length === 0 ? index.find('question', keys, entry.paths, 'home').filter(isCurrent) : []
  if (changed || twins.length === 1) return changed
  const atHome = index.find('text', keys, entry.paths, 'home')
  const candidates = atHome.length > 0 ? atHome : twins
  return candidates.find(({ content }) => plainOf(content) === plainOf(entry)) ?? candidates[0]
}

function rewordingsAmong(groups: Group[], rulings: Ruling[], index: ExistingRulings): Rewording<Group, Ruling>[] {
  return findRewordings(
    groups.map((group) => [group, group.wording]),
    rulings.map((ruling) => [ruling, ruling.content]),
  ).filter(
    ({ entry, ruling }) =>
      entry.wording.authority === index.authorityOf(ruling.content) &&
      (sharesSubject(entry, index.termsOf(ruling)) ?? index.isNear(pathsOf(entry), ruling)),
  )
}

/** Gives a test of whether most of the current rulings in a ruling's first section are among those `found`. */
function sectionCoverage(found: Set<Ruling>, index: ExistingRulings): (ruling: Ruling) => boolean {
  const sectionOf = (ruling: Ruling): string =>
    `${index.authorityOf(ruling.content)}\n${index.sectionsOf(ruling)[0]?.id}`
  const sections = indexBy(index.all.filter(isCurrent), (ruling) => [sectionOf(ruling)])
  const covered = [...sections.values()].filter(
    (all) => all.filter((ruling) => found.has(ruling)).length > all.length / 2,
  )
  const members = new Set(covered.flat())
  return (ruling) => members.has(ruling)
}

/** Where one copy of a repeated entry was changed, that is a new ruling, and the old one no longer stands beside it. */
function sectionsLeft(
  created: Group[],
  rulingOf: Map<Group, Ruling>,
  index: ExistingRulings,
  filing: Filing,
): Pairing['left'] {
  const owners = new Map(
    [...rulingOf].flatMap(([group, ruling]) => (ruling.content.sections.length > 1 ? [[ruling, group]] : [])),
  )
  const rivals = [
    ...created.flatMap((entry) =>
      index.find('question', entry.keys, pathsOf(entry), 'home').map((ruling) => ({ entry, ruling })),
    ),
    ...rewordingsAmong(created, [...owners.keys()], index),
  ]
  const left: Pairing['left'] = new Map()
  for (const { entry, ruling } of rivals) {
    const owner = owners.get(ruling)
    const kept = owner ? pathsOf(owner).map((path) => filing.find(path)) : []
    const lost = pathsOf(entry)
      .flatMap((path) => filing.find(path) ?? [])
      .filter((id) => !kept.includes(id))
    if (kept.some(Boolean)) left.set(ruling, [...(left.get(ruling) ?? []), ...lost])
  }
  return left
}

function plainOf({ question, answer }: Pick<Wording, 'question' | 'answer'>): string {
  return `${question ?? ''}\n${toPlainText(answer)}`
}

/** An id counts where the entry resembles its ruling, or most of the file's do. Another installation gives the same ids to other rulings. */
function trustedIds(view: View, entries: PlacedEntry[]): Map<PlacedEntry, Ruling> {
  const claims = entries.flatMap((entry) => {
    const ruling = view.rulings.get(entry.id ?? '')
    if (!ruling || authorityOf(view, ruling)?.id !== entry.authority) return []
    return { entry, ruling, likeness: textLikeness(plainOf(entry), plainOf(ruling.content)) }
  })
  const trustsAll = claims.filter((claim) => claim.likeness >= MIN_LIKENESS.allIds).length > claims.length / 2
  // Where a row was copied with its id, the closer one is the ruling.
  const closest = new Map(claims.sort((a, b) => a.likeness - b.likeness).map((claim) => [claim.ruling, claim]))
  const trusted = [...closest.values()].filter((claim) => trustsAll || claim.likeness >= MIN_LIKENESS.id)
  return new Map(trusted.map(({ entry, ruling }) => [entry, ruling]))
}
