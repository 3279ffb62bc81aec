// Whether a ruling says what an erratum says. The numbers were chosen by reading the matches in one club's archive.

import type { View } from '../ledger/view'
import { perView } from '../ledger/view'
import { memoiseWeakly } from '../memoise'
import type { ErratumContent } from '../rulings/erratum'
import { windowsOf } from '../words/split'
import { keysIn } from '../words/tokenise'
import type { Worded } from './word-index'
import { allKeys, cosine, vectorOf } from './word-index'

type Said = Partial<Pick<ErratumContent, 'title' | 'text' | 'oldText'>>

/** This many words in a row, without stop words, are no accident. */
const MIN_RUN = 8

/** Whether a ruling has a long passage of an erratum's new or old wording, word for word. */
export function repeatsErratum(wording: Worded, erratum: Said): boolean {
  const runs = runsOf(erratum)
  return runs.size > 0 && runsIn(allKeys(wording)).some((run) => runs.has(run))
}

const runsOf = memoiseWeakly(
  ({ text = '', oldText = '' }: Said) => new Set([text, oldText].map(keysIn).flatMap(runsIn)),
)

function runsIn(keys: readonly string[]): string[] {
  return windowsOf(keys, MIN_RUN)
}

export const vectorOfErratum = perView((view) =>
  memoiseWeakly(({ title = '', text = '', oldText = '' }: Said) =>
    vectorOf(view, keysIn(`${title}\n${text}\n${oldText}`)),
  ),
)

/** How alike the words of a ruling and an erratum are, from 0 to 1. */
export function likenessToErratum(view: View, wording: Worded, erratum: Said): number {
  return cosine(vectorOf(view, allKeys(wording)), vectorOfErratum(view)(erratum))
}
