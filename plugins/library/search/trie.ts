import { firstNumbers, Splitter } from '../splitter'
import type { Axis } from './axes'
import { LEEWAY, type Sink, type Space } from './space'

/** A node is not split if that would leave fewer than this many exemplars a child, on average. */
const LEAST_BRANCH = 1.5
const LEAF_SIZE = 6

/**
 * Finds neighbours under any metrics, one query at a time. The exemplars are sorted into a trie
 * with a level for each axis, which is searched depth first, nearest child first. A branch is
 * left as soon as its least possible distance passes the sink's bound.
 */
export class Trie {
  /** The exemplars in the order of the leaves, and their cells. */
  private readonly exemplars: Int32Array
  private readonly cells: Int32Array
  /** For each node its cell, and its children; or in a leaf its exemplars, with the start inverted. */
  private readonly nodeCells: Int32Array
  private readonly starts: Int32Array
  private readonly ends: Int32Array
  private readonly scales: Float64Array
  private readonly floors: Float64Array
  private readonly rows: Float64Array[]
  private readonly ownCells: Int32Array
  /** For each level, the least that the levels below it add. An unseen value adds its whole weight. */
  private readonly rests: Float64Array
  /** The distance so far at each level of the path. As an argument, V8 would allocate each one. */
  private readonly reached: Float64Array
  /** The level of each feature, if each has one with a cell for each value. */
  private readonly levels?: Int32Array
  private sink: Sink = { bound: 0, offer: () => {} }
  private bound = 0.5

  constructor(
    private readonly space: Space,
    private readonly axes: readonly Axis[],
    exemplars: Int32Array,
  ) {
    const depth = axes.length
    const cells = new Int32Array(exemplars.length * depth)
    axes.forEach((axis, level) => placeOnAxis(axis, exemplars, cells, level, depth))
    const { order, nodes } = growNodes(axes, cells, exemplars.length)
    this.exemplars = order.map((at) => exemplars[at])
    this.cells = reordered(cells, order, depth)
    this.nodeCells = new Int32Array(nodes.cells)
    this.starts = new Int32Array(nodes.starts)
    this.ends = new Int32Array(nodes.ends)
    this.scales = Float64Array.from(axes, ({ scale }) => scale)
    this.floors = Float64Array.from(axes, ({ scale, floor }) => scale * floor)
    this.rows = axes.map(() => this.scales)
    this.ownCells = new Int32Array(depth)
    this.rests = new Float64Array(depth)
    this.reached = new Float64Array(depth + 1)
    if (axes.every(({ feature }) => feature >= 0))
      this.levels = firstNumbers(depth).sort((a, b) => axes[a].feature - axes[b].feature)
  }

  search(query: number, sink: Sink): void {
    const { axes, space } = this
    space.aim(query)
    for (let level = axes.length - 1, rest = 0; level >= 0; level--) {
      const axis = axes[level]
      this.rests[level] = rest
      rest += axis.least()
      this.rows[level] = axis.aim()
      this.ownCells[level] =
        axis.feature < 0 ? -1 : space.queries[query * space.width + axis.feature]
    }
    this.sink = sink
    this.bound = sink.bound * LEEWAY
    if (this.starts[0] < 0) this.scanLeaf(0, 0)
    else this.visit(0, 0)
  }

  private visit(node: number, level: number): void {
    const { nodeCells, starts, reached } = this
    const start = starts[node]
    const end = this.ends[node]
    const row = this.rows[level]
    const scale = this.scales[level]
    const distance = reached[level]
    const sure = distance + this.rests[level]
    let first = this.childWith(this.ownCells[level], start, end)
    if (first < 0 && sure + this.floors[level] > this.bound) return
    if (first < 0) first = this.nearestChild(level, start, end)
    if (row[nodeCells[first]] < 0) this.axes[level].fill(nodeCells[first])
    const nearest = scale * row[nodeCells[first]]
    if (sure + nearest > this.bound) return
    reached[level + 1] = distance + nearest
    if (starts[first] < 0) this.scanLeaf(first, level + 1)
    else this.visit(first, level + 1)

    if (sure + this.floors[level] > this.bound) return
    for (let child = start; child < end; child++) {
      const cell = nodeCells[child]
      if (row[cell] < 0) this.axes[level].fill(cell)
      const cost = scale * row[cell]
      if (sure + cost > this.bound || child === first) continue
      reached[level + 1] = distance + cost
      if (starts[child] < 0) this.scanLeaf(child, level + 1)
      else this.visit(child, level + 1)
    }
  }

