import { readDate } from '../dates/read-date'
import type { Publication } from '../register/items'
import { nameKey } from '../text'
import type { Names, Series } from './names'

const FILLER = /^(issue|of|the|magazine|no|nr|number|ausgabe|heft)$/
const isIssueNumber = (word = ''): boolean => /^\d{1,3}$/.test(word)

/**
 * Reads a magazine's issue where it is written out: "October 2004 Issue of White Dwarf (US #297 / UK #298)".
 * Every number that it gives must mean the same issue, or the answer is null. Undefined if the words are not of that form.
 */
export function findIssue(names: Names, given: string[]): Publication | null | undefined {
  const dateAt = given.findIndex(
    (word, at) =>
      /^[a-z]{3}/.test(word) && /^\d{4}$/.test(given[at + 1] ?? '') && readDate(`${word} ${given[at + 1]}`).dmy,
  )
  const date = dateAt < 0 ? null : readDate(given.slice(dateAt, dateAt + 2).join(' ')).dmy
  const words = given.filter((word, at) => !FILLER.test(word) && (dateAt < 0 || at < dateAt || at > dateAt + 1))

  // The magazine's name comes first, or after a region.
  const found = [0, 1]
    .flatMap((from) => seriesAt(names, words, from) ?? [])
    .find(({ series, from }) => from === 0 || series.regions.has(words[0] ?? ''))
  if (!found) return undefined
  const { series, from, to } = found
  const regionInName = [...series.regions].find((region) => words.slice(from, to).join(' ').startsWith(`${region} `))
  const rest = [...(regionInName ? [regionInName] : words.slice(0, from)), ...words.slice(to)]
  const isPlain = date === null && given.join(' ').startsWith(words.slice(0, to + 1).join(' ')) && from === 0
  if (isPlain && !words.slice(to).some((word) => series.regions.has(word))) return undefined

  const issues = numbersIn(rest, series).map((name) => names.meanings.get(name)?.[0]?.publication ?? null)
  const meant = issues.length > 0 ? issues : series.issues.filter((issue) => date !== null && issue.date === date)
  if (meant.length === 0) return date ? null : undefined
  return meant.every((issue) => issue === meant[0]) ? meant[0] : null
}

/** Finds the longest name of a series that starts at a word. */
function seriesAt(
  names: Names,
  words: string[],
  from: number,
): { series: Series; from: number; to: number } | undefined {
  for (let to = Math.min(words.length, from + names.longest); to > from; to--) {
    const series = names.series.get(words.slice(from, to).join(' '))
    if (series?.issues.some((issue) => isIssueNumber(nameKey(issue.name).split(' ').at(-1))))
      return { series, from, to }
  }
  return undefined
}

/** The name of each issue that the words give: the first number, and any other that has a region. */
function numbersIn(words: string[], { key, regions }: Series): string[] {
  const found: string[] = []
  const regionFollows = words.findIndex((word) => regions.has(word)) > words.findIndex(isIssueNumber)
  let region: string | undefined
  for (const [at, word] of words.entries()) {
    if (regions.has(word)) region = word
    if (!isIssueNumber(word)) continue
    if (regionFollows) region = regions.has(words[at + 1] ?? '') ? words[at + 1] : undefined
    if (region || found.length === 0) found.push([region, key, word].filter(Boolean).join(' '))
    region = undefined
  }
  return found
}
