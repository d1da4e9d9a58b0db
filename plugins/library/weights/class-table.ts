import type { Column } from '../../../src/sdk'
import { firstNumbers, Splitter } from '../splitter'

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

/** Up to this many cells, counting into a full grid is quickest. */
const SMALL_GRID = 2 ** 18

export function tabulate(feature: Column, classes: Column): ClassTable {
  const isSmall = feature.values.length * classes.values.length <= SMALL_GRID
  const cells = isSmall ? cellsByGrid(feature, classes) : cellsBySorting(feature, classes)
  return tableOf(cells, feature.values.length)
}

function cellsByGrid(feature: Column, classes: Column): number[] {
  const width = classes.values.length
  const grid = new Int32Array(feature.values.length * width)
  countPairs(grid, feature.codes, classes.codes, width)
  const cells: number[] = []
  for (let at = 0; at < grid.length; at++) {
    if (grid[at] > 0) cells.push((at / width) | 0, at % width, grid[at])
  }
  return cells
}

function countPairs(grid: Int32Array, values: Int32Array, labels: Int32Array, width: number): void {
  for (let row = 0; row < values.length; row++) grid[values[row] * width + labels[row]]++
}

function cellsBySorting({ codes, values }: Column, classes: Column): number[] {
  const splitter = new Splitter(
    firstNumbers(codes.length),
    Math.max(values.length, classes.values.length),
  )
  const byValue = { codes, stride: 1, offset: 0 }
  const cells: number[] = []
  for (const { key: label, start, end } of splitter.split(0, codes.length, {
    ...byValue,
    codes: classes.codes,
  })) {
    for (const group of splitter.split(start, end, byValue))
      cells.push(group.key, label, group.end - group.start)
  }
  return cells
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
