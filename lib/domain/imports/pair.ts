import type { Ruling, View } from '../ledger/view'
import { findItem, findItems } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { likeness, wordsOf } from './compare'
import type { PlacedEntry } from './entry'
import { type Filing, pathKey } from './filing'
import { type Group, groupRepeats, indexBy, type Keys, keysOf } from './groups'
import { sectionKey } from './names'
import { findRewordings } from './reworded'

export interface Pairing {
  groups: Group[]
  rulingOf: Map<Group, Ruling>
  /** Whether most of what the entry's file says for its authority is in the ruleset already: a copy, not a new archive. */
  isInCopy(group: Group): boolean
}

/** Finds the ruling that each entry is, within its authority. No ruling is matched twice. */
export function pairEntries(
  view: View,
  entries: PlacedEntry[],
  earlier: ReadonlyMap<string, Wording[]>,
  filing: Filing,
): Pairing {
  const authorityOf = ({ authority }: Wording): string =>
    findItem(view.register.authorities, authority)?.id ?? authority
  const rulings = [...view.rulings.values()].sort((a, b) => Number(isCurrent(b)) - Number(isCurrent(a)))
  const keys = new Map(
    rulings.map((ruling) => [
      ruling,
      [ruling.content, ...(earlier.get(ruling.id) ?? [])].map((own) => keysOf(authorityOf(own), own)),
    ]),
  )
  const index = (key: (own: Keys[]) => (string | null | undefined)[]): Map<string, Ruling[]> =>
    indexBy(rulings, (ruling) => key(keys.get(ruling) ?? []))
  const [byText, byFormerText, byQuestion] = [
    index(([own]) => [own?.text]),
    index((all) => all.map((own) => own.text)),
    index((all) => all.map((own) => own.question)),
  ]

  const named = trustedIds(view, entries)
  const groups = groupRepeats(view, entries, (entry, { text }) => {
    const twins = byText.get(text) ?? []
    const exact = twins.length > 1 ? twins.find(({ content }) => plainOf(content) === plainOf(entry)) : undefined
    return (named.get(entry) ?? exact)?.id ?? ''
  })

  const rulingOf = new Map<Group, Ruling>()
  const taken = new Set<Ruling>()
  const claim = (
    candidates: (group: Group) => (Ruling | undefined)[] | undefined,
    fits = (_group: Group, _ruling: Ruling): boolean => true,
  ): void => {
    for (const group of groups) {
      const ruling = rulingOf.has(group)
        ? undefined
        : candidates(group)?.find((own) => own && !taken.has(own) && fits(group, own))
      if (!ruling) continue
      rulingOf.set(group, ruling)
      taken.add(ruling)
    }
  }
  const sectionsOf = ({ content }: Ruling): { id: string; name: string }[] =>
    findItems(view.register.sections, content.sections)
  const pathsOf = (group: Group): string[][] => group.members.flatMap((entry) => entry.paths)
  const isNear = (group: Group, ruling: Ruling): boolean =>
    pathsOf(group).length === 0 ||
    sectionsOf(ruling).length === 0 ||
    pathsOf(group).some((path) =>
      sectionsOf(ruling).some(
        ({ id, name }) => id === filing.find(path) || sectionKey(name) === sectionKey(path.at(-1) ?? ''),
      ),
    )
  const sameQuestion = (group: Group): Ruling[] | undefined => byQuestion.get(group.keys.question ?? '')

  // Exact matches go first: one question can stand twice, with different answers.
  claim((group) => [named.get(group.members[0])])
  claim(
    (group) => byText.get(group.keys.text),
    (group, { content }) => plainOf(content) === plainOf(group.wording),
  )
  claim((group) => byText.get(group.keys.text))
  claim((group) => byFormerText.get(group.keys.text))

  const batchOf = ({ members: [{ file, authority }] }: Group): string => `${file}\n${authority}`
  const copies = new Set<string>()
  for (const [batch, own] of indexBy(groups, (group) => [batchOf(group)])) {
    if (own.filter((group) => rulingOf.has(group) || sameQuestion(group)).length >= own.length / 2) copies.add(batch)
  }
  const isInCopy = (group: Group): boolean => copies.has(batchOf(group))
  const evidence = [...rulingOf].flatMap(([group, ruling]) => {
    const homes = pathsOf(group).map((path) => filing.find(path))
    const sections = sectionsOf(ruling).filter(({ id }) => !homes.includes(id))
    return isInCopy(group) ? pathsOf(group).map((path) => ({ path, sections })) : []
  })
  learnSections(evidence, filing)

  claim(sameQuestion, isNear)
  // Under another heading, a question is the same ruling only if that heading is new or the ruling left its own.
  const covered = new Set([...taken].flatMap(sectionsOf))
  claim(
    sameQuestion,
    (group, ruling) =>
      isInCopy(group) &&
      (sectionsOf(ruling).some((own) => covered.has(own)) || !pathsOf(group).some((path) => filing.find(path))),
  )

  const free = rulings.filter((ruling) => !taken.has(ruling) && isCurrent(ruling))
  const rewordings = findRewordings(
    groups.flatMap((group): [Group, Wording][] => (rulingOf.has(group) ? [] : [[group, group.wording]])),
    free.map((ruling) => [ruling, ruling.content]),
  ).filter(({ entry, ruling }) => entry.wording.authority === authorityOf(ruling.content) && isNear(entry, ruling))
  // A new archive can resemble a ruling by chance, so there most of the ruling's section must be in the file.
  const accounted = new Set([...taken, ...rewordings.map(({ ruling }) => ruling)])
  const sectionOf = (ruling: Ruling): string => `${authorityOf(ruling.content)}\n${sectionsOf(ruling)[0]?.id}`
  const sections = indexBy(rulings.filter(isCurrent), (ruling) => [sectionOf(ruling)])
  const whole = new Set(
    [...sections].flatMap(([key, own]) =>
      own.filter((ruling) => accounted.has(ruling)).length > own.length / 2 ? [key] : [],
    ),
  )
  for (const { entry, ruling, likeness } of rewordings) {
    if (
      rulingOf.has(entry) ||
      taken.has(ruling) ||
      !(isInCopy(entry) || (likeness >= 0.75 && whole.has(sectionOf(ruling))))
    )
      continue
    rulingOf.set(entry, ruling)
    taken.add(ruling)
  }
  return { groups, rulingOf, isInCopy }
}

function isCurrent(ruling: Ruling): boolean {
  return ruling.content.status.state === 'current'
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

/** Headings that name no section mean the one in which most of their rulings stand. */
function learnSections(matches: { path: string[]; sections: { id: string }[] }[], filing: Filing): void {
  for (const own of indexBy(matches, ({ path }) => [pathKey(path)]).values()) {
    const [best] = [...indexBy(own, ({ sections }) => sections.map(({ id }) => id))].sort(
      (a, b) => b[1].length - a[1].length,
    )
    if (own[0] && best && best[1].length > own.length / 2) filing.learn(own[0].path, best[0])
  }
}
