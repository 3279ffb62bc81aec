import { resolveCitation } from '../citations/resolve'
import { readDate } from '../dates/read-date'
import type { Publication, Register } from '../register/items'
import { liveItems } from '../register/lookup'
import { nameKey } from '../text'

const FILLER = /\b(official|offizielle?s?|errat(a|um)|corrections?|korrekturen|updates?|list of)\b/gi
const JOINTS = /^(?:(?:for|to|in|of|and|the|für|zum|zu) )+|(?: (?:for|and|faq))+$/g
const DATE =
  /(?:\b\d{1,2}\.? )?\p{L}{3,9}\.?(?: \d{1,2},)? (?:19|20)\d\d\b|\b(?:19|20)\d\d-\d\d(?:-\d\d)?\b|\b\d\d?\.\d\d?\.\d{4}\b/gu

export interface Book {
  publication: Publication
  /** Others that the heading could mean, such as a revised edition. */
  rivals: Publication[]
}

/** The publication that a heading names: by name, by alias, or as the part of its title after a colon. */
export function bookNamed(register: Register, heading: string): Book | null {
  const undated = heading.replace(DATE, (date) => (readDate(date).dmy ? ' ' : date))
  const bare = undated.replace(/\b(?:19|20)\d\d\b|\b(?:army ?book|armeebuch|book|buch)\b/gi, ' ')
  const keys = [undated, heading, bare].map((text) => nameKey(text.replace(FILLER, ' ')).replace(JOINTS, ''))
  const all = liveItems(register.publications).filter(({ kind, game }) => kind !== 'statement' && !game)
  const namesOf = ({ name, aliases }: Publication): string[] =>
    [name, ...aliases.flatMap((alias) => (alias.section || alias.authority ? [] : alias.name))].map(String)
  const subtitles = (publication: Publication): string[] =>
    namesOf(publication).flatMap((name) => /:(.+)/.exec(name)?.[1] ?? [])

  for (const key of keys.filter(Boolean)) {
    const named = (names: typeof namesOf): Publication[] =>
      all.filter((publication) => names(publication).some((name) => nameKey(name) === key))
    const [publication, other] = named(namesOf).length > 0 ? named(namesOf) : named(subtitles)
    if (!publication || other) continue
    const rivals = all.filter(({ name }) => name.startsWith(`${publication.name} (`))
    return { publication, rivals }
  }
  // "Some Game (2nd edition): Rulebook errata" names its book last.
  const tail = /^.+(?::|\s[-–—])\s(.+)$/.exec(undated.trim())?.[1]
  return tail ? bookNamed(register, tail) : null
}

/** The name for a new publication: "Official errata for the Atlas" gives "the Atlas". */
export function nameIn(heading: string): string {
  return (
    heading
      .replace(FILLER, ' ')
      .replace(/\s+/g, ' ')
      .replace(/^[\s:–—-]*(?:(?:for|to|für|zum) )?|[\s:–—-]+$/g, '') || heading
  )
}

/** By an id, a name or an alias that someone typed. */
export function typedBook(register: Register, typed: string): Publication | null {
  const byId = liveItems(register.publications).find(({ id }) => id === typed)
  return byId ?? resolveCitation(register, typed).publication ?? bookNamed(register, typed)?.publication ?? null
}

/** The month or day in a heading such as "Errata, March 2004". A bare year is as likely that of the book. */
export function dateIn(heading: string): string | null {
  return [...heading.matchAll(DATE)].map(([date]) => readDate(date).dmy).find(Boolean) ?? null
}
