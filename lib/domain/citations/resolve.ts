import { readPageList, takePages } from '../pages'
import type { Publication, Register } from '../register/items'
import { findItem } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { nameKey, oneLine } from '../text'
import { findIssue } from './issues'
import { addressIn, addressKey, type Meaning, type Names, namesOf } from './names'

export interface ResolvedCitation {
  text: string
  publication: Publication | null
  pages: number[]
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

/** The citation without its pages: what an alias must say to resolve it. */
export function spellingOf(text: string): string {
  const name = addressIn(text) ? oneLine(text) : oneLine(takePages(text).rest)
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
