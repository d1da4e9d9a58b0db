// Finds neighbours under the overlap metric for many queries at once, with no index.
//
// At each feature a set of exemplars and a set of queries branch in two ways. *Match* splits both
// by value, and goes on with each pair of parts that share one. *Skip* keeps all the exemplars,
// and those queries that can still afford a mismatch there. All mismatching values are thus one
// branch, and each split serves every query that comes by. Small sets are compared pair by pair,
// and a pair counts only on the path that skips exactly the features on which it differs.
import { fill, fit, fitList, Floats, Ints, List, listOf, make, makeRoom, Room } from './heap.as'
import { zerosOf } from './heap.as'
import { LEEWAY, offer, Sink } from './neighbourhood.as'
import { copy, equalBytes, exactDistance, Layout, makeLayout, pack } from './records.as'
import { MOST_LEVELS, VECTOR } from './records.as'
import { Space } from './space.as'

/** Splitting costs about as much as comparing this many pairs for each record, and this many a time. */
const SPLIT_COST: u64 = 4
const CALL_COST: u64 = 32
/** Comparing makes more offers than splitting, and those to JavaScript are dear. */
const HOSTED_SPLIT_COST: u64 = 1
const HOSTED_CALL_COST: u64 = 16
/** Up to this many levels, the distance for each set of mismatches is kept. */
const FEW_LEVELS = 12

@unmanaged
class Partition {
  splitCost: u64
  callCost: u64
  space: Space
  layout: Layout
  /** The features in the order of branching, heaviest first. */
  order: Ints
  depth: i32
  /** While splitting: the part of each value, counting from 1, or 0 if no query has it. */
  partOf: Ints
  /** By the bits of the levels that differ, if all queries have the same weights. */
  distances: Floats
  exemplars: Room
  exemplarCount: i32
  /** Holds the records of every pending set. A level that finds it full goes on in its own room. */
  stack: Room
  overflows: List<Room>
  /** A query's record starts with its place in these lists. */
  queries: Ints
  sinks: List<Sink>
  bounds: Floats
  boundRoom: Room
}

export function makePartition(space: Space, order: Ints, depth: i32): Partition {
  const partition = make<Partition>()
  partition.space = space
  partition.layout = makeLayout(space, order, depth)
  partition.order = order
  partition.depth = min(depth, MOST_LEVELS)
  let values = 0
  for (let feature = 0; feature < space.width; feature++)
    values = max(values, space.metrics[feature].size + 1)
  partition.partOf = zerosOf<i32>(values)
  if (depth <= FEW_LEVELS && space.weightStride === 0) {
    partition.distances = listOf<f64>(1 << depth)
    fill(partition.distances, 1 << depth, -1)
  }
  partition.exemplars = makeRoom()
  partition.stack = makeRoom()
  partition.boundRoom = makeRoom()
  partition.overflows = listOf<Room>(partition.depth)
  for (let level = 0; level < partition.depth; level++) partition.overflows[level] = makeRoom()
  return partition
}

/** Chooses the exemplars to search, of which this call packs those from `first` to `end`. */
export function packExemplars(
  partition: Partition,
  exemplars: Ints,
  standIns: Ints,
  count: i32,
  first: i32,
  end: i32,
): void {
  const space = partition.space
  const layout = partition.layout
  const records = fit(partition.exemplars, f64(count) * f64(layout.length))
  partition.exemplarCount = count
  for (let at = first; at < end; at++) {
    const vector = space.stored.from(exemplars[at] * space.width)
    const number = standIns.exists ? standIns[exemplars[at]] : exemplars[at]
    pack(layout, space, records + usize(at) * layout.length, number, vector)
  }
}

