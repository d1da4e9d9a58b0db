// The search that box-index.ts describes. kernel.ts describes the arrays.
import { bitOf, BLOCK, ENTRY, exclude, halfAt, hasAtMost, include } from './bitsets.as'
import { keep, keptEnd, offsetAt, push, split, unionAt } from './bitsets.as'
import { distanceTo, TERM, terms } from './gauge.as'
import { branchesOf, costOf, endOfLists, leaveUnplanned, LEVEL, levels, lists } from './levels.as'
import { plan, restOf, startOf, startPlans } from './levels.as'
import { asFarAs, bitsetBytes } from './reaches.as'

export { stackBlocks, stackOffsets } from './bitsets.as'
export { codes, terms, uncodedRow, width } from './gauge.as'
export { bitsets, levels, lists } from './levels.as'
export { bitsetBytes, reachingBytes, shrink } from './reaches.as'

/** It gives the bound from then on. */
declare function offer(place: usize, distance: f64): f64

/** A search prunes by sums that are not yet rounded, so it allows this much. */
const LEEWAY = 1 + 1e-6
/** To measure this many is quicker than to split them further. */
const FEW_BOXES: usize = 8

export let mostLevels: usize, candidates: usize, everything: usize, path: usize, found: usize

/** `path` lists the levels that have branches. */
let pathEnd: usize, termsEnd: usize
/** The offsets of the blocks that may have candidates. */
let firstBlock: usize, blocksEnd: usize
let bound: f64
/** Each is 0 unless the boxes are gathered by their reaches. */
let reaches: usize, reaching: usize
/** It is 0 if the boxes are offered. */
let foundEnd: usize

/** Adds a box to a bitset, and its block to the summary that follows. */
export function mark(bitset: usize, box: usize): void {
  include(bitset, box)
  include(bitset + bitsetBytes, box >> 7)
}

/** Offers each box within the bound, of the candidates from `from` up to `to`. */
export function search(termCount: usize, from: usize, to: usize, firstBound: f64): void {
  reaches = reaching = foundEnd = 0
  bound = firstBound * LEEWAY
  visitAll(termCount, from, to)
}

/**
 * Lists in `found` the boxes that are within their reaches or, without those, at no distance. It
 * gives their number.
 */
export function gather(
  termCount: usize,
  from: usize,
  to: usize,
  distances: usize,
  steps: usize,
): usize {
  reaches = distances
  reaching = steps
  foundEnd = found
  bound = distances ? Infinity : 0
  visitAll(termCount, from, to)
  return (foundEnd - found) / 8
}

function visitAll(termCount: usize, from: usize, to: usize): void {
  firstBlock = BLOCK * (from >> 7)
  blocksEnd = BLOCK * ((to + 127) >> 7)
  termsEnd = terms + TERM * termCount
  const least = planAll(termCount)
  tryListed()
  if (least <= bound) visitFirst(least)
}

/** It gives the least distance that a box can have. */
function planAll(termCount: usize): f64 {
  let least = 0.0
  pathEnd = path
  startPlans()
  for (let at: usize = 0; at < termCount; at++) {
    const term = terms + TERM * at
    const level = levels + LEVEL * at
    if (pathEnd === path + 4 * mostLevels) leaveUnplanned(level)
    else least += plan(level, load<usize>(term, 16), load<f64>(term))
    if (branchesOf(level) === 0) continue
    store<usize>(pathEnd, level)
    pathEnd += 4
  }
  return least
}

/** The boxes with a rare value are tried outright, so that all the others are known to lack it. */
function tryListed(): void {
  for (let list = lists; list < endOfLists(); list += 4) {
    for (let link = load<usize>(list); link !== 0; link = load<usize>(link, 4)) {
      const box = load<usize>(link)
      if (!bitOf(candidates, box)) continue
      exclude(candidates, box)
      measure(box, true)
    }
  }
}

/** The boxes that a query at some distance may concern. */
function concernedAt(distance: f64): usize {
  return reaching ? asFarAs(reaching, distance / LEEWAY) : everything
}

/**
 * As `visit`, for the first level. All the boxes are candidates there, and a branch has few of
 * them, so it is taken from the blocks that its cells' summaries name.
 */
