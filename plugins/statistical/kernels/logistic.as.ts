// The passes of logistic regression over its rows. logistic/kernel.ts describes the arrays.
import { addAt, exponentiate, largest, PAIR, plusProduct, sumOf, widened } from './pairs.as'

export { advance, dot, divide, steepest, temper, turn } from './vectors.as'
export { factorise, solve } from './cholesky.as'

export let classes: usize, stride: usize, width: usize, hasSizes: usize
export let terms: usize, sizes: usize, labels: usize, weights: usize
export let means: usize, saved: usize, curved: usize, entries: usize
export let ranks: usize, found: usize, lot: usize, sums: usize

/** The address of a row's first cell in `terms`, the end of its entries, and 1 / their mass. */
const CURVED: usize = 16
/** The offset of a pair of classes, their masses in 32 bits, and the address of their curved row. */
const ENTRY: usize = 16

let curvedEnd: usize, entriesEnd: usize, roomEnd: usize, isComplete: bool

export function clearCurvature(room: usize): void {
  roomEnd = entries + ENTRY * room
  isComplete = true
  curvedEnd = curved
  entriesEnd = entries
  memory.fill(saved, 0, stride)
}

export function curvedRows(): usize {
  return (curvedEnd - curved) / CURVED
}

/** Whether there was room for all of it. */
export function hasCurvature(): bool {
  return isComplete
}

/**
 * Gives the log loss of a lot of rows, adds to its gradient, and records its curvature. Each stage
 * takes all the rows, so that the processor can work on several at once.
 */
export function addLoss(first: usize, end: usize, point: usize, gradient: usize, grain: f64): f64 {
  for (let row = first; row < end; row++) score(cellsOf(row), point, lot + stride * (row - first))
  let loss = 0.0
  for (let row = first, scores = lot; row < end; row++, scores += stride) {
    const top = largest(scores, stride)
    loss += weightOf(row) * (top - load<f64>(scores + ownOffset(row)))
    store<f64>(sums + 8 * (row - first), exponentiate(scores, stride, top))
  }
  for (let row = first, scores = lot; row < end; row++, scores += stride) {
    const sum = load<f64>(sums + 8 * (row - first))
    loss += weightOf(row) * Math.log(sum)
    recordMasses(cellsOf(row), scores, weightOf(row) / sum, grain)
    store<f64>(scores + ownOffset(row), load<f64>(scores + ownOffset(row)) - weightOf(row))
  }
  for (let row = first; row < end; row++)
    addErrors(cellsOf(row), lot + stride * (row - first), gradient)
  return loss
}

function weightOf(row: usize): f64 {
  return load<f64>(weights + 8 * row)
}

function ownOffset(row: usize): usize {
  return 8 * load<usize>(labels + 4 * row)
}

function cellsOf(row: usize): usize {
  return terms + 4 * width * row
}

function sizesOf(cells: usize): usize {
  return sizes + 2 * hasSizes * (cells - terms)
}

function score(cells: usize, point: usize, scores: usize): void {
  const end = cells + 4 * width
  const step = stride
  let pair: usize = 0
  for (; pair + 4 * PAIR <= step; pair += 4 * PAIR) {
    let first = f64x2.splat(0)
    let second = first
    let third = first
    let fourth = first
    for (let cell = cells, sizeAt = sizesOf(cells); cell < end; cell += 4, sizeAt += 8) {
      const from = point + pair + step * load<u32>(cell)
      const size = v128.load64_splat(sizeAt)
      first = plusProduct(first, size, v128.load(from))
      second = plusProduct(second, size, v128.load(from, 16))
      third = plusProduct(third, size, v128.load(from, 32))
      fourth = plusProduct(fourth, size, v128.load(from, 48))
    }
    v128.store(scores + pair, first)
    v128.store(scores + pair, second, 16)
    v128.store(scores + pair, third, 32)
    v128.store(scores + pair, fourth, 48)
  }
  for (; pair < step; pair += PAIR)
    v128.store(scores + pair, inline.always(gather(cells, point + pair)))
  if (classes & 1) store<f64>(scores + 8 * classes, -Infinity)
}

