import type { Publication, Register } from '../register/items'
import { findItem, liveItems } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { nameKey, oneLine } from '../text'
import { readPageList, takePages } from './pages'

export interface ResolvedCitation {
  text: string
  publication: Publication | null
  pages: number[]
}

/** A number this high after a title is a year, not a page. */
const FIRST_YEAR = 1900
/** After a title, these words mean another work: "Rulebook FAQ", "Rulebook (7th edition)". */
const OTHER_WORK = /\b(editions?|ed|faq|errata|erratum|revised|(19|20)\d\d)\b/

/**
 * Finds the publication whose name or alias the citation starts with; the longest wins, and what follows is a pinpoint.
 * `sections` are those of the citing ruling: an alias limited to one of them wins over a general one.
 */
export function resolveCitation(register: Register, text: string, sections: readonly string[] = []): ResolvedCitation {
  const index = indexOf(register)
  const { pages, rest } = takePages(oneLine(text))
  const words = nameKey(rest.replace(/^\s+(of|in) /i, '')).split(' ')

  for (let length = Math.min(words.length, index.longest); length > 0; length--) {
    const name = words.slice(0, length).join(' ')
    const publication = choose(register, index.names.get(name), sections)
    if (!publication) continue

    const pinpoint = words.slice(length).join(' ')
    if (OTHER_WORK.test(pinpoint)) break
    if (!/^\d/.test(pinpoint)) return { text, publication, pages }
    // "rb 52, 127" gives pages, but "White Dwarf 400" is an issue that the register lacks.
    const bare = pages.length > 0 || index.numbered.has(name) ? null : trailingPages(rest, pinpoint)
    if (bare?.every((page) => page < FIRST_YEAR)) return { text, publication, pages: bare }
    break
  }
  return { text, publication: null, pages }
}

function trailingPages(text: string, pinpoint: string): number[] | null {
  for (const { index } of text.matchAll(/\d+/g)) {
    const tail = text.slice(index).replace(/[.\s]$/, '')
    if (nameKey(tail) === pinpoint) return readPageList(tail)
  }
  return null
}

interface Meaning {
  publication: Publication
  section: string | null
}

function choose(register: Register, meanings: Meaning[] | undefined, sections: readonly string[]): Publication | null {
  if (!meanings) return null
  const limited = meanings.filter((meaning) => meaning.section)
  if (limited.length > 0) {
    for (const section of sections.flatMap((id) => sectionPath(register, id).reverse())) {
      const meaning = limited.find((candidate) => findItem(register.sections, candidate.section ?? '') === section)
      if (meaning) return meaning.publication
    }
  }
  return meanings.find((meaning) => !meaning.section)?.publication ?? null
}

interface AliasIndex {
  names: Map<string, Meaning[]>
  /** Names that other names continue with a number. */
  numbered: Set<string>
  /** In words. */
  longest: number
}

const indexes = new WeakMap<Register['publications'], AliasIndex>()

function indexOf({ publications }: Register): AliasIndex {
  const known = indexes.get(publications)
  if (known) return known

  const index: AliasIndex = { names: new Map(), numbered: new Set(), longest: 0 }
  for (const publication of liveItems(publications)) {
    for (const { name, section } of [{ name: publication.name, section: null }, ...publication.aliases]) {
      const key = nameKey(name)
      index.names.set(key, [...(index.names.get(key) ?? []), { publication, section }])
      index.longest = Math.max(index.longest, key.split(' ').length)
      if (/ \d+$/.test(key)) index.numbered.add(key.replace(/ \d+$/, ''))
    }
  }
  indexes.set(publications, index)
  return index
}
