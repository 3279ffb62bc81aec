import type { Verdict } from './content'

/**
 * The verdict that an import may infer: a plain Yes or No opening the answer to a single question.
 * "No effect against…" and "No-one may…" are not verdicts.
 */
export function inferVerdict(question: string | null, answer: string): Verdict | null {
  if (question === null || (question.match(/\?+/g)?.length ?? 0) > 1) return null
  const word = /^(yes|no)(?:[.,;:!]|\s[-–—]\s|\s?[–—]|\n|$)/i.exec(answer)?.[1]
  if (!word) return null
  return word.toLowerCase() === 'yes' ? 'yes' : 'no'
}
