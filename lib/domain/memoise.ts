interface Cache<Key, Value> {
  has(key: Key): boolean
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** Wraps `compute` so that it runs only once for each key. */
export function memoise<Key, Value>(
  compute: (key: Key) => Value,
  values: Cache<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key))
    return values.get(key) as Value
  }
}

/** Like `memoise`, for keys that are immutable objects. A value is kept for as long as its key is in use. */
export function memoiseWeakly<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoise(compute, new WeakMap<Key, Value>())
}

/** More than the vocabulary of a large archive, so that only a flood of invented words reaches it. */
const MAX_KEYS = 100_000

/** Like `memoise`, for keys that strangers can invent. It forgets everything when it holds too many. */
export function memoiseUpTo<Value extends object | string>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>()
  return (key) => {
    const known = values.get(key)
    if (known !== undefined) return known
    if (values.size > MAX_KEYS) values.clear()
    const value = compute(key)
    values.set(key, value)
    return value
  }
}
