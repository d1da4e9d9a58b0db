import { LEEWAY, type Sink, type Space } from './space'

/** Splitting costs about this many comparisons for each exemplar or query, and this many a time. */
const SPLIT_COST = 3
const CALL_COST = 24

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
  /** The features in the order of branching, heaviest first, and their least weights. */
  private readonly features: Int32Array
  private readonly costs: Float64Array
  /** The features that the current path has skipped. */
  private readonly skipped: Int32Array
  /** For each value, one more than the number of its part in the current split, or 0. */
  private readonly partOf: Int32Array
  /** A stack that holds each pending set of exemplars or queries, and the ends of its parts. */
  private stack: Int32Array = new Int32Array(0)
  private parts: Int32Array = new Int32Array(0)
  private queries: Int32Array = new Int32Array(0)
  private sinks: readonly Sink[] = []
  private bounds: Float64Array = new Float64Array(0)

  constructor(private readonly space: Space) {
    const { leastWeights, metrics, width } = space
    this.features = Int32Array.from(
      [...leastWeights.keys()]
        .filter((feature) => leastWeights[feature] > 0)
        .sort((a, b) => leastWeights[b] - leastWeights[a]),
    )
    this.costs = Float64Array.from(this.features, (feature) => leastWeights[feature])
    this.skipped = new Int32Array(width)
    this.partOf = new Int32Array(metrics.reduce((most, { size }) => Math.max(most, size), 0))
  }

  search(exemplars: Int32Array, queries: Int32Array, sinks: readonly Sink[]): void {
    const [middle, top] = [exemplars.length, exemplars.length + queries.length]
    this.reserve(4 * top)
    if (this.parts.length < top) this.parts = new Int32Array(top)
    this.queries = queries
    this.sinks = sinks
    this.bounds = new Float64Array(queries.length)
    this.stack.set(exemplars)
    for (let at = 0; at < queries.length; at++) {
      this.stack[middle + at] = at
      this.bounds[at] = sinks[at].bound * LEEWAY
    }
    this.explore(0, 0, 0, 0, middle, middle, top, top)
  }

  /** The exemplars are at `from` up to `to` of the stack, the queries at `first` up to `last`, and it is free from `top`. */
  private explore(
    level: number,
    skips: number,
    distance: number,
    from: number,
    to: number,
    first: number,
    last: number,
    top: number,
  ): void {
    for (; ; level++) {
      const exemplars = to - from
      const queries = last - first
      if (
        level === this.features.length ||
        exemplars * queries <= SPLIT_COST * (exemplars + queries) + CALL_COST
      ) {
        return this.comparePairs(level, skips, distance, from, to, first, last)
      }

      this.reserve(top + exemplars + 4 * queries + 2)
      const count = this.split(this.features[level], from, to, first, last, top)
      const free = this.stack[top + 2 * count]
      for (let part = 0; part < count; part++) {
        const start = this.stack[top + 2 * part]
        const middle = this.stack[top + 2 * part + 1]
        const end = this.stack[top + 2 * part + 2]
        if (middle > start)
          this.explore(level + 1, skips, distance, start, middle, middle, end, free)
      }

      distance += this.costs[level]
      last = this.keepAffording(distance, first, last)
      if (last === first) return
      this.skipped[skips++] = this.features[level]
    }
  }

  /**
   * Makes a part for each value that a query has, and returns their number. From `top` it writes
   * where each part's exemplars and queries start and where the last ends, and then the parts.
   */
  private split(
    feature: number,
    from: number,
    to: number,
    first: number,
    last: number,
    top: number,
  ): number {
    const { stack, partOf, parts, queries } = this
    const { width, stored, queries: vectors } = this.space
    const known = this.space.metrics[feature].size
    const offset = to - from - first
    let count = 0
    for (let at = first; at < last; at++) {
      const value = vectors[queries[stack[at]] * width + feature]
      if (value < known && partOf[value] === 0) {
        partOf[value] = ++count
        stack[top + 2 * count - 1] = stack[top + 2 * count] = 0
      }
      const part = (parts[at + offset] = value < known ? partOf[value] : 0)
      if (part > 0) stack[top + 2 * part]++
    }
    for (let at = from; at < to; at++) {
      const part = (parts[at - from] = partOf[stored[stack[at] * width + feature]])
      if (part > 0) stack[top + 2 * part - 1]++
    }

    // Each size becomes its stretch's start, which filling then moves to the next one's start.
    let next = (stack[top] = top + 2 * count + 1)
    for (let at = top + 1; at <= top + 2 * count; at++) {
      const size = stack[at]
      stack[at] = next
      next += size
    }
    for (let at = from; at < to; at++) {
      const part = parts[at - from]
      if (part > 0) stack[stack[top + 2 * part - 1]++] = stack[at]
    }
    for (let at = first; at < last; at++) {
      const part = parts[at + offset]
      if (part === 0) continue
      stack[stack[top + 2 * part]++] = stack[at]
      partOf[vectors[queries[stack[at]] * width + feature]] = 0
    }
    return count
  }

  /** Drops the queries whose bound is below `distance`, and returns the new end. */
  private keepAffording(distance: number, first: number, last: number): number {
    const { stack, bounds } = this
    let end = first
    for (let at = first; at < last; at++)
      if (distance <= bounds[stack[at]]) stack[end++] = stack[at]
    return end
  }

  private comparePairs(
    level: number,
    skips: number,
    distance: number,
    from: number,
    to: number,
    first: number,
    last: number,
  ): void {
    const { stack, bounds, features, costs, queries } = this
    const { width, stored, queries: vectors } = this.space
    for (let next = first; next < last; next++) {
      const query = stack[next]
      const start = queries[query] * width
      let bound = bounds[query]
      for (let at = from; at < to; at++) {
        const other = stack[at] * width
        let sum = distance
        for (let deeper = level; deeper < features.length && sum <= bound; deeper++) {
          const feature = features[deeper]
          sum += costs[deeper] * +(stored[other + feature] !== vectors[start + feature])
        }
        if (sum <= bound) bound = this.offer(stack[at], query, skips)
      }
    }
  }

  /** Offers a pair if this is its own path, and returns the query's bound. */
  private offer(exemplar: number, query: number, skips: number): number {
    const { width, stored, queries: vectors, weights, weightStride } = this.space
    const start = this.queries[query] * width
    const other = exemplar * width
    for (let at = 0; at < skips; at++) {
      if (stored[other + this.skipped[at]] === vectors[start + this.skipped[at]])
        return this.bounds[query]
    }
    const weightStart = this.queries[query] * weightStride
    let distance = 0
    for (let feature = 0; feature < width; feature++) {
      distance +=
        weights[weightStart + feature] * +(stored[other + feature] !== vectors[start + feature])
    }
    const sink = this.sinks[query]
    if (distance <= sink.bound) sink.offer(exemplar, distance)
    return (this.bounds[query] = sink.bound * LEEWAY)
  }

  private reserve(size: number): void {
    if (size <= this.stack.length) return
    const larger = new Int32Array(2 * size)
    larger.set(this.stack)
    this.stack = larger
  }
}
