import type { TabulatedMetric } from './value-metric'

/** δ is 0 for the same value and 1 for any other. */
export class Overlap implements TabulatedMetric {
  readonly floor = 1
  readonly row: Float64Array
  private value = 0

  constructor(readonly size: number) {
    // The extra place stands for every unseen value.
    this.row = new Float64Array(size + 1).fill(1)
  }

  aim(value: number): void {
    this.row[this.value] = 1
    this.value = Math.min(value, this.size)
    this.row[this.value] = 0
  }

  least(): number {
    return this.value === this.size ? 1 : 0
  }

  to(stored: number): number {
    return stored === this.value ? 0 : 1
  }
}
