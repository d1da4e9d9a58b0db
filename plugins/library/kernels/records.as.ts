// A record is a row's number, followed by its values in 1, 2 or 4 bytes each. One instruction
// compares 16 bytes of two records, and tables turn the bytes that are equal into a distance.
// Sets of records are copied as they are split, so that the search reads memory in order.
import { Floats, Ints, listOf, make, zerosOf } from './heap.as'
import { Space } from './space.as'

export const VECTOR: usize = 16
/** A path is a bit for each level, so the search branches on no more features than this. */
export const MOST_LEVELS = 31

@unmanaged
export class Layout {
  /** Of a record in bytes: a whole number of vectors. */
  length: usize
  /** For each feature: where its value lies, and its bits there. */
  offsets: Ints
  masks: Ints
  /**
   * For each 8 bytes of a record, and each of the 256 ways in which they can equal another's: the
   * least weights of the features that differ, and the bits of their levels.
   */
  costs: Floats
  levels: Ints
}

/** @param order The feature at each level. */
export function makeLayout(space: Space, order: Ints, depth: i32): Layout {
  const layout = make<Layout>()
  layout.offsets = listOf<i32>(space.width)
  layout.masks = listOf<i32>(space.width)
  // The widest first, so that none lies across two tables.
  let used = 4
  for (let bytes = 4; bytes > 0; bytes >>= 1) {
    for (let feature = 0; feature < space.width; feature++) {
      if (bytesOf(space, feature) !== bytes) continue
      layout.offsets[feature] = used
      layout.masks[feature] = -1 >>> (32 - 8 * bytes)
      used += bytes
    }
  }
  layout.length = (usize(used) + VECTOR - 1) & ~(VECTOR - 1)
  layout.costs = zerosOf<f64>(32 * i32(layout.length))
  layout.levels = zerosOf<i32>(32 * i32(layout.length))
  for (let level = 0; level < depth; level++) {
    const feature = order[level]
    const offset = layout.offsets[feature]
    const own = ((1 << bytesOf(space, feature)) - 1) << (offset & 7)
    for (let equal = 0; equal < 256; equal++) {
      if ((equal & own) === own) continue
      const at = 256 * (offset >> 3) + equal
      layout.costs[at] += space.leastWeights[feature]
      if (level < MOST_LEVELS) layout.levels[at] |= 1 << level
    }
  }
  return layout
}

/** The number of values itself stands for all unseen ones. */
function bytesOf(space: Space, feature: i32): i32 {
  const size = space.metrics[feature].size
  return size < 1 << 8 ? 1 : size < 1 << 16 ? 2 : 4
}

export function pack(layout: Layout, space: Space, record: usize, number: i32, vector: Ints): void {
  for (let at: usize = 0; at < layout.length; at += VECTOR) v128.store(record + at, i32x4.splat(0))
  store<i32>(record, number)
  for (let feature = 0; feature < space.width; feature++) {
    const value = min(space.metrics[feature].size, vector[feature])
    const at = record + layout.offsets[feature]
    const mask = layout.masks[feature]
    if (mask === 0xff) store<u8>(at, value)
    else if (mask === 0xffff) store<u16>(at, value)
    else store<i32>(at, value)
  }
}

export function copy(from: usize, to: usize, length: usize): void {
  v128.store(to, v128.load(from))
  for (let at = VECTOR; at < length; at += VECTOR) v128.store(to + at, v128.load(from + at))
}

/** A bit for each of 16 bytes that are equal. */
export function equalBytes(first: usize, second: v128): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(first), second))
}

/** Σ weight × δ, in the order of the features. */
export function exactDistance(
  layout: Layout,
  width: i32,
  weights: Floats,
  first: usize,
  second: usize,
): f64 {
  let distance = 0.0
  for (let feature = 0; feature < width; feature++) {
    const offset = layout.offsets[feature]
    const unequal = (load<i32>(first + offset) ^ load<i32>(second + offset)) & layout.masks[feature]
    distance += weights[feature] * f64(i32(unequal !== 0))
  }
  return distance
}
