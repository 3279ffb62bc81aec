import type { Excerpt } from '../citations/excerpt'
import type { Wording } from '../rulings/content'
import { oneLine } from '../text'
import type { Part, TextField } from './item'

/** In characters. An excerpt becomes public, so it is a quotation and never a whole text. */
export const MAX_EXCERPT = 1500

/** How much of a pinned passage readers see. */
export const SHOWINGS = ['passage', 'named', 'nothing'] as const
export type Showing = (typeof SHOWINGS)[number]

export interface Passage {
  evidence: string
  field: TextField
  start: number
  text: string
}

/** What the desk knows of a pinned passage. */
export interface Pin {
  digest: string
  showing: Showing
  /** Null for an excerpt that came with a dataset, without its evidence. */
  passage: Passage | null
  /** Who wrote it, if that is known. */
  author: string
  publication: string | null
  /** The author's latest message in the thread, if it comes after the passage. */
  later: { evidence: string; date: string | null } | null
  excerpt: Excerpt
}

/** All that may leave the desk of a stored passage. */
export function publicPart({ text, speaker, isPublic }: { text: string; speaker: string; isPublic: boolean }): Excerpt {
  return { text: isPublic ? oneLine(text) : null, speaker: speaker || null }
}

/** Where a passage is now. A transcript can be corrected or redacted, so the nearest place with its words counts. */
export function locate(text: string, passage: Pick<Passage, 'start' | 'text'>): number | null {
  const places = [text.lastIndexOf(passage.text, passage.start), text.indexOf(passage.text, passage.start)]
  const distance = (place: number): number => Math.abs(place - passage.start)
  return places.filter((place) => place >= 0).sort((a, b) => distance(a) - distance(b))[0] ?? null
}

/** Each part with its offset in the message's `text`; null for those that are no part of that. */
export function placeParts(parts: Part[], isInText: (part: Part) => boolean): (Part & { start: number | null })[] {
  let offset = 0
  return parts.map((part) => {
    if (!isInText(part)) return { ...part, start: null }
    const start = offset
    offset += part.text.length + 2
    return { ...part, start }
  })
}

/** "@", " at " or "(at)". */
const AT = String.raw`@| at (?!www\.)| ?[([]at[)\]] ?`
const DOMAIN = String.raw`[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*\.[a-z]{2,}(?![\p{L}/])`
const MAIL_ADDRESS = new RegExp(String.raw`[\p{L}\p{N}._%+-]{1,64}(?:${AT})${DOMAIN}`, 'u')

/** Finds a mail address in a text, also as list archives spell it: "anna at club.example". */
export function mailAddressIn(text: string): string | undefined {
  return MAIL_ADDRESS.exec(text)?.[0]
}

/** Adds a pinned passage to the citations. One with the same text and no pin takes it, so that none stands twice. */
export function withPin(
  citations: Wording['citations'],
  pinned: { text: string; excerpt: string },
  replacing?: string,
): Wording['citations'] {
  if (!replacing && citations.some(({ excerpt }) => excerpt === pinned.excerpt)) return citations
  const at = citations.findIndex(({ text, excerpt }) =>
    replacing ? excerpt === replacing : !excerpt && text === pinned.text,
  )
  return at < 0 ? [...citations, pinned] : citations.with(at, { ...pinned, ...citations[at], excerpt: pinned.excerpt })
}
