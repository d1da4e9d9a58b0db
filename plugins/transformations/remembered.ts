/** The value for a key, which is made the first time that it is asked for. */
export function remembered<Key, Value>(
  values: Map<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  let value = values.get(key)
  if (value === undefined) values.set(key, (value = make(key)))
  return value
}
