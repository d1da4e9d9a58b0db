// Counts and weighs class tables, which `../weights/class-table.ts` describes.
import { mixed } from './exemplars.as'
import { fill, Floats, Ints, listOf, zerosOf } from './heap.as'
import { log2 } from './host.as'
import { sort } from './splitter.as'
import { Tally } from './tally.as'

@unmanaged
export class ClassTable {
  size: i32
  starts: Ints
  labels: Ints
  counts: Ints
  totals: Ints
}

/** Up to this many cells, counting into a full grid is quickest. */
const SMALL_GRID = 1 << 18
/** Most values are rare, and so share their totals. */
const SMALL_TOTAL = 64

/** Fills a table that has room for a cell for each row, and gives the number of cells. */
export function tabulate(
  table: ClassTable,
  values: Ints,
  labels: Ints,
  rows: i32,
  classCount: i32,
): i32 {
  table.starts[0] = 0
  const cells = i64(table.size) * classCount
  if (cells <= min<i64>(SMALL_GRID, 8 * i64(rows)))
    countInGrid(table, values, labels, rows, classCount)
  else countByValue(table, values, labels, rows, classCount)
  return table.starts[table.size]
}

function countInGrid(table: ClassTable, values: Ints, labels: Ints, rows: i32, width: i32): void {
  const grid = zerosOf<i32>(table.size * width)
  for (let row = 0; row < rows; row++) {
    const at = values[row] * width + labels[row]
    grid[at] += 1
  }
  for (let value = 0, cell = 0; value < table.size; value++) {
    let total = 0
    for (let label = 0; label < width; label++) {
      const count = grid[value * width + label]
      if (count === 0) continue
      table.labels[cell] = label
      table.counts[cell] = count
      total += count
      cell++
    }
    table.totals[value] = total
    table.starts[value + 1] = cell
  }
}

function countByValue(table: ClassTable, values: Ints, labels: Ints, rows: i32, width: i32): void {
  const places = zerosOf<i32>(table.size)
  const sorted = listOf<i32>(rows)
  for (let row = 0; row < rows; row++) places[values[row]] += 1
  for (let value = 0, next = 0; value < table.size; value++) {
    table.totals[value] = places[value]
    places[value] = next
    next += table.totals[value]
  }
  for (let row = 0; row < rows; row++) {
    sorted[places[values[row]]] = labels[row]
    places[values[row]] += 1
  }
  const tally = Tally.make(width)
  for (let value = 0, cell = 0, at = 0; value < table.size; value++) {
    tally.clear()
    for (; at < places[value]; at++) tally.add(sorted[at], 1)
    sort(tally.labels, tally.size)
    for (let own = 0; own < tally.size; own++, cell++) {
      table.labels[cell] = tally.labels[own]
      table.counts[cell] = i32(tally.votes[tally.labels[own]])
    }
    table.starts[value + 1] = cell
  }
}

/** What each value adds to H(C|V) and to the split information. After the last come their sums. */
export function setTerms(table: ClassTable, rows: f64, conditional: Floats, split: Floats): void {
  const known = listOf<f64>(SMALL_TOTAL)
  fill(known, SMALL_TOTAL, -1)
  let remaining = 0.0
  let splitInformation = 0.0
  for (let value = 0; value < table.size; value++) {
    const total = table.totals[value]
    const start = table.starts[value]
    const bits = entropy(table.counts.from(start), table.starts[value + 1] - start, total)
    conditional[value] = (bits * total) / rows
    if (total < SMALL_TOTAL && known[total] < 0) known[total] = surprise(total / rows)
    split[value] = total < SMALL_TOTAL ? known[total] : surprise(total / rows)
    remaining += conditional[value]
    splitInformation += split[value]
  }
  conditional[table.size] = remaining
  split[table.size] = splitInformation
}

export function entropy(counts: Ints, length: i32, total: f64): f64 {
  let bits = 0.0
  for (let at = 0; at < length; at++) bits += surprise(counts[at] / total)
  return bits
}

function surprise(probability: f64): f64 {
  return probability > 0 && probability < 1 ? -probability * log2(probability) : 0
}

/**
 * Gives the values that have the same class probabilities one code, and fills `kinds` with the
 * first value of each code. It gives the number of codes.
 * @param isAsked If it exists, 0 for each value that no item has. The rare ones among those share a code.
 */
export function mergeKinds(
  table: ClassTable,
  threshold: f64,
  isAsked: Ints,
  kinds: ClassTable,
  codes: Ints,
): i32 {
  const mask = (4 << (31 - clz(table.size | 1))) - 1
  const slots = zerosOf<i32>(mask + 1)
  let unasked = -1
  let size = 0
  kinds.starts[0] = 0
  for (let value = 0; value < table.size; value++) {
    let code = size
    if (table.totals[value] >= threshold) {
      let slot = hashOfShares(table, value) & mask
      while (slots[slot] !== 0 && !haveSameShares(table, slots[slot] - 1, value))
        slot = (slot + 1) & mask
      if (slots[slot] === 0) slots[slot] = value + 1
      else code = codes[slots[slot] - 1]
    } else if (isAsked.exists && isAsked[value] === 0) {
      if (unasked < 0) unasked = size
      code = unasked
    }
    codes[value] = code
    if (code < size) continue
    let cell = kinds.starts[size]
    for (let own = table.starts[value]; own < table.starts[value + 1]; own++, cell++) {
      kinds.labels[cell] = table.labels[own]
      kinds.counts[cell] = table.counts[own]
    }
    kinds.totals[size] = table.totals[value]
    size++
    kinds.starts[size] = cell
  }
  return size
}

export function shareOf(table: ClassTable, value: i32, cell: i32): f64 {
  return f64(table.counts[cell]) / table.totals[value]
}

function hashOfShares(table: ClassTable, value: i32): i32 {
  let hash = 0
  for (let cell = table.starts[value]; cell < table.starts[value + 1]; cell++)
    hash = mixed(mixed(hash, table.labels[cell]), i32(shareOf(table, value, cell) * 1e9))
  return hash
}

function haveSameShares(table: ClassTable, first: i32, second: i32): bool {
  const gap = table.starts[second] - table.starts[first]
  if (table.starts[second + 1] - table.starts[first + 1] !== gap) return false
  for (let cell = table.starts[first]; cell < table.starts[first + 1]; cell++) {
    if (table.labels[cell] !== table.labels[cell + gap]) return false
    if (shareOf(table, first, cell) !== shareOf(table, second, cell + gap)) return false
  }
  return true
}
