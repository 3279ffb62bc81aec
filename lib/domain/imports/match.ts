import type { Change } from '../council/change'
import { indexBy } from '../index-by'
import type { Ruling, View } from '../ledger/view'
import { authorityOf, currentRulings } from '../precedent/listings'
import { findItems } from '../register/lookup'
import { toMarkdown } from '../richtext/markdown'
import type { Wording } from '../rulings/content'
import { sourcesKey } from './compare'
import type { PlacedEntry } from './entry'
import type { Filing } from './filing'
import { atLine, type Group, keysOf, pathsOf, questionKey, sharesSubject, subjectsOfGroup } from './groups'
import { sectionKey } from './names'
import { type Pairing, pairEntries } from './pair'
import type { RegisterDraft } from './register-draft'
import type { Aspect, Outcome } from './report'
import { revise } from './revise'

/** What becomes of an entry. */
export interface Result {
  outcome: Outcome
  changes: Aspect[]
  /** The ruling that it matched. */
  ruling: string | null
  /** The key of the change that it makes, if it makes one. */
  key: string
  /** Other entries, and other rulings by id, that answer its question differently. */
  rivals: (PlacedEntry | string)[]
  /** It rewords a ruling that also stands where the import does not show it. */
  isShared?: boolean
}

export interface Matched {
  results: Map<PlacedEntry, Result>
  changes: Change[]
  /** Current rulings that the files lack, of the authorities that they are a copy of. */
  missing: Ruling[]
}

export interface Known {
  /** The wording of each ruling's earlier revisions. */
  earlier: ReadonlyMap<string, Wording[]>
  /** What open proposals would do. */
  proposed: Change[]
}

export interface Matching {
  view: View
  known: Known
  draft: RegisterDraft
  filing: Filing
  takesStale: boolean
  /** The ids of rulings that no entry rewords, though one seems to. */
  asNew?: string[]
}

const MAX_RIVALS = 5

/** Works out what the entries would change, and adds the sections and terms that they need to the draft. */
export function matchEntries(entries: PlacedEntry[], matching: Matching): Matched {
  const { view, known, draft, filing, takesStale } = matching
  const pairing = pairEntries(view, entries, known.earlier, filing)
  unpairNew(pairing, matching)
  const homes = new Map(pairing.groups.map((group) => [group, homeOf(group, pairing, matching)]))
  // In file order, so that new sections are too.
  const wanted = new Set([...homes.values()].flatMap((home) => home.added))
  const places = new Map<string[], { section: string; place: number }>()
  for (const entry of entries) {
    for (const path of entry.paths.filter((candidate) => wanted.has(candidate)))
      places.set(path, { section: atLine(entry, () => filing.file(path)) ?? '', place: places.size })
  }

  const proposed = new Set(known.proposed.flatMap((change) => ('wording' in change ? changeKey(change) : [])))
  const isOrdered = [...homes.values()].some((home) => home.added.length > 1)
  /** These go last, so that the council reads the others first. */
  const cosmetic: Change[] = []
  const rivalsOf = rivalFinder(view, pairing)
  const matched: Matched = { results: new Map(), changes: [], missing: missingRulings(view, pairing) }

  for (const [group, { added, isPartial }] of homes) {
    const ruling = pairing.rulingOf.get(group)
    const key = `c${matched.results.size + 1}`
    const filed = added.flatMap((path) => places.get(path) ?? [])
    const sections = [...new Set(filed.map(({ section }) => section))]
    const had = findItems(view.register.terms, ruling?.content.terms ?? []).map(({ id }) => id)
    const named = group.members.flatMap((entry) => [
      ...(entry.filedUnder ?? []),
      ...atLine(entry, () => (entry.terms ?? []).flatMap((name) => fileTerm(draft, name))),
    ])
    const terms = [...new Set(named)].filter((id) => !had.includes(id))

    const left = (ruling && pairing.left.get(ruling)) ?? []
    const kept = ruling?.content.sections.filter((id) => !left.includes(draft.item('sections', id)?.id ?? id)) ?? []
    const revised =
      ruling &&
      revise(ruling, group, {
        earlier: known.earlier.get(ruling.id) ?? [],
        takesStale,
        isPartial,
        sections: [...kept, ...sections],
        terms: [...ruling.content.terms, ...terms],
      })
    const order = isOrdered
      ? { places: Object.fromEntries(filed.reverse().map(({ section, place }) => [section, place])) }
      : {}
    const change: Change = revised
      ? { kind: 'amend', key, ruling: ruling.id, base: ruling.revision, wording: revised.wording }
      : { kind: 'create', key, wording: { ...group.wording, sections, terms }, ...order }

    let outcome: Outcome = revised ? 'amended' : 'created'
    if (revised?.changes.length === 0) outcome = revised.isStale ? 'stale' : 'unchanged'
    else if (proposed.size > 0 && proposed.has(changeKey(change))) outcome = 'proposed'
    else if (String(revised?.changes) === 'formatting') cosmetic.push(change)
    else matched.changes.push(change)
    for (const [nth, entry] of group.members.entries()) {
      const changes = nth === 0 && outcome === 'amended' ? (revised?.changes ?? []) : []
      matched.results.set(entry, {
        outcome: nth === 0 ? outcome : 'repeat',
        changes,
        ruling: ruling?.id ?? null,
        key,
        rivals: rivalsOf(group),
        isShared: isPartial && changes.includes('wording'),
      })
    }
  }
  return { ...matched, changes: [...matched.changes, ...cosmetic] }
}

