import { firstNumbers } from '../splitter'
import { clear, keepWithin, Layout, measure, scatter, type Field } from './records'
import { LEEWAY, type Sink, type Space } from './space'

/** Splitting costs about as much as comparing this many pairs for each record, and this many a time. */
const SPLIT_COST = 1
const CALL_COST = 16

/**
 * Finds neighbours under the overlap metric for many queries at once, with no index.
 *
 * At each feature a set of exemplars and a set of queries branch in two ways. *Match* splits both
 * by value, and goes on with each pair of parts that share one. *Skip* keeps all the exemplars,
 * and those queries that can still afford a mismatch there. All mismatching values are thus one
 * branch, and each split serves every query that comes by. Small sets are compared pair by pair,
 * and a pair counts only on the path that skips exactly the features on which it differs.
 */
export class PartitionSearch {
  private readonly layout: Layout
  /** The features in the order of branching, heaviest first. */
  private readonly order: Int32Array
  /** 1 for each feature that the current path has skipped. */
  private readonly skipped: Uint8Array
  /** While splitting, for each value: first the size of its part, then the part's next free place. */
  private readonly storedPlaces: Int32Array
  private readonly askedPlaces: Int32Array
  private readonly storedValues: Int32Array
  private readonly askedValues: Int32Array
  /** Holds the records of every pending set. A query's record starts with its place in `queries`. */
  private stack: Int32Array = new Int32Array(0)
  /** The exemplars whose records are at the bottom of the stack, from the last search. */
  private packed?: Int32Array
  private queries: Int32Array = new Int32Array(0)
  private sinks: readonly Sink[] = []
  private bounds: Float64Array = new Float64Array(0)

  constructor(private readonly space: Space) {
    const { metrics, width } = space
    const sizes = Int32Array.from(metrics, ({ size }) => size)
    this.layout = new Layout(sizes)
    this.order = space.heaviestFirst()
    this.skipped = new Uint8Array(width)
    const values = Math.max(...sizes) + 2
    this.storedPlaces = new Int32Array(values)
    this.askedPlaces = new Int32Array(values)
    this.storedValues = new Int32Array(values)
    this.askedValues = new Int32Array(values)
  }

  search(exemplars: Int32Array, queries: Int32Array, sinks: readonly Sink[]): void {
    const { layout, space } = this
    const middle = exemplars.length * layout.length
    const top = middle + queries.length * layout.length
    this.reserve(2 * top)
    if (this.packed !== exemplars)
      layout.pack(this.stack.fill(0, 0, middle), exemplars, exemplars, space.stored)
    layout.pack(
      this.stack.subarray(middle, top).fill(0),
      firstNumbers(queries.length),
      queries,
      space.queries,
    )
    this.packed = exemplars
    this.queries = queries
    this.sinks = sinks
    this.bounds = new Float64Array(queries.length).fill(Infinity)
    this.explore(0, 0, 0, middle, middle, top, top)
  }

  /** The exemplars lie from `from` to `to`, the queries from `first` to `last`, and the stack is free from `top`. */
  private explore(
    level: number,
    distance: number,
    from: number,
    to: number,
    first: number,
    last: number,
    top: number,
  ): void {
    const { order } = this
    const { length, fields } = this.layout
    const exemplars = (to - from) / length
    const queries = (last - first) / length
    if (
      level === order.length ||
      exemplars * queries <= SPLIT_COST * (exemplars + queries) + CALL_COST
    ) {
      for (let query = first; query < last; query += length)
        this.compare(level, distance, from, to, query)
      return
    }

    const feature = order[level]
    const end = this.split(fields[feature], from, to, first, last, top)
    for (let part = top; part < end; part = this.stack[part + 1]) {
      const middle = this.stack[part]
      this.explore(level + 1, distance, part + 2, middle, middle, this.stack[part + 1], end)
    }

    const further = distance + this.space.leastWeights[feature]
    const kept = keepWithin(this.stack, first, last, length, this.bounds, further)
    if (kept === first) return
    this.skipped[feature] = 1
    this.explore(level + 1, further, from, to, first, kept, top)
    this.skipped[feature] = 0
  }

  /**
   * Writes a part from `top` on for each value that both sets have, and returns where they end.
   * A part is the place of its queries and of its end, then its exemplars, then its queries.
   */
  private split(
    field: Field,
    from: number,
    to: number,
    first: number,
    last: number,
    top: number,
  ): number {
    this.reserve(top + to - from + 2 * (last - first))
    const { length } = this.layout
    const { stack, storedPlaces, askedPlaces, storedValues, askedValues } = this
    const storedCount = measure(stack, from, to, length, field, storedPlaces, storedValues)
    const askedCount = measure(stack, first, last, length, field, askedPlaces, askedValues)
    const end = this.placeParts(storedCount, askedCount, top)
    scatter(stack, from, to, length, field, storedPlaces)
    scatter(stack, first, last, length, field, askedPlaces)
    clear(storedPlaces, storedValues, storedCount)
    clear(askedPlaces, askedValues, askedCount)
    return end
  }

  private placeParts(storedCount: number, askedCount: number, top: number): number {
    const { stack, storedPlaces, askedPlaces, storedValues, askedValues } = this
    let end = top
    for (let at = 0; at < storedCount; at++) {
      if (askedPlaces[storedValues[at]] === 0) storedPlaces[storedValues[at]] = 0
    }
    for (let at = 0; at < askedCount; at++) {
      const value = askedValues[at]
      const middle = end + 2 + storedPlaces[value]
      const next = middle + askedPlaces[value]
      askedPlaces[value] = 0
      if (storedPlaces[value] === 0) continue
      storedPlaces[value] = end + 2
      askedPlaces[value] = stack[end] = middle
      end = stack[end + 1] = next
    }
    return end
  }

  /** Compares one query with some exemplars, on the features from `level` on. */
  private compare(level: number, distance: number, from: number, to: number, query: number): void {
    const { stack, order, bounds } = this
    const { length, words, bits } = this.layout
    const costs = this.space.leastWeights
    const place = stack[query]
    for (let at = from; at < to; at += length) {
      const bound = bounds[place]
      let sum = distance
      for (let deeper = level; deeper < order.length && sum <= bound; deeper++) {
        const feature = order[deeper]
        const word = words[feature]
        sum += costs[feature] * +(((stack[at + word] ^ stack[query + word]) & bits[feature]) !== 0)
      }
      if (sum <= bound) this.offer(at, query)
    }
  }

  /** Offers a pair at its exact distance, if this is its own path. */
  private offer(exemplar: number, query: number): void {
    const { stack, skipped } = this
    const { words, bits } = this.layout
    const { weights, weightStride } = this.space
    const place = stack[query]
    const weightStart = this.queries[place] * weightStride
    let distance = 0
    for (let feature = 0; feature < words.length; feature++) {
      const word = words[feature]
      const differs = +(((stack[exemplar + word] ^ stack[query + word]) & bits[feature]) !== 0)
      if (differs < skipped[feature]) return
      distance += weights[weightStart + feature] * differs
    }
    const sink = this.sinks[place]
    sink.offer(stack[exemplar], distance)
    this.bounds[place] = sink.bound * LEEWAY
  }

  private reserve(size: number): void {
    if (size <= this.stack.length) return
    const larger = new Int32Array(2 * size)
    larger.set(this.stack)
    this.stack = larger
  }
}
