import type { Verdict } from './content'

/** The verdict that an import may infer: a plain Yes or No opening the answer to a single question. */
export function inferVerdict(question: string | null, answer: string): Verdict | null {
  return question === null || (question.match(/\?+/g)?.length ?? 0) > 1 ? null : plainVerdict(answer)
}

/** In English or German. "No effect against…" and "No-one may…" are not verdicts. */
export function plainVerdict(text: string): Verdict | null {
  const word = /^(yes|no|ja|nein)(?:[.,;:!]|\s[-–—]\s|\s?[–—]|\n|$)/i.exec(text)?.[1]
  if (!word) return null
  return /^n/i.test(word) ? 'no' : 'yes'
}
