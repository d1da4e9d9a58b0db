// Passes each call to its kind of metric, and remembers the differences of the slow kinds.
import { aimDivergence, Divergence, divergenceTo, fillRow } from './divergence.as'
import { aimEditDistance, EditDistance, editsTo, fillEdits } from './edit-distance.as'
import { after, fill, listOf, make } from './heap.as'
import { aimHosted, hostedDifference } from './host.as'
import { Kind, makeMetric, Metric, Row } from './metric-state.as'
import { aimAmount, aimNumeric, Amount, amountTo, Numeric, numericTo } from './numbers.as'

/** A search that has asked for one in so many of a row's edit distances is likely to need most. */
const PATIENCE = 16

@unmanaged
class Hosted extends Metric {
  id: i32
}

export function makeHosted(id: i32, size: i32, lastKey: i32): Metric {
  const metric = makeMetric<Hosted>(Kind.Hosted, size, lastKey)
  metric.id = id
  return metric
}

/** δ is 0 for the same value and 1 for any other. */
export function makeOverlap(size: i32): Metric {
  const metric = makeMetric<Metric>(Kind.Overlap, size, 0)
  metric.floor = 1
  // The extra place stands for every unseen value.
  metric.row = listOf<f64>(size + 1)
  fill(metric.row, size + 1, 1)
  return metric
}

/** Chooses the item's value, and gives the least difference from it. */
export function aimMetric(metric: Metric, value: i32, heldOutLabel: i32): f64 {
  const before = metric.value
  metric.misses = 0
  metric.value = value
  metric.heldOutLabel = heldOutLabel
  switch (metric.kind) {
    case Kind.Overlap:
      metric.row[min(before, metric.size)] = 1
      metric.row[min(value, metric.size)] = 0
      return (metric.least = value < metric.size ? 0 : 1)
    case Kind.Divergence:
      return (metric.least = aimDivergence(changetype<Divergence>(metric)))
    case Kind.EditDistance:
      return (metric.least = aimEditDistance(changetype<EditDistance>(metric), before))
    case Kind.Numeric:
      return (metric.least = aimNumeric(changetype<Numeric>(metric)))
    case Kind.Amount:
      return (metric.least = aimAmount(changetype<Amount>(metric)))
    default:
      return (metric.least = aimHosted(changetype<Hosted>(metric).id, value, heldOutLabel))
  }
}

/** δ, worked out afresh. */
export function difference(metric: Metric, stored: i32): f64 {
  if (stored === metric.value) return 0
  switch (metric.kind) {
    case Kind.Overlap:
      return 1
    case Kind.Divergence:
      return divergenceTo(changetype<Divergence>(metric), stored)
    case Kind.EditDistance:
      return editsTo(changetype<EditDistance>(metric), stored)
    case Kind.Numeric:
      return numericTo(changetype<Numeric>(metric), stored)
    case Kind.Amount:
      return amountTo(changetype<Amount>(metric), stored)
    default:
      return hostedDifference(changetype<Hosted>(metric).id, stored)
  }
}

/**
 * Aims a metric, and makes its `row` that of the value.
 * @param capacity The most differences that it may keep.
 */
export function aimWithRow(metric: Metric, value: i32, heldOutLabel: i32, capacity: i32): void {
  const isSame = value === metric.value && heldOutLabel === metric.heldOutLabel
  if (isSame && metric.rowCount > 0) return
  aimMetric(metric, value, heldOutLabel)
  if (metric.kind === Kind.Overlap || metric.kind >= Kind.Numeric) return
  const key = min(value, metric.lastKey)
  for (let row = metric.rows[key]; row; row = after(row)) {
    if (row.heldOutLabel !== heldOutLabel) continue
    metric.row = row.differences
    return
  }
  if (i64(metric.rowCount) * metric.size <= capacity) {
    const row = make<Row>()
    row.heldOutLabel = heldOutLabel
    metric.row = row.differences = listOf<f64>(metric.size + 1)
    row.next = metric.rows[key]
    metric.rows[key] = row
    metric.rowCount++
  } else {
    if (!metric.spare.exists) metric.spare = listOf<f64>(metric.size + 1)
    metric.row = metric.spare
  }
  if (metric.kind !== Kind.Divergence || !fillRow(changetype<Divergence>(metric)))
    fill(metric.row, metric.size, -1)
}

/** δ, after `aimWithRow`. */
export function differenceTo(metric: Metric, stored: i32): f64 {
  if (!metric.row.exists) return difference(metric, stored)
  const known = metric.row[stored]
  return known >= 0 ? known : fillCell(metric, stored)
}

export function fillCell(metric: Metric, stored: i32): f64 {
  const found = difference(metric, stored)
  metric.row[stored] = found
  metric.misses++
  if (metric.kind === Kind.EditDistance && metric.misses === metric.size / PATIENCE)
    fillEdits(changetype<EditDistance>(metric))
  return found
}
