// Sparse bitsets on a stack. An entry is a block of 128 bits, not all 0, and its offset in a full
// bitset. A place on the stack counts four for each entry.

export const BLOCK: usize = 16
export const ENTRY: usize = 4

/** `stackOffsets` has the offset of each entry, and `stackBlocks` its bits. */
export let stackOffsets: usize, stackBlocks: usize
/** Where `split` left the end of the entries that it did not take. */
let kept: usize

export function keptEnd(): usize {
  return kept
}

export function offsetAt(at: usize): usize {
  return load<usize>(stackOffsets + at)
}

export function halfAt(at: usize, half: usize): u64 {
  return load<u64>(stackBlocks + 4 * at + 8 * half)
}

/** Adds an entry at `end` unless it is empty, without a branch. It gives the new end. */
export function push(end: usize, offset: usize, block: v128): usize {
  store<usize>(stackOffsets + end, offset)
  v128.store(stackBlocks + 4 * end, block)
  return end + ENTRY * <usize>v128.any_true(block)
}

/** One block of the union of the bitsets that are listed from `first` up to `end`. */
export function unionAt(first: usize, end: usize, offset: usize): v128 {
  let union = v128.load(load<usize>(first) + offset)
  for (let at = first + 4; at < end; at += 4)
    union = v128.or(union, v128.load(load<usize>(at) + offset))
  return union
}

/**
 * Of the entries from `from` up to `to`, moves to `top` what is in any of the bitsets listed from
 * `first` up to `last`, and gives the end of that. What `mask` lacks is dropped.
 */
export function split(
  from: usize,
  to: usize,
  top: usize,
  first: usize,
  last: usize,
  mask: usize,
): usize {
  const offsets = stackOffsets
  const blocks = stackBlocks
  const bitset = load<usize>(first)
  let rest = from
  let end = top
  for (let at = from; at < to; at += ENTRY) {
    const offset = load<usize>(offsets + at)
    const block = v128.and(v128.load(blocks + 4 * at), v128.load(mask + offset))
    let union = v128.load(bitset + offset)
    for (let other = first + 4; other < last; other += 4)
      union = v128.or(union, v128.load(load<usize>(other) + offset))
    const taken = v128.and(block, union)
    const left = v128.xor(block, taken)
    store<usize>(offsets + end, offset)
    v128.store(blocks + 4 * end, taken)
    end += ENTRY * <usize>v128.any_true(taken)
    store<usize>(offsets + rest, offset)
    v128.store(blocks + 4 * rest, left)
    rest += ENTRY * <usize>v128.any_true(left)
  }
  kept = rest
  return end
}

/** Drops from some entries what `mask` lacks, and gives their new end. */
export function keep(from: usize, to: usize, mask: usize): usize {
  let end = from
  for (let at = from; at < to; at += ENTRY) {
    const offset = offsetAt(at)
    end = push(end, offset, v128.and(v128.load(stackBlocks + 4 * at), v128.load(mask + offset)))
  }
  return end
}

export function hasAtMost(from: usize, to: usize, most: usize): bool {
  if (to - from > ENTRY * most) return false
  let count: u64 = 0
  for (let at = from; at < to; at += ENTRY) count += popcnt(halfAt(at, 0)) + popcnt(halfAt(at, 1))
  return <usize>count <= most
}

/** 1 if a full bitset has a member, and else 0. */
export function bitOf(bitset: usize, member: usize): u32 {
  return (load<u32>(bitset + 4 * (member >> 5)) >> (<u32>member)) & 1
}

export function include(bitset: usize, member: usize): void {
  const word = bitset + 4 * (member >> 5)
  store<u32>(word, load<u32>(word) | (1 << (<u32>member)))
}

export function exclude(bitset: usize, member: usize): void {
  const word = bitset + 4 * (member >> 5)
  store<u32>(word, load<u32>(word) & ~(1 << (<u32>member)))
}
