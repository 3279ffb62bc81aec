import { resolveCitation } from '../citations/resolve'
import { readDate } from '../dates/read-date'
import type { Publication, Register } from '../register/items'
import { generalNames, liveItems } from '../register/lookup'
import { nameKey } from '../text'

const FILLER = /\b(official|offizielle?s?|errat(a|um)|corrections?|korrekturen|updates?|list of)\b/gi
const JOINTS = /^(?:(?:for|to|in|of|and|the|für|zum|zu) )+|(?: (?:for|and|faq))+$/g
/** "March 2004", "3 March 2004" or "March 3, 2004". */
const WRITTEN_DATE = String.raw`(?:\b\d{1,2}\.? )?\p{L}{3,9}\.?(?: \d{1,2},)? (?:19|20)\d\d\b`
/** "2004-03", "2004-03-31" or "31.3.2004". */
const NUMERIC_DATE = String.raw`\b(?:19|20)\d\d-\d\d(?:-\d\d)?\b|\b\d\d?\.\d\d?\.\d{4}\b`
const DATE = new RegExp(`${WRITTEN_DATE}|${NUMERIC_DATE}`, 'gu')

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

  const subtitles = (publication: Publication): string[] =>
    generalNames(publication).flatMap((name) => /:(.+)/.exec(name)?.[1] ?? [])

  for (const key of keys.filter(Boolean)) {
    const named = (names: typeof subtitles): Publication[] =>
      all.filter((publication) => names(publication).some((name) => nameKey(name) === key))
    const [publication, other] = named(generalNames).length > 0 ? named(generalNames) : named(subtitles)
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
  const bare = heading.replace(FILLER, ' ').replace(/\s+/g, ' ')
  return bare.replace(/^[\s:–—-]*(?:(?:for|to|für|zum) )?|[\s:–—-]+$/g, '') || heading
}

/** Finds a publication by an id, a name or an alias that someone typed. */
export function typedBook(register: Register, typed: string): Publication | null {
  const byId = liveItems(register.publications).find(({ id }) => id === typed)
  return byId ?? resolveCitation(register, typed).publication ?? bookNamed(register, typed)?.publication ?? null
}

/** The month or day in a heading such as "Errata, March 2004". A bare year is as likely that of the book. */
export function dateIn(heading: string): string | null {
  return [...heading.matchAll(DATE)].map(([date]) => readDate(date).dmy).find(Boolean) ?? null
}
