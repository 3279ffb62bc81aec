export interface Page<Item> {
  items: Item[]
  /** From 1. */
  number: number
  last: number
  total: number
}

/** One page of a list. A page number out of range, or not a number, gives the nearest page. */
export function pageOf<Item>(all: readonly Item[], wanted: unknown, size: number): Page<Item> {
  const last = Math.max(1, Math.ceil(all.length / size))
  const number = Math.min(last, Math.max(1, Math.trunc(Number(wanted)) || 1))
  return { items: all.slice((number - 1) * size, number * size), number, last, total: all.length }
}
