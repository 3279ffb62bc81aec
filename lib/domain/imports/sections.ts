import { parseInput } from '../input'
import { Refusal } from '../refusal'
import { newFiling } from '../register/edit'
import { ITEM_SCHEMAS, MAX_NAME, type Register, type Section } from '../register/items'
import { findItem } from '../register/lookup'
import { nameKey } from '../text'

export interface SectionFiler {
  /** The id of the section at a path of headings, which is created if need be. Null for an empty path. */
  file(path: string[]): string | null
  created: Section[]
}

/** Names match in any letter case, and a merged section's name leads to the one that took it in. */
export function sectionFiler(register: Register): SectionFiler {
  const all = new Map(register.sections)
  const idOf = (id: string | null): string | null => findItem(all, id ?? '')?.id ?? null
  const known = new Map([...all.values()].map((item) => [`${idOf(item.parent)}/${nameKey(item.name)}`, idOf(item.id)]))
  const created: Section[] = []

  const child = (parent: string | null, heading: string): string => {
    const key = `${parent}/${nameKey(heading)}`
    const id = known.get(key)
    if (id) return id
    if (heading.length > MAX_NAME)
      throw new Refusal('invalid', `A heading above it is longer than ${MAX_NAME} characters.`)
    const fields = parseInput(ITEM_SCHEMAS.sections, { name: sectionName(heading), parent })
    const section = { ...fields, ...newFiling(all, fields.name, 'section') }
    all.set(section.id, section)
    known.set(key, section.id)
    created.push(section)
    return section.id
  }
  return { file: (path) => path.reduce<string | null>(child, null), created }
}

const MINOR_WORDS = new Set('a an and at by for in of on or the to vs with'.split(' '))

/** Plain text shouts its headings because it has no other way to mark them. Acronyms and numerals keep their capitals. */
function sectionName(heading: string): string {
  if (heading !== heading.toUpperCase()) return heading
  return heading.replace(/[\p{L}\p{N}'’]+/gu, (word, offset: number) => {
    const lower = word.toLowerCase()
    if (offset > 0 && MINOR_WORDS.has(lower) && !/[-–:] $/.test(heading.slice(0, offset))) return lower
    if (/\d|^[B-DF-HJ-NP-TV-XZ]+$|^[IVX]+$|^FAQ$/.test(word)) return word
    return word.charAt(0) + lower.slice(1)
  })
}
