import { Floats, List, make, zerosOf } from './heap.as'

export enum Kind {
  Overlap,
  Divergence,
  EditDistance,
  /** One that JavaScript works out. */
  Hosted,
  Numeric,
  Amount,
}

/** The class with which a metric is aimed when no instance is left out. */
export const NONE = -1

/** The differences from one value, with one class held out; a linked list. */
@unmanaged
export class Row {
  next: Row | null
  heldOutLabel: i32
  differences: Floats
}

/** What all metrics have. `../metrics/value-metric.ts` describes them. */
@unmanaged
export class Metric {
  /** No stored value differs less than this from the item's. */
  least: f64
  /** The least δ between values that are not the same. */
  floor: f64
  kind: Kind
  size: i32
  value: i32
  heldOutLabel: i32
  /** δ to each stored value, or a negative number until it is worked out. Numbers have none. */
  row: Floats
  /** For each of an item's values. Those from `lastKey` on are all alike. */
  rows: List<Row | null>
  lastKey: i32
  rowCount: i32
  /** How many differences it has had to work out since it was aimed. */
  misses: i32
  /** Serves the values that come after the cache is full, which tend to be the rare ones. */
  spare: Floats
}

export function makeMetric<Type extends Metric>(kind: Kind, size: i32, lastKey: i32): Type {
  const metric = make<Type>()
  metric.kind = kind
  metric.size = size
  metric.lastKey = lastKey
  metric.rows = zerosOf<Row | null>(lastKey + 1)
  return metric
}
