/**
 * The items that have each key, in their order. It is `Map.groupBy`, which Node 20 lacks.
 * @example groupBy(['ev', 'el', 'kol'], (word) => word.length) // Map { 2 → ['ev', 'el'], 3 → ['kol'] }
 */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}
