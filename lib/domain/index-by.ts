/** Groups items by key, in their order. An item may have several keys. Null and undefined are no keys. */
export function indexBy<Item, Key>(
  items: Iterable<Item>,
  keysOfItem: (item: Item) => (Key | null | undefined)[],
): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>()
  for (const item of items) {
    for (const key of new Set(keysOfItem(item))) if (key !== null && key !== undefined) append(index, key, item)
  }
  return index
}

/** Adds an item to the list of a key, and starts that list if there is none. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item])
}

/** Gives the number that stands for a key. A new key gets the next number, from 0. */
export function intern(numbers: Map<string, number>, key: string): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1
}
