interface Memory<Key, Value> {
  has(key: Key): boolean
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** The same function, which works out the value for each key only once. */
export function remembering<Key, Value>(
  compute: (key: Key) => Value,
  values: Memory<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key))
    return values.get(key) as Value
  }
}

/** The same for a key that is never changed. Its value is kept for as long as the key is in use. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return remembering(compute, new WeakMap<Key, Value>())
}