/** @param branches If not, every pair is compared. */
export function searchPartition(
  partition: Partition,
  queries: Ints,
  sinks: List<Sink>,
  count: i32,
  branches: bool,
): void {
  const space = partition.space
  const length = partition.layout.length
  const first = fit(partition.stack, 2 * f64(partition.exemplarCount + 2 * count + 4) * f64(length))
  const last = first + usize(count) * length
  const isHosted = count > 0 && sinks[0].k === 0
  partition.splitCost = isHosted ? HOSTED_SPLIT_COST : SPLIT_COST
  partition.callCost = isHosted ? HOSTED_CALL_COST : CALL_COST
  partition.queries = queries
  partition.sinks = sinks
  partition.bounds = fitList<f64>(partition.boundRoom, count)
  for (let at = 0; at < count; at++) {
    const vector = space.queries.from(queries[at] * space.width)
    pack(partition.layout, space, first + usize(at) * length, at, vector)
    partition.bounds[at] = sinks[at].bound * LEEWAY
  }
  const from = partition.exemplars.start
  const to = from + usize(partition.exemplarCount) * length
  const level = branches ? 0 : partition.depth
  explore(partition, level, 0, 0, from, to, first, last, last, first + usize(partition.stack.bytes))
}

/**
 * The exemplars lie from `from` to `to`, and the queries from `first` to `last`. The stack is free
 * from `top` to `limit`.
 * @param skipped A bit for each level that the path has skipped.
 */
function explore(
  partition: Partition,
  level: i32,
  distance: f64,
  skipped: i32,
  from: usize,
  to: usize,
  first: usize,
  last: usize,
  top: usize,
  limit: usize,
): void {
  const length = partition.layout.length
  const exemplars = u64((to - from) / length)
  const queries = u64((last - first) / length)
  if (
    level === partition.depth ||
    exemplars * queries <= partition.splitCost * (exemplars + queries) + partition.callCost
  ) {
    for (let query = first; query < last; query += length) {
      if (length === VECTOR) compareShort(partition, skipped, from, to, query)
      else compareLong(partition, skipped, from, to, query)
    }
    return
  }

  const bytes = (exemplars + queries + 2) * length + 8 * queries + VECTOR
  const overflow = partition.overflows[level]
  const isFull = bytes > u64(limit - top)
  const ends = changetype<List<usize>>(isFull ? fit(overflow, f64(bytes)) : top)
  const ownLimit = isFull ? overflow.start + usize(overflow.bytes) : limit
  const feature = partition.order[level]
  const parts = split(partition, feature, from, to, first, last, ends)
  const free = ends[2 * parts + 1]
  for (let part = 1; part <= parts; part++) {
    const start = ends[2 * part - 1]
    const middle = ends[2 * part]
    const end = ends[2 * part + 1]
    if (start < middle)
      explore(partition, level + 1, distance, skipped, start, middle, middle, end, free, ownLimit)
  }

  const further = distance + partition.space.leastWeights[feature]
  const kept = keepWithin(partition, first, last, further)
  if (kept > first)
    explore(
      partition,
      level + 1,
      further,
      skipped | (1 << level),
      from,
      to,
      first,
      kept,
      top,
      limit,
    )
}

/**
 * Makes a part for each value that a query has, and gives their number. They follow `ends`, which
 * for each has the end of its exemplars and of its queries. Part 0 is a bin for the other exemplars.
 */
