// Finds neighbours under any metrics, one query at a time. The exemplars are sorted into a trie
// with a level for each axis, which is searched depth first, nearest child first. A branch is
// left as soon as its least possible distance passes the sink's bound.
import { aimAxis, Axis, cellOf } from './axis.as'
import { countUp, fitList, Ints, List, listOf, make, makeRoom, Room } from './heap.as'
import { LEEWAY, offer, Sink } from './neighbourhood.as'
import { aimSpace, distanceTo, Space } from './space.as'
import { Splitter } from './splitter.as'

/** A node is not split if that would leave fewer than this many exemplars a child, on average. */
const LEAST_BRANCH = 1.5
const LEAF_SIZE = 6
/** Queries are sorted by so many levels. */
const SORTED_LEVELS = 4

@unmanaged
class Trie {
  /** That of the sink, with leeway. */
  bound: f64
  sink: Sink
  space: Space
  axes: List<Axis>
  depth: i32
  /** The level of each feature, if each has one with a cell for each value. */
  levels: Ints
  /** The exemplars in the order of the leaves, and their cells. */
  exemplars: Ints
  cells: Ints
  /** For each node its cell, and its children; or in a leaf its exemplars, with the start inverted. */
  nodeCells: Ints
  starts: Ints
  ends: Ints
  nodeCount: i32
  splitter: Splitter
  nodeRoom: Room
  leafRoom: Room
}

export function makeTrie(space: Space, axes: List<Axis>, depth: i32): Trie {
  const trie = make<Trie>()
  trie.space = space
  trie.axes = axes
  trie.depth = depth
  let cells = 0
  for (let level = 0; level < depth; level++) cells = max(cells, axes[level].size + 1)
  let byValue = 0
  for (let level = 0; level < depth; level++) byValue += i32(axes[level].isByValue)
  if (byValue === space.width) {
    trie.levels = listOf<i32>(depth)
    for (let level = 0; level < depth; level++) trie.levels[axes[level].feature] = level
  }
  trie.splitter = Splitter.make(cells)
  trie.nodeRoom = makeRoom()
  trie.leafRoom = makeRoom()
  return trie
}

/** Makes it the trie of some exemplars. */
export function growTrie(trie: Trie, exemplars: Ints, count: i32): void {
  const depth = trie.depth
  const nodes = 1 + count + depth * (count / (LEAF_SIZE + 1))
  trie.nodeCells = fitList<i32>(trie.nodeRoom, 3 * nodes)
  trie.starts = trie.nodeCells.from(nodes)
  trie.ends = trie.starts.from(nodes)
  trie.exemplars = fitList<i32>(trie.leafRoom, count * (1 + depth))
  trie.cells = trie.exemplars.from(count)
  memory.copy(changetype<usize>(trie.exemplars), changetype<usize>(exemplars), usize(count) << 2)
  trie.splitter.take(trie.exemplars, count)
  trie.starts[0] = ~0
  trie.ends[0] = count
  trie.nodeCount = 1
  grow(trie, 0, 0)
}

function grow(trie: Trie, node: i32, level: i32): void {
  const start = ~trie.starts[node]
  const end = trie.ends[node]
  if (level === trie.depth || end - start <= LEAF_SIZE) return placeLeaf(trie, start, end)
  const splitter = trie.splitter
  const space = trie.space
  const axis = trie.axes[level]
  const isByValue = axis.isByValue
  for (let at = start; at < end; at++) {
    const vector = space.stored.from(trie.exemplars[at] * space.width)
    splitter.keys[at] = isByValue ? vector[axis.feature] : cellOf(axis, vector)
  }
  const groups = splitter.split(start, end)
  const hasFloor = isByValue && axis.metric.floor > 0
  if (!hasFloor && groups * LEAST_BRANCH > end - start) return placeLeaf(trie, start, end)

  const first = trie.nodeCount
  trie.starts[node] = first
  trie.ends[node] = trie.nodeCount = first + groups
  for (let group = 0; group < groups; group++) {
    trie.nodeCells[first + group] = splitter.found[group]
    trie.starts[first + group] = ~(group === 0 ? start : splitter.ends[group - 1])
    trie.ends[first + group] = splitter.ends[group]
  }
  for (let child = first; child < first + groups; child++) grow(trie, child, level + 1)
}

function placeLeaf(trie: Trie, start: i32, end: i32): void {
  const depth = trie.depth
  const levels = trie.levels
  for (let at = start; at < end; at++) {
    const vector = trie.space.stored.from(trie.exemplars[at] * trie.space.width)
    const cells = trie.cells.from(at * depth)
    if (levels.exists) for (let own = 0; own < depth; own++) cells[levels[own]] = vector[own]
    else for (let level = 0; level < depth; level++) cells[level] = cellOf(trie.axes[level], vector)
  }
}

