import { indexBy } from '../index-by'
import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { likeness } from '../likeness'
import { findItem } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { wordsOf } from './compare'
import { copyFinder, learnSections } from './copies'
import type { PlacedEntry } from './entry'
import { ExistingRulings, type Likeness, type Reach } from './existing-rulings'
import type { Filing } from './filing'
import { absorb, type Group, groupRepeats, type Keys, pathsOf } from './groups'
import { findRewordings } from './reworded'

/** A question with this many words is about one thing, wherever it stands. */
const SPECIFIC = 8

export interface Pairing {
  groups: Group[]
  rulingOf: Map<Group, Ruling>
  /** Whether the entry's file is a copy of what the ruleset has for its authority, not a new archive. */
  isInCopy(group: Group): boolean
  /** The sections that a repeated ruling leaves, because the file now says something else there. */
  left: Map<Ruling, string[]>
}

/** Finds the ruling that each entry is, within its authority. No ruling is matched twice. */
export function pairEntries(
  view: View,
  entries: PlacedEntry[],
  earlier: ReadonlyMap<string, Wording[]>,
  filing: Filing,
): Pairing {
  const index = new ExistingRulings(view, earlier, filing)
  const named = trustedIds(view, entries)
  const groups = groupRepeats(
    view,
    entries,
    (entry, keys) => (named.get(entry) ?? ownRuling(entry, keys, index))?.id ?? '',
  )

  const rulingOf = new Map<Group, Ruling>()
  const taken = new Set<Ruling>()
  const pair = (group: Group, ruling: Ruling | undefined): void => {
    if (!ruling || rulingOf.has(group) || taken.has(ruling)) return
    rulingOf.set(group, ruling)
    taken.add(ruling)
  }
  const claim = (by: Likeness, reach: Reach, fits = (_group: Group, _ruling: Ruling): boolean => true): void => {
    for (const group of groups.filter((own) => !rulingOf.has(own))) {
      pair(
        group,
        index.find(by, group.keys, pathsOf(group), reach).find((ruling) => !taken.has(ruling) && fits(group, ruling)),
      )
    }
  }

  // One question can stand twice with different answers, so the text counts before the question, and the place before both.
  for (const group of groups) pair(group, named.get(group.members[0]))
  claim('text', 'home', (group, { content }) => plainOf(content) === plainOf(group.wording))
  claim('text', 'near', (group, { content }) => plainOf(content) === plainOf(group.wording))
  claim('former', 'home')
  // A ruling whose very text has moved to other headings is not the one that now asks its question here.
  const homeless = groups.filter(
    (group) =>
      !rulingOf.has(group) &&
      !index.find('question', group.keys, pathsOf(group), 'home').some((ruling) => !taken.has(ruling)),
  )
  const moved = new Set(homeless.flatMap((group) => index.find('text', group.keys, [], 'anywhere').slice(0, 1)))
  claim('question', 'home', (_, ruling) => !moved.has(ruling))
  claim('text', 'anywhere')
  claim('former', 'anywhere')
  claim('question', 'near')

  const isInCopy = copyFinder(groups, rulingOf, index)
  learnSections(
    groups,
    [...rulingOf].filter(([group]) => isInCopy(group)),
    index,
    filing,
  )
  claim('question', 'home')
  // Under another heading, it is the same ruling if it has left its own section or, being specific, that heading is new.
  const covered = new Set([...rulingOf.keys()].flatMap(pathsOf).map((path) => filing.find(path)))
  claim('question', 'anywhere', (group, ruling) => {
    const hasMoved = isInCopy(group) && index.sectionsOf(ruling).some(({ id }) => covered.has(id))
    const isNew = !pathsOf(group).some((path) => filing.find(path))
    return (
      hasMoved ||
      (isNew && (isInCopy(group) || groups.length === 1) && wordsOf(group.wording.question ?? '').length >= SPECIFIC)
    )
  })

  const unpaired = (): Group[] => groups.filter((group) => !rulingOf.has(group))
  const free = index.all.filter((ruling) => !taken.has(ruling) && isCurrent(ruling))
  for (const [group, ruling] of reworded(unpaired(), free, index, isInCopy, taken)) pair(group, ruling)
  return {
    groups: withoutTwins(groups, rulingOf, view),
    rulingOf,
    isInCopy,
    left: displaced(unpaired(), rulingOf, index, filing),
  }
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
function ownRuling(entry: PlacedEntry, keys: Keys, index: ExistingRulings): Ruling | undefined {
  const twins = index.find('text', keys, [], 'anywhere')
  if (twins.length === 0) return undefined
  const here = twins.slice(0, 50).filter((twin) => index.everStoodUnder(entry.paths, twin))
  if (twins.length === 1 && here.length === 1) return undefined
  const [changed] = here.length === 0 ? index.find('question', keys, entry.paths, 'home').filter(isCurrent) : []
  if (changed || twins.length === 1) return changed
  const atHome = index.find('text', keys, entry.paths, 'home')
  const candidates = atHome.length > 0 ? atHome : twins
  return candidates.find(({ content }) => plainOf(content) === plainOf(entry)) ?? candidates[0]
}

function rewordingsAmong(
  groups: Group[],
  rulings: Ruling[],
  index: ExistingRulings,
): { entry: Group; ruling: Ruling; likeness: number }[] {
  return findRewordings(
    groups.map((group) => [group, group.wording]),
    rulings.map((ruling) => [ruling, ruling.content]),
  ).filter(
    ({ entry, ruling }) =>
      entry.wording.authority === index.authorityOf(ruling.content) && index.isNear(pathsOf(entry), ruling),
  )
}

/** A new archive can resemble a ruling by chance, so there most of the ruling's section must be in the file. */
function reworded(
  groups: Group[],
  free: Ruling[],
  index: ExistingRulings,
  isInCopy: Pairing['isInCopy'],
  taken: Set<Ruling>,
): [Group, Ruling][] {
  const rewordings = rewordingsAmong(groups, free, index)
  const accounted = new Set([...taken, ...rewordings.map(({ ruling }) => ruling)])
  const sectionOf = (ruling: Ruling): string =>
    `${index.authorityOf(ruling.content)}\n${index.sectionsOf(ruling)[0]?.id}`
  const sections = [...indexBy(index.all.filter(isCurrent), (ruling) => [sectionOf(ruling)])]
  const whole = new Set(
    sections.flatMap(([key, own]) =>
      own.filter((ruling) => accounted.has(ruling)).length > own.length / 2 ? [key] : [],
    ),
  )
  return rewordings
    .filter(({ entry, ruling, likeness }) => isInCopy(entry) || (likeness >= 0.75 && whole.has(sectionOf(ruling))))
    .map(({ entry, ruling }) => [entry, ruling])
}

/** Where one copy of a repeated entry was changed, that is a new ruling, and the old one no longer stands beside it. */
function displaced(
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
    if (!ruling || findItem(view.register.authorities, ruling.content.authority)?.id !== entry.authority) return []
    return {
      entry,
      ruling,
      likeness: likeness(new Set(wordsOf(plainOf(entry))), new Set(wordsOf(plainOf(ruling.content)))),
    }
  })
  const isOwn = claims.filter((claim) => claim.likeness >= 0.9).length > claims.length / 2
  // Where a row was copied with its id, the closer one is the ruling.
  const closest = new Map(claims.sort((a, b) => a.likeness - b.likeness).map((claim) => [claim.ruling, claim]))
  return new Map(
    [...closest.values()].filter((claim) => isOwn || claim.likeness >= 0.5).map(({ entry, ruling }) => [entry, ruling]),
  )
}
