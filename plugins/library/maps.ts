export function increase<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by)
}

/** A `Map` or a `WeakMap`. */
interface Store<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** The value for a key, which is made and kept if there is none. */
export function kept<Key, Value>(
  map: Store<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = map.get(key)
  if (value === undefined) map.set(key, (value = make()))
  return value
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

/** Of equally common keys, the first. */
export function commonest<Key>(counts: ReadonlyMap<Key, number> | undefined): Key | undefined {
  let [best, most]: [Key | undefined, number] = [undefined, 0]
  for (const [key, count] of counts ?? []) if (count > most) [best, most] = [key, count]
  return best
}
