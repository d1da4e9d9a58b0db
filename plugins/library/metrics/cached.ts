import type { ValueMetric } from './value-metric'

/** The most differences that one feature keeps: 32 MB. */
const CAPACITY = 4_000_000

/** Remembers the differences of a metric that is slow to work out. */
export class Cached implements ValueMetric {
  readonly size: number
  row: Float64Array = new Float64Array(0)
  private readonly rows = new Map<number, Float64Array>()
  /** Serves the values that come after the cache is full, which tend to be the rare ones. */
  private readonly spare: Float64Array
  private key = -1
  private value = 0

  constructor(
    private readonly metric: ValueMetric,
    readonly floor: number,
  ) {
    this.size = metric.size
    this.spare = new Float64Array(metric.size)
  }

  aim(value: number, heldOutLabel: number): void {
    const key = value + (heldOutLabel + 1) * this.size
    if (key === this.key) return
    this.key = key
    this.value = value
    this.metric.aim(value, heldOutLabel)
    this.row = this.rows.get(key) ?? this.newRow(key)
  }

  to(stored: number): number {
    const known = this.row[stored]
    return known >= 0 ? known : this.fill(stored)
  }

  least(): number {
    return this.metric.least()
  }

  private fill(stored: number): number {
    return (this.row[stored] = stored === this.value ? 0 : this.metric.to(stored))
  }

  private newRow(key: number): Float64Array {
    if (this.rows.size * this.size > CAPACITY) return this.spare.fill(-1)
    const row = new Float64Array(this.size).fill(-1)
    this.rows.set(key, row)
    return row
  }
}