/** A row's score for the pair of classes that starts at `column` of a vector. */
function gather(cells: usize, column: usize): v128 {
  const end = cells + 4 * width
  const step = stride
  let sum = f64x2.splat(0)
  for (let cell = cells, size = sizesOf(cells); cell < end; cell += 4, size += 8)
    sum = plusProduct(sum, v128.load64_splat(size), v128.load(column + step * load<u32>(cell)))
  return sum
}

/** The transpose of `gather`. */
function scatter(cells: usize, column: usize, amounts: v128): void {
  const end = cells + 4 * width
  const step = stride
  for (let cell = cells, size = sizesOf(cells); cell < end; cell += 4, size += 8)
    addAt(column + step * load<u32>(cell), f64x2.mul(v128.load64_splat(size), amounts))
}

function addErrors(cells: usize, scores: usize, gradient: usize): void {
  const end = cells + 4 * width
  const step = stride
  let pair: usize = 0
  for (; pair + 4 * PAIR <= step; pair += 4 * PAIR) {
    const first = v128.load(scores + pair)
    const second = v128.load(scores + pair, 16)
    const third = v128.load(scores + pair, 32)
    const fourth = v128.load(scores + pair, 48)
    for (let cell = cells, sizeAt = sizesOf(cells); cell < end; cell += 4, sizeAt += 8) {
      const to = gradient + pair + step * load<u32>(cell)
      const size = v128.load64_splat(sizeAt)
      v128.store(to, plusProduct(v128.load(to), size, first))
      v128.store(to, plusProduct(v128.load(to, 16), size, second), 16)
      v128.store(to, plusProduct(v128.load(to, 32), size, third), 32)
      v128.store(to, plusProduct(v128.load(to, 48), size, fourth), 48)
    }
  }
  for (; pair < step; pair += PAIR) scatter(cells, gradient + pair, v128.load(scores + pair))
}

/**
 * Scales the scores to masses: the row's weight times each probability. A class's small masses are
 * saved up until they amount to a grain, and that row then stands for them all.
 */
function recordMasses(cells: usize, scores: usize, scale: f64, grain: f64): void {
  const scales = f64x2.splat(scale)
  const grains = f64x2.splat(grain)
  let total = f64x2.splat(0)
  let end = entriesEnd
  let count = 0
  for (let pair: usize = 0; pair < stride; pair += PAIR) {
    const mass = f64x2.mul(v128.load(scores + pair), scales)
    v128.store(scores + pair, mass)
    const isLarge = f64x2.ge(mass, grains)
    const savings = f64x2.add(v128.load(saved + pair), v128.andnot(mass, isLarge))
    const isDue = f64x2.ge(savings, grains)
    v128.store(saved + pair, v128.andnot(savings, isDue))
    const kept = f32x4.demote_f64x2_zero(v128.or(v128.and(mass, isLarge), v128.and(savings, isDue)))
    total = f64x2.add(total, f64x2.promote_low_f32x4(kept))
    const keptCount = popcnt(i64x2.bitmask(v128.or(isLarge, isDue)))
    store<u32>(end, pair)
    v128.store64_lane(end, kept, 0, 4)
    store<usize>(end, curvedEnd, 12)
    end += select<usize>(ENTRY, 0, keptCount > 0)
    count += keptCount
  }
  if (count < 2) return
  if (end > roomEnd) {
    isComplete = false
    return
  }
  entriesEnd = end
  store<u32>(curvedEnd, cells)
  store<u32>(curvedEnd, end, 4)
  store<f64>(curvedEnd, 1 / sumOf(total), 8)
  curvedEnd += CURVED
}

function firstEntryOf(row: usize): usize {
  return row > 0 ? load<usize>(curved + CURVED * (row - 1), 4) : entries
}

/**
 * Adds some curved rows' second derivatives within each class: by any two common terms to the
 * block of its pair of classes, and by each other term alone to the diagonal.
 */