/**
 * Fills `places` with those of the queries, so that the ones which follow each other visit the
 * same part of the trie while it is in the processor's cache.
 */
export function sortQueries(trie: Trie, queries: Ints, count: i32, places: Ints): void {
  const space = trie.space
  countUp(places, count)
  trie.splitter.take(places, count)
  for (let level = min(trie.depth, SORTED_LEVELS) - 1; level >= 0; level--) {
    const axis = trie.axes[level]
    if (!axis.isByValue) continue
    for (let at = 0; at < count; at++) {
      const value = space.queries[queries[places[at]] * space.width + axis.feature]
      trie.splitter.keys[at] = min(value, axis.size)
    }
    trie.splitter.split(0, count)
  }
}

/** Searches for the queries at the `places` from `first` to `end`. */
export function searchTrie(
  trie: Trie,
  queries: Ints,
  sinks: List<Sink>,
  places: Ints,
  first: i32,
  end: i32,
): void {
  for (let at = first; at < end; at++) {
    aimSpace(trie.space, queries[places[at]])
    for (let level = trie.depth - 1, rest = 0.0; level >= 0; level--) {
      trie.axes[level].rest = rest
      rest += aimAxis(trie.axes[level])
    }
    trie.sink = sinks[places[at]]
    trie.bound = trie.sink.bound * LEEWAY
    enter(trie, 0, 0, 0)
  }
}

function enter(trie: Trie, node: i32, level: i32, distance: f64): void {
  if (trie.starts[node] < 0) scanLeaf(trie, node, level, distance)
  else visit(trie, node, level, distance)
}

function visit(trie: Trie, node: i32, level: i32, distance: f64): void {
  const cells = trie.nodeCells
  const start = trie.starts[node]
  const end = trie.ends[node]
  const axis = trie.axes[level]
  const scale = axis.scale
  const sure = distance + axis.rest
  let first = childWith(cells, axis.ownCell, start, end)
  if (first < 0 && sure + axis.floor > trie.bound) return
  if (first < 0) first = nearestChild(cells, axis, start, end)
  const nearest = scale * axis.differenceAt(cells[first])
  if (sure + nearest > trie.bound) return
  enter(trie, first, level + 1, distance + nearest)

  if (sure + axis.floor > trie.bound) return
  for (let child = start; child < end; child++) {
    const cost = scale * axis.differenceAt(cells[child])
    if (sure + cost <= trie.bound && child !== first) enter(trie, child, level + 1, distance + cost)
  }
}

function childWith(cells: Ints, cell: i32, start: i32, end: i32): i32 {
  if (cell < 0) return -1
  let low = start
  for (let left = end - start; left > 1; left -= left >> 1)
    low += (left >> 1) & -i32(cells[low + (left >> 1)] <= cell)
  return cells[low] === cell ? low : -1
}

function nearestChild(cells: Ints, axis: Axis, start: i32, end: i32): i32 {
  let nearest = start
  let least = Infinity
  for (let child = start; child < end; child++) {
    const difference = axis.differenceAt(cells[child])
    if (difference >= least) continue
    nearest = child
    least = difference
  }
  return nearest
}

function scanLeaf(trie: Trie, node: i32, level: i32, distance: f64): void {
  const depth = trie.depth
  const axes = trie.axes
  const end = trie.ends[node]
  for (let at = ~trie.starts[node]; at < end; at++) {
    const cells = trie.cells.from(at * depth)
    const bound = trie.bound
    let sum = distance
    let deeper = level
    for (; deeper < depth; deeper++) {
      const axis = axes[deeper]
      sum += axis.scale * axis.differenceAt(cells[deeper])
      if (sum + axis.rest > bound) break
    }
    if (deeper < depth) continue
    const sink = trie.sink
    const exact = trie.levels.exists
      ? distanceOf(trie, cells)
      : distanceTo(trie.space, trie.exemplars[at], sink.bound)
    if (exact > sink.bound) continue
    offer(sink, trie.exemplars[at], exact)
    trie.bound = sink.bound * LEEWAY
  }
}

/** The search has filled in every difference that the space would add up. */
function distanceOf(trie: Trie, cells: Ints): f64 {
  const weights = trie.space.ownWeights
  const levels = trie.levels
  const axes = trie.axes
  let distance = 0.0
  for (let feature = 0, width = trie.depth; feature < width; feature++)
    distance += weights[feature] * axes[levels[feature]].row[cells[levels[feature]]]
  return distance
}
