import { Splitter } from '../library/splitter'
import type { Term } from './terms'
import type { Training } from './training'

const NO_ROWS = new Int32Array(0)

/** The training rows that have each symbol, in ascending order. */
export class RowIndex {
  private readonly byKey: Int32Array[][]

  constructor({ rows, keys, scales }: Training) {
    this.byKey = scales.map(({ isNumeric, size }, feature) => {
      if (isNumeric) return []
      const splitter = new Splitter(rows.slice(), size + 1)
      const codes = keys[feature].map((key) => key + 1)
      const lists = new Array<Int32Array>(size).fill(NO_ROWS)
      const groups = splitter.split(0, rows.length, { codes, stride: 1, offset: 0 })
      for (const { key, start, end } of groups)
        if (key > 0) lists[key - 1] = splitter.rows.subarray(start, end)
      return lists
    })
  }

  withSymbol(feature: number, key: number): Int32Array {
    return this.byKey[feature][key]
  }

  /** The shortest of some rows and the lists of those terms that ask for one symbol. */
  narrowest(rows: Int32Array, terms: readonly Term[]): Int32Array {
    let shortest = rows
    for (const { feature, low, high } of terms) {
      const own = low === high ? this.byKey[feature].at(low) : undefined
      if (own && own.length < shortest.length) shortest = own
    }
    return shortest
  }
}
