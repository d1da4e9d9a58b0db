import type { Column } from '../../../src/sdk'
import { firstNumbers, Splitter, type Group } from '../splitter'

/**
 * How often each value of a feature occurs with each class. It is sparse: value v has the cells
 * from `starts[v]` up to `starts[v + 1]`, in the order of the classes.
 */
export interface ClassTable {
  readonly starts: Int32Array
  readonly labels: Int32Array
  readonly counts: Int32Array
  /** How often each value occurs. */
  readonly totals: Int32Array
}

/** One training instance that is left out, as far as one feature sees it. */
export interface HeldOut {
  readonly value: number
  readonly label: number
}

/** Gives the class table of any feature beside these classes. */
export function tabulator(classes: Column): (feature: Column) => ClassTable {
  const byClass = new Splitter(firstNumbers(classes.codes.length), classes.values.length)
  const groups = byClass.split(0, classes.codes.length, {
    codes: classes.codes,
    stride: 1,
    offset: 0,
  })
  return (feature) => tabulate(feature, byClass.rows, groups)
}

function tabulate(
  { codes, values }: Column,
  rows: Int32Array,
  classes: readonly Group[],
): ClassTable {
  const counts = new Int32Array(values.length)
  const found = new Int32Array(values.length)
  const cells: number[] = []
  for (const { key, start, end } of classes) {
    const distinct = countValues(codes, rows, start, end, counts, found)
    for (let at = 0; at < distinct; at++) {
      cells.push(found[at], key, counts[found[at]])
      counts[found[at]] = 0
    }
  }
  return tableOf(cells, values.length)
}

function countValues(
  codes: Int32Array,
  rows: Int32Array,
  start: number,
  end: number,
  counts: Int32Array,
  found: Int32Array,
): number {
  let distinct = 0
  for (let at = start; at < end; at++) {
    const value = codes[rows[at]]
    if (counts[value]++ === 0) found[distinct++] = value
  }
  return distinct
}

/** @param cells A value, a class and a count for each cell, with each value's classes in order. */
export function tableOf(cells: readonly number[], valueCount: number): ClassTable {
  const starts = new Int32Array(valueCount + 1)
  const totals = new Int32Array(valueCount)
  for (let at = 0; at < cells.length; at += 3) {
    starts[cells[at] + 1]++
    totals[cells[at]] += cells[at + 2]
  }
  for (let value = 0; value < valueCount; value++) starts[value + 1] += starts[value]
  const next = starts.slice()
  const labels = new Int32Array(cells.length / 3)
  const counts = new Int32Array(cells.length / 3)
  for (let at = 0; at < cells.length; at += 3) {
    const cell = next[cells[at]]++
    labels[cell] = cells[at + 1]
    counts[cell] = cells[at + 2]
  }
  return { starts, labels, counts, totals }
}

/** A table whose counts can be changed without touching the model's. */
export function copyOf(table: ClassTable): ClassTable {
  return { ...table, counts: table.counts.slice(), totals: table.totals.slice() }
}

export function cellOf({ starts, labels }: ClassTable, { value, label }: HeldOut): number {
  return labels.indexOf(label, starts[value])
}

/** Takes an instance out of a table (−1) or puts it back (+1). Its cell stays, even when empty. */
export function adjust(table: ClassTable, instance: HeldOut, change: 1 | -1): void {
  table.counts[cellOf(table, instance)] += change
  table.totals[instance.value] += change
}
