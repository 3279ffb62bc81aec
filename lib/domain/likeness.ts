/** Dice's coefficient of two sets of words, from 0 to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return a.size + b.size === 0 ? 1 : (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size)
}

/** Whether so many slips of the keys turn one into the other. A slip can swap two letters. */
export function isWithin(a: string, b: string, slips: number, from = 0, to = 0): boolean {
  let [i, j] = [from, to]
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1]
  if (i >= a.length || j >= b.length) return Math.max(a.length - i, b.length - j) <= slips
  if (slips === 0) return false
  return (
    isWithin(a, b, slips - 1, i + 1, j + 1) ||
    isWithin(a, b, slips - 1, i + 1, j) ||
    isWithin(a, b, slips - 1, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(a, b, slips - 1, i + 2, j + 2))
  )
}
