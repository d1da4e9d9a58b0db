/** Instances with their duplicates merged: an exemplar for each distinct vector and class. */
export interface Exemplars {
  readonly size: number
  readonly width: number
  /** The value codes of one exemplar after another. */
  readonly vectors: Int32Array
  readonly labels: Int32Array
  /** How many instances each stands for. */
  readonly counts: Int32Array
  /** An open-addressed hash table of exemplars plus one, by vector alone. */
  readonly slots: Int32Array
}

export interface Merged {
  readonly exemplars: Exemplars
  /** The exemplar that each row became. */
  readonly exemplarOf: Int32Array
}

/** Turns columns of codes into vectors, one row after another. */
export function interleave(columns: readonly Int32Array[]): Int32Array {
  const vectors = new Int32Array(columns.length * columns[0].length)
  columns.forEach((codes, feature) => spread(codes, vectors, feature, columns.length))
  return vectors
}

function spread(codes: Int32Array, vectors: Int32Array, offset: number, width: number): void {
  for (let row = 0; row < codes.length; row++) vectors[row * width + offset] = codes[row]
}

/**
 * Merges duplicates, in order of first appearance. It takes `vectors` over, and packs the
 * distinct ones at its start.
 */
export function mergeDuplicates(
  vectors: Int32Array,
  width: number,
  rowLabels?: Int32Array,
  rowCounts?: Int32Array,
): Merged {
  const rows = vectors.length / width
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 2)))
  const labels = new Int32Array(rows)
  const counts = new Int32Array(rows)
  const exemplarOf = new Int32Array(rows)
  const size = merge({ vectors, width, slots, labels, counts }, exemplarOf, rowLabels, rowCounts)
  const exemplars = {
    size,
    width,
    vectors: vectors.subarray(0, size * width),
    labels: labels.subarray(0, size),
    counts: counts.subarray(0, size),
    slots,
  }
  return { exemplars, exemplarOf }
}

/** Gives the number of exemplars. It ends with its loop, since V8 would compile it again for any code after that. */
function merge(
  { vectors, width, slots, labels, counts }: Omit<Exemplars, 'size'>,
  exemplarOf: Int32Array,
  rowLabels?: Int32Array,
  rowCounts?: Int32Array,
): number {
  const mask = slots.length - 1
  let size = 0
  for (let row = 0; row < exemplarOf.length; row++) {
    const label = rowLabels ? rowLabels[row] : 0
    let slot = hashOf(vectors, row * width, width) & mask
    let exemplar = slots[slot] - 1
    while (
      exemplar >= 0 &&
      !(
        labels[exemplar] === label && isSame(vectors, exemplar * width, vectors, row * width, width)
      )
    ) {
      slot = (slot + 1) & mask
      exemplar = slots[slot] - 1
    }
    if (exemplar < 0) {
      exemplar = size++
      slots[slot] = size
      labels[exemplar] = label
      for (let at = 0; at < width; at++) vectors[exemplar * width + at] = vectors[row * width + at]
    }
    counts[exemplar] += rowCounts ? rowCounts[row] : 1
    exemplarOf[row] = exemplar
  }
  return size
}

/** The exemplars, of any class, that have the same vector as the item at `row` of `items`. */
export function exactMatches(
  { vectors, width, slots }: Exemplars,
  items: Int32Array,
  row: number,
): number[] {
  const matches: number[] = []
  const mask = slots.length - 1
  for (
    let slot = hashOf(items, row * width, width) & mask;
    slots[slot] !== 0;
    slot = (slot + 1) & mask
  ) {
    if (isSame(vectors, (slots[slot] - 1) * width, items, row * width, width))
      matches.push(slots[slot] - 1)
  }
  return matches
}

/** The first exemplar that has a vector, or else −1. */
export function firstMatch({ vectors, width, slots }: Exemplars, vector: Int32Array): number {
  const mask = slots.length - 1
  let slot = hashOf(vector, 0, width) & mask
  while (slots[slot] !== 0 && !isSame(vectors, (slots[slot] - 1) * width, vector, 0, width))
    slot = (slot + 1) & mask
  return slots[slot] - 1
}

/** The exemplars that have a count, with that count. */
export function withCounts({ vectors, width, labels }: Exemplars, counts: Int32Array): Exemplars {
  const isKept = (_: number, exemplar: number): boolean => counts[exemplar] > 0
  const kept = vectors.filter((_, at) => counts[Math.floor(at / width)] > 0)
  return mergeDuplicates(kept, width, labels.filter(isKept), counts.filter(isKept)).exemplars
}

export function hashOf(vectors: Int32Array, start: number, width: number): number {
  let hash = 0
  for (let at = start; at < start + width; at++) {
    hash = Math.imul(hash ^ vectors[at], 0x9e3779b1) + 1
    hash ^= hash >>> 15
  }
  return hash
}

function isSame(
  first: Int32Array,
  firstStart: number,
  second: Int32Array,
  secondStart: number,
  width: number,
): boolean {
  for (let at = 0; at < width; at++)
    if (first[firstStart + at] !== second[secondStart + at]) return false
  return true
}
