// The two metrics that compare numbers by size. `../metrics/numeric.ts` and `amount.ts` define them.
import { Floats, Ints } from './heap.as'
import { Kind, makeMetric, Metric, NONE } from './metric-state.as'

@unmanaged
export class BySize extends Metric {
  /** The item's number. An amount's is moved into the range of training. */
  number: f64
  /** For each value of training, and then for the items' unseen ones. */
  numbers: Floats
  valueCount: i32

  get own(): f64 {
    return this.value < this.valueCount ? this.numbers[this.value] : NaN
  }

  get leastDifference(): f64 {
    return this.value >= this.size && isNaN(this.number) ? 1 : 0
  }
}

@unmanaged
export class Numeric extends BySize {
  range: f64
  fullRange: f64
  /** The range without an instance of the value `lowest`, and without one of `highest`. */
  withoutLowest: f64
  withoutHighest: f64
  lowest: i32
  highest: i32
  squared: bool
}

export function makeNumeric(
  size: i32,
  numbers: Floats,
  valueCount: i32,
  squared: bool,
  fullRange: f64,
  lowest: i32,
  withoutLowest: f64,
  highest: i32,
  withoutHighest: f64,
): Metric {
  const metric = makeMetric<Numeric>(Kind.Numeric, size, 0)
  metric.numbers = numbers
  metric.valueCount = valueCount
  metric.squared = squared
  metric.fullRange = fullRange
  metric.lowest = lowest
  metric.withoutLowest = withoutLowest
  metric.highest = highest
  metric.withoutHighest = withoutHighest
  return metric
}

export function aimNumeric(metric: Numeric): f64 {
  const left = metric.heldOutLabel === NONE ? -1 : metric.value
  metric.number = metric.own
  metric.range = metric.fullRange
  if (left >= 0 && left === metric.lowest) metric.range = metric.withoutLowest
  if (left >= 0 && left === metric.highest) metric.range = metric.withoutHighest
  return metric.leastDifference
}

export function numericTo(metric: Numeric, stored: i32): f64 {
  return scaled(metric, abs(metric.number - metric.numbers[stored]))
}

function scaled(metric: Numeric, gap: f64): f64 {
  const difference = gap / metric.range
  if (!(difference < Infinity)) return gap === 0 ? 0 : 1
  return metric.squared ? difference * difference : difference
}

@unmanaged
export class Amount extends BySize {
  /** The item's place among the ranks. */
  place: f64
  halfRange: f64
  steps: i32
  /** The rank of the number that leaves training with the held-out instance, if one does. */
  gone: i32
  /** The distinct numbers of training, from low to high. */
  sorted: Floats
  distinct: i32
  rankOf: Ints
  losses: Ints

  /** The number at a rank among those that are left. */
  left(rank: i32): f64 {
    const at = rank < this.gone ? rank : rank + 1
    return u32(at) < u32(this.distinct) ? this.sorted[at] : NaN
  }
}

/** What holding out an instance does to its number. `../metrics/amount.ts` has the same. */
enum Loss {
  Stays,
  Vanishes,
  LeavesLabels,
}

export function makeAmount(
  size: i32,
  numbers: Floats,
  valueCount: i32,
  sorted: Floats,
  distinct: i32,
  rankOf: Ints,
  losses: Ints,
): Metric {
  const metric = makeMetric<Amount>(Kind.Amount, size, 0)
  metric.numbers = numbers
  metric.valueCount = valueCount
  metric.sorted = sorted
  metric.distinct = distinct
  metric.rankOf = rankOf
  metric.losses = losses
  return metric
}

export function aimAmount(metric: Amount): f64 {
  const isHeldOut = metric.heldOutLabel !== NONE && metric.value < metric.size
  const rank = isHeldOut ? metric.rankOf[metric.value] : -1
  const loss = rank < 0 ? Loss.Stays : metric.losses[rank]
  const steps = metric.distinct - (loss === Loss.Stays ? 1 : 2)
  const own = metric.own
  metric.gone = loss === Loss.Stays ? i32.MAX_VALUE : rank
  metric.steps = steps
  metric.number =
    loss === Loss.LeavesLabels ? NaN : max(metric.left(0), min(metric.left(steps), own))
  if (isNaN(metric.number)) return metric.leastDifference

  // Halves, so that no difference overflows.
  metric.halfRange = metric.left(steps) / 2 - metric.left(0) / 2
  let below = 0
  for (let high = metric.distinct; below < high;) {
    const middle = (below + high) >> 1
    if (metric.sorted[middle] < own) below = middle + 1
    else high = middle
  }
  const above = max(1, min(steps, below))
  const from = metric.left(above - 1) / 2
  const to = metric.left(above) / 2
  metric.place = f64(above - 1) + orZero((metric.number / 2 - from) / (to - from))
  return 0
}

export function amountTo(metric: Amount, stored: i32): f64 {
  const rank = metric.rankOf[stored]
  if (rank < 0 || isNaN(metric.number)) return 1
  const bySize = orZero(abs(metric.number / 2 - metric.numbers[stored] / 2) / metric.halfRange)
  const byRank = abs(metric.place - (rank > metric.gone ? rank - 1 : rank)) / metric.steps
  return (bySize + byRank) / 2
}

function orZero(number: f64): f64 {
  return isNaN(number) ? 0 : number
}

/** The least δ to any stored number from that of the value `low` to that of `high`. */
export function toInterval(metric: BySize, low: i32, high: i32): f64 {
  const numbers = metric.numbers
  if (metric.kind === Kind.Numeric) {
    const gap = max(0, max(numbers[low] - metric.number, metric.number - numbers[high]))
    return scaled(changetype<Numeric>(metric), gap)
  }
  const own = metric.own
  if (own > numbers[high]) return amountTo(changetype<Amount>(metric), high)
  return own >= numbers[low] ? 0 : amountTo(changetype<Amount>(metric), low)
}
