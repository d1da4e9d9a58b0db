import { fitList, Floats, Ints, listOf, make, makeRoom, Room, zerosOf } from './heap.as'

/** Sorts stretches of a list of rows by their keys, as every tree here is built. */
@unmanaged
export class Splitter {
  rows: Ints
  /** The key of the row at each place. The caller fills in a stretch before it is split. */
  keys: Ints
  /** The key of each group of the last split, and its end. */
  found: Ints
  ends: Ints
  private sizes: Ints
  private copies: Ints
  private room: Room

  /** @param keyCount Every key is less than this. */
  static make(keyCount: i32): Splitter {
    const splitter = make<Splitter>()
    splitter.found = listOf<i32>(keyCount + 1)
    splitter.ends = listOf<i32>(keyCount)
    splitter.sizes = zerosOf<i32>(keyCount)
    splitter.room = makeRoom()
    return splitter
  }

  take(rows: Ints, count: i32): void {
    this.rows = rows
    this.keys = fitList<i32>(this.room, 2 * count)
    this.copies = this.keys.from(count)
  }

  /** Keeps the order of equals, and gives the number of groups. */
  split(start: i32, end: i32): i32 {
    const rows = this.rows
    const keys = this.keys
    const found = this.found
    const sizes = this.sizes
    const copies = this.copies
    let count = 0
    for (let at = start; at < end; at++) {
      const key = keys[at]
      const size = sizes[key]
      copies[at] = rows[at]
      found[count] = key
      count += i32(size === 0)
      sizes[key] = size + 1
    }
    sort(found, count)
    for (let group = 0, next = start; group < count; group++) {
      const size = sizes[found[group]]
      sizes[found[group]] = next
      next += size
      this.ends[group] = next
    }
    for (let at = start; at < end; at++) {
      const key = keys[at]
      const place = sizes[key]
      rows[place] = copies[at]
      sizes[key] = place + 1
    }
    for (let group = 0; group < count; group++) sizes[found[group]] = 0
    return count
  }
}

/** Shell's sort, which for a handful is plain insertion. */
export function sort(numbers: Ints, count: i32): void {
  let gap = 1
  while (gap < count / 9) gap = 3 * gap + 1
  for (; gap > 0; gap /= 3) {
    for (let next = gap; next < count; next++) {
      const number = numbers[next]
      let at = next
      for (; at >= gap && numbers[at - gap] > number; at -= gap) numbers[at] = numbers[at - gap]
      numbers[at] = number
    }
  }
}

/**
 * Lists the places of the numbers from low to high, by merging. Equals keep their order, and NaN
 * is left out. It gives how many there are.
 */
export function sortByNumber(numbers: Floats, length: i32, places: Ints): i32 {
  let count = 0
  for (let at = 0; at < length; at++) {
    places[count] = at
    count += i32(!isNaN(numbers[at]))
  }
  mergeSort(numbers, places, count, listOf<i32>(count))
  return count
}

function mergeSort(numbers: Floats, places: Ints, count: i32, copies: Ints): void {
  if (count < 2) return
  const half = count >> 1
  mergeSort(numbers, places, half, copies)
  mergeSort(numbers, places.from(half), count - half, copies)
  for (let at = 0; at < half; at++) copies[at] = places[at]
  let left = 0
  let right = half
  while (left < half && right < count) {
    const isRight = i32(numbers[places[right]] < numbers[copies[left]])
    places[left + right - half] = select<i32>(places[right], copies[left], isRight)
    right += isRight
    left += 1 - isRight
  }
  for (; left < half; left++) places[left + right - half] = copies[left]
}
