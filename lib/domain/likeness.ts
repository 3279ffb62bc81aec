/** Dice's coefficient of two sets of words, from 0 to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return a.size + b.size === 0 ? 1 : (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size)
}

/** Whether the edit distance of two texts, from `i` and `j` on, is at most `edits`. Swapping two letters is one edit. */
export function isWithinEdits(a: string, b: string, edits: number, i = 0, j = 0): boolean {
  for (; i < a.length && a[i] === b[j]; i++) j++
  if (i >= a.length || j >= b.length) return Math.max(a.length - i, b.length - j) <= edits
  if (edits === 0) return false
  return (
    isWithinEdits(a, b, edits - 1, i + 1, j + 1) ||
    isWithinEdits(a, b, edits - 1, i + 1, j) ||
    isWithinEdits(a, b, edits - 1, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithinEdits(a, b, edits - 1, i + 2, j + 2))
  )
}
