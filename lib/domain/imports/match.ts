import type { Change } from '../council/change'
import { parseInput } from '../input'
import type { Ruling, View } from '../ledger/view'
import { refusingAt } from '../refusal'
import type { Section } from '../register/items'
import { findItem } from '../register/lookup'
import { toPlainText } from '../richtext/plain-text'
import { blankWording, type Wording, wordingOf, wordingSchema } from '../rulings/content'
import { inferVerdict } from '../rulings/verdict'
import { fold, nameKey } from '../text'
import type { FileEntry } from './entry'
import type { Outcome } from './report'
import { sectionFiler } from './sections'

export interface PlacedEntry extends FileEntry {
  file: string
  authority: string
}

export interface Matched {
  /** For each entry: what becomes of it, the ruling that it matched, and the key of the change that it makes. */
  results: Map<PlacedEntry, { outcome: Outcome; ruling: string | null; key: string }>
  changes: Change[]
  sections: Section[]
}

export interface Known {
  /** The wording of each ruling's earlier revisions. */
  earlier: ReadonlyMap<string, Wording[]>
  /** What open proposals would create or amend. */
  proposed: Wording[]
}

/** Works out what the entries would change. An entry matches a ruling of its authority with the same question. */
export function matchEntries(view: View, entries: PlacedEntry[], known: Known): Matched {
  const keys = keysIn(view)
  const candidates = new Map<string, Set<Ruling>>()
  const wordingsOf = (ruling: Ruling): Wording[] => [ruling.content, ...(known.earlier.get(ruling.id) ?? [])]
  for (const ruling of view.rulings.values()) {
    for (const key of wordingsOf(ruling).map(keys.subject))
      candidates.set(key, (candidates.get(key) ?? new Set()).add(ruling))
  }

  const groups = groupRepeats(entries, keys)
  const taken = new Set<Ruling>()
  const claim = (group: Group, fits: (ruling: Ruling) => boolean): void => {
    if (group.ruling) return
    group.ruling = [...(candidates.get(keys.subject(group.wording)) ?? [])].find(
      (ruling) => !taken.has(ruling) && fits(ruling),
    )
    if (group.ruling) taken.add(group.ruling)
  }
  // Exact matches go first: one question can stand twice, with different answers.
  for (const group of groups) {
    claim(group, (ruling) => wordingsOf(ruling).some((wording) => keys.text(wording) === keys.text(group.wording)))
  }
  for (const group of groups) claim(group, () => true)

  const filer = sectionFiler(view.register)
  const proposed = new Set(known.proposed.map(keys.whole))
  const matched: Matched = { results: new Map(), changes: [], sections: filer.created }
  for (const { wording, ruling, members } of groups) {
    const whole = keys.whole(wording)
    const position = ruling ? wordingsOf(ruling).findIndex((other) => keys.whole(other) === whole) : -1
    const key = `c${matched.results.size + 1}`
    let outcome: Outcome
    if (position >= 0) outcome = position === 0 ? 'unchanged' : 'stale'
    else if (proposed.has(whole)) outcome = 'proposed'
    else if (ruling) {
      outcome = 'amended'
      const amended = amend(wordingOf(ruling.content), wording)
      matched.changes.push({ kind: 'amend', key, ruling: ruling.id, base: ruling.revision, wording: amended })
    } else {
      outcome = 'created'
      const sections = [...new Set(members.flatMap((entry) => at(entry, () => filer.file(entry.section)) ?? []))]
      matched.changes.push({ kind: 'create', key, wording: { ...wording, sections } })
    }
    for (const [nth, entry] of members.entries()) {
      matched.results.set(entry, { outcome: nth === 0 ? outcome : 'repeat', ruling: ruling?.id ?? null, key })
    }
  }
  return matched
}

interface Keys {
  /** Equal when two wordings answer the same question for the same authority. */
  subject(wording: Wording): string
  /** Equal when their answers have the same words too. */
  text(wording: Wording): string
  /** Equal when a file could not tell them apart. */
  whole(wording: Wording): string
}

function keysIn({ register }: View): Keys {
  const authority = (wording: Wording): string => findItem(register.authorities, wording.authority)?.id ?? ''
  const subject = (wording: Wording): string =>
    `${authority(wording)}\n${nameKey(wording.question ?? toPlainText(wording.answer))}`
  const text = (wording: Wording): string => `${subject(wording)}\n${looseKey(toPlainText(wording.answer))}`
  const whole = (wording: Wording): string =>
    [text(wording), ...[wording.question ?? '', ...wording.citations.map((cited) => cited.text)].map(looseKey)].join(
      '\n',
    )
  return { subject, text, whole }
}

/** Ignores letter case, spacing and the style of quotes and dashes. Signs stay: "+1" is not "-1". */
function looseKey(text: string): string {
  return fold(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—−]/g, '-').replace(/\s+/g, ' ')
}

interface Group {
  wording: Wording
  members: PlacedEntry[]
  ruling?: Ruling
}

/** An entry that repeats another is one ruling with it, and brings its citations along. */
function groupRepeats(entries: PlacedEntry[], keys: Keys): Group[] {
  const groups = new Map<string, Group>()
  for (const entry of entries) {
    const wording = toWording(entry, entry.citations)
    const key = keys.text(wording)
    const group = groups.get(key)
    if (!group) groups.set(key, { wording, members: [entry] })
    else {
      const citations = [...group.wording.citations.map((citation) => citation.text), ...entry.citations]
      group.wording = { ...group.wording, citations: toWording(entry, citations).citations }
      group.members.push(entry)
    }
  }
  return [...groups.values()]
}

function toWording(entry: PlacedEntry, citations: string[]): Wording {
  return at(entry, () =>
    parseInput(wordingSchema, {
      ...blankWording(entry.authority),
      question: entry.question,
      verdict: inferVerdict(entry.question, toPlainText(entry.answer)),
      answer: entry.answer,
      citations: [...new Set(citations)].map((text) => ({ text })),
    }),
  )
}

function at<Value>({ file, line }: PlacedEntry, work: () => Value): Value {
  return refusingAt(`${file}, line ${line}:`, work)
}

/** Takes the file's text, and keeps what a file does not state: filing, links, the note, and unchanged formatting. */
function amend(current: Wording, stated: Wording): Wording {
  const [before, after] = [toPlainText(current.answer), toPlainText(stated.answer)]
  const keepsVerdict = inferVerdict(current.question, before) === stated.verdict
  return {
    ...current,
    question: stated.question,
    citations: stated.citations,
    answer: before === after ? current.answer : stated.answer,
    verdict: keepsVerdict ? current.verdict : stated.verdict,
  }
}