function split(
  partition: Partition,
  feature: i32,
  from: usize,
  to: usize,
  first: usize,
  last: usize,
  ends: List<usize>,
): i32 {
  const length = partition.layout.length
  const offset = partition.layout.offsets[feature]
  const mask = partition.layout.masks[feature]
  const partOf = partition.partOf
  let parts = 0
  for (let at = first; at < last; at += length) {
    const value = load<i32>(at + offset) & mask
    let part = partOf[value]
    if (part === 0) {
      part = ++parts
      partOf[value] = part
      ends[2 * part] = 0
      ends[2 * part + 1] = 0
    }
    ends[2 * part + 1] += length
  }
  for (let at = from; at < to; at += length) {
    const part = partOf[load<i32>(at + offset) & mask]
    ends[2 * part] += length
  }

  ends[0] = (changetype<usize>(ends.from(2 * parts + 2)) + VECTOR - 1) & ~(VECTOR - 1)
  ends[1] = ends[0] + length
  for (let at = 2, next = ends[1]; at < 2 * parts + 2; at++) {
    const bytes = ends[at]
    ends[at] = next
    next += bytes
  }
  for (let at = from; at < to; at += length) {
    const part = partOf[load<i32>(at + offset) & mask]
    const place = ends[2 * part]
    ends[2 * part] = place + (length & -usize(part !== 0))
    copy(at, place, length)
  }
  for (let at = first; at < last; at += length) {
    const part = partOf[load<i32>(at + offset) & mask]
    const place = ends[2 * part + 1]
    ends[2 * part + 1] = place + length
    copy(at, place, length)
  }
  for (let part = 1; part <= parts; part++) partOf[load<i32>(ends[2 * part] + offset) & mask] = 0
  return parts
}

/** Drops the queries whose bound is below `distance`, and returns the new end. */
function keepWithin(partition: Partition, first: usize, last: usize, distance: f64): usize {
  const length = partition.layout.length
  const bounds = partition.bounds
  let end = first
  for (let at = first; at < last; at += length) {
    const isKept = distance <= bounds[load<i32>(at)]
    copy(at, end, length)
    end += length & -usize(isKept)
  }
  return end
}

/** Compares one query with some exemplars whose records are one vector long. */
function compareShort(
  partition: Partition,
  skipped: i32,
  from: usize,
  to: usize,
  query: usize,
): void {
  const costs = partition.layout.costs
  const levels = partition.layout.levels
  const own = v128.load(query)
  let bound = partition.bounds[load<i32>(query)]
  for (let at = from; at < to; at += VECTOR) {
    const equal = equalBytes(at, own)
    const low = equal & 255
    const high = 256 + (equal >>> 8)
    if (costs[low] + costs[high] > bound) continue
    const differing = levels[low] | levels[high]
    if ((differing & skipped) === skipped) bound = offerPair(partition, differing, at, query)
  }
}

function compareLong(
  partition: Partition,
  skipped: i32,
  from: usize,
  to: usize,
  query: usize,
): void {
  const length = partition.layout.length
  const costs = partition.layout.costs
  const levels = partition.layout.levels
  let bound = partition.bounds[load<i32>(query)]
  for (let at = from; at < to; at += length) {
    let sum = 0.0
    for (let part: usize = 0; part < length; part += VECTOR) {
      const equal = equalBytes(at + part, v128.load(query + part))
      const own = costs.from(32 * i32(part))
      sum += own[equal & 255] + own[256 + (equal >>> 8)]
    }
    if (sum > bound) continue
    let differing = 0
    for (let part: usize = 0; part < length; part += VECTOR) {
      const equal = equalBytes(at + part, v128.load(query + part))
      const own = levels.from(32 * i32(part))
      differing |= own[equal & 255] | own[256 + (equal >>> 8)]
    }
    if ((differing & skipped) === skipped) bound = offerPair(partition, differing, at, query)
  }
}

/** Offers a pair at its exact distance, and gives the query's new bound. */
function offerPair(partition: Partition, differing: i32, exemplar: usize, query: usize): f64 {
  const place = load<i32>(query)
  const known = partition.distances
  let distance = known.exists ? known[differing] : -1
  if (distance < 0) {
    const space = partition.space
    const weights = space.weights.from(partition.queries[place] * space.weightStride)
    distance = exactDistance(partition.layout, space.width, weights, exemplar, query)
    if (known.exists) known[differing] = distance
  }
  const sink = partition.sinks[place]
  offer(sink, load<i32>(exemplar), distance)
  const bound = sink.bound * LEEWAY
  partition.bounds[place] = bound
  return bound
}
