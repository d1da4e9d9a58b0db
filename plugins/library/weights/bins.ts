import { emptyWorkspace, type Workspace } from '../workspace'
import { tableOf, type ClassTable, type HeldOut } from './class-table'

/**
 * The codes of the values that are numbers, from low to high.
 * @param workspace One whose contents must stay.
 */
export function ascending(
  numbers: Float64Array,
  workspace: Workspace = emptyWorkspace(),
): number[] {
  const places = workspace.allocateInts(numbers.length)
  const count = workspace.kernel.sortByNumber(workspace.put(numbers), numbers.length, places)
  const sorted = workspace.ints(places, count)
  const codes = new Array<number>(count)
  for (let at = 0; at < count; at++) codes[at] = sorted[at]
  return codes
}

/**
 * TiMBL's bins for weighting a numeric feature: equal numbers of distinct values, whatever their
 * frequency, with any left over going to the lowest bins. The missing value is a bin of its own.
 */
export class Bins {
  private readonly rankOf: Int32Array
  private readonly distinct: number
  /** For each rank, the count of each class among the values below it. */
  private readonly below: Int32Array

  constructor(
    private readonly table: ClassTable,
    numbers: Float64Array,
    private readonly classCount: number,
    private readonly binCount: number,
  ) {
    const sorted = ascending(numbers)
    this.distinct = sorted.length
    numbers.forEach((number, value) => Number.isNaN(number) && sorted.push(value))
    this.rankOf = new Int32Array(sorted.length)
    this.below = new Int32Array((sorted.length + 1) * classCount)
    sorted.forEach((value, rank) => {
      this.rankOf[value] = rank
      const next = (rank + 1) * classCount
      for (let at = next; at < next + classCount; at++) this.below[at] = this.below[at - classCount]
      for (let cell = table.starts[value]; cell < table.starts[value + 1]; cell++) {
        this.below[next + table.labels[cell]] += table.counts[cell]
      }
    })
  }

  /** The class table whose values are the bins, of all instances or of all but one. */
  tabulate(heldOut?: HeldOut): ClassTable {
    const { below, classCount } = this
    const heldRank = heldOut ? this.rankOf[heldOut.value] : -1
    const vanishes = heldOut && heldRank < this.distinct && this.table.totals[heldOut.value] === 1
    const edges = this.edges(vanishes ? heldRank : Infinity)
    const cells: number[] = []
    for (let bin = 0; bin + 1 < edges.length; bin++) {
      const [start, end] = [edges[bin], edges[bin + 1]]
      for (let label = 0; label < classCount; label++) {
        const held = label === heldOut?.label && heldRank >= start && heldRank < end ? 1 : 0
        const count = below[end * classCount + label] - below[start * classCount + label] - held
        if (count > 0) cells.push(bin, label, count)
      }
    }
    return tableOf(cells, edges.length - 1)
  }

  /** The rank at which each bin starts, when the value at rank `gone` takes no place. */
  private edges(gone: number): number[] {
    const distinct = this.distinct - (gone < Infinity ? 1 : 0)
    const bins = Math.min(this.binCount, distinct)
    const starts = Array.from({ length: bins }, (_, bin) => {
      const start = bin * Math.floor(distinct / bins) + Math.min(bin, distinct % bins)
      return start > gone ? start + 1 : start
    })
    return [...starts, this.distinct, this.rankOf.length]
  }
}
