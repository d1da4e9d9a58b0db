// Adds up rows of bytes, to find the families whose votes may count. A row has a byte for each
// family, and after those the largest byte of each block of families.
const BLOCK: usize = 32

/** The address of each row that is to be added up. */
export let chosen: usize = 0
export let blockSums: usize = 0
export let sums: usize = 0
export let found: usize = 0
export let foundSums: usize = 0
/** A multiple of 32. */
export let blocks: usize = 0

/** Adds up 32 bytes of each row, stores the sums at `into`, and gives the largest. */
function addUp(rows: usize, offset: usize, into: usize): i32 {
  let first = i16x8.splat(0)
  let second = first
  let third = first
  let fourth = first
  for (let row: usize = 0; row < rows; row++) {
    const at = load<usize>(chosen + 4 * row) + offset
    first = i16x8.add(first, v128.load8x8_u(at))
    second = i16x8.add(second, v128.load8x8_u(at, 8))
    third = i16x8.add(third, v128.load8x8_u(at, 16))
    fourth = i16x8.add(fourth, v128.load8x8_u(at, 24))
  }
  v128.store(into, first)
  v128.store(into, second, 16)
  v128.store(into, third, 32)
  v128.store(into, fourth, 48)
  let most = i16x8.max_s(i16x8.max_s(first, second), i16x8.max_s(third, fourth))
  most = i16x8.max_s(most, i16x8.shuffle(most, most, 4, 5, 6, 7, 0, 1, 2, 3))
  most = i16x8.max_s(most, i16x8.shuffle(most, most, 2, 3, 0, 1, 2, 3, 0, 1))
  return max<i32>(i16x8.extract_lane_s(most, 0), i16x8.extract_lane_s(most, 1))
}

/** A bit for each of 32 sums that is at least `least`. */
function reaching(from: usize, least: i32): u32 {
  const bar = i16x8.splat(<i16>max(least, 0))
  const low = i8x16.narrow_i16x8_s(
    i16x8.ge_s(v128.load(from), bar),
    i16x8.ge_s(v128.load(from, 16), bar),
  )
  const high = i8x16.narrow_i16x8_s(
    i16x8.ge_s(v128.load(from, 32), bar),
    i16x8.ge_s(v128.load(from, 48), bar),
  )
  return i8x16.bitmask(low) | (i8x16.bitmask(high) << 16)
}

/** Lists the families whose sum is within `slack` of the largest, apart from `skipped`, and counts them. */
export function gather(rows: usize, slack: i32, skipped: i32): i32 {
  let bound = 0
  for (let block: usize = 0; block < blocks; block += BLOCK)
    bound = max(bound, addUp(rows, BLOCK * blocks + block, blockSums + 2 * block))

  let best = 0
  let count: usize = 0
  // The most promising blocks come first, so that the bar is high for the others.
  for (let pass = 0; pass < 2; pass++) {
    const promising = bound - slack / 4
    for (let group: usize = 0; group < blocks; group += BLOCK) {
      const early = reaching(blockSums + 2 * group, promising)
      let open = pass === 0 ? early : reaching(blockSums + 2 * group, best - slack) & ~early
      for (; open !== 0; open &= open - 1) {
        const first = BLOCK * (group + ctz(open))
        if (addUp(rows, first, sums) < best - slack) continue
        for (let bits = reaching(sums, best - slack); bits !== 0; bits &= bits - 1) {
          const family = <i32>(first + ctz(bits))
          const sum = <i32>load<i16>(sums + 2 * ctz(bits))
          if (family === skipped || sum === 0) continue
          best = max(best, sum)
          store<i32>(found + 4 * count, family)
          store<i16>(foundSums + 2 * count++, sum)
        }
      }
    }
  }

  let kept: usize = 0
  for (let at: usize = 0; at < count; at++) {
    if (load<i16>(foundSums + 2 * at) >= best - slack)
      store<i32>(found + 4 * kept++, load<i32>(found + 4 * at))
  }
  return <i32>kept
}
