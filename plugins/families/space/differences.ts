import { Cached } from '../../library/metrics/cached'
import { collapse, ValueDifference } from '../../library/metrics/value-difference'
import { NONE } from '../../library/metrics/value-metric'
import { tableOf, type ClassTable } from '../../library/weights/class-table'
import { FEW_CELLS, outlookOn, type Dimension, type Outlook } from './dimension'
import { sets } from './sides'

/** Keeps a gap that is worked out by subtraction from rounding up. */
const MARGIN = 1e-12

/**
 * Symbols under MVDM: the gap from a value to a set is its least difference from a member. A query
 * has one value. Values with the same class probabilities are one *kind*, and a cell holds the
 * kinds nearest to its centre, so the triangle inequality bounds the gap to all of them.
 */
export class Differences implements Dimension {
  readonly shape = sets
  readonly cellCount: number
  private readonly singles: number[][] = []
  private readonly metric: Cached
  /** The kind of each value. Unseen values have the one after the last, and a cell of their own. */
  private readonly kinds: Int32Array
  /** The kind that each value has in a query. */
  private readonly queryKinds: Int32Array
  private readonly cellOfKind: Int32Array
  private readonly centres: number[] = []
  private readonly radii: number[] = []
  /** By kind and own cell, which many values share, and by value. */
  private readonly outlooks = new Map<number, Outlook>()
  private readonly outlookOf: (Outlook | undefined)[]
  private value = 0

  /**
   * @param isHapax If given, the hapaxes in a set and the unseen values in a query are all of one
   * kind, which has the class probabilities of the hapaxes together.
   */
  constructor(
    table: ClassTable,
    valueCount: number,
    private readonly squared: boolean,
    isHapax?: Uint8Array,
  ) {
    const collapsed = collapse(isHapax ? withPool(table, isHapax) : table, 1)
    const options = { threshold: 1, squared: false, sloppy: false }
    this.metric = new Cached(new ValueDifference('mvdm', collapsed.table, options), 0)
    const { size } = this.metric
    this.kinds = new Int32Array(valueCount).fill(size)
    this.kinds.set(collapsed.codes.subarray(0, table.totals.length))
    this.queryKinds = this.kinds.slice()
    this.outlookOf = new Array<undefined>(valueCount).fill(undefined)
    if (isHapax) {
      const pool = collapsed.codes[isHapax.length]
      this.queryKinds.fill(pool, isHapax.length)
      isHapax.forEach((is, value) => is && (this.kinds[value] = pool))
    }
    this.cellOfKind = new Int32Array(size + 1)
    this.cluster()
    this.cellOfKind[size] = this.centres.length
    this.cellCount = this.centres.length + 1
  }

  sideOf(value: number): readonly number[] {
    return (this.singles[value] ??= [value])
  }

  extentOf(side: readonly number[]): number {
    return side.length
  }

  cellsOf(side: readonly number[]): readonly number[] {
    // A set with no values is as far off as an unseen one.
    if (side.length === 0) return [this.centres.length]
    return side.map((value) => this.cellOfKind[this.kinds[value]])
  }

  aim(side: readonly number[]): Outlook {
    this.value = side[0]
    return (this.outlookOf[this.value] ??= this.outlook())
  }

  private outlook(): Outlook {
    const { metric } = this
    const kind = this.queryKinds[this.value]
    metric.aim(kind, NONE)
    // A set may hold the value itself, whatever its kind there.
    const own = this.cellOfKind[this.kinds[this.value]]
    const key = kind * this.cellCount + own
    let outlook = this.outlooks.get(key)
    if (outlook) return outlook
    const gaps = this.centres.map((centre, cell) => {
      if (kind === metric.size) return 1
      return this.raised(Math.max(0, metric.to(centre) - this.radii[cell] - MARGIN))
    })
    this.outlooks.set(key, (outlook = outlookOn([...gaps, 1].with(own, 0))))
    return outlook
  }

  gapTo(side: readonly number[]): number {
    const { kinds, metric, value } = this
    // Only now, since a search often knows all the gaps that it needs.
    metric.aim(this.queryKinds[value], NONE)
    let least = 1
    for (let at = 0; at < side.length; at++) {
      if (side[at] === value) return 0
      const kind = kinds[side[at]]
      if (kind < metric.size) least = Math.min(least, metric.to(kind))
    }
    return this.raised(least)
  }

  private raised(gap: number): number {
    return this.squared ? gap * gap : gap
  }

  /** Each next centre is the kind furthest from those so far (Gonzalez 1985). */
  private cluster(): void {
    const { metric, centres, radii, cellOfKind } = this
    const offsets = new Float64Array(metric.size).fill(Infinity)
    for (let centre = 0; centres.length < FEW_CELLS - 1 && offsets[centre] > 0;) {
      metric.aim(centre, NONE)
      centres.push(centre)
      radii.push(0)
      offsets.forEach((offset, kind) => {
        if (metric.to(kind) >= offset) return
        offsets[kind] = metric.to(kind)
        cellOfKind[kind] = centres.length - 1
      })
      centre = offsets.reduce((far, offset, kind) => (offset > offsets[far] ? kind : far), 0)
    }
    offsets.forEach((offset, kind) => {
      radii[cellOfKind[kind]] = Math.max(radii[cellOfKind[kind]], offset)
    })
  }
}

/** A table with one more value, which has the instances of all the hapaxes. */
function withPool({ starts, labels, counts, totals }: ClassTable, isHapax: Uint8Array): ClassTable {
  const cells: number[] = []
  const pool: number[] = []
  totals.forEach((_, value) => {
    for (let cell = starts[value]; cell < starts[value + 1]; cell++) {
      cells.push(value, labels[cell], counts[cell])
      if (isHapax[value] === 1) pool[labels[cell]] = (pool[labels[cell]] ?? 0) + 1
    }
  })
  pool.forEach((count, label) => cells.push(totals.length, label, count))
  return tableOf(cells, totals.length + 1)
}
