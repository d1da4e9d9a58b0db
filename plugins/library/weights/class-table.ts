import type { Column } from '../../../src/sdk'
import type { Address } from '../../../src/sdk/kernel'
import { emptyWorkspace, type Workspace } from '../workspace'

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

export function tabulate({ codes, values }: Column, classes: Column): ClassTable {
  const workspace = emptyWorkspace()
  const table = allocateTable(workspace, values.length, codes.length)
  const columns = [workspace.put(codes), workspace.put(classes.codes)] as const
  workspace.kernel.tabulate(table, ...columns, codes.length, classes.values.length)
  return takeTable(workspace, table, values.length)
}

/** To the kernel, a table is its number of values and the addresses of its arrays. */
export function putTable(
  workspace: Workspace,
  { starts, labels, counts, totals }: ClassTable,
): Address {
  const arrays = [starts, labels, counts, totals].map((array) => workspace.put(array))
  return workspace.put(Int32Array.of(totals.length, ...arrays))
}

export function allocateTable(workspace: Workspace, size: number, cells: number): Address {
  const arrays = [size + 1, cells, cells, size].map((length) => workspace.allocateInts(length))
  return workspace.put(Int32Array.of(size, ...arrays))
}

/** Copies out the first `size` values of a table. */
export function takeTable(workspace: Workspace, table: Address, size: number): ClassTable {
  const addresses = workspace.ints(table, 5)
  const taken = (field: number, length: number): Int32Array =>
    workspace.ints(addresses[field], length).slice()
  const starts = taken(1, size + 1)
  const cells = starts[size]
  return { starts, labels: taken(2, cells), counts: taken(3, cells), totals: taken(4, size) }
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