function visitFirst(distance: f64): void {
  if (pathEnd === path) return measureAll(0, stackRest(distance))
  const level = load<usize>(path)
  for (let branch: usize = 0; branch < branchesOf(level); branch++) {
    const further = distance + costOf(level, branch)
    if (further > bound) return
    const end = stackBranch(startOf(level, branch), startOf(level, branch + 1), further)
    if (end > 0) visit(path + 4, further, 0, end)
  }
  const further = distance + restOf(level)
  const end = further <= bound ? stackRest(further) : 0
  if (end > 0) visit(path + 4, further, 0, end)
}

/** Moves the candidates of some bitsets to the empty stack, and gives their end. */
function stackBranch(first: usize, last: usize, distance: f64): usize {
  const concerned = concernedAt(distance)
  const own = candidates
  let end: usize = 0
  const span: usize = 64 * BLOCK
  for (let start = firstBlock & ~(span - 1); start < blocksEnd; start += span) {
    let summary: u64 = 0
    for (let at = first; at < last; at += 4)
      summary |= load<u64>(load<usize>(at) + bitsetBytes + 8 * (start / span))
    if (start < firstBlock) summary &= (<u64>-1) << ((firstBlock - start) / BLOCK)
    if (start + span > blocksEnd) summary &= ~((<u64>-1) << ((blocksEnd - start) / BLOCK))
    for (; summary !== 0; summary &= summary - 1) {
      const offset = start + BLOCK * <usize>ctz(summary)
      const block = v128.load(own + offset)
      const union = unionAt(first, last, offset)
      v128.store(own + offset, v128.andnot(block, union))
      end = push(end, offset, v128.and(v128.and(block, union), v128.load(concerned + offset)))
    }
  }
  return end
}

function stackRest(distance: f64): usize {
  const concerned = concernedAt(distance)
  let end: usize = 0
  for (let offset = firstBlock; offset < blocksEnd; offset += BLOCK)
    end = push(end, offset, v128.and(v128.load(candidates + offset), v128.load(concerned + offset)))
  return end
}

/** The candidates lie from `from` to `top` on the stack, and are at least `distance` away. */
function visit(step: usize, distance: f64, from: usize, top: usize): void {
  if (step === pathEnd || hasAtMost(from, top, FEW_BOXES)) return measureAll(from, top)

  const level = load<usize>(step)
  let to = top
  for (let branch: usize = 0; branch < branchesOf(level) && to > from; branch++) {
    const further = distance + costOf(level, branch)
    if (further > bound) return
    const first = startOf(level, branch)
    const end = split(from, to, top, first, startOf(level, branch + 1), concernedAt(further))
    to = keptEnd()
    if (end > top) visit(step + 4, further, top, end)
  }
  const further = distance + restOf(level)
  if (!(further <= bound)) return
  if (reaching) to = keep(from, to, concernedAt(further))
  if (to > from) visit(step + 4, further, from, to)
}

function measureAll(from: usize, to: usize): void {
  for (let at = from; at < to && bound >= 0; at += ENTRY) {
    let low = halfAt(at, 0)
    let high = halfAt(at, 1)
    const first: usize = 8 * offsetAt(at)
    // One loop for both halves has half as many branches to guess.
    do {
      const isLow = low !== 0
      const bit = <usize>select<u64>(ctz(low), 64 + ctz(high), isLow)
      high &= high - <u64>!isLow
      low &= low - 1
      measure(first + bit, false)
    } while ((low | high) !== 0)
  }
}

function measure(place: usize, isListed: bool): void {
  const reach = reaches ? load<f64>(reaches + 8 * place) : 0
  const limit = reaches ? reach * LEEWAY : bound
  const sum = distanceTo(place, termsEnd, limit, isListed)
  if (foundEnd === 0) {
    if (!(sum > limit)) bound = offer(place, sum) * LEEWAY
    return
  }
  // Single precision makes sums equal that differ only in how they were rounded.
  store<f32>(foundEnd, <f32>place)
  store<f32>(foundEnd, <f32>sum, 4)
  foundEnd += 8 * ((<usize>(sum <= limit)) & (<usize>(<f64>(<f32>sum) <= reach)))
}
