import type { Change } from '../council/change'
import { indexBy } from '../index-by'
import { parseInput } from '../input'
import { erratumRevisions } from '../ledger/erratum'
import type { Erratum, View } from '../ledger/view'
import { msg } from '../messages/message'
import { bookOf } from '../precedent/relations'
import { refusingAt } from '../refusal'
import { type ErratumContent, erratumContentOf, erratumSchema } from '../rulings/erratum'
import { nameKey, oneLine } from '../text'
import type { Outcome } from './report'

/** One erratum as a file states it. */
export interface FileErratum extends Pick<ErratumContent, 'pages' | 'title' | 'text' | 'oldText'> {
  line: number
  original: string
  /** Above it, outermost first. One of them should name its book. */
  headings: string[]
  /** Those of them that are only short lines, which are likelier to be chapters than books. */
  chapters: string[]
  /** What its own first line gives as its book. No heading stands in for that. */
  book: string
}

export interface PlacedErratum extends FileErratum, ErratumContent {
  file: string
  /** The heading that gave its book or, where none does, the one to ask about. */
  heading: string
}

export interface ErratumResult {
  outcome: Outcome
  /** Of the erratum that it matched. */
  id: string | null
  /** Of the change that it makes, if it makes one. */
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
  const placeOf = (erratum: ErratumContent): string => `${bookOf(view, erratum)?.id} ${erratum.pages}`
  const titled = (erratum: ErratumContent): string => `${placeOf(erratum)} ${nameKey(erratum.title)}`
  const worded = (erratum: ErratumContent): string => `${placeOf(erratum)} ${plain(erratum.text)}`
  const whole = (erratum: ErratumContent): string => `${titled(erratum)} ${plain(erratum.text)}`
  const index = (key: typeof whole): Map<string, Erratum[]> =>
    indexBy(view.errata.values(), (erratum) => erratumRevisions(erratum).map(key))

  const stated = new Map(errata.map((own) => [own, contentOf(own)]))
  const firsts = new Map([...stated].reverse().map(([own, content]) => [whole(content), own]))
  const matches = new Map<PlacedErratum, Erratum>()
  const taken = new Set<Erratum>()
  for (const key of [whole, worded, titled]) {
    const known = index(key)
    for (const [own, content] of stated) {
      if (matches.has(own) || firsts.get(whole(content)) !== own) continue
      const isSameIssue = ({ date }: Erratum): boolean => key !== titled || !date || !own.date || date === own.date
      const match = known.get(key(content))?.find((other) => !taken.has(other) && isSameIssue(other))
      if (match) taken.add(matches.set(own, match).get(own) as Erratum)
    }
  }

  const proposed = new Set(
    pending.flatMap((change) => ('erratum' in change ? whole(change.erratum) + change.erratum.date : [])),
  )
  const matched = { results: new Map<PlacedErratum, ErratumResult>(), changes: [] as Change[] }
  for (const [own, content] of stated) {
    const [key, match] = [`e${matched.results.size + 1}`, matches.get(own)]
    const [outcome, erratum] = match ? compare(match, content, worded) : (['created', content] as const)
    const result: ErratumResult = { outcome, id: match?.id ?? null, key }
    if (firsts.get(whole(content)) !== own) result.outcome = 'repeat'
    else if (erratum && proposed.has(whole(erratum) + erratum.date)) result.outcome = 'proposed'
    else if (erratum && match)
      matched.changes.push({
        kind: 'correct-erratum',
        key,
        corrects: match.id,
        base: match.earlier.length + 1,
        erratum,
      })
    else if (erratum) matched.changes.push({ kind: 'erratum', key, erratum })
    matched.results.set(own, result)
  }
  return matched
}

/** A file's date only fills a gap, and its title and old wording never undo what an archivist wrote. */
function compare(
  published: Erratum,
  stated: ErratumContent,
  worded: (erratum: ErratumContent) => string,
): [Outcome, ErratumContent | null] {
  const dated = { ...erratumContentOf(published), date: published.date ?? stated.date }
  if (worded(published) === worded(stated))
    return dated.date === published.date ? ['unchanged', null] : ['amended', dated]
  if (published.earlier.some((earlier) => worded(earlier) === worded(stated))) return ['stale', null]
  return ['amended', { ...dated, text: stated.text, oldText: published.oldText || stated.oldText }]
}

function contentOf(erratum: PlacedErratum): ErratumContent {
  return refusingAt(msg('import.atLine', { file: erratum.file, line: erratum.line }), () =>
    parseInput(erratumSchema, erratumContentOf(erratum)),
  )
}

/** The same for wording that a word processor gave other quotes, dashes or breaks. */
function plain(text: string): string {
  return oneLine(
    text
      .normalize('NFKC')
      .replace(/[“”„«»‘’′'"]+/g, '"')
      .replace(/[–—]/g, '-'),
  ).replaceAll(' ', '')
}
