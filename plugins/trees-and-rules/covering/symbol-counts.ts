import { sortStart } from '../../library/splitter'
import type { Training } from '../training'

/** A symbol with the weights of the rows that have it: those of the class, and all. */
export interface Contender {
  readonly feature: number
  readonly key: number
  readonly right: number
  total: number
}

/**
 * Counts the symbols of all features in one pass over some rows. Each symbol has a _slot_, and a
 * row's slots lie together, so that a row is fetched from memory once.
 */
export class SymbolCounts {
  private readonly width: number
  /** For each row, the slot of its value of each symbolic feature. */
  private readonly slots: Uint16Array | Int32Array
  /** The slot of each feature's first key. The one before it is the missing value's. */
  private readonly firstSlots: number[]
  private readonly featureOf: Int32Array
  private readonly sums: Float64Array
  private readonly found: Int32Array

  constructor(private readonly training: Training) {
    const { scales, keys, labels } = training
    const features = [...scales.keys()].filter((feature) => !scales[feature].isNumeric)
    const width = (this.width = features.length)
    const count = features.reduce((sum, feature) => sum + scales[feature].size + 1, 0)
    const slots = (this.slots = new (count > 2 ** 16 ? Int32Array : Uint16Array)(
      labels.length * width,
    ))
    this.featureOf = new Int32Array(count)
    this.sums = new Float64Array(count)
    this.found = new Int32Array(count)
    this.firstSlots = scales.map(() => 0)
    let next = 0
    features.forEach((feature, at) => {
      const first = (this.firstSlots[feature] = next + 1)
      this.featureOf.fill(feature, next, (next = first + scales[feature].size))
      const column = keys[feature]
      for (let row = 0; row < column.length; row++) slots[row * width + at] = first + column[row]
    })
  }

  /** The symbols that have at least some weight among the rows of a class, by feature and key. */
  contenders(positives: Int32Array, least: number): Contender[] {
    const { sums, found, featureOf, firstSlots } = this
    this.add(positives)
    const size = this.list(positives, least)
    const symbols: Contender[] = []
    for (let at = 0; at < size; at++) {
      const slot = found[at]
      const feature = featureOf[slot]
      const key = slot - firstSlots[feature]
      if (key >= 0 && (at === 0 || slot !== found[at - 1]))
        symbols.push({ feature, key, right: sums[slot], total: 0 })
    }
    this.clear(positives)
    return symbols
  }

  /** Gives some symbols their totals. */
  total(symbols: readonly Contender[], rows: Int32Array): void {
    if (symbols.length === 0) return
    this.add(rows)
    for (const symbol of symbols)
      symbol.total = this.sums[this.firstSlots[symbol.feature] + symbol.key]
    this.clear(rows)
  }

  private add(rows: Int32Array): void {
    const { slots, sums, width } = this
    const { weights, isWeighted } = this.training
    for (let at = 0; at < rows.length; at++) {
      const weight = isWeighted ? weights[rows[at]] : 1
      const start = rows[at] * width
      for (let cell = start; cell < start + width; cell++) sums[slots[cell]] += weight
    }
  }

  /** Among many rows it is quicker to go through all the slots than through theirs. */
  private areMany(rows: Int32Array): boolean {
    return rows.length * this.width * 4 > this.sums.length
  }

  /** Lists in `found` the slots that have enough weight, ascending and perhaps twice, and counts them. */
  private list(rows: Int32Array, least: number): number {
    const { slots, sums, found, width } = this
    let size = 0
    if (this.areMany(rows)) {
      for (let slot = 0; slot < sums.length; slot++)
        if (sums[slot] >= least && sums[slot] > 0) found[size++] = slot
      return size
    }
    for (let at = 0; at < rows.length; at++) {
      for (let cell = rows[at] * width; cell < (rows[at] + 1) * width; cell++)
        if (sums[slots[cell]] >= least) found[size++] = slots[cell]
    }
    sortStart(found, size)
    return size
  }

  private clear(rows: Int32Array): void {
    const { slots, sums, width } = this
    if (this.areMany(rows)) return void sums.fill(0)
    for (let at = 0; at < rows.length; at++) {
      for (let cell = rows[at] * width; cell < (rows[at] + 1) * width; cell++) sums[slots[cell]] = 0
    }
  }
}
