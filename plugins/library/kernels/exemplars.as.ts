// Merges and looks up vectors. `../exemplars.ts` describes the arrays.
import { Ints, make } from './heap.as'

/** One step of `hashOf` in `../exemplars.ts`. Saved models hold tables that were made with it. */
export function mixed(hash: i32, code: i32): i32 {
  const product = (hash ^ code) * 0x9e3779b1 + 1
  return product ^ (product >>> 15)
}

function hashOf(vector: Ints, width: i32): i32 {
  let hash = 0
  for (let at = 0; at < width; at++) hash = mixed(hash, vector[at])
  return hash
}

function isSame(first: Ints, second: Ints, width: i32): bool {
  let at = 0
  for (; at + 4 <= width; at += 4) {
    const own = v128.load(changetype<usize>(first.from(at)))
    if (v128.any_true(v128.xor(own, v128.load(changetype<usize>(second.from(at)))))) return false
  }
  for (; at < width; at++) if (first[at] !== second[at]) return false
  return true
}

/** Keeps the compiler from dropping reads that are only there to fill the processor's cache. */
const FETCHED = memory.data(4)

/**
 * Reads the first exemplar in each of some slots, and says nothing. The processor can wait for
 * many of these at once, which it cannot while it probes.
 */
function fetch(vectors: Ints, width: i32, slots: Ints, asked: Ints, count: i32): void {
  let sum = 0
  for (let at = 0; at < count; at++) sum += slots[asked[at]]
  for (let at = 0; at < count; at++) {
    const exemplar = max(0, slots[asked[at]] - 1)
    sum += vectors[exemplar * width] + vectors[(exemplar + 1) * width - 1]
  }
  store<i32>(FETCHED, sum)
}

/** Writes one feature of each vector. */
export function spread(codes: Ints, rows: i32, vectors: Ints, width: i32): void {
  for (let row = 0; row < rows; row++) vectors[row * width] = codes[row]
}

/** Gives one feature of each vector its new code, or `unseen` if it lies beyond the codes. */
export function recode(
  vectors: Ints,
  rows: i32,
  width: i32,
  codes: Ints,
  known: i32,
  unseen: i32,
): void {
  for (let at = 0; at < rows * width; at += width)
    vectors[at] = vectors[at] < known ? codes[vectors[at]] : unseen
}

/**
 * Merges the rows from `first` to `end` with the `size` exemplars so far, and gives their new number.
 * The exemplars' vectors, labels and counts take the place of the rows'.
 */
export function merge(
  vectors: Ints,
  width: i32,
  labels: Ints,
  counts: Ints,
  slots: Ints,
  mask: i32,
  exemplarOf: Ints,
  size: i32,
  first: i32,
  end: i32,
): i32 {
  for (let row = first; row < end; row++)
    exemplarOf[row] = hashOf(vectors.from(row * width), width) & mask
  fetch(vectors, width, slots, exemplarOf.from(first), end - first)
  for (let row = first; row < end; row++) {
    const vector = vectors.from(row * width)
    const label = labels[row]
    let slot = exemplarOf[row]
    let exemplar = slots[slot] - 1
    while (
      exemplar >= 0 &&
      !(isSame(vectors.from(exemplar * width), vector, width) && labels[exemplar] === label)
    ) {
      slot = (slot + 1) & mask
      exemplar = slots[slot] - 1
    }
    if (exemplar < 0) {
      exemplar = size++
      slots[slot] = size
      labels[exemplar] = label
      counts[exemplar] = counts[row]
      const own = vectors.from(exemplar * width)
      let at = 0
      for (; at + 4 <= width; at += 4)
        v128.store(changetype<usize>(own.from(at)), v128.load(changetype<usize>(vector.from(at))))
      for (; at < width; at++) own[at] = vector[at]
    } else counts[exemplar] += counts[row]
    exemplarOf[row] = exemplar
  }
  return size
}

/** Finds the exemplars that equal an item. */
@unmanaged
export class Lookup {
  vectors: Ints
  width: i32
  slots: Ints
  mask: i32
  items: Ints
  /** Those of the last item, of any class. */
  matches: Ints
}

export function makeLookup(
  vectors: Ints,
  width: i32,
  slots: Ints,
  mask: i32,
  items: Ints,
  matches: Ints,
): Lookup {
  const lookup = make<Lookup>()
  lookup.vectors = vectors
  lookup.width = width
  lookup.slots = slots
  lookup.mask = mask
  lookup.items = items
  lookup.matches = matches
  return lookup
}

/** Prepares for `matchesOf` on some items. It overwrites `scratch`. */
export function fetchMatches(lookup: Lookup, rows: Ints, count: i32, scratch: Ints): void {
  const width = lookup.width
  for (let at = 0; at < count; at++)
    scratch[at] = hashOf(lookup.items.from(rows[at] * width), width) & lookup.mask
  fetch(lookup.vectors, width, lookup.slots, scratch, count)
}

/** Gives their number. */
export function matchesOf(lookup: Lookup, row: i32): i32 {
  const width = lookup.width
  const item = lookup.items.from(row * width)
  let count = 0
  for (
    let slot = hashOf(item, width) & lookup.mask;
    lookup.slots[slot] !== 0;
    slot = (slot + 1) & lookup.mask
  ) {
    const exemplar = lookup.slots[slot] - 1
    if (!isSame(lookup.vectors.from(exemplar * width), item, width)) continue
    lookup.matches[count] = exemplar
    count++
  }
  return count
}
