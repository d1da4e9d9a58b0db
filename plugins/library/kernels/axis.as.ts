import { Floats, Ints, List, listOf, make, zerosOf } from './heap.as'
import { fillCell } from './metric.as'
import { Metric } from './metric-state.as'
import { BySize, toInterval } from './numbers.as'
import { Space } from './space.as'

/**
 * One level of a trie. It puts each exemplar in a cell and, for the query that the space is aimed
 * at, says how much at least an exemplar in each cell adds to the distance: `scale × row[cell]`.
 */
@unmanaged
export class Axis {
  scale: f64
  /** The least that a cell other than the query's own adds. */
  floor: f64
  /** The least that any exemplar adds on the levels below. An unseen value adds its whole weight. */
  rest: f64
  /** An entry is negative until `differenceAt` has been asked for it. */
  row: Floats
  size: i32
  /** That of the query, if there is a cell for each value, or else −1. */
  ownCell: i32
  feature: i32
  metric: Metric
  /** For ranges of numbers: the cell of each value, and the values at the ends of each range. */
  cells: Ints
  lows: Ints
  highs: Ints
  intervals: i32
  /** For a shared axis. */
  members: List<Axis>
  memberCount: i32

  @inline
  get isByValue(): bool {
    return !this.cells.exists && this.memberCount === 0
  }

  @inline
  differenceAt(cell: i32): f64 {
    const known = this.row[cell]
    return known >= 0 ? known : fillCell(this.metric, cell)
  }
}

/** A cell for each value. */
export function makeValueAxis(space: Space, feature: i32): Axis {
  const axis = make<Axis>()
  axis.feature = feature
  axis.metric = space.metrics[feature]
  axis.size = axis.metric.size
  axis.scale = space.leastWeights[feature]
  axis.floor = axis.scale * axis.metric.floor
  return axis
}

/** A cell for each range of numbers, and one for the missing value if there is one. */
export function makeIntervalAxis(
  space: Space,
  feature: i32,
  size: i32,
  cells: Ints,
  lows: Ints,
  highs: Ints,
  intervals: i32,
): Axis {
  const axis = makeValueAxis(space, feature)
  axis.size = size
  axis.ownCell = -1
  axis.row = zerosOf<f64>(size)
  axis.cells = cells
  axis.lows = lows
  axis.highs = highs
  axis.intervals = intervals
  return axis
}

/** A cell for each combination of the cells of several axes. */
export function makeSharedAxis(members: List<Axis>, count: i32): Axis {
  const axis = make<Axis>()
  axis.scale = 1
  axis.size = 1
  for (let at = 0; at < count; at++) axis.size *= members[at].size
  axis.ownCell = -1
  axis.row = listOf<f64>(axis.size)
  axis.members = members
  axis.memberCount = count
  return axis
}

export function cellOf(axis: Axis, vector: Ints): i32 {
  if (axis.memberCount === 0) return ownCellOf(axis, vector)
  let cell = 0
  for (let at = axis.memberCount - 1; at >= 0; at--)
    cell = cell * axis.members[at].size + ownCellOf(axis.members[at], vector)
  return cell
}

function ownCellOf(axis: Axis, vector: Ints): i32 {
  return axis.cells.exists ? axis.cells[vector[axis.feature]] : vector[axis.feature]
}

/** Sets the row for the query that the space is aimed at, and gives the least that any exemplar adds. */
export function aimAxis(axis: Axis): f64 {
  if (axis.memberCount > 0) return aimShared(axis)
  const metric = axis.metric
  if (axis.isByValue) {
    axis.row = metric.row
    axis.ownCell = metric.value
  }
  for (let cell = 0; cell < axis.intervals; cell++)
    axis.row[cell] = toInterval(changetype<BySize>(metric), axis.lows[cell], axis.highs[cell])
  return axis.scale * metric.least
}

function aimShared(axis: Axis): f64 {
  const row = axis.row
  let least = 0.0
  row[0] = 0
  for (let index = 0, filled = 1; index < axis.memberCount; index++) {
    const member = axis.members[index]
    least += aimAxis(member)
    for (let cell = member.size - 1; cell >= 0; cell--) {
      const cost = member.scale * member.differenceAt(cell)
      for (let at = 0; at < filled; at++) row[cell * filled + at] = row[at] + cost
    }
    filled *= member.size
  }
  return least
}
