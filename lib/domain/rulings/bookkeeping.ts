import { isEqual } from '../canonical-json'
import type { Wording } from './content'

/**
 * Whether an amendment leaves what a ruling says as it is: it only files, dates, titles or links it, or adds a source.
 * A vote on that is no review of the ruling, and closes none of its flags.
 */
export function isBookkeeping(before: Wording, after: Wording): boolean {
  const { title, sections, terms, links, authority, decided, citations } = before
  const keepsSources = citations.every((citation) => after.citations.some((other) => isEqual(other, citation)))
  return keepsSources && isEqual({ ...after, title, sections, terms, links, authority, decided, citations }, before)
}
