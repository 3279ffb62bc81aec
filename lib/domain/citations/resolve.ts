import type { Locator } from '../locator'
import { readPageList, takePages } from '../pages'
import { isNumbered } from '../register/edit'
import type { Publication, Register } from '../register/items'
import { findItem } from '../register/lookup'
import { sectionPath } from '../register/sections'
import type { RuleRange } from '../rule-numbers'
import { findRules } from '../rule-numbers'
import { nameKey, oneLine } from '../text'
import { findIssue } from './issues'
import { addressIn, addressKey, type Meaning, type Names, namesOf } from './names'
import { concordantPages, printingCalled, printingsIn } from './printings'

/** Its `pages` are mapped by the concordance of the printing that it names. Its `rules` are numbered as written. */
export interface ResolvedCitation extends Locator {
  text: string
  publication: Publication | null
  ranges?: RuleRange[]
  /** As the register has it or, if that lacks it, as written. */
  printing?: string
}

/** A number this high after a title is a year, not a page. */
const FIRST_YEAR = 1900
/** After a title, these words mean another work: "Rulebook FAQ", "Rulebook (7th edition)". */
const OTHER_WORK = /\b(editions?|ed|auflage|faq|q and as?|errata|erratum|revised|(19|20)\d\d)\b/

/**
 * Finds the publication whose name or alias the citation starts with; the longest wins, and what follows is a pinpoint.
 * `sections` and `authority` are those of the citing ruling: an alias limited to them wins over a general one.
 */
export function resolveCitation(
  register: Register,
  text: string,
  sections: readonly string[] = [],
  authority = '',
): ResolvedCitation {
  const resolve = (part: string): ResolvedCitation => {
    const work = (title: string): ResolvedCitation => resolveWork(register, title, sections, authority)
    return { ...(resolveRules(namesOf(register), part, work) ?? work(part)), text }
  }
  const line = oneLine(text)
  const printings = addressIn(text) ? [] : printingsIn(line, namesOf(register).printings)
  const isName = printings.length > 0 && namesOf(register).meanings.has(nameKey(takePages(line).rest))
  for (const { name, rest } of isName ? [] : printings) {
    const cited = resolve(rest)
    const known = cited.publication ? printingCalled(cited.publication, name) : undefined
    // A name that only another publication's printing has is a part of the pinpoint.
    const isStated = !namesOf(register).printings.includes(name) || /printing/i.test(line)
    if (cited.publication && (known || isStated))
      return { ...cited, pages: concordantPages(known, cited.pages), printing: known?.name ?? name }
  }
  return resolve(text)
}

/** Resolves a citation of numbered rules. Null if the text is none, or its title names no rulebook. */
function resolveRules(names: Names, text: string, work: (title: string) => ResolvedCitation): ResolvedCitation | null {
  if (!/\d/.test(text) || addressIn(text) || names.meanings.has(nameKey(text))) return null
  const { pages, rest } = takePages(oneLine(text))
  const found = findRules(rest)
  if (!found) return null
  const { rules, ranges, before, marker, laterTitle } = found
  const title = before.replace(/^\s*(see|cf\.?|siehe|vgl\.?) /i, '').trimStart() || laterTitle
  const withMarker = names.meanings.has(nameKey(title + marker)) ? work(title + marker).publication : null
  const named = withMarker ?? (nameKey(title) ? work(title).publication : null)
  const publication = named ?? rulebookCalled(names, title + marker) ?? rulebookCalled(names, title)
  // After any other title, a dotted number is likelier to be a version or a date.
  const isMeant = publication && (names.rulebooks.includes(publication) || (marker !== '' && !withMarker))
  // "Core Rules 52" gives a page, unless the book is known to be numbered.
  const mayBePage = withMarker && !isNumbered(withMarker) && !rules[0]?.includes('.')
  if (!isMeant || mayBePage || publication.kind === 'statement') return null
  return { text, publication, pages, rules, ...(ranges.length > 0 && { ranges }) }
}

/**
 * The one rulebook that a short title fits: the end of its name, or the initials of that, as "CR" are of "Salt Road
 * Comprehensive Rules". With no title, it is the only one that has numbered rules.
 */
function rulebookCalled({ rulebooks }: Names, title: string): Publication | null {
  const key = /[\p{L}\d]/u.test(title) ? nameKey(title) : ''
  const fits = (publication: Publication): boolean => {
    const words = nameKey(publication.name).split(' ')
    const ends = words.slice(0, -1).map((_, from) => words.slice(from))
    const isShort = (end: string[]): boolean => [end.join(' '), end.map(([first]) => first).join('')].includes(key)
    return key === '' ? isNumbered(publication) : ends.some(isShort)
  }
  const [only, ...others] = rulebooks.filter(fits)
  return only && others.length === 0 ? only : null
}

