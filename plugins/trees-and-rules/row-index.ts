import { Splitter } from '../library/splitter'
import type { Term } from './terms'
import type { Training } from './training'

const NO_ROWS = new Int32Array(0)

/** The training rows that have each symbol, in ascending order. */
export class RowIndex {
  private readonly splitter: Splitter
  private readonly codes: Int32Array
  private readonly byKey: (Map<number, Int32Array> | undefined)[]

  constructor(private readonly training: Training) {
    const { rows, scales, mostKeys } = training
    this.splitter = new Splitter(new Int32Array(rows.length), mostKeys + 1)
    this.codes = new Int32Array(training.labels.length)
    this.byKey = scales.map(({ isNumeric }, feature) =>
      isNumeric ? undefined : this.bySymbol(rows, feature),
    )
  }

  /** Some rows by the key that they have for a feature, each list in their order. */
  bySymbol(rows: Int32Array, feature: number): Map<number, Int32Array> {
    const { splitter, codes } = this
    const keys = this.training.keys[feature]
    for (let at = 0; at < rows.length; at++) codes[rows[at]] = keys[rows[at]] + 1
    splitter.rows.set(rows)
    const groups = splitter.split(0, rows.length, { codes, stride: 1, offset: 0 })
    const sorted = splitter.rows.slice(0, rows.length)
    return new Map(groups.map(({ key, start, end }) => [key - 1, sorted.subarray(start, end)]))
  }

  withSymbol(feature: number, key: number): Int32Array {
    return this.byKey[feature]?.get(key) ?? NO_ROWS
  }

  /** The shortest of some rows and the lists of those terms that ask for one symbol. */
  narrowest(rows: Int32Array, terms: readonly Term[]): Int32Array {
    let shortest = rows
    for (const { feature, low, high } of terms) {
      const own = low === high ? this.byKey[feature]?.get(low) : undefined
      if (own && own.length < shortest.length) shortest = own
    }
    return shortest
  }
}
