import { isEqual } from '../canonical-json'
import type { Change } from '../council/change'
import { indexBy } from '../index-by'
import { parseInput } from '../input'
import { erratumRevisions } from '../ledger/erratum'
import type { Erratum, View } from '../ledger/view'
import { isPinpointed } from '../locator'
import { bookOf } from '../precedent/relations'
import { type ErratumContent, erratumContentOf, erratumSchema } from '../rulings/erratum'
import { nameKey, oneLine } from '../text'
import { atLine } from './groups'
import type { Outcome } from './report'

/** One erratum as a file states it. */
export interface FileErratum
  extends Pick<ErratumContent, 'pages' | 'rules' | 'title' | 'text' | 'oldText' | 'diagrams'> {
  line: number
  lastLine: number
  original: string
  /** What the file has of it besides its title and wordings: its pages, labels such as "Old text", or a table's header. */
  frame: string
  /** The headings above it, outermost first. One of them should name its book. */
  headings: string[]
  /** Those of them that are only short lines, which are likelier to be chapters than books. */
  chapters: string[]
  /** What its own first line gives as its book. No heading stands in for that. */
  book: string
  /** Its date, as a table's column has it. */
  written?: string
}

export interface PlacedErratum extends FileErratum, ErratumContent {
  file: string
  /** The heading that gave its book or, where none does, the one to ask about. */
  heading: string
  /** The person said which book it corrects. */
  isBookChosen?: boolean
}

export interface ErratumResult {
  outcome: Outcome
  /** The erratum that it matched. */
  id: string | null
  /** The key of the change that it makes, if it makes one. */
  key: string
}

/**
 * An erratum with the place and wording of a published one is that one. With its place and title alone it corrects
 * that one, unless their dates show it to be a later erratum.
 */
export function matchErrata(
  view: View,
  errata: PlacedErratum[],
  pending: Change[],
): { results: Map<PlacedErratum, ErratumResult>; changes: Change[] } {
  const placeOf = (erratum: ErratumContent): string =>
    `${bookOf(view, erratum)?.id} ${erratum.pages} ${erratum.rules ?? ''}`
  const titled = (erratum: ErratumContent): string => `${placeOf(erratum)} ${nameKey(erratum.title)}`
  // With no page, only its title tells one "Change Speed to 4" from another.
  const worded = (erratum: ErratumContent): string =>
    `${isPinpointed(erratum) ? placeOf(erratum) : titled(erratum)} ${plain(erratum.text)}`
  const whole = (erratum: ErratumContent): string => `${titled(erratum)} ${plain(erratum.text)}`
  const index = (key: typeof whole): Map<string, Erratum[]> =>
    indexBy(view.errata.values(), (erratum) => erratumRevisions(erratum).map(key))

  const stated = new Map(errata.map((placed) => [placed, contentOf(placed)]))
  const firsts = new Map([...stated].reverse().map(([placed, content]) => [whole(content), placed]))
  const matches = new Map<PlacedErratum, Erratum>()
  const taken = new Set<Erratum>()
  for (const key of [whole, worded, titled]) {
    const known = index(key)
    for (const [placed, content] of stated) {
      if (matches.has(placed) || firsts.get(whole(content)) !== placed) continue
      const isSameIssue = ({ date }: Erratum): boolean =>
        key !== titled || !date || !placed.date || date === placed.date
      const match = known.get(key(content))?.find((other) => !taken.has(other) && isSameIssue(other))
      if (!match) continue
      matches.set(placed, match)
      taken.add(match)
    }
  }

  const proposed = new Set(
    pending.flatMap((change) => ('erratum' in change ? whole(change.erratum) + change.erratum.date : [])),
  )
  const matched = { results: new Map<PlacedErratum, ErratumResult>(), changes: [] as Change[] }
  for (const [placed, content] of stated) {
    const key = `e${matched.results.size + 1}`
    const match = matches.get(placed)
    const [outcome, erratum] = match ? compare(match, content, worded) : (['created', content] as const)
    const result: ErratumResult = { outcome, id: match?.id ?? null, key }
    if (firsts.get(whole(content)) !== placed) result.outcome = 'repeat'
    else if (erratum && proposed.has(whole(erratum) + erratum.date)) result.outcome = 'proposed'
    else if (erratum && match) {
      const base = match.earlier.length + 1
      matched.changes.push({ kind: 'correct-erratum', key, corrects: match.id, base, erratum })
    } else if (erratum) matched.changes.push({ kind: 'erratum', key, erratum })
    matched.results.set(placed, result)
  }
  return matched
}

/** A file's date only fills a gap, and its title and old wording never undo what an archivist wrote. */
function compare(
  published: Erratum,
  stated: ErratumContent,
  worded: (erratum: ErratumContent) => string,
): [Outcome, ErratumContent | null] {
  const content = erratumContentOf(published)
  const dated = erratumContentOf({
    ...content,
    date: content.date ?? stated.date,
    diagrams: content.diagrams ?? stated.diagrams,
  })
  if (worded(published) === worded(stated)) return isEqual(dated, content) ? ['unchanged', null] : ['amended', dated]
  if (published.earlier.some((earlier) => worded(earlier) === worded(stated))) return ['stale', null]
  return ['amended', { ...dated, text: stated.text, oldText: published.oldText || stated.oldText }]
}

function contentOf(erratum: PlacedErratum): ErratumContent {
  return atLine(erratum, () => parseInput(erratumSchema, erratumContentOf(erratum)))
}

/** Gives a key that ignores the quotes, dashes and line breaks that a word processor changes. */
function plain(text: string): string {
  const quoted = text.normalize('NFKC').replace(/[“”„«»‘’′'"]+/g, '"')
  return oneLine(quoted.replace(/[–—]/g, '-')).replaceAll(' ', '')
}