export function addBlocks(
  first: usize,
  end: usize,
  diagonal: usize,
  blocks: usize,
  pairsInBlock: usize,
): void {
  for (let entry = firstEntryOf(first), last = firstEntryOf(end); entry < last; entry += ENTRY) {
    const row = load<usize>(entry, 12)
    const pair = load<usize>(entry)
    const mass = widened(entry + 4)
    const variance = f64x2.sub(mass, f64x2.mul(mass, f64x2.mul(mass, v128.load64_splat(row, 8))))
    addWithinClass(load<usize>(row), variance, diagonal + pair, blocks + pair * pairsInBlock)
  }
}

function addWithinClass(cells: usize, variance: v128, diagonal: usize, block: usize): void {
  const first = found
  let last = first
  for (let cell = cells, at = sizesOf(cells); cell < cells + 4 * width; cell += 4, at += 8) {
    const term = load<usize>(cell)
    const size = v128.load64_splat(at)
    const scaled = f64x2.mul(size, variance)
    const rank = load<i32>(ranks + 4 * term)
    if (rank < 0) {
      addAt(diagonal + stride * term, f64x2.mul(size, scaled))
      continue
    }
    // Ranks rise along a row, but for a cell that says nothing.
    if (load<f64>(at) === 0) continue
    const line = block + PAIR * ((rank * (rank + 1)) >> 1)
    store<f64>(last, load<f64>(at))
    store<usize>(last, PAIR * rank, 8)
    last += 16
    for (let other = first; other < last; other += 16)
      addAt(line + load<usize>(other, 8), f64x2.mul(v128.load64_splat(other), scaled))
  }
}

/**
 * Adds the product of some curved rows' second derivatives and a direction. No branch depends on
 * where a row ends, so the processor waits for several rows' coefficients at once.
 */
export function addProduct(first: usize, end: usize, direction: usize, product: usize): void {
  const start = firstEntryOf(first)
  const last = firstEntryOf(end)
  const toChange = lot - start
  const toSum = sums - (curved + CURVED * first)
  memory.fill(sums, 0, PAIR * (end - first))
  for (let entry = start; entry < last; entry += ENTRY) {
    const row = load<usize>(entry, 12)
    const change = inline.always(gather(load<usize>(row), direction + load<usize>(entry)))
    v128.store(entry + toChange, change)
    addAt(row + toSum, f64x2.mul(widened(entry + 4), change))
  }
  for (let entry = start; entry < last; entry += ENTRY) {
    const row = load<usize>(entry, 12)
    const mean = f64x2.splat(sumOf(v128.load(row + toSum)) * load<f64>(row, 8))
    const pull = f64x2.mul(widened(entry + 4), f64x2.sub(v128.load(entry + toChange), mean))
    inline.always(scatter(load<usize>(row), product + load<usize>(entry), pull))
  }
}

/** Leaves in `means` each class's mean over some terms. */
export function findMeans(vector: usize, first: usize, end: usize): void {
  const step = stride
  const count = f64x2.splat(<f64>(end - first))
  for (let pair: usize = 0; pair < step; pair += PAIR) {
    let sum = f64x2.splat(0)
    for (let at = vector + pair + step * first; at < vector + step * end; at += step)
      sum = f64x2.add(sum, v128.load(at))
    v128.store(means + pair, f64x2.div(sum, count))
  }
}

/** Subtracts `means` from some terms, and then each term's mean over the classes, and scales them. */
export function centre(vector: usize, first: usize, end: usize, scale: f64, result: usize): void {
  const step = stride
  const offsets = means
  const scales = f64x2.splat(scale)
  const share = 1 / <f64>classes
  for (let term = step * first; term < step * end; term += step) {
    let sum = f64x2.splat(0)
    for (let pair: usize = 0; pair < step; pair += PAIR)
      sum = f64x2.add(sum, f64x2.sub(v128.load(vector + term + pair), v128.load(offsets + pair)))
    const mean = f64x2.splat(sumOf(sum) * share)
    for (let pair: usize = 0; pair < step; pair += PAIR) {
      const own = f64x2.sub(v128.load(vector + term + pair), v128.load(offsets + pair))
      v128.store(result + term + pair, f64x2.mul(scales, f64x2.sub(own, mean)))
    }
    if (classes & 1) store<f64>(result + term + step - 8, 0)
  }
}