/** A term that was removed as junk is not made again. */
function fileTerm(draft: RegisterDraft, name: string): string[] {
  return !draft.find('terms', name) && draft.termLike(name)?.isRemoved ? [] : [draft.file('terms', name)]
}

/** An entry is new if the person says so, or said so when they made a proposal that is still open. */
function unpairNew({ rulingOf, left }: Pairing, { asNew = [], known }: Matching): void {
  const textOf = (wording: Wording): string => keysOf('', wording).text
  const proposed = new Set(known.proposed.flatMap((change) => (change.kind === 'create' ? textOf(change.wording) : [])))
  const ids = new Set(asNew)
  for (const [group, ruling] of ids.size + proposed.size > 0 ? rulingOf : []) {
    const text = textOf(group.wording)
    if ((!ids.has(ruling.id) && !proposed.has(text)) || text === textOf(ruling.content)) continue
    rulingOf.delete(group)
    left.delete(ruling)
  }
}

/** Equal for two changes that an import could not tell apart. */
export function changeKey(change: Extract<Change, { wording: Wording }>): string {
  const { wording } = change
  const text = `${keysOf(wording.authority, wording).text}\n${sourcesKey(wording.citations)}`
  if (change.kind !== 'amend') return text
  const { answer, note, decided, sections } = wording
  return [change.ruling, text, toMarkdown(answer), toMarkdown(note), decided, sections].join('\n')
}

/**
 * The headings under which a group comes to stand, beyond where its ruling does. A copy of the archive never moves
 * a ruling: it adds a section only where it repeats the ruling, or has a heading that is wholly new.
 */
function homeOf(group: Group, pairing: Pairing, { view, filing }: Matching): { added: string[][]; isPartial: boolean } {
  const paths = pathsOf(group)
  const ruling = pairing.rulingOf.get(group)
  if (!ruling) return { added: paths, isPartial: false }

  const sections = findItems(view.register.sections, ruling.content.sections).filter(
    ({ id }) => !pairing.left.get(ruling)?.includes(id),
  )
  const away = paths.filter((path) => !sections.some(({ id }) => id === filing.find(path)))
  const unshown = sections.filter(({ id }) => !paths.some((path) => id === filing.find(path)))
  const hasOtherParent = (path: string[]): boolean =>
    unshown.some(({ name }) => sectionKey(name) === sectionKey(path.at(-1) ?? ''))
  const elsewhere = away.filter((path) => !hasOtherParent(path))
  const hasMoved =
    sections.length > 0 &&
    pairing.isInCopy(group) &&
    elsewhere.length === paths.length &&
    elsewhere.every((path) => filing.find(path))
  const added = hasMoved ? [] : elsewhere
  const shown = new Set(paths.map((path) => filing.find(path) ?? path)).size
  return { added, isPartial: sections.length > 0 && sections.length + added.length > Math.max(1, shown) }
}

function rivalFinder(view: View, { groups, rulingOf }: Pairing): (group: Group) => Result['rivals'] {
  const taken = new Set(rulingOf.values())
  const others = currentRulings(view).filter((ruling) => !taken.has(ruling))
  const entries = indexBy(groups, (group) => [group.keys.question])
  const rulings = indexBy(others, (ruling) => {
    const { question } = ruling.content
    return [question ? questionKey(authorityOf(view, ruling)?.id ?? '', question) : null]
  })
  return (group) => {
    const among = <Item>(index: Map<string, Item[]>): Item[] =>
      index.get(group.keys.question ?? '')?.slice(0, MAX_RIVALS) ?? []
    // One question can have another answer for each card.
    const isRival = (other: Group): boolean =>
      other.keys.text !== group.keys.text && sharesSubject(group, subjectsOfGroup(other)) !== false
    return [
      ...among(entries).flatMap((other) => (isRival(other) ? [other.members[0]] : [])),
      ...among(rulings).flatMap(({ id, content }) => (sharesSubject(group, content.terms) === false ? [] : id)),
    ]
  }
}

/** Those from sections that the files cover come first. */
function missingRulings(view: View, { rulingOf, isInCopy }: Pairing): Ruling[] {
  const authorities = new Set([...rulingOf.keys()].filter(isInCopy).map((group) => group.wording.authority))
  const taken = new Set(rulingOf.values())
  const covered = new Set([...taken].flatMap(({ content }) => content.sections))
  const isCovered = ({ content }: Ruling): number => Number(content.sections.some((id) => covered.has(id)))
  return currentRulings(view)
    .filter((ruling) => !taken.has(ruling) && authorities.has(authorityOf(view, ruling)?.id ?? ''))
    .sort((a, b) => isCovered(b) - isCovered(a))
}
