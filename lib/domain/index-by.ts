export function indexBy<Item>(
  items: Iterable<Item>,
  keysOfItem: (item: Item) => (string | null | undefined)[],
): Map<string, Item[]> {
  const index = new Map<string, Item[]>()
  for (const item of items) {
    for (const key of new Set(keysOfItem(item)))
      if (typeof key === 'string' && !index.get(key)?.push(item)) index.set(key, [item])
  }
  return index
}
