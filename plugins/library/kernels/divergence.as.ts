// δ = ½ Σ t(p, q) over the classes in order, where p and q are a class's probability given each
// value, and t = p + q if either is 0.
import { ClassTable, shareOf } from './class-table.as'
import { Floats, listOf, zerosOf } from './heap.as'
import { log2 } from './host.as'
import { Kind, makeMetric, Metric, NONE } from './metric-state.as'

/** In the order of `DIVERGENCES` in `../metrics/value-difference.ts`. */
enum Term {
  Mvdm,
  Jeffrey,
  JensenShannon,
}

/** Up to this many probabilities, a whole row of MVDM costs less than the few that are asked for. */
const SMALL_GRID = 1 << 14

@unmanaged
export class Divergence extends Metric {
  threshold: f64
  term: Term
  table: ClassTable
  classCount: i32
  squared: bool
  sloppy: bool
  isRare: bool
  /** The probability in each cell of the table. */
  shares: Floats
  /** Those of the item's value, by class, without a held-out instance. */
  own: Floats
  hasOwn: bool
  /** For each class, its probability given each value. */
  grid: Floats
}

export function makeDivergence(
  term: Term,
  table: ClassTable,
  threshold: f64,
  squared: bool,
  sloppy: bool,
): Metric {
  const metric = makeMetric<Divergence>(Kind.Divergence, table.size, table.size)
  metric.term = term
  metric.table = table
  metric.threshold = threshold
  metric.squared = squared
  metric.sloppy = sloppy
  metric.shares = listOf<f64>(table.starts[table.size])
  for (let value = 0; value < table.size; value++) {
    for (let cell = table.starts[value]; cell < table.starts[value + 1]; cell++) {
      metric.shares[cell] = shareOf(table, value, cell)
      metric.classCount = max(metric.classCount, table.labels[cell] + 1)
    }
  }
  metric.own = listOf<f64>(metric.classCount)
  return metric
}

export function aimDivergence(metric: Divergence): f64 {
  const total = metric.value < metric.size ? metric.table.totals[metric.value] : 0
  const others = total - i32(metric.heldOutLabel !== NONE)
  metric.isRare = others < metric.threshold || total === 0
  metric.hasOwn = false
  return others === 0 ? 1 : 0
}

/** Only when it is needed, since most differences are known already. */
function setOwn(metric: Divergence): void {
  const table = metric.table
  const lessened = metric.sloppy ? NONE : metric.heldOutLabel
  const total = table.totals[metric.value] - i32(lessened !== NONE)
  for (let cell = table.starts[metric.value]; cell < table.starts[metric.value + 1]; cell++) {
    const label = table.labels[cell]
    metric.own[label] = f64(table.counts[cell] - i32(label === lessened)) / total
  }
  metric.hasOwn = true
}

export function divergenceTo(metric: Divergence, stored: i32): f64 {
  const table = metric.table
  if (metric.isRare || table.totals[stored] < metric.threshold) return 1
  if (!metric.hasOwn) setOwn(metric)
  const labels = table.labels
  const mineEnd = table.starts[metric.value + 1]
  const theirsEnd = table.starts[stored + 1]
  let mine = table.starts[metric.value]
  let theirs = table.starts[stored]
  let sum = 0.0
  while (mine < mineEnd || theirs < theirsEnd) {
    const order = mine === mineEnd ? 1 : theirs === theirsEnd ? -1 : labels[mine] - labels[theirs]
    const p = order > 0 ? 0 : metric.own[labels[mine++]]
    const q = order < 0 ? 0 : metric.shares[theirs++]
    if (p === 0 || q === 0) sum += p + q
    else if (metric.term === Term.Mvdm) sum += abs(p - q)
    else if (metric.term === Term.Jeffrey) sum += p * log2(p / q) + q * log2(q / p)
    else sum += p * log2((2 * p) / (p + q)) + q * log2((2 * q) / (p + q))
  }
  return finished(metric, sum)
}

function finished(metric: Divergence, sum: f64): f64 {
  const difference = max(0, sum / 2)
  return metric.squared ? difference * difference : difference
}

/** Works out the whole row, two values at a time, if that pays. It says whether it did. */
export function fillRow(metric: Divergence): bool {
  const table = metric.table
  const size = metric.size
  if (metric.term !== Term.Mvdm || metric.isRare) return false
  if (i64(size) * metric.classCount > SMALL_GRID) return false
  if (!metric.grid.exists) makeGrid(metric)
  setOwn(metric)
  const row = metric.row
  memory.fill(changetype<usize>(row), 0, usize(size + 1) << 3)
  let cell = table.starts[metric.value]
  for (let label = 0; label < metric.classCount; label++) {
    const occurs = cell < table.starts[metric.value + 1] && table.labels[cell] === label
    const p = f64x2.splat(occurs ? metric.own[label] : 0)
    const shares = metric.grid.from(label * size)
    for (let stored = 0; stored < size; stored += 2) {
      const sums = changetype<usize>(row.from(stored))
      const q = v128.load(changetype<usize>(shares.from(stored)))
      v128.store(sums, f64x2.add(v128.load(sums), f64x2.abs(f64x2.sub(p, q))))
    }
    cell += i32(occurs)
  }
  for (let stored = 0; stored < size; stored++)
    row[stored] = table.totals[stored] < metric.threshold ? 1 : finished(metric, row[stored])
  row[metric.value] = 0
  return true
}

function makeGrid(metric: Divergence): void {
  const table = metric.table
  metric.grid = zerosOf<f64>(metric.size * metric.classCount + 1)
  for (let value = 0; value < metric.size; value++) {
    for (let cell = table.starts[value]; cell < table.starts[value + 1]; cell++)
      metric.grid[table.labels[cell] * metric.size + value] = metric.shares[cell]
  }
}
