import { oneLine } from '../../domain/text'

/** A first line that is set as a heading, with or without a space after its signs, and has text below it. */
const HEADING = /^(?:#{2,6} ?|# )([^\n]{1,500})\n(?=\s*\S)/
const LINK = /\[([^[\]]{1,200})\]\((https?:\/\/[^\s()]{1,1000})\)/g
/** Such a heading says where the ruling is from if it has a link, a name in brackets, or the word for such a document. */
const NAMES_A_SOURCE = /\]\(https?:|\[[^[\]]+\]\s*$|faq\b|\b(release notes|rulings?|errata|update)\b/i

/**
 * Takes a heading such as "####[Second FAQ](https://…) [Ada Bright]" off the start of a cell, as the citation "Second
 * FAQ (Ada Bright) https://…". Any other heading stays as a line of text.
 */
export function takeSourceLine(cell: string): { text: string; sources: string[] } {
  const [whole, heading = ''] = HEADING.exec(cell) ?? []
  if (!whole) return { text: cell, sources: [] }
  const text = cell.slice(whole.length).trim()
  if (!NAMES_A_SOURCE.test(heading)) return { text: `## ${heading}\n${text}`, sources: [] }
  const address = [...heading.matchAll(LINK)].at(-1)?.[2] ?? ''
  const words = heading
    .replace(LINK, '$1')
    .replace(/^\[([^[\]]+)\]\s*$/, '$1')
    .replace(/\[([^[\]]+)\]/g, '($1)')
  return { text, sources: [oneLine(`${words} ${address}`)] }
}