  private childWith(cell: number, start: number, end: number): number {
    const { nodeCells } = this
    let low = start
    for (let high = end; low < high;) {
      const middle = (low + high) >> 1
      if (nodeCells[middle] < cell) low = middle + 1
      else high = middle
    }
    return low < end && nodeCells[low] === cell ? low : -1
  }

  private nearestChild(level: number, start: number, end: number): number {
    const { nodeCells } = this
    const row = this.rows[level]
    let nearest = start
    let least = Infinity
    for (let child = start; child < end; child++) {
      let difference = row[nodeCells[child]]
      if (difference < 0) difference = this.axes[level].fill(nodeCells[child])
      if (difference >= least) continue
      nearest = child
      least = difference
    }
    return nearest
  }

  private scanLeaf(node: number, level: number): void {
    const { cells, rows, scales, rests } = this
    const depth = scales.length
    const distance = this.reached[level]
    const end = this.ends[node]
    for (let at = ~this.starts[node]; at < end; at++) {
      const { bound } = this
      let sum = distance
      let deeper = level
      for (; deeper < depth; deeper++) {
        const row = rows[deeper]
        const cell = cells[at * depth + deeper]
        if (row[cell] < 0) this.axes[deeper].fill(cell)
        sum += scales[deeper] * row[cell]
        if (sum + rests[deeper] > bound) break
      }
      if (deeper === depth) this.offer(at)
    }
  }

  /** Offers the exemplar at a place in the leaves, at its exact distance. */
  private offer(at: number): void {
    const { sink, levels, rows, cells, space } = this
    let distance = 0
    if (levels) {
      // The search has filled in every difference that the space would add up.
      const { weights, weightStart } = space
      for (let feature = 0; feature < levels.length; feature++) {
        const level = levels[feature]
        distance += weights[weightStart + feature] * rows[level][cells[at * levels.length + level]]
      }
    } else distance = space.distanceTo(this.exemplars[at], sink.bound)
    if (distance > sink.bound) return
    sink.offer(this.exemplars[at], distance)
    this.bound = sink.bound * LEEWAY
  }
}

function placeOnAxis(
  axis: Axis,
  exemplars: Int32Array,
  cells: Int32Array,
  level: number,
  depth: number,
): void {
  for (let at = 0; at < exemplars.length; at++)
    cells[at * depth + level] = axis.cellOf(exemplars[at])
}

interface Nodes {
  readonly cells: number[]
  readonly starts: number[]
  readonly ends: number[]
}

function growNodes(
  axes: readonly Axis[],
  codes: Int32Array,
  count: number,
): { order: Int32Array; nodes: Nodes } {
  const splitter = new Splitter(
    firstNumbers(count),
    axes.reduce((most, { size }) => Math.max(most, size), 0),
  )
  const keys = axes.map((_, offset) => ({ codes, stride: axes.length, offset }))
  const nodes: Nodes = { cells: [0], starts: [~0], ends: [count] }
  const grow = (node: number, level: number): void => {
    const start = ~nodes.starts[node]
    const end = nodes.ends[node]
    if (level === axes.length || end - start <= LEAF_SIZE) return
    const groups = splitter.split(start, end, keys[level])
    if (axes[level].floor === 0 && groups.length * LEAST_BRANCH > end - start) return
    const first = (nodes.starts[node] = nodes.cells.length)
    nodes.ends[node] = first + groups.length
    for (const group of groups) {
      nodes.cells.push(group.key)
      nodes.starts.push(~group.start)
      nodes.ends.push(group.end)
    }
    for (let child = first; child < first + groups.length; child++) grow(child, level + 1)
  }
  grow(0, 0)
  return { order: splitter.rows, nodes }
}

function reordered(cells: Int32Array, order: Int32Array, depth: number): Int32Array {
  const sorted = new Int32Array(cells.length)
  for (let at = 0; at < order.length; at++) {
    for (let level = 0; level < depth; level++)
      sorted[at * depth + level] = cells[order[at] * depth + level]
  }
  return sorted
}
