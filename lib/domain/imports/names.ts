import { nameKey } from '../text'

export interface NamedAuthority {
  id: string
  name: string
  aliases: string[]
}

/** Finds the authority that a heading or a cell names, give or take a part's number, a version and a word such as "FAQ". */
export function authorityNamer(authorities: NamedAuthority[]): (text: string) => string | null {
  const keyed = (key: (name: string) => string): Map<string, string> =>
    new Map(
      authorities.flatMap(({ id, name, aliases }) => [name, ...aliases].map((alias) => [key(alias), id] as const)),
    )
  const exact = keyed(nameKey)
  const bare = keyed(bareName)
  return (text) => exact.get(nameKey(text)) ?? (text.length > 300 ? null : (bare.get(bareName(text)) ?? null))
}

function bareName(name: string): string {
  return nameKey(withoutNumber(name).replace(/\([^()]*\)|\bv(ersion)? ?\d[\d.]*/gi, ' '))
    .replace(/^(part|teil) (\d+|[ivx]+) (the )?/, '')
    .replace(/^(official|historical) /, '')
    .replace(/( (faqs?|rulings|precedents|archive|answers|entscheide|entscheidungen)){1,3}$/, '')
}

/** "2. Movement" and "5.1 Rooms" without their place in the file, nor a picture before them. "40 Thieves" stays. */
function withoutNumber(heading: string): string {
  const text = heading
    .replace(/^(?:\p{Extended_Pictographic}|\p{M}|\u200d|\s){1,20}/u, '')
    .replace(/^(\d{1,3}(\.\d{1,3})+\.?|\d{1,3}[.)]|[IVX]{1,5}\.)\s+/, '')
  return text || heading
}

/** Equal for two headings that name the same section. */
export function sectionKey(heading: string): string {
  return nameKey(withoutNumber(heading))
}

const MINOR_WORDS = new Set('a an and at by for in of on or the to vs with und der die das von'.split(' '))

/** Gives a section's name for a heading. One in capitals gets title case, apart from acronyms and numerals. */
export function sectionName(written: string): string {
  const heading = withoutNumber(written)
  if (heading !== heading.toUpperCase()) return heading
  return heading.replace(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu, (word, offset: number) => {
    const lower = word.toLowerCase()
    if (offset > 0 && MINOR_WORDS.has(lower) && !/[-–:] $/.test(heading.slice(0, offset))) return lower
    if (/\d|^[B-DF-HJ-NP-TV-XZ]+$|^[IVX]+$|^FAQ$/.test(word)) return word
    return word.charAt(0) + lower.slice(1)
  })
}