function resolveWork(
  register: Register,
  text: string,
  sections: readonly string[],
  authority: string,
): ResolvedCitation {
  const names = namesOf(register)
  const meaningOf = (key: string): Publication | null => choose(register, names.meanings.get(key), sections, authority)
  const address = addressIn(text)
  const { pages, rest, lists } = takePages(oneLine(text.replace(address ?? '', ' ')))
  const found = (publication: Publication | null): ResolvedCitation => ({ text, publication, pages })
  const whole = meaningOf(nameKey(spellingOf(text))) ?? (address ? atAddress(names, address) : null)
  if (whole) return found(whole)

  const title = rest.replace(/^\s*(see|cf\.?|siehe|vgl\.?|of|in|im|des) /i, '')
  const words = nameKey(title).split(' ')
  if (lists > 1 && namesTwoWorks(names, words)) return found(null)
  const issue = findIssue(names, words)
  if (issue !== undefined) return found(issue)

  for (let length = Math.min(words.length, names.longest); length > 0; length--) {
    const name = words.slice(0, length).join(' ')
    const publication = meaningOf(name)
    if (!publication) continue

    const pinpoint = words.slice(length).join(' ')
    // What follows a person's name says where they said it.
    if ((OTHER_WORK.test(pinpoint) && publication.kind !== 'statement') || runsOn(title, name)) break
    if (!/^\d/.test(pinpoint) || publication.kind === 'statement') return found(publication)
    // "rb 52, 127" gives pages, but "White Dwarf 400" is an issue that the register lacks.
    const bare = pages.length > 0 || names.series.has(name) ? null : trailingPages(rest, pinpoint)
    if (bare?.every((page) => page < FIRST_YEAR)) return { text, publication, pages: bare }
    break
  }
  return found(null)
}

/** The citation without its pages or rules: what an alias must say to resolve it. */
export function spellingOf(text: string): string {
  const rest = addressIn(text) ? oneLine(text) : oneLine(takePages(text).rest)
  const found = !addressIn(text) && /\d\.\d+\.\d|\d\.\d+[a-z]\b/.test(rest) && findRules(rest)
  const name = (found && (found.before + (/^rules$/i.test(found.marker) ? found.marker : '')).trim()) || rest
  return name.replace(/(?<![\s,.-])[\s,.-]+$/, '') || text
}

/** The publication at that address, or at the nearest one above it. */
function atAddress({ addresses }: Names, address: string): Publication | null {
  const key = addressKey(address)
  const ends = [key.length, ...[...key.matchAll(/[/?#]/g)].map((match) => match.index).reverse()]
  return ends.map((end) => addresses.get(key.slice(0, end))).find(Boolean) ?? null
}

/** "Ruling 12-2" is not page 2 of "Ruling 12". */
function runsOn(title: string, name: string): boolean {
  return [...title.slice(0, 300).matchAll(/(?<=[\p{L}\p{N}])-(?=[\p{Ll}\p{N}])/gu)].some(
    ({ index }) => nameKey(title.slice(0, index)) === name,
  )
}

/** Two citations that ran together would give one work the other's pages. */
function namesTwoWorks({ meanings, longest }: Names, words: string[]): boolean {
  const works = new Set<Publication | undefined>()
  for (let from = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + longest); to > from; to--) {
      const meaning = meanings.get(words.slice(from, to).join(' '))
      if (!meaning) continue
      works.add(meaning[0]?.publication)
      from = to - 1
      break
    }
  }
  return works.size > 1
}

function trailingPages(text: string, pinpoint: string): number[] | null {
  for (const { index } of text.matchAll(/\d+/g)) {
    const tail = text.slice(index).replace(/[.\s]$/, '')
    if (nameKey(tail) === pinpoint) return readPageList(tail)
  }
  return null
}

function choose(
  register: Register,
  all: Meaning[] | undefined,
  sections: readonly string[],
  authority: string,
): Publication | null {
  if (!all) return null
  const citing = findItem(register.authorities, authority)
  const meanings = [
    ...all.filter((meaning) => meaning.authority && findItem(register.authorities, meaning.authority) === citing),
    ...all.filter((meaning) => !meaning.authority),
  ]
  const limited = meanings.filter((meaning) => meaning.section)
  if (limited.length > 0) {
    for (const section of sections.flatMap((id) => sectionPath(register, id).reverse())) {
      const meaning = limited.find((candidate) => findItem(register.sections, candidate.section ?? '') === section)
      if (meaning) return meaning.publication
    }
  }
  return meanings.find((meaning) => !meaning.section)?.publication ?? null
}
