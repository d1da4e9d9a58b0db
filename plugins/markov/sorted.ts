/** The first place from `start` up to `end` whose key is at least `key`, or else `end`. */
export function lowerBound<Key>(
  keys: ArrayLike<Key>,
  key: Key,
  start = 0,
  end = keys.length,
): number {
  while (start < end) {
    const middle = (start + end) >> 1
    if (keys[middle] < key) start = middle + 1
    else end = middle
  }
  return start
}
