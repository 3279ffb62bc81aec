import { z } from 'zod'
import { wholeNumber, zodError } from './input'
import { t } from './messages/message'
import { oneLine } from './text'

/** A range is stored page by page, so a longer one is not read as pages. */
const MAX_RANGE = 500
/** "44", "97–98", "97 to 98" or "52f.", and a list of those, such as "74, 80 & 112". */
const RANGE = String.raw`\d{1,4}(?:\s?[-–—]\s?\d{1,4}|\s(?:to|bis)\s\d{1,4}|\s?ff?\b\.?)?(?![\p{L}\d])`
const LIST = String.raw`${RANGE}(?:\s?(?:,\s?(?:&|and|und)?|&|and|und|u\.)\s?${RANGE})*`
/** "page 44" and the like, with the list as its one group. */
export const PAGES = new RegExp(String.raw`(?<!\p{L})(?:pages?|pgs?\.?|pp?\.?|seiten?|(?<!\.)s\.)\s?(${LIST})`, 'giu')
const BARE = new RegExp(`^${LIST}$`, 'iu')

export interface Pinpoint {
  pages: number[]
  /** The text without its pages. */
  rest: string
  /** How many lists of pages it had. */
  lists: number
}

/** Takes "page 44", "pages 74, 80 & 112", "pp. 97–98" and "S. 52 und 127" out of one line of text. */
export function takePages(text: string): Pinpoint {
  const pages: number[] = []
  let lists = 0
  const rest = text.replace(PAGES, (whole, list: string) => {
    const listed = readPageList(list)
    pages.push(...(listed ?? []))
    lists++
    return listed ? ' ' : whole
  })
  return { pages: ascending(pages), rest, lists }
}

/** The pages of a bare list such as "52, 127" or "97-8", or null if the text is not one. */
export function readPageList(text: string): number[] | null {
  if (!BARE.test(text)) return null
  const pages: number[] = []
  for (const [, first = '', last = first, next] of text.matchAll(/(\d+)(?:\s?(?:[-–—]|to|bis)\s?(\d+)|\s?(f)\b)?/gi)) {
    const from = Number(first)
    // "112-3" leaves out the digits that repeat. "52f." takes in the next page; "52ff." does not say how many.
    const to = Number(first.slice(0, Math.max(0, first.length - last.length)) + last) + (next ? 1 : 0)
    if (to < from || to - from > MAX_RANGE) return null
    for (let page = from; page <= to; page++) pages.push(page)
  }
  return ascending(pages)
}

/** Words a sorted list of pages: "page 44", or "pages 74, 97–98". */
export function describePages(pages: readonly number[]): string {
  return t('ruleset.pages', { count: pages.length, ranges: pageRanges(pages) })
}

export function pageRanges(pages: readonly number[]): string {
  const ranges: [from: number, to: number][] = []
  for (const page of pages) {
    const last = ranges.at(-1)
    if (last?.[1] === page - 1) last[1] = page
    else ranges.push([page, page])
  }
  return ranges.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(', ')
}

export function ascending(pages: number[]): number[] {
  return [...new Set(pages)].sort((a, b) => a - b)
}

export const pageList = z
  .array(wholeNumber('label.page', 0, 9999))
  .max(1000, zodError('common.listMostPages'))
  .overwrite(ascending)

/** The pages that someone typed, with or without the word "page", or null if the text is anything else. */
export function readPages(typed: string): number[] | null {
  const text = oneLine(typed)
  const { pages, rest } = takePages(text)
  return rest.trim() === '' ? pages : readPageList(text)
}
