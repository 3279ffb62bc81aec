/** The items by each of their keys, in their order. Null and undefined are no keys. */
export function indexBy<Item, Key>(
  items: Iterable<Item>,
  keysOfItem: (item: Item) => (Key | null | undefined)[],
): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>()
  for (const item of items) {
    for (const key of new Set(keysOfItem(item)))
      if (key !== null && key !== undefined && !index.get(key)?.push(item)) index.set(key, [item])
  }
  return index
}
