import type { View } from '../ledger/view'
import { windowsOf } from '../words/split'
import type { Token } from '../words/tokenise'
import { tokenise } from '../words/tokenise'
import { sharedWords } from './overlaps/explain'

/** This many words in a row, stop words too, count as a shared passage. */
const MIN_RUN = 4

/**
 * Gives a search for what a text shares with any of the others, to be run on any part of either side. It finds their
 * rarer words, and whole passages that both have. So where two texts are nearly the same, what it leaves is the difference.
 */
export function sharedPassages(
  view: View,
  text: string,
  others: string[],
): (part: string) => { start: number; end: number }[] {
  const words = new Set(sharedWords(view, text, ...others).map(([key]) => key))
  const theirs = new Set(others.flatMap((other) => runsIn(tokenise(other))))
  const runs = new Set(runsIn(tokenise(text)).filter((run) => theirs.has(run)))
  return (part) => {
    const tokens = tokenise(part)
    const startsRun = runsIn(tokens).map((run) => runs.has(run))
    const found: { start: number; end: number }[] = []
    for (const [index, { key, start, end }] of tokens.entries()) {
      const continues = startsRun.slice(Math.max(0, index - MIN_RUN + 1), index).includes(true)
      const last = found.at(-1)
      if (continues && last) last.end = end
      else if (startsRun[index] || words.has(key)) found.push({ start, end })
    }
    return found
  }
}

/** The words from each token on, as written apart from letter case. */
function runsIn(tokens: Token[]): string[] {
  return windowsOf(
    tokens.map(({ folded }) => folded),
    MIN_RUN,
  )
}
