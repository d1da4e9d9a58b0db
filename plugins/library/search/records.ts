// The inner loops of the partition search. Each is a small function with one loop, which V8
// compiles in a millisecond or two; on a short run, compiling costs more than searching.

/**
 * Where a feature's value lies in a record. A record is a row's number followed by its values,
 * packed into as few 32-bit words as hold them. Sets of records are copied as they are split,
 * so that the search reads memory in order instead of chasing row numbers through it.
 */
export interface Field {
  readonly word: number
  readonly shift: number
  /** Its bits, before the shift. */
  readonly mask: number
}

export class Layout {
  /** The number of words in a record. */
  readonly length: number
  readonly fields: readonly Field[]
  /** For each feature: its word, and its bits there. */
  readonly words: Int32Array
  readonly bits: Int32Array
  private readonly shifts: Int32Array

  /** @param sizes The number of values of each feature. That number itself stands for all unseen ones. */
  constructor(private readonly sizes: Int32Array) {
    let word = 1
    let used = 0
    this.fields = Array.from(sizes, (size) => {
      const bits = 32 - Math.clz32(size)
      if (used + bits > 30) [word, used] = [word + 1, 0]
      used += bits
      return { word, shift: used - bits, mask: (1 << bits) - 1 }
    })
    this.length = word + 1
    this.words = Int32Array.from(this.fields, (field) => field.word)
    this.bits = Int32Array.from(this.fields, ({ mask, shift }) => mask << shift)
    this.shifts = Int32Array.from(this.fields, ({ shift }) => shift)
  }

  /** Writes a record for each of some vectors into `records`, which holds zeros. */
  pack(records: Int32Array, numbers: Int32Array, rows: Int32Array, vectors: Int32Array): void {
    const { length, words, shifts, sizes } = this
    for (let at = 0; at < rows.length; at++) {
      const start = rows[at] * sizes.length
      records[at * length] = numbers[at]
      for (let feature = 0; feature < sizes.length; feature++) {
        const value = Math.min(sizes[feature], vectors[start + feature])
        records[at * length + words[feature]] |= value << shifts[feature]
      }
    }
  }
}

/** Adds each record's length to the size of its value. Lists the new values, and returns how many. */
export function measure(
  stack: Int32Array,
  from: number,
  to: number,
  length: number,
  { word, shift, mask }: Field,
  sizes: Int32Array,
  found: Int32Array,
): number {
  let count = 0
  for (let at = from; at < to; at += length) {
    const value = (stack[at + word] >> shift) & mask
    found[count] = value
    count += +(sizes[value] === 0)
    sizes[value] += length
  }
  return count
}

/** Copies each record to its value's place, unless that is 0. */
export function scatter(
  stack: Int32Array,
  from: number,
  to: number,
  length: number,
  { word, shift, mask }: Field,
  places: Int32Array,
): void {
  for (let at = from; at < to; at += length) {
    const value = (stack[at + word] >> shift) & mask
    const place = places[value]
    if (place === 0) continue
    places[value] = place + length
    for (let part = 0; part < length; part++) stack[place + part] = stack[at + part]
  }
}

export function clear(sizes: Int32Array, found: Int32Array, count: number): void {
  for (let at = 0; at < count; at++) sizes[found[at]] = 0
}

/** Drops the records whose bound is below `distance`, and returns the new end. */
export function keepWithin(
  stack: Int32Array,
  from: number,
  to: number,
  length: number,
  bounds: Float64Array,
  distance: number,
): number {
  let end = from
  for (let at = from; at < to; at += length) {
    if (distance > bounds[stack[at]]) continue
    for (let part = 0; part < length; part++) stack[end++] = stack[at + part]
  }
  return end
}
