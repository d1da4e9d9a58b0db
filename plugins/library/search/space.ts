import type { FeatureMetric } from '../metrics'
import { NONE } from '../metrics/value-metric'
import { firstNumbers } from '../splitter'

export interface SpaceParts {
  readonly metrics: readonly FeatureMetric[]
  /** The vectors of the exemplars, and of the items to find neighbours for. */
  readonly stored: Int32Array
  readonly queries: Int32Array
  /** A weight for each feature: one set for all queries, or one set after another for each. */
  readonly weights: Float64Array
  /** In leave-one-out, the class of each query. */
  readonly heldOutLabels?: Int32Array
}

/** Takes the exemplars that a search finds for one query. */
export interface Sink {
  /** Exemplars further than this are of no interest. It may only shrink. */
  readonly bound: number
  /** It may be offered exemplars beyond its bound too. */
  offer(exemplar: number, distance: number): void
}

/** What a sink was offered. */
export interface Found {
  readonly exemplar: number
  readonly distance: number
}

/** A table with more features than this is wide: a search may have to look at most of it. */
export const NARROW = 12

/** Searches add up distances in their own order, so they allow this much for rounding. */
export const LEEWAY = 1 + 1e-12

/**
 * Exemplars and queries, and the distance between them: Σ weight × δ, added in the order of the
 * features. Every search offers this very number, so none can change a result.
 */
export class Space {
  readonly width: number
  readonly metrics: readonly FeatureMetric[]
  readonly stored: Int32Array
  readonly queries: Int32Array
  readonly weights: Float64Array
  /** A query's weights start at `query * weightStride`. */
  readonly weightStride: number
  /** Each feature's least weight for any query, with which a search can prune. */
  readonly leastWeights: Float64Array
  /** Where the weights start of the query that it is aimed at. */
  weightStart = 0
  private readonly heldOutLabels?: Int32Array

  constructor({ metrics, stored, queries, weights, heldOutLabels }: SpaceParts) {
    const width = (this.width = metrics.length)
    this.metrics = metrics
    this.stored = stored
    this.queries = queries
    this.weights = weights
    this.heldOutLabels = heldOutLabels
    this.weightStride = weights.length > width ? width : 0
    const least = (this.leastWeights = weights.slice(0, width))
    for (let at = width; at < weights.length; at++)
      least[at % width] = Math.min(least[at % width], weights[at])
  }

  /** The features that have any weight, heaviest first. */
  heaviestFirst(): Int32Array {
    const { leastWeights } = this
    return firstNumbers(this.width)
      .filter((feature) => leastWeights[feature] > 0)
      .sort((a, b) => leastWeights[b] - leastWeights[a])
  }

  /** Chooses the query that `distanceTo` measures from. */
  aim(query: number): void {
    const { metrics, queries, width } = this
    const heldOutLabel = this.heldOutLabels ? this.heldOutLabels[query] : NONE
    for (let feature = 0; feature < width; feature++)
      metrics[feature].aim(queries[query * width + feature], heldOutLabel)
    this.weightStart = query * this.weightStride
  }

  /** The distance to an exemplar or, once the sum passes `limit`, some number above that. */
  distanceTo(exemplar: number, limit: number): number {
    const { metrics, stored, weights, weightStart, width } = this
    const start = exemplar * width
    let distance = 0
    for (let feature = 0; feature < width && distance <= limit; feature++) {
      distance += weights[weightStart + feature] * metrics[feature].to(stored[start + feature])
    }
    return distance
  }

  /** The plainest search: tries each of the exemplars. */
  scan(exemplars: ArrayLike<number>, query: number, sink: Sink): void {
    this.aim(query)
    for (let at = 0; at < exemplars.length; at++) {
      const distance = this.distanceTo(exemplars[at], sink.bound)
      if (distance <= sink.bound) sink.offer(exemplars[at], distance)
    }
  }
}
