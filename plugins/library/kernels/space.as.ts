import { Floats, Ints, List, make } from './heap.as'
import { aimWithRow, differenceTo } from './metric.as'
import { Metric, NONE } from './metric-state.as'
import { offer, Sink } from './neighbourhood.as'

/** The most differences that one feature keeps, and that all do: 32 MB and 1 GB. */
const FEATURE_CAPACITY = 4_000_000
const WHOLE_CAPACITY = 128_000_000

/** `../search/space.ts` describes it. */
@unmanaged
export class Space {
  width: i32
  metrics: List<Metric>
  stored: Ints
  queries: Ints
  weights: Floats
  weightStride: i32
  leastWeights: Floats
  heldOutLabels: Ints
  /** Those of the query that it is aimed at. */
  ownWeights: Floats
}

export function makeSpace(
  width: i32,
  metrics: List<Metric>,
  stored: Ints,
  queries: Ints,
  weights: Floats,
  weightStride: i32,
  leastWeights: Floats,
  heldOutLabels: Ints,
): Space {
  const space = make<Space>()
  space.width = width
  space.metrics = metrics
  space.stored = stored
  space.queries = queries
  space.weights = weights
  space.weightStride = weightStride
  space.leastWeights = leastWeights
  space.heldOutLabels = heldOutLabels
  return space
}

export function aimSpace(space: Space, query: i32): void {
  const heldOutLabel = space.heldOutLabels.exists ? space.heldOutLabels[query] : NONE
  const vector = space.queries.from(query * space.width)
  const capacity = min(FEATURE_CAPACITY, WHOLE_CAPACITY / space.width)
  for (let feature = 0; feature < space.width; feature++)
    aimWithRow(space.metrics[feature], vector[feature], heldOutLabel, capacity)
  space.ownWeights = space.weights.from(query * space.weightStride)
}

/** The distance to an exemplar or, once the sum passes `limit`, some number above that. */
export function distanceTo(space: Space, exemplar: i32, limit: f64): f64 {
  const width = space.width
  const metrics = space.metrics
  const weights = space.ownWeights
  const vector = space.stored.from(exemplar * width)
  let distance = 0.0
  for (let feature = 0; feature < width && distance <= limit; feature++)
    distance += weights[feature] * differenceTo(metrics[feature], vector[feature])
  return distance
}

/** The plainest search: tries each of the exemplars. */
export function scan(space: Space, exemplars: Ints, count: i32, query: i32, sink: Sink): void {
  aimSpace(space, query)
  for (let at = 0; at < count; at++) {
    const distance = distanceTo(space, exemplars[at], sink.bound)
    if (distance <= sink.bound) offer(sink, exemplars[at], distance)
  }
}
